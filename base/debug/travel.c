/* Moves a game forwards and backwards. To go back it searches the history: it runs the game again
 * from earlier and earlier states until the debugger has noted a place to stop, and then once more
 * up to that place. */
#include "base/debug/travel.h"

enum { ATTENDANCE_US = 50000 };

static Timeline *timeline_of(const DebugSession *debug) {
	return &debug->session->timeline;
}

static bool has_ended(const DebugSession *debug) {
	return debug->session->ending != STILL_PLAYING;
}

static StopReason stop_reason(const DebugSession *debug) {
	return debugger_stop(debug->debugger)->reason;
}

static bool is_behind(const DebugSession *debug) {
	return debug_is_before(debugger_position(debug->debugger), debug->furthest);
}

bool debug_session_is_in_past(const DebugSession *debug) {
	return is_behind(debug) || (has_ended(debug) && !debug->is_at_end);
}

static bool attach(DebugSession *debug) {
	debugger_attach(debug->debugger, timeline_of(debug)->game);
	return debugger_reach_step(debug->debugger);
}

bool travel_begin(DebugSession *debug) {
	timeline_of(debug)->history.keeps_start = true;
	debug->jumps = debug->session->jumps;
	debugger_forget_edits(debug->debugger);
	bool stops = attach(debug);
	debug->furthest = debugger_position(debug->debugger);
	return stops;
}

/* After a run of the game. */
static bool stops_here(DebugSession *debug) {
	const Timeline *timeline = timeline_of(debug);
	if (timeline->is_held)
		return stop_reason(debug) != STOP_NONE;
	return timeline->at_step &&
	       timeline_status(timeline).steps != debugger_position(debug->debugger).step &&
	       debugger_reach_step(debug->debugger);
}

bool travel_advance(LoopDriver *driver, uint64_t until_us) {
	DebugSession *debug = (DebugSession *)driver;
	bool has_more = session_advance(debug->session, until_us);
	/* A recording can go on from another state, which starts another history. */
	if (debug->jumps != debug->session->jumps ? travel_begin(debug) : stops_here(debug))
		driver->is_playing = false;
	return has_more && driver->is_playing && !timeline_of(debug)->is_held;
}

static void attend(DebugSession *debug) {
	Clock *clock = debug->loop->backend->clock;
	if (!debug->is_moving)
		return;
	debug->front->poll(debug->front);
	if (clock->now_us(clock) - debug->attended_us < ATTENDANCE_US)
		return;
	loop_attend(debug->loop);
	debug->attended_us = clock->now_us(clock);
}

static bool is_given_up(const DebugSession *debug) {
	return debug->wants_pause || debug_session_is_closed(debug);
}

/* Runs what has been run before until the debugger stops it. False if it is given up first. */
static bool repeat(DebugSession *debug, bool may_give_up) {
	for (;;) {
		size_t taken;
		RunResult result = timeline_run(timeline_of(debug), MOVIE_TIME_LIMIT_US, &taken);
		if (stops_here(debug) || (result != RUN_HELD && result != RUN_STEP))
			return true;
		if (may_give_up)
			attend(debug);
		if (may_give_up && is_given_up(debug))
			return false;
	}
}

/* Runs from one of the history's states up to the goal. */
static bool repeat_from(DebugSession *debug, size_t state, DebugPosition goal, bool may_give_up) {
	Error error;
	debug->is_at_end = false;
	if (!timeline_return(timeline_of(debug), state, &error)) {
		error_prefix(&error, "cannot go back");
		session_fail(debug->session, &error);
		return false;
	}
	debugger_set_goal(debug->debugger, goal);
	return attach(debug) || repeat(debug, may_give_up);
}

static DebugPosition position_of(const DebugSession *debug, size_t state) {
	return (DebugPosition){ timeline_of(debug)->history.moments.items[state].state->steps, 0 };
}

/* The last that is not after the position. */
static size_t state_at(const DebugSession *debug, DebugPosition position) {
	size_t state = timeline_of(debug)->history.moments.count - 1;
	while (state > 0 && debug_is_before(position, position_of(debug, state)))
		state--;
	return state;
}

static void go_to(DebugSession *debug, DebugPosition position) {
	debugger_aim_at_goal(debug->debugger);
	repeat_from(debug, state_at(debug, position), position, false);
}

/* From the last moment to the end nothing happens that the debugger counts. */
static void repeat_ending(DebugSession *debug) {
	Timeline *timeline = timeline_of(debug);
	size_t taken;
	if (!debug->is_at_end && debug->end_us > 0)
		timeline_run(timeline, debug->end_us, &taken);
	debug->is_at_end = true;
}

void travel_to_furthest(DebugSession *debug) {
	session_set_muted(debug->session, true);
	if (is_behind(debug))
		go_to(debug, debug->furthest);
	if (has_ended(debug))
		repeat_ending(debug);
	session_set_muted(debug->session, false);
}

void travel_branch(DebugSession *debug) {
	if (debug_session_is_in_past(debug)) {
		timeline_forget_future(timeline_of(debug));
		session_note_jump(debug->session);
		debug->jumps = debug->session->jumps;
	}
	debug->furthest = debugger_position(debug->debugger);
}

/* Each stretch has twice as many states as the one after it, since restoring one is dear. */
static bool search(DebugSession *debug, DebugPosition end) {
	size_t state = state_at(debug, end);
	for (size_t stretch = 1;; stretch *= 2) {
		if (!repeat_from(debug, state, end, true))
			return false;
		if (state == 0 || debug_is_before(debugger_found(debug->debugger), DEBUG_NEVER))
			return true;
		end = position_of(debug, state);
		state = state > stretch ? state - stretch : 0;
	}
}

static void move_back(DebugSession *debug, DebugMotion motion, size_t frame) {
	Debugger *debugger = debug->debugger;
	DebugPosition origin = debugger_position(debugger);
	debugger_aim_back(debugger, motion, frame, debug->is_at_end);
	bool is_complete = search(debug, origin);
	DebugPosition found = debugger_found(debugger);
	bool is_found = debug_is_before(found, DEBUG_NEVER);
	go_to(debug, !is_complete ? origin : is_found ? found : position_of(debug, 0));
	if (is_complete && is_found)
		debugger_arrive(debugger);
	else
		debugger_set_stop(debugger, is_complete ? STOP_START : STOP_PAUSE, NULL);
}

static void note_end(DebugSession *debug) {
	Ending ending = debug->session->ending;
	const Timeline *timeline = timeline_of(debug);
	debug->is_at_end = true;
	/* A game that stopped has to get past this time to stop again. */
	debug->end_us =
	    timeline->at_step ? 0 : timeline_status(timeline).time_us + (ending != ENDED_AT_LIMIT);
	debugger_set_stop(debug->debugger, STOP_END,
	                  ending == ENDED_AT_LIMIT        ? "The run has reached its end.\n"
	                  : ending == ENDED_AT_LAST_FRAME ? "The movie has played its last frame.\n"
	                                                  : "The game has quit.\n");
}

static void play(DebugSession *debug) {
	Loop *loop = debug->loop;
	debugger_set_goal(debug->debugger, DEBUG_NEVER);
	debug->driver.is_playing = true;
	loop_resume(loop);
	while (debug->driver.is_playing && !has_ended(debug)) {
		loop_turn(loop);
		if (debug->driver.is_playing)
			debug->front->poll(debug->front);
		/* The game is left only at a moment, where its position is known. */
		if (loop->wants_debugger || debug_session_is_closed(debug))
			debug_session_pause(debug);
		if (debug_session_is_closed(debug) || debug->wants_pause)
			loop_carry_on(loop);
	}
	if (debug->driver.is_playing)
		note_end(debug);
	debug->driver.is_playing = false;
	debug->furthest = debugger_position(debug->debugger);
}

static void move_forward(DebugSession *debug, DebugMotion motion, size_t frame) {
	debugger_aim(debug->debugger, motion, frame);
	if (is_behind(debug)) {
		debugger_set_goal(debug->debugger, debug->furthest);
		while (!repeat(debug, true))
			debug_session_pause(debug);
		if (stop_reason(debug) != STOP_GOAL)
			return;
	}
	if (has_ended(debug)) {
		repeat_ending(debug);
		note_end(debug);
		return;
	}
	session_set_muted(debug->session, false);
	play(debug);
}

const DebugStop *debug_session_move(DebugSession *debug, DebugMotion motion, Direction direction,
                                    size_t frame) {
	debug->is_moving = true;
	debug->wants_pause = debug->loop->wants_debugger = false;
	debug->picked = (Rect){ 0 };
	session_set_muted(debug->session, true);
	if (direction == FORWARDS)
		move_forward(debug, motion, frame);
	else
		move_back(debug, motion, frame);
	session_set_muted(debug->session, false);
	debug->is_moving = false;
	return debugger_stop(debug->debugger);
}

void debug_session_pause(DebugSession *debug) {
	debug->wants_pause = true;
	debugger_pause(debug->debugger);
}

void debug_session_restart(DebugSession *debug) {
	bool is_recorded = debug->session->recorder != NULL;
	if (!is_recorded)
		debugger_forget_edits(debug->debugger);
	session_set_muted(debug->session, true);
	go_to(debug, position_of(debug, 0));
	session_set_muted(debug->session, false);
	if (!is_recorded)
		travel_branch(debug);
	debugger_set_stop(debug->debugger, STOP_START, NULL);
}
