#include "engines/director/player/window_stack.h"

#include "engines/director/player/navigation.h"
#include "engines/director/player/player.h"

void window_restack(Window *window, bool to_front) {
	uint32_t highest = 0;
	for (size_t i = CONTEXT_STAGE + 1; i < WINDOW_LIMIT; i++) {
		Window *other = window->player->windows[i];
		if (other && !to_front)
			other->height_in_stack++;
		if (other && other->height_in_stack > highest)
			highest = other->height_in_stack;
	}
	if (window->context != CONTEXT_STAGE)
		window->height_in_stack = to_front ? highest + 1 : 1;
}

Step window_notify(Window *window, const char *event) {
	Vm *vm = window->player->vm;
	return !window->player->profile.has_window_events
	           ? STEP_DONE
	           : event_send_message(window, EVENT_FOR_MOVIE, 0, atom_of(vm, event), NULL, 0);
}

/* What a window's movie goes through before the script that opened or closed it goes on. */
typedef enum {
	TURN_START, /* Its startMovie and first frame. */
	TURN_OPEN,
	TURN_ACTIVATE,
	TURN_DEACTIVATE,
	TURN_CLOSE,
	TURN_COUNT
} Turn;

enum { TURNS_WINDOW, TURNS_FIRST, TURNS_LAST, TURNS_ARGUMENT_COUNT };

static Step turn_step(Vm *vm, Call *call) {
	static const char *const events[TURN_COUNT] = { [TURN_OPEN] = "openWindow",
		                                            [TURN_ACTIVATE] = "activateWindow",
		                                            [TURN_DEACTIVATE] = "deactivateWindow",
		                                            [TURN_CLOSE] = "closeWindow" };
	int32_t first = int_clamp(value_as_integer(call_argument(call, TURNS_FIRST)), 0, TURN_COUNT);
	int32_t last = int_min(value_as_integer(call_argument(call, TURNS_LAST)), TURN_CLOSE);
	int32_t turn = first + (int32_t)call->phase++;
	if (turn > last)
		return STEP_DONE;
	vm_set_context(vm, (Context)value_as_integer(call_argument(call, TURNS_WINDOW)));
	Window *window = player_current_window(vm);
	return turn == TURN_START ? navigation_go(window, value_integer(1), NULL)
	                          : window_notify(window, events[turn]);
}

static const Native turning = { "windowEvents", 0, TURN_COUNT + 1, BOUNDARY_NONE, turn_step };

static Step take_turns(const Window *window, Turn first, Turn last) {
	const Value arguments[TURNS_ARGUMENT_COUNT] = { value_integer(window->context),
		                                            value_integer((int32_t)first),
		                                            value_integer((int32_t)last) };
	return window->context == CONTEXT_STAGE
	           ? STEP_DONE
	           : vm_start(window->player->vm, &turning, arguments, TURNS_ARGUMENT_COUNT);
}

Step window_open(Window *window) {
	bool was_open = window->visible;
	window->visible = true;
	window_restack(window, true);
	return was_open ? STEP_DONE
	                : take_turns(window, window->playhead.started ? TURN_OPEN : TURN_START,
	                             TURN_ACTIVATE);
}

Step window_close(Window *window) {
	bool was_open = window->visible;
	window->visible = false;
	return was_open ? take_turns(window, TURN_DEACTIVATE, TURN_CLOSE) : STEP_DONE;
}

enum { RAISE_DEACTIVATE, RAISE_ACTIVATE, RAISE_PRESS, RAISE_DONE, RAISE_PHASE_COUNT };
enum { RAISE_X, RAISE_Y, RAISE_ARGUMENT_COUNT };

static Step raise_step(Vm *vm, Call *call) {
	Window *window = player_current_window(vm);
	if (call->phase == RAISE_DEACTIVATE) {
		call->phase = RAISE_ACTIVATE;
		Step step =
		    take_turns(screen_front_window(window->player), TURN_DEACTIVATE, TURN_DEACTIVATE);
		if (step != STEP_DONE)
			return step;
	}
	if (call->phase == RAISE_ACTIVATE && window->context != CONTEXT_STAGE) {
		call->phase = RAISE_PRESS;
		window_restack(window, true);
		return take_turns(window, TURN_ACTIVATE, TURN_ACTIVATE);
	}
	if (call->phase == RAISE_DONE)
		return STEP_DONE;
	call->phase = RAISE_DONE;
	Point point = { sprite_coordinate(value_as_integer(call_argument(call, RAISE_X))),
		            sprite_coordinate(value_as_integer(call_argument(call, RAISE_Y))) };
	return mouse_press(window, point);
}

static const Native raising = { "raiseWindow", 0, RAISE_PHASE_COUNT, BOUNDARY_NONE, raise_step };

Step window_press(Window *window, Point on_stage) {
	if (window->context == CONTEXT_STAGE || !window->visible ||
	    window == screen_front_window(window->player))
		return mouse_press(window, on_stage);
	const Value arguments[RAISE_ARGUMENT_COUNT] = { value_integer(on_stage.x),
		                                            value_integer(on_stage.y) };
	return vm_start(window->player->vm, &raising, arguments, RAISE_ARGUMENT_COUNT);
}

void window_stack_register(Vm *vm) {
	vm_add_native(vm, &turning);
	vm_add_native(vm, &raising);
}
