#include "engines/director/player/frame_change.h"

#include <stdlib.h>

#include "engines/director/cast/cast_save.h"
#include "engines/director/player/behaviors.h"
#include "engines/director/player/linked_movie.h"
#include "engines/director/player/navigation.h"
#include "engines/director/player/player.h"
#include "engines/director/player/playhead.h"

/* Director sends no stepMovie or enterFrame while two such handlers are running already. */
enum { FRAME_HANDLER_NESTING_LIMIT = 2 };

/* stepFrame for each object in `the actorList`, which they may change as they go. */
static Step actors_step(Vm *vm, Call *call) {
	const Player *player = call->host;
	Value actors = player->values[PLAYER_ACTORS];
	uint32_t next = (uint32_t)value_as_integer(call->slots[0]);
	while (value_is_list(actors) && next < value_as_list(actors)->count) {
		Value actor = value_as_list(actors)->items[next++];
		value_store(vm, &call->slots[0], value_integer((int32_t)next));
		if (value_is_instance(actor))
			return vm_call_method(vm, actor, atom_of(vm, "stepFrame"), NULL, 0);
	}
	return STEP_DONE;
}

static const Native actors = { "actors", 1, 1, BOUNDARY_EVENT, actors_step };

/* An actor that moves the playhead or updates the stage does not set the actors off again. */
static bool actors_are_due(const Window *window) {
	const Player *player = window->player;
	Value list = player->values[PLAYER_ACTORS];
	FrameView view;
	return !window_is_linked(window) && value_is_list(list) && value_as_list(list)->count > 0 &&
	       !fiber_find_native(player->vm->fiber, &actors, &view);
}

static Step frame_hook_step(Vm *vm, Call *call) {
	const Window *window = player_current_window(vm);
	if (call->phase++ > 0)
		return STEP_DONE;
	const Value frame_and_subframe[] = { value_integer(window->playhead.frame), value_integer(0) };
	return vm_call_method(vm, window->player->values[PLAYER_FRAME_HOOK], atom_of(vm, "mAtFrame"),
	                      frame_and_subframe, COUNT_OF(frame_and_subframe));
}

static const Native frame_hook = { "perFrameHook", 0, 2, BOUNDARY_EVENT, frame_hook_step };

enum { MOVE_FRAME, MOVE_MOVIE, MOVE_IS_JUMP, MOVE_ARGUMENT_COUNT };

/* Each phase names what comes next. */
typedef enum {
	MOVE_WAIT,
	MOVE_LEAVE,
	MOVE_END_MOVIE,
	MOVE_STOP_MOVIE,
	MOVE_LOAD,
	MOVE_END_SPRITES,
	MOVE_ENTER,
	MOVE_BEGIN_SPRITES,
	MOVE_ACTORS,
	MOVE_PREPARE_FRAME,
	MOVE_DRAW,
	MOVE_START_MOVIE,
	MOVE_STEP_MOVIE,
	MOVE_ENTER_FRAME,
	MOVE_DONE,
	MOVE_PHASE_COUNT
} MovePhase;

static Step move_step(Vm *vm, Call *call);

/* Whether it opened the movie, and the playhead's visit when it set off the actors. */
enum { MOVE_OPENED, MOVE_VISIT, MOVE_SLOT_COUNT };

static const Native move = { "go", MOVE_SLOT_COUNT, MOVE_PHASE_COUNT, BOUNDARY_NONE, move_step };

static bool may_send_frame_event(const Window *window) {
	int running = 0;
	FrameView view;
	for (size_t depth = 1; fiber_frame(window->player->vm->fiber, depth, &view); depth++) {
		if (view.native == &move && view.phase >= MOVE_ENTER_FRAME &&
		    view.context == window->context && ++running == FRAME_HANDLER_NESTING_LIMIT)
			return false;
	}
	return !window->playhead.jump.pending;
}

/* The playhead never outruns the tempo, but a jump cuts the tempo channel's waits short. */
static uint64_t departure_time(const Window *window) {
	const Playhead *playhead = &window->playhead;
	if (window_is_linked(window))
		return 0;
	bool owes_period = playhead->entered && !playhead->released;
	return time_max(playhead->delay_end,
	                owes_period ? playhead->frame_start + playhead_period(window) : 0);
}

static Step leave_frame(Window *window) {
	Playhead *playhead = &window->playhead;
	if (!playhead->released || playhead->delay_end > playhead->frame_start)
		playhead_release(window, departure_time(window));
	playhead->delay_end = 0;
	if (window->context == CONTEXT_STAGE)
		scheduler_end_step(window->player);
	return STEP_WAIT;
}

static bool load_movie(Window *window, Value path) {
	Player *player = window->player;
	char *text = encoding_to_utf8(ENCODING_UTF8, string_bytes(path));
	Error error;
	Cast *own = window->movie->casts.own.items[0];
	if (player->settings[SETTING_UPDATE_MOVIE_ENABLED] && cast_is_edited(own) &&
	    !window_save_cast(window, own, window->movie->path, &error))
		player->host.console->warning(player->host.console, error.message);
	bool loaded = window_load(window, text, &error);
	free(text);
	return loaded || player_fail(player, &error);
}

/* A marker that another movie lacks is found out too late to stay, so that movie starts at 1. */
static int32_t destination(Window *window, const Call *call) {
	Vm *vm = window->player->vm;
	return int_max(navigation_find_frame(vm, window->movie, call_argument(call, MOVE_FRAME)), 1);
}

/* With behaviours came prepareMovie, and startMovie moved to after the first frame is drawn. */
static Step open_movie(Window *window, Call *call) {
	Value path = call_argument(call, MOVE_MOVIE);
	Playhead *playhead = &window->playhead;
	if (value_is_string(path) && !load_movie(window, path)) {
		playhead->started = playhead->entered;
		return STEP_ERROR;
	}
	if (playhead->started || playhead->entered)
		return STEP_DONE;
	playhead->started = true;
	playhead_place(window, destination(window, call), true);
	value_store(window->player->vm, &call->slots[MOVE_OPENED], value_boolean(true));
	return event_send(window, window->player->profile.has_behaviors ? EVENT_PREPARE_MOVIE
	                                                                : EVENT_START_MOVIE);
}

/* STEP_DONE from these means that the phase had nothing to wait for or to call. */
static Step depart(Window *window, Call *call, MovePhase phase) {
	Playhead *playhead = &window->playhead;
	bool leaves_movie = value_is_string(call_argument(call, MOVE_MOVIE)) && playhead->started;
	switch (phase) {
	case MOVE_WAIT:
		playhead_set_paused(window, false);
		return scheduler_block(window->player, departure_time(window));
	case MOVE_LEAVE:
		return playhead->entered ? leave_frame(window) : STEP_DONE;
	case MOVE_END_MOVIE:
		return leaves_movie ? behaviors_end(window, 0) : STEP_DONE;
	case MOVE_STOP_MOVIE:
		if (!leaves_movie)
			return STEP_DONE;
		playhead->started = false; /* So that a `go` in stopMovie does not send it again. */
		return event_send(window, EVENT_STOP_MOVIE);
	case MOVE_LOAD:
		return open_movie(window, call);
	default:
		if (playhead->entered && !value_is_void(call->slots[MOVE_OPENED])) {
			call->phase = MOVE_DONE; /* startMovie went somewhere itself. */
			return STEP_DONE;
		}
		return behaviors_end(window, destination(window, call));
	}
}

static Value visit_of(const Window *window) {
	return value_integer((int32_t)window->playhead.visit);
}

/* `phase` comes again until the linked movies are ready. */
static Step draw(Window *window, Call *call, uint32_t phase, bool arriving) {
	Player *player = window->player;
	call->phase = phase;
	Step step = linked_movies_step(window);
	if (step != STEP_DONE)
		return step;
	call->phase++;
	return scheduler_block(player, player->vm->now_ns + playhead_present(window, arriving));
}

static Step arrive(Window *window, Call *call, MovePhase phase) {
	Player *player = window->player;
	bool has_behaviors = player->profile.has_behaviors;
	/* An actor has gone to another frame, which has had its own events. */
	if (has_behaviors && phase > MOVE_ACTORS && phase != MOVE_START_MOVIE &&
	    !value_same(call->slots[MOVE_VISIT], visit_of(window)))
		return STEP_DONE;
	switch (phase) {
	case MOVE_ENTER: {
		bool hooked = window->playhead.entered && !window_is_linked(window) &&
		              value_is_object(player->values[PLAYER_FRAME_HOOK]);
		playhead_enter(window, destination(window, call),
		               value_as_integer(call_argument(call, MOVE_IS_JUMP)) != 0);
		return hooked ? vm_start(player->vm, &frame_hook, NULL, 0) : STEP_DONE;
	}
	case MOVE_BEGIN_SPRITES:
		return behaviors_begin(window);
	case MOVE_ACTORS:
		value_store(player->vm, &call->slots[MOVE_VISIT], visit_of(window));
		return actors_are_due(window) ? vm_start(player->vm, &actors, NULL, 0) : STEP_DONE;
	case MOVE_PREPARE_FRAME:
		return has_behaviors ? event_send(window, EVENT_PREPARE_FRAME) : STEP_DONE;
	case MOVE_DRAW:
		return draw(window, call, MOVE_DRAW, true);
	case MOVE_START_MOVIE:
		return has_behaviors && !value_is_void(call->slots[MOVE_OPENED])
		           ? event_send(window, EVENT_START_MOVIE)
		           : STEP_DONE;
	case MOVE_STEP_MOVIE:
		return window->movie->info.allow_outdated_lingo && may_send_frame_event(window)
		           ? event_send(window, EVENT_STEP_MOVIE)
		           : STEP_DONE;
	default:
		return may_send_frame_event(window) ? event_send(window, EVENT_ENTER_FRAME) : STEP_DONE;
	}
}

static Step move_step(Vm *vm, Call *call) {
	Step step = STEP_DONE;
	while (step == STEP_DONE && call->phase < MOVE_DONE) {
		MovePhase phase = (MovePhase)call->phase++;
		Window *window = player_current_window(vm);
		step = phase < MOVE_ENTER ? depart(window, call, phase) : arrive(window, call, phase);
	}
	return step;
}

static Step start_move(Window *window, Value frame, const char *movie, bool is_jump) {
	if (!window_runs_scripts(window))
		return linked_movie_jump(window, frame, movie);
	Vm *vm = window->player->vm;
	const Value arguments[MOVE_ARGUMENT_COUNT] = { frame, movie ? string_of(vm, movie) : VOID_VALUE,
		                                           value_boolean(is_jump) };
	Step step = vm_start(vm, &move, arguments, MOVE_ARGUMENT_COUNT);
	value_release(vm, arguments[MOVE_MOVIE]);
	return step;
}

Step frame_change_jump(Window *window, Value frame, const char *movie) {
	return start_move(window, frame, movie, true);
}

Step frame_change_play_on(Window *window, int32_t frame) {
	return start_move(window, value_integer(frame), NULL, false);
}

/* From Director 6 the handlers that run while a frame is being made can neither move the playhead
 * nor draw. This is the phase that called the running one, or MOVE_DONE where none holds it back.
 */
static MovePhase phase_between_frames(const Window *window) {
	FrameView view;
	if (!window->player->profile.has_behaviors)
		return MOVE_DONE;
	for (size_t depth = 0; fiber_frame(window->player->vm->fiber, depth, &view); depth++) {
		if (view.native == &move && view.context == window->context)
			return view.phase <= MOVE_STEP_MOVIE ? (MovePhase)(view.phase - 1) : MOVE_DONE;
	}
	return MOVE_DONE;
}

/* The dictionary says the same of stepFrame, but Junkbot's loader goes to a frame from there and
 * then reads that frame's sprites. */
bool frame_change_defers_jumps(const Window *window) {
	MovePhase phase = phase_between_frames(window);
	return phase != MOVE_DONE && phase != MOVE_ACTORS;
}

enum { UPDATE_ACTORS, UPDATE_DRAW, UPDATE_DONE, UPDATE_PHASE_COUNT };

static Step update_step(Vm *vm, Call *call) {
	Window *window = player_current_window(vm);
	Player *player = window->player;
	if (call->phase == UPDATE_ACTORS) {
		call->phase = UPDATE_DRAW;
		if (actors_are_due(window))
			return vm_start(vm, &actors, NULL, 0);
	}
	if (call->phase == UPDATE_DONE)
		return STEP_DONE;
	input_take_due(player);
	mouse_follow(window);
	return draw(window, call, UPDATE_DRAW, false);
}

static const Native update = { "updateStage", 0, UPDATE_PHASE_COUNT, BOUNDARY_NONE, update_step };

Step frame_change_update_stage(Window *window) {
	Event event = event_current(window->player->vm);
	if (phase_between_frames(window) != MOVE_DONE && event != EVENT_START_MOVIE)
		return STEP_DONE;
	return vm_start(window->player->vm, &update, NULL, 0);
}

void frame_change_register(Vm *vm) {
	const Native *const natives[] = { &actors, &frame_hook, &move, &update };
	for (size_t i = 0; i < COUNT_OF(natives); i++)
		vm_add_native(vm, natives[i]);
}
