/* The requests for the call stack and its variables. A frame's id is its number plus one. */
#include <stdlib.h>

#include "base/dap/requests.h"
#include "common/json_text.h"

/* Of one page. */
enum { VARIABLE_LIMIT = 100000 };

/* Where no handler runs, the score stands in for one, so that the editor shows the globals. */
static size_t shown_frame_count(const Adapter *adapter) {
	size_t count = debugger_frame_count(adapter->shell.debugger);
	return count ? count : 1;
}

bool read_frame_id(const Adapter *adapter, json_int_t id, size_t *frame, Error *error) {
	size_t count = debugger_frame_count(adapter->shell.debugger);
	*frame = id > 0 && (uint64_t)id <= count ? (size_t)id - 1 : DEBUG_NO_FRAME;
	return (id >= 0 && (uint64_t)id <= shown_frame_count(adapter)) ||
	       error_set(error, "there is no such frame on the stack");
}

static char *name_score(const Adapter *adapter) {
	GameStatus status = timeline_status(&adapter->shell.debug.session->timeline);
	return status.frame ? memory_format("frame %d of %s", status.frame, status.movie)
	                    : memory_format("the start of %s", status.movie);
}

static char *name_frame(const DebugFrame *frame) {
	const char *handler = *frame->handler ? frame->handler : "statements";
	return frame->frozen_in ? memory_format("%s (frozen in %s)", handler, frame->frozen_in)
	                        : memory_copy_text(handler);
}

static json_t *describe_frame(Adapter *adapter, size_t index) {
	DebugFrame frame = { 0 };
	char *name = debugger_frame(adapter->shell.debugger, index, &frame) ? name_frame(&frame)
	                                                                    : name_score(adapter);
	json_t *shown = json_pack("{si so si si}", "id", (int)index + 1, "name", json_of_text(name),
	                          "line", 0, "column", 0);
	if (frame.source)
		json_object_update_new(
		    shown,
		    json_pack("{so sI si so}", "source", sources_describe(adapter, frame.source), "line",
		              line_for_editor(adapter, frame.line), "column", adapter->first_column,
		              "instructionPointerReference", address_text(frame.source, frame.address)));
	free(name);
	debug_frame_free(&frame);
	return shown;
}

/* A count of 0 asks for all. */
static bool read_page(const Request *request, const char *first_key, const char *count_key,
                      uint32_t *first, uint32_t *count) {
	json_int_t start = 0, size = 0;
	if (!unpack(request->arguments, request->error, "{s?I s?I}", first_key, &start, count_key,
	            &size))
		return false;
	*first = start > INT32_MAX ? INT32_MAX : (uint32_t)start;
	*count = size == 0 || size > VARIABLE_LIMIT ? VARIABLE_LIMIT : (uint32_t)size;
	return (start >= 0 && size >= 0) ||
	       error_set(request->error, "%s and %s may not be negative", first_key, count_key);
}

static bool list_frames(Request *request) {
	size_t total = shown_frame_count(request->adapter);
	uint32_t first, count;
	if (!read_page(request, "startFrame", "levels", &first, &count))
		return false;
	json_t *list = json_array();
	for (size_t i = first; i < total && i - first < count; i++)
		json_array_append_new(list, describe_frame(request->adapter, i));
	return reply(request, json_pack("{so si}", "stackFrames", list, "totalFrames", (int)total));
}

static bool list_scopes(Request *request) {
	static const struct {
		DebugScope scope;
		const char *name, *hint;
	} scopes[] = {
		{ DEBUG_LOCALS, "Locals", "locals" },
		{ DEBUG_ARGUMENTS, "Arguments", "arguments" },
		{ DEBUG_PROPERTIES, "Properties", NULL },
		{ DEBUG_GLOBALS, "Globals", NULL },
	};
	Debugger *debugger = request->adapter->shell.debugger;
	json_int_t id = 0;
	size_t frame = DEBUG_NO_FRAME;
	if (!unpack(request->arguments, request->error, "{sI}", "frameId", &id) ||
	    !read_frame_id(request->adapter, id, &frame, request->error))
		return false;
	json_t *list = json_array();
	for (size_t i = 0; i < COUNT_OF(scopes); i++) {
		DebugScope scope = scopes[i].scope;
		DebugHandle handle = debugger_scope(debugger, frame, scope);
		uint32_t count = debugger_variable_count(debugger, handle);
		if (count || scope == DEBUG_GLOBALS || (scope == DEBUG_LOCALS && frame != DEBUG_NO_FRAME))
			json_array_append_new(
			    list, json_pack("{ss ss* si si sb}", "name", scopes[i].name, "presentationHint",
			                    scopes[i].hint, "variablesReference", (int)handle, "namedVariables",
			                    (int)count, "expensive", false));
	}
	return reply(request, json_pack("{so}", "scopes", list));
}

json_t *describe_value(const DebugVariable *variable, const char *value_key) {
	json_t *shown = json_pack("{so ss* si}", value_key, json_of_text(variable->value), "type",
	                          variable->type, "variablesReference", (int)variable->children);
	if (variable->children)
		json_object_set_new(shown, variable->is_indexed ? "indexedVariables" : "namedVariables",
		                    json_integer(variable->child_count));
	return shown;
}

static bool list_variables(Request *request) {
	Debugger *debugger = request->adapter->shell.debugger;
	const char *filter = NULL;
	json_int_t reference = 0;
	uint32_t first, count;
	if (!unpack(request->arguments, request->error, "{sI s?s}", "variablesReference", &reference,
	            "filter", &filter) ||
	    !read_page(request, "start", "count", &first, &count))
		return false;
	DebugHandle handle = reference_from_editor(reference);
	const char *kind = debugger_is_indexed(debugger, handle) ? "indexed" : "named";
	count = !filter || strcmp(filter, kind) == 0 ? count : 0;
	DebugVariables variables = debugger_variables(debugger, handle, first, count);
	json_t *list = json_array();
	for (size_t i = 0; i < variables.count; i++) {
		const DebugVariable *variable = &variables.items[i];
		json_t *shown = describe_value(variable, "value");
		json_object_set_new(shown, "name", json_of_text(variable->name));
		if (variable->expression)
			json_object_set_new(shown, "evaluateName", json_of_text(variable->expression));
		json_array_append_new(list, shown);
	}
	debug_variables_free(&variables);
	return reply(request, json_pack("{so}", "variables", list));
}

void announce_change(Adapter *adapter) {
	if (adapter->takes_invalidation)
		send_event(adapter, "invalidated", json_pack("{s[s]}", "areas", "variables"));
}

/* Takes the variable. */
static bool reply_changed(Request *request, DebugVariable *variable) {
	reply(request, describe_value(variable, "value"));
	debug_variable_free(variable);
	announce_change(request->adapter);
	return true;
}

static bool set_variable(Request *request) {
	DebugSession *debug = &request->adapter->shell.debug;
	const char *name = NULL, *value = NULL;
	json_int_t reference = 0;
	DebugVariable variable;
	size_t frame;
	if (!unpack(request->arguments, request->error, "{sI ss ss}", "variablesReference", &reference,
	            "name", &name, "value", &value))
		return false;
	DebugHandle handle = reference_from_editor(reference);
	if (!debug_session_set_variable(debug, handle, name, value, request->error))
		return false;
	return debugger_find_variable(debug->debugger, handle, name, &variable, &frame)
	           ? reply_changed(request, &variable)
	           : error_set(request->error, "%s has gone", name);
}

/* An item of a list is shown as getAt(LIST, N), which cannot be assigned to. */
static char *assignment(const char *target, const char *value) {
	static const char item[] = "getAt(";
	int size = (int)strlen(target);
	return strncmp(target, item, strlen(item)) == 0 && target[size - 1] == ')'
	           ? memory_format("s%.*s, (%s))", size - 2, target + 1, value)
	           : memory_format("set %s = (%s)", target, value);
}

static bool set_expression(Request *request) {
	DebugSession *debug = &request->adapter->shell.debug;
	const char *target = "", *value = "";
	json_int_t id = 0;
	size_t frame = DEBUG_NO_FRAME;
	if (!unpack(request->arguments, request->error, "{ss ss s?I}", "expression", &target, "value",
	            &value, "frameId", &id) ||
	    !read_frame_id(request->adapter, id, &frame, request->error))
		return false;
	char *statement = assignment(target, value);
	DebugVariable result;
	bool done = debug_session_edit(debug, &(DebugEdit){ frame, NULL, statement }, request->error) &&
	            debugger_evaluate(debug->debugger, frame, target, &result, request->error);
	free(statement);
	return done && reply_changed(request, &result);
}

const RequestType variable_requests[] = {
	{ "stackTrace", list_frames, NEEDS_STOP, 0 },
	{ "scopes", list_scopes, NEEDS_STOP, 0 },
	{ "variables", list_variables, NEEDS_STOP, 0 },
	{ "setVariable", set_variable, NEEDS_STOP, 0 },
	{ "setExpression", set_expression, NEEDS_STOP, 0 },
	{ 0 },
};
