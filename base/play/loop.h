/* The main loop: it paces a session by a backend's clock, hands it the player's input and shows
 * its stage. */
#ifndef BASE_PLAY_LOOP_H
#define BASE_PLAY_LOOP_H

#include <signal.h>

#include "base/play/session.h"

typedef enum { SPEED_NORMAL, SPEED_SLOW, SPEED_FAST } Speed;
typedef enum { DIALOG_NONE, DIALOG_HELP, DIALOG_ALERT } Dialog;
typedef enum { DEPARTURE_QUIT, DEPARTURE_WINDOW_CLOSED, DEPARTURE_FOR_LAUNCHER } Departure;

/* How a debugger runs the game in the loop's place. */
typedef struct LoopDriver LoopDriver;
struct LoopDriver {
	bool (*advance)(LoopDriver *driver, uint64_t until_us); /* As session_advance. */
	void (*click)(LoopDriver *driver, Point point);         /* While the game stands still. */
	/* Gives whether it has made a picture to show in place of the stage. */
	bool (*decorate)(LoopDriver *driver, const GameView *view, Surface *picture);
	bool is_playing;
};

typedef struct {
	Session *session;
	Backend *backend;
	const volatile sig_atomic_t *interrupted;
	bool closing;
	bool can_leave;      /* For the launcher or for a dropped game. The loop's owner sets it. */
	Departure departure; /* Why it is closing. */
	PathList dropped;    /* The owner may take them. */
	LoopDriver *driver;  /* May be NULL. */
	bool has_debugger, wants_debugger;
	bool was_decorated;

	uint64_t clock_us;   /* When the clock was last read. */
	uint64_t stirred_us; /* The clock at the last input or change of picture. */
	uint64_t owed_us;    /* Time on the clock that has not been played yet. */
	uint64_t target_us;  /* The movie time that the clock has reached. */
	uint64_t jumps;      /* The session's count when that was set. */
	Speed speed;
	bool paused;
	Key rewind_key; /* Held while rewinding; otherwise KEY_NONE. */

	HeldInput held; /* The player's keys and buttons, without those taken for shortcuts. */
	bool steered;   /* One of them changed while the game stood still. */

	bool has_chosen_disc; /* While the game stood still; it goes in when play goes on. */
	uint32_t chosen_disc;

	unsigned volume;
	bool muted;
	unsigned slot;

	Fonts *fonts;
	Dialog dialog; /* The game stands still behind one. */
	bool shows_notice;
	uint64_t notice_until_us;
} Loop;

/* Begin, take turns while it goes on, and end. Setting `*interrupted` ends the session. */
void loop_begin(Loop *loop, Session *session, Backend *backend,
                const volatile sig_atomic_t *interrupted);
bool loop_goes_on(const Loop *loop);
void loop_turn(Loop *loop);
void loop_end(Loop *loop);

/* For a driver. */

/* Takes the window's events and draws it, at once and with no time passing. */
void loop_attend(Loop *loop);
/* The game has stood still, and is to be played from where it is. */
void loop_resume(Loop *loop);
/* Ends a pause, and dismisses any dialog. */
void loop_carry_on(Loop *loop);

/* For the shortcuts. */

/* Shows a line for a moment, with a picture unless that is NULL. */
void loop_notify(Loop *loop, const Surface *picture, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void loop_show_dialog(Loop *loop, Dialog dialog, const char *text);
/* Play goes on from here with the player's input, in place of any that followed before. */
void loop_take_over(Loop *loop);
/* The disc that is in the drive or about to be, counted from 0. */
uint32_t loop_disc(const Loop *loop);
void loop_insert_disc(Loop *loop, uint32_t disc);
void loop_step_forward(Loop *loop);
/* Goes back so many step ends, and returns false where the history has none. */
bool loop_step_back(Loop *loop, uint64_t steps);

#endif
