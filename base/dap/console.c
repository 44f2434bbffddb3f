/* Expressions, and the editor's console, which also takes statements and the terminal's commands.
 */
#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

#include "base/dap/requests.h"
#include "common/json_text.h"
#include "common/utf8.h"

enum { FIRST_PAIRED_CHARACTER = 0x10000, COMPLETION_LIMIT = 1000 };

/* Those that neither move the game nor read more input, by names that Lingo has no use for. */
static const char *const commands[] = {
	"backtrace",   "bt",      "print",    "p",     "explore", "info",     "list",
	"disassemble", "search",  "funcs",    "score", "sprites", "channels", "members",
	"cast",        "markers", "timeouts", "movie", "pick",    "outline",  "do",
	"catch",       "trace",   "bplist",   "bpdel", "help",
};

static bool is_name_byte(char byte) {
	return isalnum((unsigned char)byte) || byte == '_' || byte & 0x80;
}

static bool starts_with_command(const char *text) {
	size_t length = strcspn(text, " \t");
	for (size_t i = 0; i < COUNT_OF(commands); i++) {
		if (strlen(commands[i]) == length && strncasecmp(text, commands[i], length) == 0)
			return true;
	}
	return false;
}

/* Takes the text. */
static bool reply_text(Request *request, char *text) {
	size_t size = strlen(text);
	text[size - (size > 0 && text[size - 1] == '\n')] = '\0';
	reply(request, json_pack("{so si}", "result", json_of_text(text), "variablesReference", 0));
	free(text);
	return true;
}

static bool obey(Shell *shell, char *text, Error *error) {
	const ShellCommand *command = command_find(NULL, take_word(&text), error);
	if (!command || *text || strncmp(command->names, "help ", strlen("help ")) != 0)
		return command && command->run(&(Order){ shell, text, command->variant, error });
	say(shell, STYLE_PLAIN, "Type Lingo, or one of these, which \"help COMMAND\" explains:\n");
	for (size_t i = 0; i < COUNT_OF(commands); i++)
		say(shell, STYLE_PLAIN, "%s%s", i ? ", " : "", commands[i]);
	return true;
}

static bool run_command(Request *request, char *text) {
	Shell *shell = &request->adapter->shell;
	Spool output;
	spool_open(&output);
	shell->output = output.stream;
	bool done = obey(shell, text, request->error) && reply_text(request, spool_take(&output));
	free(shell->repeated);
	shell->repeated = NULL;
	shell->listed = NULL;
	shell->output = NULL;
	spool_close(&output);
	return done;
}

static bool run_statements(Adapter *adapter, const char *text, Error *error) {
	Shell *shell = &adapter->shell;
	announce_change(adapter);
	return debug_session_edit(&shell->debug, &(DebugEdit){ shell->frame, NULL, text }, error);
}

/* As an expression it would be a comparison. */
static bool is_assignment(const char *text) {
	int depth = 0;
	const char *at = text;
	for (; *at && (depth > 0 || is_name_byte(*at) || strchr(".([", *at)); at++)
		depth += (*at == '(' || *at == '[') - (*at == ')' || *at == ']');
	return is_name_byte(*text) && !isdigit((unsigned char)*text) && at[strspn(at, " \t")] == '=';
}

/* Where a call had to be made in a copy of the game, it may have had effects, and those are wanted.
 * Not every such expression is a statement. */
static bool enter(Request *request, char *text) {
	Adapter *adapter = request->adapter;
	Shell *shell = &adapter->shell;
	DebugVariable result;
	Error unused;
	if (!is_assignment(text) &&
	    debugger_evaluate(shell->debugger, shell->frame, text, &result, request->error)) {
		if (!result.expression && text[strlen(text) - 1] == ')')
			run_statements(adapter, text, &unused);
		reply(request, describe_value(&result, "result"));
		debug_variable_free(&result);
		return true;
	}
	if (!is_assignment(text) && starts_with_command(text))
		return run_command(request, text);
	bool is_statement = is_assignment(text) || (is_name_byte(*text) && strpbrk(text, " \t\n"));
	return is_statement && run_statements(adapter, text, request->error) &&
	       reply_text(request, memory_copy_text(""));
}

static bool evaluate(Request *request) {
	Shell *shell = &request->adapter->shell;
	const char *given = "", *context = "";
	json_int_t id = 0;
	if (!unpack(request->arguments, request->error, "{ss s?s s?I}", "expression", &given, "context",
	            &context, "frameId", &id) ||
	    !read_frame_id(request->adapter, id, &shell->frame, request->error))
		return false;
	char *copy = memory_copy_text(given), *text = trim(copy);
	DebugVariable result;
	bool done = false;
	if (!*text) {
		error_set(request->error, "an expression is needed");
	} else if (strcmp(context, "repl") == 0) {
		done = enter(request, text);
	} else if (debugger_evaluate(shell->debugger, shell->frame, text, &result, request->error)) {
		done = reply(request, describe_value(&result, "result"));
		debug_variable_free(&result);
	}
	free(copy);
	return done;
}

typedef struct {
	const char *word;
	json_t *items; /* By label. */
} Completion;

static void propose(const Completion *completion, const char *name, const char *type) {
	if (is_name_byte(*name) && strncasecmp(name, completion->word, strlen(completion->word)) == 0 &&
	    !json_object_get(completion->items, name))
		json_object_set_new(completion->items, name,
		                    json_pack("{so ss}", "label", json_of_text(name), "type", type));
}

static void propose_children(const Completion *completion, Debugger *debugger, DebugHandle handle,
                             const char *type) {
	DebugVariables children = debugger_variables(debugger, handle, 0, COMPLETION_LIMIT);
	for (size_t i = 0; i < children.count; i++)
		propose(completion, children.items[i].name + (*children.items[i].name == '#'), type);
	debug_variables_free(&children);
}

static void propose_names(const Completion *completion, Debugger *debugger, size_t frame) {
	for (DebugScope scope = DEBUG_ARGUMENTS; scope <= DEBUG_GLOBALS; scope++)
		propose_children(completion, debugger, debugger_scope(debugger, frame, scope), "variable");
	DebugSources sources = debugger_sources(debugger);
	for (size_t i = 0; i < sources.count; i++) {
		DebugNames names = debugger_handler_names(debugger, sources.items[i]);
		for (size_t k = 0; k < names.count; k++)
			propose(completion, names.items[k], "function");
		free(names.items);
	}
	free(sources.items);
}

static void propose_properties(const Completion *completion, Debugger *debugger, size_t frame,
                               const char *text, size_t dot) {
	size_t start = dot;
	while (start > 0 && (is_name_byte(text[start - 1]) || text[start - 1] == '.'))
		start--;
	char *owner = memory_format("%.*s", (int)(dot - start), text + start);
	DebugVariable value;
	Error unused;
	if (debugger_evaluate(debugger, frame, owner, &value, &unused)) {
		propose_children(completion, debugger, value.children, "property");
		debug_variable_free(&value);
	}
	free(owner);
}

/* What stands before a place in the text, for the caller to free. Columns count UTF-16 units.
 * Jansson has checked that the text is UTF-8. */
static char *text_before(const char *text, uint32_t line, json_int_t column) {
	for (; line > 1 && strchr(text, '\n'); line--)
		text = strchr(text, '\n') + 1;
	Bytes whole = bytes_of_text(text);
	size_t size = 0;
	while (column > 0 && size < whole.size) {
		uint32_t character;
		size += utf8_decode(bytes_slice(whole, size, SIZE_MAX), &character);
		column -= character >= FIRST_PAIRED_CHARACTER ? 2 : 1;
	}
	return memory_format("%.*s", (int)size, text);
}

static bool complete(Request *request) {
	const Adapter *adapter = request->adapter;
	const char *given = "", *label;
	json_int_t id = 0, line = adapter->first_line, column = 0;
	size_t frame = DEBUG_NO_FRAME;
	if (!unpack(request->arguments, request->error, "{ss sI s?I s?I}", "text", &given, "column",
	            &column, "line", &line, "frameId", &id) ||
	    !read_frame_id(adapter, id, &frame, request->error))
		return false;
	char *text = text_before(given, line_from_editor(adapter, line),
	                         column > 0 ? column - adapter->first_column : 0);
	size_t start = strlen(text);
	while (start > 0 && is_name_byte(text[start - 1]))
		start--;
	Completion completion = { text + start, json_object() };
	if (start > 0 && text[start - 1] == '.')
		propose_properties(&completion, adapter->shell.debugger, frame, text, start - 1);
	else
		propose_names(&completion, adapter->shell.debugger, frame);
	for (size_t i = 0; start == 0 && i < COUNT_OF(commands); i++)
		propose(&completion, commands[i], "keyword");
	json_t *list = json_array(), *item;
	json_object_foreach(completion.items, label, item) {
		json_array_append(list, item);
	}
	json_decref(completion.items);
	free(text);
	return reply(request, json_pack("{so}", "targets", list));
}

const RequestType console_requests[] = {
	{ "evaluate", evaluate, NEEDS_STOP, 0 },
	{ "completions", complete, NEEDS_STOP, 0 },
	{ 0 },
};
