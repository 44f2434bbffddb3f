/* Turns each kind of the editor's breakpoints into the debugger's. */
#include <stdlib.h>

#include "base/dap/requests.h"
#include "common/json_text.h"

static const struct {
	const char *id, *label;
	BreakKind kind;
} filters[] = {
	{ "error", "Script errors", BREAK_ERROR },
	{ "unsupported", "Unsupported features", BREAK_UNSUPPORTED },
};

json_t *exception_filters(void) {
	json_t *list = json_array();
	for (size_t i = 0; i < COUNT_OF(filters); i++)
		json_array_append_new(
		    list, json_pack("{ss ss sb sb}", "filter", filters[i].id, "label", filters[i].label,
		                    "default", filters[i].kind == BREAK_ERROR, "supportsCondition", true));
	return list;
}

typedef struct {
	const char *subject; /* What any kind but a line is set on. */
	json_int_t line, offset;
	const char *condition, *hits, *message;
} Fields;

static bool read_fields(WishKind kind, json_t *given, Fields *fields, Error *error) {
	static const char *const subjects[] = {
		[WISH_HANDLER] = "name",
		[WISH_DATA] = "dataId",
		[WISH_INSTRUCTION] = "instructionReference",
		[WISH_EXCEPTION] = "filterId",
	};
	*fields = (Fields){ .subject = "", .hits = "" };
	return (kind == WISH_LINE ? unpack(given, error, "{sI}", "line", &fields->line)
	                          : unpack(given, error, "{ss}", subjects[kind], &fields->subject)) &&
	       unpack(given, error, "{s?I s?s s?s s?s}", "offset", &fields->offset, "condition",
	              &fields->condition, "hitCondition", &fields->hits, "logMessage",
	              &fields->message);
}

bool wish_check(WishKind kind, json_t *given, Error *error) {
	Fields fields;
	return read_fields(kind, given, &fields, error);
}

static bool find_range(const char *sign, uint32_t count, HitRange *range) {
	const struct {
		const char *sign;
		HitRange range;
		uint32_t least;
	} forms[] = {
		{ "", { .first = count }, 0 },      { ">=", { .first = count }, 0 },
		{ ">", { .first = count + 1 }, 0 }, { "=", { count, count, 0 }, 1 },
		{ "==", { count, count, 0 }, 1 },   { "<=", { .last = count }, 1 },
		{ "<", { .last = count - 1 }, 2 },  { "%", { .stride = count }, 1 },
	};
	for (size_t i = 0; i < COUNT_OF(forms); i++) {
		*range = forms[i].range;
		if (strcmp(sign, forms[i].sign) == 0)
			return count >= forms[i].least;
	}
	return false;
}

static bool read_range(const char *text, HitRange *range, Error *error) {
	char *copy = memory_copy_text(text), *start = trim(copy);
	size_t length = strspn(start, "<>=%");
	char *sign = memory_format("%.*s", (int)length, start);
	uint64_t count = 0;
	bool is_valid = (!*start || parse_number(trim(start + length), INT32_MAX, &count)) &&
	                find_range(sign, (uint32_t)count, range);
	free(sign);
	free(copy);
	return is_valid || error_set(error, "a hit count is N, or N after one of == > >= < <= %%");
}

static bool read_filter(const char *id, BreakRequest *request, Error *error) {
	for (size_t i = 0; i < COUNT_OF(filters); i++) {
		request->kind = filters[i].kind;
		if (strcmp(id, filters[i].id) == 0)
			return true;
	}
	return error_set(error, "there is no filter \"%s\"", id);
}

/* What needs no game. */
static bool read_plain(const Wish *wish, Fields *fields, BreakRequest *request, Error *error) {
	if (!read_fields(wish->kind, wish->given, fields, error))
		return false;
	*request =
	    (BreakRequest){ .condition = fields->condition,
		                .message = fields->message && *fields->message ? fields->message : NULL };
	return read_range(fields->hits, &request->range, error) &&
	       (wish->kind != WISH_EXCEPTION || read_filter(fields->subject, request, error));
}

bool wish_is_sound(const Wish *wish, Error *error) {
	Fields fields;
	BreakRequest request;
	return read_plain(wish, &fields, &request, error);
}

/* A data id is an expression. One for a stack frame starts with "@STOP FRAME ", and is good only
 * during that stop. */
static bool read_data_id(const Adapter *adapter, char *id, BreakRequest *request, Error *error) {
	uint32_t stop = adapter->stop_count;
	request->kind = BREAK_WATCH;
	request->number = UINT32_MAX;
	bool is_of_frame = *id == '@';
	if (is_of_frame && (!read_count(take_word(&id) + 1, &stop, error) ||
	                    !read_count(take_word(&id), &request->number, error)))
		return false;
	request->name = id;
	return !is_of_frame || (stop == adapter->stop_count && !adapter->is_running) ||
	       error_set(error, "the game has moved on since this value was chosen");
}

static bool read_instruction(const Adapter *adapter, const Fields *fields, BreakRequest *request,
                             Error *error) {
	int64_t address = 0;
	request->source = address_read(adapter, fields->subject, fields->offset, &address, error);
	request->address = address < 1 || address > INT32_MAX ? INT32_MAX : (uint32_t)address;
	return request->source != NULL;
}

Breakpoint *wish_make(Adapter *adapter, const Wish *wish, const DebugSource *source, Error *error) {
	Fields fields;
	BreakRequest request;
	if (!read_plain(wish, &fields, &request, error))
		return NULL;
	char *subject = memory_copy_text(fields.subject);
	bool is_read = true;
	if (wish->kind == WISH_LINE) {
		request.source = source;
		request.number = line_from_editor(adapter, fields.line);
		is_read = request.number > 0 || error_set(error, "there is no such line");
	} else if (wish->kind == WISH_HANDLER) {
		is_read = *trim(subject) ? read_location(&adapter->shell, trim(subject), &request, error)
		                         : error_set(error, "a name is needed");
	} else if (wish->kind == WISH_DATA) {
		is_read = read_data_id(adapter, subject, &request, error);
	} else if (wish->kind == WISH_INSTRUCTION) {
		is_read = read_instruction(adapter, &fields, &request, error);
	}
	Breakpoint *made =
	    is_read ? debugger_add_breakpoint(adapter->shell.debugger, &request, error) : NULL;
	free(subject);
	return made;
}

/* NULL where nothing gives it. */
static char *find_expression(Debugger *debugger, DebugHandle handle, const char *name,
                             size_t *frame) {
	DebugVariable variable;
	if (!handle)
		return memory_copy_text(name);
	if (!debugger || !debugger_find_variable(debugger, handle, name, &variable, frame))
		return NULL;
	char *expression = variable.expression;
	variable.expression = NULL;
	debug_variable_free(&variable);
	return expression;
}

static bool can_watch(Debugger *debugger, const char *expression, size_t frame, Error *error) {
	Breakpoint *trial = debugger_add_breakpoint(
	    debugger, &(BreakRequest){ BREAK_WATCH, expression, .number = (uint32_t)frame }, error);
	if (trial)
		debugger_remove_breakpoint(debugger, trial);
	return trial != NULL;
}

bool describe_data_breakpoint(Request *request) {
	const Adapter *adapter = request->adapter;
	Debugger *debugger = adapter->is_running ? NULL : adapter->shell.debugger;
	const char *name = NULL;
	json_int_t reference = 0, frame_id = 0;
	size_t frame = DEBUG_NO_FRAME;
	if (!unpack(request->arguments, request->error, "{ss s?I s?I}", "name", &name,
	            "variablesReference", &reference, "frameId", &frame_id) ||
	    (debugger && !read_frame_id(adapter, frame_id, &frame, request->error)))
		return false;
	char *expression = find_expression(debugger, reference_from_editor(reference), name, &frame);
	char *id = NULL;
	Error reason = { "it cannot be watched" };
	if (expression && (!debugger || can_watch(debugger, expression, frame, &reason)))
		id = frame == DEBUG_NO_FRAME
		         ? memory_copy_text(expression)
		         : memory_format("@%u %zu %s", adapter->stop_count, frame, expression);
	reply(request, json_pack("{so so s[s] sb}", "dataId", id ? json_of_text(id) : json_null(),
	                         "description", json_of_text(id ? expression : reason.message),
	                         "accessTypes", "write", "canPersist", frame == DEBUG_NO_FRAME));
	free(expression);
	free(id);
	return true;
}
