/* How a message goes down the hierarchy: the primary handler, the sprite's scripts, its member's,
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
	EVENT_PREPARE_MOVIE,
	EVENT_PREPARE_FRAME,
	EVENT_RIGHT_MOUSE_DOWN,
	EVENT_RIGHT_MOUSE_UP,
	EVENT_MOUSE_ENTER,
	EVENT_MOUSE_LEAVE,
	EVENT_MOUSE_WITHIN,
	EVENT_MOUSE_UP_OUTSIDE,
	EVENT_BEGIN_SPRITE,
	EVENT_END_SPRITE,
	/* Routes for a message of any name. */
	EVENT_FOR_SPRITE,      /* `sendSprite` */
	EVENT_FOR_ALL_SPRITES, /* `sendAllSprites` */
	EVENT_FOR_ALL,         /* Every sprite, and then the frame or the movie as well. */
	EVENT_FOR_BEHAVIORS,   /* One sprite's, and no further. */
	EVENT_FOR_MOVIE,
	EVENT_COUNT
} Event;

enum { PRIMARY_EVENT_COUNT = EVENT_TIMEOUT + 1, EVERY_CHANNEL = -1 };

typedef struct {
	Value text;   /* As a script set it. */
	Value script; /* VOID where there is no handler. */
} PrimaryHandler;

/* Empty for a route. */
const char *event_name(Event event);
Version event_since(Event event);

/* Both are native steps. The result is whether the message got through to the end. */
Step event_send(Window *window, Event event);
Step event_send_to_sprite(Window *window, Event event, int32_t channel, MemberRef member);
/* Whether the frame's script or a movie script has a handler for it. */
bool event_is_heard(Window *window, Event event);
/* Whether a sprite's scripts or its member's have. */
bool event_sprite_hears(const Window *window, int32_t channel, Event event);
/* The first of a channel's behaviours with this handler, borrowed, or VOID. */
Value event_find_behavior(Vm *vm, const Channel *channel, Atom name);

/* A native step too. The result is the last that a handler returned. */
Step event_send_message(Window *window, Event route, int32_t channel, Atom name, const Value *args,
                        uint32_t argc);

/* `pass` and `dontPassEvent`, for the message that the running fiber is delivering. */
void event_set_passing(Vm *vm, bool passing);
/* `stopEvent`, which keeps it from the sprite's other behaviours too. */
void event_stop(Vm *vm);
/* The innermost event of the player's own that is being handled, or EVENT_COUNT. */
Event event_current(const Vm *vm);
/* Whether the running fiber is just about to deliver a message, and which. */
bool event_is_starting(const Vm *vm, Atom *name, int32_t *channel);
/* `the currentSpriteNum` */
int32_t event_current_channel(const Vm *vm);

/* A script whose bare statements are `source`. On failure it calls vm_fail and gives VOID. */
Value event_compile(Vm *vm, Bytes source, const char *name);
void events_register(Player *player);

#endif
