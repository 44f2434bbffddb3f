#include "base/debug/debug_session.h"

#include <poll.h>
#include <stdlib.h>

#include "base/debug/travel.h"

enum { WINDOW_TURN_MS = 20 };
#define OUTLINE_COLOR color_rgb(0, 255, 0)
#define PICKED_COLOR color_rgb(255, 0, 255)

static DebugSession *owner_of(Console *console) {
	return ((DebugConsole *)console)->owner;
}

static Console *run_log_of(Console *console) {
	return &owner_of(console)->session->log.console;
}

static void print(Console *console, Bytes line) {
	run_log_of(console)->print(run_log_of(console), line);
}

static void alert(Console *console, const char *text) {
	run_log_of(console)->alert(run_log_of(console), text);
}

static void warning(Console *console, const char *text) {
	run_log_of(console)->warning(run_log_of(console), text);
}

static void script_fault(Console *console, const ScriptFault *fault) {
	run_log_of(console)->script_fault(run_log_of(console), fault);
}

static void unsupported(Console *console, const char *kind, const char *name) {
	debugger_note_unsupported(owner_of(console)->debugger, kind, name);
	run_log_of(console)->unsupported(run_log_of(console), kind, name);
}

void debug_session_pick(DebugSession *debug, Point point, Buffer *text) {
	debug->picked = debugger_show_click(debug->debugger, point, text);
}

static void click(LoopDriver *driver, Point point) {
	DebugSession *debug = (DebugSession *)driver;
	if (debug->is_moving)
		return;
	Buffer text = { 0 };
	debug_session_pick(debug, point, &text);
	debug->front->picked(debug->front, buffer_text(&text));
	buffer_free(&text);
}

static void draw_outline(Surface *picture, Rect rect, Color color) {
	Rect shown = rect_intersect(rect, surface_bounds(picture));
	for (int32_t y = shown.top; !rect_is_empty(shown) && y < shown.bottom; y++) {
		Color *row = surface_edit_row(picture, y);
		bool is_edge = y == shown.top || y == shown.bottom - 1;
		int32_t stride = is_edge ? 1 : int_max(rect_width(shown) - 1, 1);
		for (int32_t x = shown.left; x < shown.right; x += stride)
			row[x] = color;
	}
}

static bool decorate(LoopDriver *driver, const GameView *view, Surface *picture) {
	DebugSession *debug = (DebugSession *)driver;
	Rect whole = surface_bounds(view->stage);
	if ((!debug->shows_outlines && rect_is_empty(debug->picked)) || rect_is_empty(whole))
		return false;
	*picture = surface_new(view->stage->width, view->stage->height, PIXEL_COLOR);
	surface_to_colors(view->stage, view->palette, whole, surface_edit_row(picture, 0),
	                  (size_t)picture->width);
	DebugOutlines outlines = debugger_outlines(debug->debugger);
	for (size_t i = 0; debug->shows_outlines && i < outlines.count; i++)
		draw_outline(picture, outlines.items[i], OUTLINE_COLOR);
	free(outlines.items);
	draw_outline(picture, debug->picked, PICKED_COLOR);
	return true;
}

/* Positions count from the end of a step, or from the first state of the history. */
static void reach_step(Session *session) {
	Timeline *timeline = &session->timeline;
	if (timeline->history.moments.count == 0 ||
	    timeline->input_from_us == timeline->history.moments.items[0].state->input_from_us)
		return;
	while (!timeline->at_step && session_advance(session, NO_LIMIT))
		continue;
	if (session->ending != STILL_PLAYING)
		session_rewind(session, timeline_status(timeline).steps);
}

/* A game takes on a probe, or sheds it, only as it is made. */
static bool renew(Session *session, Console *console, Probe *probe, Error *error) {
	session->host.console = console;
	session->host.probe = probe;
	session_set_muted(session, true);
	bool renewed = timeline_renew(&session->timeline, error);
	session_set_muted(session, false);
	return renewed;
}

bool debug_session_attach(DebugSession *debug, Loop *loop, DebugFrontEnd *front, Error *error) {
	Session *session = loop->session;
	if (session->profiler)
		return error_set(error, "a game cannot be debugged and profiled at once");
	*debug = (DebugSession){
		.driver = { travel_advance, click, decorate, .is_playing = false },
		.debugger = debugger_new(&front->listener),
		.front = front,
		.loop = loop,
		.session = session,
		.console = { { print, alert, warning, script_fault, unsupported }, debug },
	};
	session->is_experiment |= !loop->wants_debugger;
	reach_step(session);
	session->timeline.history_budget = HISTORY_BUDGET;
	if (!renew(session, &debug->console.console, debugger_probe(debug->debugger), error)) {
		session->host.console = &session->log.console;
		session->host.probe = NULL;
		debugger_free(debug->debugger);
		return error_prefix(error, "%s cannot be debugged", session->source.name);
	}
	loop->driver = &debug->driver;
	travel_begin(debug);
	debugger_set_stop(debug->debugger, STOP_START, NULL);
	return true;
}

/* A held game runs on to where it can be saved. If the user has ended it, that is not to be heard.
 */
static void release(DebugSession *debug) {
	Session *session = debug->session;
	Timeline *timeline = &session->timeline;
	uint64_t now_us = timeline_status(timeline).time_us;
	bool is_kept =
	    !debug_session_is_closed(debug) || session->recorder || session->settings->save_state_path;
	if (timeline->is_held && is_kept)
		session_advance(session, now_us);
	size_t taken;
	session_set_muted(session, true);
	if (timeline->is_held)
		timeline_run(timeline, now_us, &taken);
	session_set_muted(session, false);
}

void debug_session_detach(DebugSession *debug) {
	Session *session = debug->session;
	Timeline *timeline = &session->timeline;
	if (session->recorder)
		travel_to_furthest(debug);
	else if (!session->failed)
		travel_branch(debug);
	debugger_stand_aside(debug->debugger);
	release(debug);
	Error error;
	if (!renew(session, &session->log.console, NULL, &error)) {
		/* The game still has the probe, so the debugger must stay. */
		session_fail(session, &error);
	} else {
		debugger_free(debug->debugger);
	}
	timeline->history.keeps_start = false;
	debug->loop->driver = NULL;
	debug->loop->wants_debugger = false;
	loop_resume(debug->loop);
}

bool debug_session_is_closed(const DebugSession *debug) {
	return debug->loop->closing || *debug->loop->interrupted || debug->session->failed;
}

bool debug_session_wait(DebugSession *debug, int descriptor) {
	int timeout_ms = debug->loop->backend->video ? WINDOW_TURN_MS : -1, ready = 0;
	while (ready == 0) {
		loop_attend(debug->loop);
		if (debug_session_is_closed(debug))
			return false;
		ready = poll(&(struct pollfd){ .fd = descriptor, .events = POLLIN }, 1, timeout_ms);
	}
	return ready > 0;
}

static bool may_change(const DebugSession *debug, Error *error) {
	if (debug->is_moving)
		return error_set(error, "the game is running");
	return !debug->is_at_end || error_set(error, "the game is over: go back first");
}

bool debug_session_edit(DebugSession *debug, const DebugEdit *edit, Error *error) {
	if (!may_change(debug, error))
		return false;
	if (debug->session->recorder)
		return error_set(error, "a recording cannot hold such a change");
	EditOutcome outcome = debugger_edit(debug->debugger, edit, error);
	if (outcome != EDIT_REFUSED)
		travel_branch(debug);
	return outcome == EDIT_DONE;
}

bool debug_session_set_variable(DebugSession *debug, DebugHandle handle, const char *name,
                                const char *value, Error *error) {
	DebugEdit edit = { 0 };
	char *statement = debugger_assignment(debug->debugger, handle, name, value, &edit.frame, error);
	edit.text = statement;
	bool done = statement && debug_session_edit(debug, &edit, error);
	free(statement);
	return done;
}

bool debug_session_queue(DebugSession *debug, const char *line, Error *error) {
	if (!may_change(debug, error))
		return false;
	if (debug->session->recorder && debug_session_is_in_past(debug))
		return error_set(error, "the past cannot be changed while it is recorded");
	travel_branch(debug);
	debugger_forget_later_edits(debug->debugger);
	session_add_command(debug->session, line);
	return true;
}
