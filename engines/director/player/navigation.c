#include "engines/director/player/navigation.h"

#include "engines/director/lingo/operations.h"
#include "engines/director/player/behaviors.h"
#include "engines/director/player/cycle.h"
#include "engines/director/player/frame_change.h"
#include "engines/director/player/player.h"
#include "engines/director/player/playhead.h"
#include "engines/director/player/recording.h"

/* Many movies use `play` for `go` and never come back. The oldest are forgotten. */
enum { INTERLUDE_LIMIT = 256, FROZEN_SIZE_LIMIT = 64 << 20 };

int32_t navigation_find_frame(Vm *vm, Movie *movie, Value frame) {
	int32_t number = 0;
	if (value_is_symbol(frame))
		return movie_find_marker(movie, atom_bytes(vm, value_as_symbol(frame)));
	if (value_is_string(frame) && (number = movie_find_marker(movie, string_bytes(frame))) != 0)
		return number;
	if (!lingo_to_integer(vm, frame, &number) || (value_is_string(frame) && number < 1))
		return 0;
	return int_clamp(number, 1, movie_frame_count(movie));
}

static Step frame_not_defined(Vm *vm, Value frame) {
	Buffer text = { 0 };
	lingo_append_printed(vm, frame, &text);
	Step step = vm_error(vm, "Frame not defined: %s", buffer_text(&text));
	buffer_free(&text);
	return step;
}

/* Between a `play done` and the end of the handler that it woke, the old movie is still loaded,
 * but that handler means its own. Returns the path, or NULL for the loaded movie. */
static const char *intended_movie(const Window *window, const char *movie) {
	return movie ? movie : window->playhead.jump.movie;
}

Step navigation_go(Window *window, Value frame, const char *movie) {
	Vm *vm = window->player->vm;
	movie = intended_movie(window, movie);
	if (!movie && navigation_find_frame(vm, window->movie, frame) == 0)
		return frame_not_defined(vm, frame);
	Playhead *playhead = &window->playhead;
	if (playhead->recording && !movie) {
		recording_go(window, value_is_integer(frame)
		                         ? value_as_integer(frame)
		                         : navigation_find_frame(vm, window->movie, frame));
		return STEP_DONE;
	}
	/* However many behaviours say `go to the frame`, all get their turn and it comes once. */
	if (window->player->profile.has_behaviors && !movie && playhead->entered &&
	    navigation_find_frame(vm, window->movie, frame) == playhead->frame) {
		playhead_set_paused(window, false);
		playhead->repeats = true;
		return STEP_DONE;
	}
	if (frame_change_defers_jumps(window)) {
		jump_set(vm, &playhead->jump, movie, value_retain(frame));
		return STEP_DONE;
	}
	Step step = frame_change_jump(window, frame, movie);
	jump_clear(vm, &window->playhead.jump);
	return step;
}

Step navigation_take_jump(Window *window) {
	const Jump *jump = &window->playhead.jump;
	if (!jump->movie && value_is_integer(jump->frame) &&
	    value_as_integer(jump->frame) > movie_frame_count(window->movie)) {
		/* Back from a `play` in the last frame. */
		jump_clear(window->player->vm, &window->playhead.jump);
		playhead_place(window, movie_frame_count(window->movie), true);
		return navigation_advance(window);
	}
	Step step = frame_change_jump(window, jump->frame, jump->movie);
	jump_clear(window->player->vm, &window->playhead.jump);
	return step;
}

enum { PLAY_FREEZE, PLAY_RESUME, PLAY_PHASE_COUNT };

/* A fiber gives up its place only in the step in which it waits, so that neither a deadline nor an
 * error can come between. In older states it has done so already, and there is no argument. */
static Step play_step(Vm *vm, Call *call) {
	Window *window = player_current_window(vm);
	if (call->phase == PLAY_RESUME)
		return STEP_DONE;
	call->phase = PLAY_RESUME;
	size_t count = window->interludes.count;
	if (call->argc > 0 && vm->fiber == window->fiber && count > 0 &&
	    !window->interludes.items[count - 1].fiber) {
		window->interludes.items[count - 1].fiber = window->fiber;
		window->fiber = cycle_new(window);
	}
	return STEP_WAIT;
}

static const Native play = { "play", 0, PLAY_PHASE_COUNT, BOUNDARY_NONE, play_step };

static bool has_room_for_interlude(const Window *window) {
	size_t size = 0;
	for (size_t i = 0; i < window->interludes.count; i++)
		size += fiber_size(window->interludes.items[i].fiber);
	return window->interludes.count < INTERLUDE_LIMIT && size <= FROZEN_SIZE_LIMIT;
}

static void forget_oldest_interlude(Window *window) {
	Interlude *first = window->interludes.items;
	fiber_free(window->player->vm, first->fiber);
	jump_clear(window->player->vm, &first->back);
	memmove(first, first + 1, --window->interludes.count * sizeof *first);
}

Step navigation_play(Window *window, Value frame, const char *movie) {
	Vm *vm = window->player->vm;
	Jump *jump = &window->playhead.jump;
	movie = intended_movie(window, movie);
	if (!movie && navigation_find_frame(vm, window->movie, frame) == 0)
		return frame_not_defined(vm, frame);
	while (!has_room_for_interlude(window))
		forget_oldest_interlude(window);

	/* Coming back to a frame whose own script said `play` would only say it again. */
	Event event = event_current(vm);
	bool by_frame =
	    event == EVENT_ENTER_FRAME || event == EVENT_EXIT_FRAME || event == EVENT_STEP_MOVIE;
	Interlude interlude = { 0 };
	jump_set(vm, &interlude.back, jump->movie ? jump->movie : window->movie->path,
	         jump->pending ? value_retain(jump->frame)
	                       : value_integer(window->playhead.frame + by_frame));
	ARRAY_PUSH(window->interludes, interlude);
	jump_set(vm, jump, movie, value_retain(frame));
	Value freezes = value_boolean(true);
	return vm->fiber == window->fiber ? vm_start(vm, &play, &freezes, 1) : STEP_DONE;
}

/* The handlers of the interlude end here. The one that said `play` goes on to its end, and only
 * then does the playhead go back. */
static void end_interlude(Window *window) {
	Vm *vm = window->player->vm;
	Interlude interlude = window->interludes.items[--window->interludes.count];
	Jump *back = &interlude.back;
	bool same_movie = !back->movie || strcmp(back->movie, window->movie->path) == 0;
	jump_set(vm, &window->playhead.jump, same_movie ? NULL : back->movie, value_take(&back->frame));
	jump_clear(vm, back);
	if (interlude.fiber || vm->fiber == window->fiber)
		scheduler_replace_fiber(window, interlude.fiber ? interlude.fiber : cycle_new(window));
}

/* The last step of its fiber. */
static Step play_done_step(Vm *vm, Call *call) {
	(void)call;
	Window *window = player_current_window(vm);
	if (window->interludes.count == 0)
		return STEP_DONE;
	end_interlude(window);
	return STEP_WAIT;
}

static const Native play_done = { "playDone", 0, 1, BOUNDARY_NONE, play_done_step };

Step navigation_play_done(Window *window) {
	Vm *vm = window->player->vm;
	if (window->interludes.count == 0)
		return STEP_DONE;
	if (vm->fiber == window->fiber)
		return vm_start(vm, &play_done, NULL, 0);
	end_interlude(window);
	return STEP_DONE;
}

enum { STOP_END_SPRITES, STOP_MOVIE, STOP_PHASE_COUNT };
enum { STOP_ENDING, STOP_TELLS_MOVIE, STOP_ARGUMENT_COUNT };

static Step stop_step(Vm *vm, Call *call) {
	Window *window = player_current_window(vm);
	if (window->playhead.started && value_as_integer(call_argument(call, STOP_TELLS_MOVIE))) {
		bool ends_sprites = call->phase == STOP_END_SPRITES;
		call->phase = STOP_MOVIE;
		if (ends_sprites && behaviors_end(window, 0) == STEP_CALL)
			return STEP_CALL;
		window->playhead.started = false;
		return event_send(window, EVENT_STOP_MOVIE);
	}
	bool ran_off = value_as_integer(call_argument(call, STOP_ENDING)) == RUN_END;
	if (ran_off)
		scheduler_end_step(window->player);
	scheduler_end_run(window->player, ran_off ? RUN_END : RUN_QUIT);
	return STEP_WAIT;
}

static const Native stop = { "stop", 0, STOP_PHASE_COUNT, BOUNDARY_NONE, stop_step };

Step navigation_stop(Window *window, RunResult ending, bool tell_movie) {
	const Value arguments[STOP_ARGUMENT_COUNT] = { value_integer((int32_t)ending),
		                                           value_boolean(tell_movie) };
	return vm_start(window->player->vm, &stop, arguments, STOP_ARGUMENT_COUNT);
}

Step navigation_advance(Window *window) {
	Player *player = window->player;
	int32_t next = window->playhead.frame + !window->playhead.repeats;
	if (next <= movie_frame_count(window->movie))
		return frame_change_play_on(window, next);
	if (window->interludes.count > 0)
		return navigation_play_done(window);
	if (window->context != CONTEXT_STAGE || player->loops)
		return frame_change_jump(window, value_integer(1), NULL);
	const char *following =
	    locator_next_in_projector(player->environment.locator, window->movie->path);
	if (following)
		return frame_change_jump(window, value_integer(1), following);
	return navigation_stop(window, RUN_END, true);
}

void navigation_register(Vm *vm) {
	vm_add_native(vm, &play);
	vm_add_native(vm, &play_done);
	vm_add_native(vm, &stop);
}
