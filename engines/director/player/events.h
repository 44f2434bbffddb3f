/* How a message goes down the hierarchy: the primary handler, the sprite's script, its member's,
 * the frame's and the movie's. The first handler ends it unless that says `pass`; only a primary
 * handler passes it on unasked. */
#ifndef DIRECTOR_PLAYER_EVENTS_H
#define DIRECTOR_PLAYER_EVENTS_H

#include "engines/director/player/window.h"

/* Saved states hold these numbers. */
typedef enum {
	EVENT_MOUSE_DOWN,
	EVENT_MOUSE_UP,
	EVENT_KEY_DOWN,
	EVENT_KEY_UP,
	EVENT_TIMEOUT,
	EVENT_IDLE,
	EVENT_ENTER_FRAME,
	EVENT_EXIT_FRAME,
	EVENT_STEP_MOVIE,
	EVENT_START_MOVIE,
	EVENT_STOP_MOVIE,
	EVENT_COUNT
} Event;

enum { PRIMARY_EVENT_COUNT = EVENT_TIMEOUT + 1 };

typedef struct {
	Value text;   /* As a script set it. */
	Value script; /* VOID where there is no handler. */
} PrimaryHandler;

/* Both are native steps. The result is whether the message got through to the end. */
Step event_send(Window *window, Event event);
Step event_send_to_sprite(Window *window, Event event, int32_t channel, MemberRef member);
/* Whether the frame's script or a movie script has a handler for it. */
bool event_is_heard(Window *window, Event event);
/* Whether a sprite's or member's script has anything to do with a click. Accepts NULL. */
bool event_hears_clicks(const Player *player, const Script *script);

/* `pass` and `dontPassEvent`, for the message that the running fiber is delivering. */
void event_set_passing(Vm *vm, bool passing);
/* That message, or EVENT_COUNT. */
Event event_current(const Vm *vm);

/* A script whose bare statements are `source`. On failure it calls vm_fail and gives VOID. */
Value event_compile(Vm *vm, Bytes source, const char *name);
void events_register(Player *player);

#endif
