/* The commands for the call stack and for values. */
#include <stdlib.h>

#include "base/debug/terminal/commands.h"
#include "base/terminal.h"

enum { PAGE_SIZE = 50, BACKTRACE_SIZE = 100, ANCESTOR_LIMIT = 16 };

static void say_numbered_frame(Shell *shell, size_t index, bool with_line) {
	say(shell, STYLE_PLAIN, "#%-2zu ", index);
	say_frame(shell, index, with_line);
}

static bool backtrace(Order *order) {
	size_t count = debugger_frame_count(order->shell->debugger);
	uint32_t limit = BACKTRACE_SIZE;
	if (!read_count(order->text, &limit, order->error))
		return false;
	for (size_t i = 0; i < count && i < limit; i++)
		say_numbered_frame(order->shell, i, false);
	if (count > limit)
		say(order->shell, STYLE_DIM, "and %zu more\n", count - limit);
	if (count == 0)
		say(order->shell, STYLE_PLAIN, "No handler is running.\n");
	return true;
}

/* The variant is the direction, or 0 for a frame by its number. */
static bool select_frame(Order *order) {
	Shell *shell = order->shell;
	int64_t count = (int64_t)debugger_frame_count(shell->debugger);
	uint32_t number = order->variant ? 1 : (uint32_t)shell->frame;
	if (!read_count(order->text, &number, order->error))
		return false;
	if (count == 0 && !order->variant && !*order->text) {
		say_position(shell);
		return true;
	}
	int64_t wanted =
	    order->variant ? (int64_t)shell->frame + order->variant * (int64_t)number : number;
	if (wanted < 0 || wanted >= count)
		return error_set(order->error,
		                 count ? "there is no such frame on the stack" : "no handler is running");
	shell->frame = (size_t)wanted;
	say_numbered_frame(shell, shell->frame, true);
	return true;
}

/* On one line, whatever its strings hold. */
static void say_variable(const Shell *shell, const DebugVariable *variable, int indent) {
	Buffer value = { 0 };
	terminal_escape_line(bytes_of_text(variable->value), &value);
	say(shell, STYLE_NAME, "%*s%s", indent, "", variable->name);
	say(shell, STYLE_PLAIN, " = %s\n", buffer_text(&value));
	buffer_free(&value);
}

/* An ancestor's properties follow, further in. */
static void say_children(const Shell *shell, DebugHandle handle, uint32_t first, uint32_t count,
                         int indent) {
	DebugVariables children = debugger_variables(shell->debugger, handle, first, count);
	for (size_t i = 0; i < children.count; i++) {
		const DebugVariable *child = &children.items[i];
		say_variable(shell, child, indent);
		if (strcmp(child->name, "ancestor") == 0 && indent < 2 * ANCESTOR_LIMIT)
			say_children(shell, child->children, 0, count, indent + 2);
	}
	debug_variables_free(&children);
}

static bool evaluate(const Order *order, DebugVariable *result) {
	if (!*order->text)
		return error_set(order->error, "an expression is needed");
	return debugger_evaluate(order->shell->debugger, order->shell->frame, order->text, result,
	                         order->error);
}

static bool print(Order *order) {
	DebugVariable result = { 0 };
	if (!evaluate(order, &result))
		return false;
	say(order->shell, STYLE_PLAIN, "%s\n", result.value);
	if (strcmp(result.type, "instance") == 0)
		say_children(order->shell, result.children, 0, UINT32_MAX, 2);
	debug_variable_free(&result);
	return true;
}

static bool explore(Order *order) {
	Shell *shell = order->shell;
	const char *start = split_at(order->text, " from ");
	uint32_t first = 1;
	DebugVariable result = { 0 };
	if ((start && !read_count(start, &first, order->error)) || !evaluate(order, &result))
		return false;
	first = first ? first - 1 : 0;
	if (result.children)
		say_children(shell, result.children, first, PAGE_SIZE, 0);
	else
		say(shell, STYLE_PLAIN, "%s\n", result.value);
	if (result.child_count > first + PAGE_SIZE) {
		free(shell->repeated);
		shell->repeated = memory_format("explore %s from %u", order->text, first + PAGE_SIZE + 1);
		say(shell, STYLE_DIM, "and %u more\n", result.child_count - first - PAGE_SIZE);
	}
	debug_variable_free(&result);
	return true;
}

bool show_scope(Order *order) {
	const Shell *shell = order->shell;
	if (order->variant != DEBUG_GLOBALS && debugger_frame_count(shell->debugger) == 0)
		return error_set(order->error, "no handler is running");
	DebugHandle scope = debugger_scope(shell->debugger, shell->frame, (DebugScope)order->variant);
	say_children(shell, scope, 0, UINT32_MAX, 0);
	if (debugger_variable_count(shell->debugger, scope) == 0)
		say(shell, STYLE_PLAIN, "None.\n");
	return true;
}

static bool show_variables(Order *order) {
	static const char *const titles[] = { "Arguments", "Locals", "Properties", "Globals" };
	const Shell *shell = order->shell;
	if (*order->text)
		return print(order);
	for (DebugScope scope = DEBUG_ARGUMENTS; scope <= DEBUG_GLOBALS; scope++) {
		DebugHandle handle = debugger_scope(shell->debugger, shell->frame, scope);
		if (debugger_variable_count(shell->debugger, handle) > 0)
			say(shell, STYLE_PLAIN, "%s\n", titles[scope]);
		say_children(shell, handle, 0, UINT32_MAX, 2);
	}
	return true;
}

static bool call(Order *order) {
	Shell *shell = order->shell;
	if (!*order->text)
		return error_set(order->error, "a line of Lingo is needed");
	return debug_session_edit(&shell->debug, &(DebugEdit){ shell->frame, NULL, order->text },
	                          order->error);
}

static bool set(Order *order) {
	char *text = order->text;
	size_t length = strcspn(text, " ");
	bool is_gdbs = (length == strlen("var") || length == strlen("variable")) &&
	               strncmp(text, "variable", length) == 0 && text[length] &&
	               text[length + 1] != '=';
	order->text = memory_format("set %s", is_gdbs ? text + length : text);
	bool done = call(order);
	free(order->text);
	return done;
}

static bool queue(Order *order) {
	return *order->text ? debug_session_queue(&order->shell->debug, order->text, order->error)
	                    : error_set(order->error, "a line of Lingo is needed");
}

/* Those that have no value here are left out. */
void say_displays(Shell *shell) {
	for (size_t i = 0; i < shell->displays.count; i++) {
		DebugVariable result;
		Error unused;
		if (!debugger_evaluate(shell->debugger, shell->frame, shell->displays.items[i], &result,
		                       &unused))
			continue;
		say_variable(shell, &result, 0);
		debug_variable_free(&result);
	}
}

static bool display(Order *order) {
	if (*order->text)
		ARRAY_PUSH(order->shell->displays, memory_copy_text(order->text));
	say_displays(order->shell);
	return true;
}

static bool undisplay(Order *order) {
	while (order->shell->displays.count > 0)
		free(order->shell->displays.items[--order->shell->displays.count]);
	return true;
}

static const ShellCommand commands[] = {
	{ "backtrace bt where", "[N]", backtrace, 0, ONCE, "Show the call stack" },
	{ "frame f", "[N]", select_frame, 0, ONCE, "Select a handler on the stack" },
	{ "up", "[N]", select_frame, 1, REPEATS, "Select its caller" },
	{ "down", "[N]", select_frame, -1, REPEATS, "Select what it called" },
	{ "print p", "VALUE", print, 0, ONCE, "Evaluate Lingo, and discard its effects" },
	{ "explore x", "VALUE [from N]", explore, 0, ONCE,
	  "Open a list or an object, a page at a time" },
	{ "var v", "", show_variables, 0, ONCE, "Show all variables" },
	{ "display", "VALUE", display, 0, ONCE, "Show it at every stop" },
	{ "undisplay", "", undisplay, 0, ONCE, "Show none any more" },
	{ "set", "TARGET = VALUE", set, 0, ONCE, "Assign" },
	{ "call", "LINGO", call, 0, ONCE, "Run a statement here, and keep its effects" },
	{ "do", "LINGO", queue, 0, ONCE, "Run one, such as go, after the running handlers" },
};

const CommandGroup data_commands = COMMAND_GROUP("The stack and values", commands);
