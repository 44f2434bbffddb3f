/* The requests that start and end a session and its game. */
#include <stdlib.h>

#include "base/dap/requests.h"

static const char *const capabilities[] = {
	"supportsBreakpointLocationsRequest",
	"supportsCompletionsRequest",
	"supportsConditionalBreakpoints",
	"supportsConfigurationDoneRequest",
	"supportsDataBreakpoints",
	"supportsDelayedStackTraceLoading",
	"supportsDisassembleRequest",
	"supportsEvaluateForHovers",
	"supportsExceptionFilterOptions",
	"supportsExceptionInfoRequest",
	"supportsFunctionBreakpoints",
	"supportsHitConditionalBreakpoints",
	"supportsInstructionBreakpoints",
	"supportsLoadedSourcesRequest",
	"supportsLogPoints",
	"supportsRestartRequest",
	"supportsSetExpression",
	"supportsSetVariable",
	"supportsStepBack",
	"supportsSteppingGranularity",
	"supportsTerminateRequest",
};

static bool initialize(Request *request) {
	Adapter *adapter = request->adapter;
	int first_line = 1, first_column = 1, takes_invalidation = false;
	const char *path_format = "path";
	if (adapter->is_initialized)
		return error_set(request->error, "initialize may be sent only once");
	if (!unpack(request->arguments, request->error, "{s?b s?b s?s s?b}", "linesStartAt1",
	            &first_line, "columnsStartAt1", &first_column, "pathFormat", &path_format,
	            "supportsInvalidatedEvent", &takes_invalidation))
		return false;
	adapter->is_initialized = true;
	adapter->first_line = first_line;
	adapter->first_column = first_column;
	adapter->uses_uris = strcmp(path_format, "uri") == 0;
	adapter->takes_invalidation = takes_invalidation;
	json_t *body = json_pack("{so}", "exceptionBreakpointFilters", exception_filters());
	for (size_t i = 0; i < COUNT_OF(capabilities); i++)
		json_object_set_new(body, capabilities[i], json_true());
	send_event(adapter, "initialized", NULL);
	return reply(request, body);
}

static void add_word(Debuggee *debuggee, const char *word) {
	ARRAY_PUSH(debuggee->words, word ? memory_copy_text(word) : NULL);
}

/* Makes the command line that `play` would get. */
static bool read_configuration(Debuggee *debuggee, json_t *configuration, Error *error) {
	const char *program = NULL;
	int is_headless = false, is_plain = false;
	json_t *options = NULL;
	if (!unpack(configuration, error, "{ss s?b s?b s?b s?b s?o}", "program", &program, "headless",
	            &is_headless, "noDebug", &is_plain, "stopOnEntry", &debuggee->stops_on_entry,
	            "stopAtEnd", &debuggee->stops_at_end, "args", &options))
		return false;
	debuggee->is_debugged = !is_plain;
	ARRAY_PUSH(debuggee->operands, program);
	add_word(debuggee, play_command.name);
	if (is_headless)
		add_word(debuggee, "--headless");
	/* Lua's empty table may come as an object. */
	bool is_list = !options || json_is_array(options) ||
	               (json_is_object(options) && json_object_size(options) == 0);
	for (size_t i = 0; is_list && i < json_array_size(options); i++) {
		is_list = json_is_string(json_array_get(options, i));
		add_word(debuggee, json_string_value(json_array_get(options, i)));
	}
	add_word(debuggee, NULL);
	return is_list || error_set(error, "wrong arguments: args is a list of strings");
}

static bool parse_options(Adapter *adapter, Debuggee *debuggee, Error *error) {
	Buffer complaints = { 0 };
	adapter->complaints = &complaints;
	bool parsed = command_parse(&play_command, (int)debuggee->words.count - 1,
	                            debuggee->words.items, &debuggee->settings, &debuggee->operands);
	adapter->complaints = NULL;
	const char *complaint =
	    complaints.size ? buffer_text(&complaints) : "args may not ask for help";
	const char *conflict = parsed ? play_conflict(&debuggee->settings) : complaint;
	if (conflict)
		error_set(error, "%.*s", (int)strcspn(conflict, "\n"), conflict);
	buffer_free(&complaints);
	debuggee->settings.later_discs =
	    (TextList){ debuggee->operands.items + 1, debuggee->operands.count - 1, 0 };
	return !conflict;
}

static void debuggee_free(Debuggee *debuggee) {
	command_free_settings(&play_command, &debuggee->settings);
	for (size_t i = 0; i < debuggee->words.count; i++)
		free(debuggee->words.items[i]);
	free(debuggee->words.items);
	free(debuggee->operands.items);
	json_decref(debuggee->configuration);
	free(debuggee);
}

/* It is not open yet. NULL after a failure. */
static Debuggee *debuggee_new(Adapter *adapter, json_t *configuration, Error *error) {
	Debuggee *debuggee = memory_new(1, sizeof *debuggee);
	json_t *fixed = adapter->channel->fixed_launch;
	debuggee->configuration = json_incref(fixed ? fixed : configuration);
	if (read_configuration(debuggee, debuggee->configuration, error) &&
	    parse_options(adapter, debuggee, error))
		return debuggee;
	debuggee_free(debuggee);
	return NULL;
}

static void hear_log(DebugListener *listener, const char *text) {
	char *line = memory_format("%s\n", text);
	send_output((Adapter *)listener, "console", line);
	free(line);
}

static void hear_bound(DebugListener *listener, const Breakpoint *breakpoint) {
	const Wish *wish = wish_behind((Adapter *)listener, breakpoint->id);
	if (wish)
		wish_announce((Adapter *)listener, wish);
}

static void hear_seen(DebugListener *listener, const DebugSource *source) {
	source_files_link((Adapter *)listener, source);
	wishes_make_in((Adapter *)listener, source);
}

static void hear_picked(DebugFrontEnd *front, const char *text) {
	send_output((Adapter *)front, "console", text);
}

static void poll_editor(DebugFrontEnd *front) {
	Adapter *adapter = (Adapter *)front;
	DebugSession *debug = &adapter->shell.debug;
	if (!adapter->movie ||
	    strcmp(adapter->movie, timeline_status(&debug->session->timeline).movie) != 0)
		sources_announce(adapter);
	adapter_attend(adapter);
	if (adapter->postponed || adapter->is_done || adapter->move.is_entry)
		debug_session_pause(debug);
}

static bool attach(Adapter *adapter, Loop *loop, Error *error) {
	Shell *shell = &adapter->shell;
	shell->front = (DebugFrontEnd){ { hear_log, hear_bound, hear_seen }, poll_editor, hear_picked };
	if (!debug_session_attach(&shell->debug, loop, &shell->front, error))
		return false;
	shell->debugger = shell->debug.debugger;
	source_files_refresh(adapter);
	wishes_make_all(adapter);
	return true;
}

/* Only a game that is debugged has breakpoints to wait for. */
static void start_if_ready(Adapter *adapter) {
	const Debuggee *debuggee = adapter->debuggee;
	if (!debuggee || (debuggee->is_debugged && !adapter->is_configured))
		return;
	bool is_entry = debuggee->stops_on_entry;
	adapter->move = (Move){ is_entry ? MOTION_STEP : MOTION_CONTINUE, FORWARDS, true, is_entry };
}

/* Takes the debuggee. */
static bool open_game(Adapter *adapter, Debuggee *debuggee, Error *error) {
	Play *play = &debuggee->play;
	bool is_open = play_open(play, *debuggee->operands.items, &debuggee->settings,
	                         adapter->printed.stream, error);
	if (is_open && (!debuggee->is_debugged || attach(adapter, &play->loop, error))) {
		adapter->debuggee = debuggee;
		start_if_ready(adapter);
		return true;
	}
	if (is_open) {
		play->session.ending = ENDED_BY_FAILURE;
		play_close(play);
	}
	debuggee_free(debuggee);
	return false;
}

static ExitStatus close_game(Adapter *adapter) {
	Play *play = &adapter->debuggee->play;
	play->loop.closing = true;
	adapter->is_done |= *play->loop.interrupted != 0;
	if (adapter->shell.debugger) {
		sources_forget(adapter);
		adapter->shell.front.listener.seen = NULL;
		debug_session_detach(&adapter->shell.debug);
	}
	adapter->shell.debugger = NULL;
	ExitStatus status = play_close(play);
	debuggee_free(adapter->debuggee);
	adapter->debuggee = NULL;
	adapter->move = (Move){ 0 };
	return status;
}

void debuggee_end(Adapter *adapter) {
	if (!adapter->debuggee)
		return;
	send_event(adapter, "exited", json_pack("{si}", "exitCode", (int)close_game(adapter)));
	send_event(adapter, "terminated", NULL);
}

static bool launch(Request *request) {
	Adapter *adapter = request->adapter;
	if (adapter->debuggee)
		return error_set(request->error, "a game has been launched already");
	Debuggee *debuggee = debuggee_new(adapter, request->arguments, request->error);
	return debuggee && open_game(adapter, debuggee, request->error);
}

static bool finish_configuration(Request *request) {
	Adapter *adapter = request->adapter;
	bool is_first = !adapter->is_configured;
	adapter->is_configured = true;
	if (is_first && adapter->shell.debugger && !adapter->is_running)
		start_if_ready(adapter);
	return true;
}

/* The movie is read again, since it may have been packed anew. */
static bool restart(Request *request) {
	Adapter *adapter = request->adapter;
	json_t *configuration = json_object_get(request->arguments, "arguments");
	if (!adapter->debuggee)
		return error_set(request->error, "no game has been launched");
	Debuggee *debuggee = debuggee_new(
	    adapter, configuration ? configuration : adapter->debuggee->configuration, request->error);
	if (!debuggee)
		return false;
	close_game(adapter);
	bool is_open = open_game(adapter, debuggee, request->error);
	if (is_open)
		send_event(adapter, "continued", json_pack("{si}", "threadId", THREAD_ID));
	else
		send_event(adapter, "terminated", NULL);
	return is_open;
}

enum { ENDS_GAME, ENDS_SESSION };

static bool end(Request *request) {
	debuggee_end(request->adapter);
	request->adapter->is_done |= request->variant == ENDS_SESSION;
	return true;
}

const RequestType launch_requests[] = {
	{ "initialize", initialize, NEEDS_NOTHING, 0 },
	{ "launch", launch, NEEDS_NOTHING, 0 },
	{ "configurationDone", finish_configuration, NEEDS_NOTHING, 0 },
	{ "restart", restart, CAUSES_STOP, 0 },
	{ "terminate", end, CAUSES_STOP, ENDS_GAME },
	{ "disconnect", end, CAUSES_STOP, ENDS_SESSION },
	{ 0 },
};
