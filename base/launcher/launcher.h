/* The launcher: the library as a grid of cards, in a backend's window. docs/library.md describes
 * it. launcher.c runs it, actions.c has what can be done, input.c what asks for that, and view.c
 * its looks. */
#ifndef BASE_LAUNCHER_LAUNCHER_H
#define BASE_LAUNCHER_LAUNCHER_H

#include "base/launcher/layout.h"
#include "base/launcher/shelf.h"
#include "base/library/game_search.h"

typedef enum { LAUNCHER_OPEN, LAUNCHER_CHOSEN, LAUNCHER_CLOSED } LauncherState;

typedef enum {
	SPOT_NONE,
	SPOT_CARD,
	SPOT_MENU_BUTTON,
	SPOT_TRACK,
	SPOT_FILTER,
	SPOT_ANSWER,
	SPOT_OUTSIDE_DIALOG,
} SpotKind;

/* What the pointer is over. */
typedef struct {
	SpotKind kind;
	int32_t place; /* Of the card or the answer. */
} Spot;

typedef struct {
	Backend *backend;
	Fonts *fonts;
	LauncherState state;
	Shelf shelf;
	Question question;
	FoundGames found; /* The starts that the question offers. */
	Choice choice;    /* What is chosen, or being asked about. */
	/* It is only there to tell of a failure, and closes with the question. */
	bool is_messenger;
	uint64_t gives_up_us; /* When it closes unless somebody shows up; 0 for never. */

	int32_t selected; /* Among the shelf's shown games. */
	int32_t scroll;
	Point pointer;
	bool pointer_leads; /* It has moved since the last key. */
	bool uses_controller;
	Spot pressed;
	uint64_t deaf_until_us; /* A question takes no clicks before. */
	int32_t grip;           /* Where the scroll bar's handle is held, from its top. */

	Layout layout;
	Surface picture;
	bool needs_drawing;
} Launcher;

/* It borrows its arguments. `config_path` may be NULL. */
void launcher_open(Launcher *launcher, Backend *backend, Fonts *fonts, const char *config_path);
void launcher_close(Launcher *launcher);
/* Takes the events, draws what has changed, and then sleeps. Fails where it cannot be shown. */
bool launcher_turn(Launcher *launcher, Error *error);
/* Only the drawing. */
bool launcher_show(Launcher *launcher, Error *error);
/* Reads the library anew, and selects the game in `choice` if there is one. */
void launcher_reload(Launcher *launcher);
/* Both keep within the grid. The first brings that card into view. */
void launcher_select(Launcher *launcher, int32_t place);
void launcher_scroll_to(Launcher *launcher, int32_t scroll);
/* NULL where no game is shown. */
ShelfGame *launcher_selected_game(const Launcher *launcher);

static inline int32_t launcher_card_count(const Launcher *launcher) {
	return (int32_t)launcher->shelf.shown.count;
}

static inline uint64_t launcher_now_us(const Launcher *launcher) {
	return launcher->backend->clock->now_us(launcher->backend->clock);
}

/* actions.c */

/* Plays the selected game, or asks where from if it has a state. */
void launcher_activate(Launcher *launcher);
void launcher_show_menu(Launcher *launcher);
void launcher_ask_to_remove(Launcher *launcher);
void launcher_ask_to_quit(Launcher *launcher);
void launcher_show_help(Launcher *launcher);
void launcher_tell(Launcher *launcher, const char *heading, const Error *error);
/* `place` is that of an answer, or -1 to dismiss the question. */
void launcher_answer(Launcher *launcher, int32_t place);
/* Takes over the paths of one game's discs, adds it to the library and chooses it. */
void launcher_take_drop(Launcher *launcher, PathList *paths);
/* The game in `choice` did not open: offers its starts if they tie, or else shows the error. */
void launcher_explain(Launcher *launcher, const Error *error);

/* input.c */

void launcher_take_event(Launcher *launcher, const ControlEvent *event);
/* SPOT_NONE unless the pointer leads. */
Spot launcher_hovered(const Launcher *launcher);

/* view.c */

void launcher_draw(Launcher *launcher);

#endif
