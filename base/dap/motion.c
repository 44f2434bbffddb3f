/* The requests that move the game, and what the editor is told when it stops. */
#include <stdlib.h>

#include "base/dap/requests.h"
#include "common/json_text.h"

static const char *reason_of(const DebugStop *stop, const Wish *wish, bool is_entry) {
	if (stop->reason != STOP_BREAKPOINT)
		return is_entry || stop->reason == STOP_START ? "entry"
		       : stop->reason == STOP_MOTION          ? "step"
		                                              : "pause";
	if (wish && wish->kind == WISH_INSTRUCTION)
		return "instruction breakpoint";
	switch (stop->kind) {
	case BREAK_HANDLER:
		return "function breakpoint";
	case BREAK_WATCH:
		return "data breakpoint";
	case BREAK_ERROR:
	case BREAK_UNSUPPORTED:
		return "exception";
	default:
		return "breakpoint";
	}
}

/* Without its last line end. */
static json_t *text_of(const DebugStop *stop) {
	if (!stop->text)
		return NULL;
	char *text = memory_format("%.*s", (int)strlen(stop->text) - 1, stop->text);
	json_t *string = json_of_text(text);
	free(text);
	return string;
}

static void announce_stop(Adapter *adapter, const DebugStop *stop, bool is_entry) {
	const Wish *wish = wish_behind(adapter, stop->breakpoint);
	const char *reason = reason_of(stop, wish, is_entry);
	if (stop->text && strcmp(reason, "exception") != 0)
		send_output(adapter, "console", stop->text);
	send_event(adapter, "stopped",
	           json_pack("{ss si sb so* so*}", "reason", reason, "threadId", THREAD_ID,
	                     "allThreadsStopped", true, "text", text_of(stop), "hitBreakpointIds",
	                     wish ? json_pack("[i]", (int)wish->id) : NULL));
}

static bool is_interrupted(const Adapter *adapter) {
	return adapter->postponed || adapter->is_done;
}

/* These two give whether the game is over. */
static bool play_plainly(Adapter *adapter) {
	Loop *loop = &adapter->debuggee->play.loop;
	while (loop_goes_on(loop) && !is_interrupted(adapter)) {
		loop_turn(loop);
		adapter_attend(adapter);
	}
	return !is_interrupted(adapter);
}

static bool play_to_stop(Adapter *adapter) {
	DebugSession *debug = &adapter->shell.debug;
	Move move = adapter->move;
	bool may_stop_at_end = adapter->debuggee->stops_at_end && !debug->is_at_end;
	const DebugStop *stop = debug_session_move(debug, move.motion, move.direction, 0);
	adapter->stop_count++;
	if (is_interrupted(adapter) && stop->reason != STOP_BREAKPOINT)
		return false;
	if (debug_session_is_closed(debug) || (stop->reason == STOP_END && !may_stop_at_end))
		return !is_interrupted(adapter);
	sources_announce(adapter);
	announce_stop(adapter, stop, move.is_entry);
	adapter->move.is_wanted = false;
	return false;
}

/* A move that is interrupted stays wanted, in case the request that did so fails. */
void motion_run(Adapter *adapter) {
	adapter->is_running = true;
	bool is_over = adapter->shell.debugger ? play_to_stop(adapter) : play_plainly(adapter);
	adapter->is_running = false;
	if (is_over)
		debuggee_end(adapter);
}

static bool move(Request *request) {
	DebugMotion motion = (DebugMotion)(request->variant & ~MOTION_BACK);
	Direction direction = request->variant & MOTION_BACK ? BACKWARDS : FORWARDS;
	const char *granularity = "";
	if (!unpack(request->arguments, request->error, "{s?s}", "granularity", &granularity))
		return false;
	if (motion == MOTION_FINISH && debugger_frame_count(request->adapter->shell.debugger) == 0)
		motion = MOTION_STEP;
	if ((motion == MOTION_STEP || motion == MOTION_NEXT) && strcmp(granularity, "instruction") == 0)
		motion = MOTION_INSTRUCTION;
	request->adapter->move = (Move){ motion, direction, .is_wanted = true };
	return request->variant != MOTION_CONTINUE ||
	       reply(request, json_pack("{sb}", "allThreadsContinued", true));
}

static bool pause_game(Request *request) {
	if (request->adapter->is_running)
		debug_session_pause(&request->adapter->shell.debug);
	return true;
}

static bool list_threads(Request *request) {
	return reply(request, json_pack("{s[{si ss}]}", "threads", "id", THREAD_ID, "name", "Lingo"));
}

static bool describe_exception(Request *request) {
	const DebugStop *stop = debugger_stop(request->adapter->shell.debugger);
	if (stop->reason != STOP_BREAKPOINT ||
	    (stop->kind != BREAK_ERROR && stop->kind != BREAK_UNSUPPORTED))
		return error_set(request->error, "the game has not stopped at an exception");
	return reply(request, json_pack("{ss so* ss}", "exceptionId",
	                                stop->kind == BREAK_ERROR ? "error" : "unsupported",
	                                "description", text_of(stop), "breakMode", "always"));
}

const RequestType motion_requests[] = {
	{ "continue", move, NEEDS_STOP, MOTION_CONTINUE },
	{ "next", move, NEEDS_STOP, MOTION_NEXT },
	{ "stepIn", move, NEEDS_STOP, MOTION_STEP },
	{ "stepOut", move, NEEDS_STOP, MOTION_FINISH },
	{ "stepBack", move, NEEDS_STOP, MOTION_BACK | MOTION_NEXT },
	{ "reverseContinue", move, NEEDS_STOP, MOTION_BACK | MOTION_CONTINUE },
	{ "pause", pause_game, NEEDS_DEBUGGER, 0 },
	{ "threads", list_threads, NEEDS_NOTHING, 0 },
	{ "exceptionInfo", describe_exception, NEEDS_STOP, 0 },
	{ 0 },
};
