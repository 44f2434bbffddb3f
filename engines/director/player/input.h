/* The mouse and the keyboard. What they are doing changes at each event's own time, whatever Lingo
 * is busy with. The events that scripts handle wait in a queue until a frame cycle is free. */
#ifndef DIRECTOR_PLAYER_INPUT_H
#define DIRECTOR_PLAYER_INPUT_H

#include "common/input.h"
#include "engines/director/player/window.h"

typedef struct {
	InputQueue *source; /* The host's, during a run. */
	Point mouse;        /* From the stage's top left corner. */
	bool mouse_seen;    /* Until it first moves, it is over nothing. */
	bool mouse_down, right_mouse_down;
	uint8_t keys_down[KEY_COUNT];
	ARRAY(InputEvent) waiting; /* They own their commands. */
	uint64_t last_click, click_before, last_key, last_roll;
	Point click_position;
	Key key; /* `key` and `character` are those of the last key event that was handled. */
	uint32_t character;
} Input;

void input_free(Input *input);
void input_sync(Serializer *s, Input *input);

/* Takes the host's events that have come due. When it is called makes no difference, as long as
 * that is before anything looks at the input. */
void input_take_due(Player *player);
/* For getters: a look at the input, which in a loop is a wait. */
const Input *input_poll(Player *player);
/* Whether either key of a pair is held. `left` is one of KEY_LEFT_CONTROL to KEY_LEFT_GUI. */
bool input_modifier_down(const Input *input, Key left);
/* Control serves as Command too, as it did on Windows. */
bool input_command_down(const Input *input);
/* As if the user had done it just now. */
void input_post(Player *player, InputEvent event);
/* Drops the presses that are waiting. Releases stay, as an earlier press may be owed one. */
void input_flush(Player *player);
/* The time of the host's next event, or TIME_NEVER. */
uint64_t input_next_time(const Input *input);

/* Whether the first event in the queue is for this window. */
bool input_waits_for(const Window *window);
/* Starts the operation that handles that event, as a native step. */
Step input_handle_next(Window *window);
void input_register(Vm *vm);

#endif
