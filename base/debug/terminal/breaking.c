/* The commands for breakpoints of all kinds. */
#include <stdlib.h>
#include <strings.h>

#include "base/debug/terminal/commands.h"
#include "base/options.h"

static const char *const kind_names[] = {
	[BREAK_LINE] = "line",
	[BREAK_HANDLER] = "handler",
	[BREAK_FRAME] = "frame",
	[BREAK_MOVIE] = "movie",
	[BREAK_EVENT] = "event",
	[BREAK_ERROR] = "error",
	[BREAK_UNSUPPORTED] = "unsupported",
	[BREAK_WATCH] = "watch",
};

static void say_target(const Shell *shell, const Breakpoint *breakpoint) {
	const char *name = breakpoint->name, *script = breakpoint->script;
	if (breakpoint->source) {
		say(shell, STYLE_HANDLER, "%s%s", name ? name : "", name ? " " : "");
		say(shell, STYLE_PLAIN, "at ");
		say_place(shell, breakpoint->source, breakpoint->line);
		return;
	}
	if (breakpoint->kind > BREAK_HANDLER && breakpoint->kind != BREAK_WATCH)
		say(shell, STYLE_PLAIN, name || breakpoint->number ? "%s " : "any %s",
		    kind_names[breakpoint->kind]);
	say(shell, STYLE_PLAIN, "%s%s%s", script ? script : "", script ? ":" : "", name ? name : "");
	if (!name && breakpoint->number)
		say(shell, STYLE_PLAIN, "%u", breakpoint->number);
	if (breakpoint_is_pending(breakpoint))
		say(shell, STYLE_DIM, ", pending until a script that has it is loaded");
}

static bool add(Order *order, const BreakRequest *request) {
	const Shell *shell = order->shell;
	const Breakpoint *breakpoint = debugger_add_breakpoint(shell->debugger, request, order->error);
	if (!breakpoint)
		return false;
	say(shell, STYLE_PLAIN, breakpoint->source && !breakpoint->name ? "%s %u " : "%s %u: ",
	    breakpoint_noun(breakpoint->kind), breakpoint->id);
	say_target(shell, breakpoint);
	say(shell, STYLE_PLAIN, "\n");
	return true;
}

static const char *take_condition(char *text) {
	if (strncmp(text, "if ", strlen("if ")) != 0)
		return split_at(text, " if ");
	*text = '\0';
	return text + strlen("if ");
}

/* FRAME or MARKER, after MOVIE: or, as ScummVM has it, a movie and a space before a number. */
static void read_frame(char *text, BreakRequest *request) {
	char *frame = split_at(text, ":"), *space = frame ? NULL : strrchr(text, ' ');
	uint64_t number = 0;
	if (space && parse_number(space + 1, INT32_MAX, &number)) {
		*space = '\0';
		frame = space + 1;
	}
	request->script = frame ? unquote(text) : NULL;
	frame = frame ? frame : text;
	request->name = parse_number(frame, INT32_MAX, &number) ? NULL : unquote(frame);
	request->number = (uint32_t)number;
}

static void read_named(BreakKind kind, char *text, BreakRequest *request) {
	request->kind = kind;
	if (kind == BREAK_FRAME)
		read_frame(text, request);
	else
		request->name = unquote(text);
}

/* A place in a script, or a word for another kind and what it takes. */
static bool read_target(Order *order, BreakRequest *request, bool needs_kind) {
	char *text = trim(order->text);
	size_t length = strcspn(text, " \t");
	bool is_marker = length == strlen("marker") && strncasecmp(text, "marker", length) == 0;
	for (BreakKind kind = BREAK_FRAME; kind < BREAK_WATCH && (needs_kind || text[length]); kind++) {
		if (!is_marker && (length != strlen(kind_names[kind]) ||
		                   strncasecmp(text, kind_names[kind], length) != 0))
			continue;
		take_word(&text);
		read_named(kind, text, request);
		return true;
	}
	if (needs_kind)
		return error_set(order->error, "catch error, unsupported, event, movie, frame or marker");
	return read_location(order->shell, text, request, order->error);
}

enum { TEMPORARY = 1, CATCHES = 2 };

static bool set_break(Order *order) {
	BreakRequest request = { .condition = take_condition(order->text),
		                     .is_temporary = order->variant & TEMPORARY };
	return read_target(order, &request, order->variant & CATCHES) && add(order, &request);
}

bool add_temporary_breakpoint(Order *order) {
	if (!*order->text)
		return error_set(order->error, "a place is needed");
	return set_break(&(Order){ order->shell, order->text, TEMPORARY, order->error });
}

static bool set_named(Order *order) {
	BreakRequest request = { .condition = take_condition(order->text) };
	read_named((BreakKind)order->variant, trim(order->text), &request);
	return add(order, &request);
}

static bool watch(Order *order) {
	Shell *shell = order->shell;
	BreakRequest request = { BREAK_WATCH, .number = (uint32_t)shell->frame,
		                     .condition = take_condition(order->text) };
	request.name = trim(order->text);
	if (!add(order, &request))
		return false;
	DebugVariable value;
	Error reason;
	if (debugger_evaluate(shell->debugger, shell->frame, request.name, &value, &reason))
		debug_variable_free(&value);
	else
		say(shell, STYLE_DIM, "It has no value yet: %s\n", reason.message);
	return true;
}

static bool trace(Order *order) {
	bool is_all = strcasecmp(order->text, "events") == 0;
	return add(order, &(BreakRequest){ BREAK_EVENT, is_all ? NULL : order->text, .message = "" });
}

/* The first of the expressions in `*rest`. Commas inside brackets and strings belong to it. */
static char *take_argument(char **rest) {
	char *start = *rest, *at = start;
	int depth = 0;
	for (bool is_quoted = false; *at && (is_quoted || depth > 0 || *at != ','); at++) {
		is_quoted ^= *at == '"';
		depth += is_quoted ? 0 : (*at == '(' || *at == '[') - (*at == ')' || *at == ']');
	}
	*rest = *at ? at + 1 : at;
	*at = '\0';
	return trim(start);
}

/* gdb's "x is %d\n", x becomes x is {x}. */
static void convert_format(char *text, Buffer *message) {
	for (const char *at = unquote(take_argument(&text)); *at; at++) {
		if (*at == '%' && at[1] && at[1] != '%' && *text) {
			buffer_printf(message, "{%s}", take_argument(&text));
			at += strspn(at + 1, "-+.0123456789l");
			at += at[1] != '\0';
		} else if (*at == '\\' && at[1] == 'n') {
			buffer_append_text(message, (++at)[1] ? "\n" : "");
		} else {
			buffer_append_byte(message, (uint8_t)*at);
			at += *at == '%' && at[1] == '%';
		}
	}
}

static bool set_log(Order *order) {
	char *text = split_at(order->text, ",");
	if (!text)
		return error_set(order->error, "dprintf needs PLACE, MESSAGE");
	Buffer message = { 0 };
	if (*text == '"')
		convert_format(text, &message);
	else
		buffer_append_text(&message, text);
	BreakRequest request = { .condition = take_condition(order->text),
		                     .message = buffer_text(&message) };
	bool added = read_target(order, &request, false) && add(order, &request);
	buffer_free(&message);
	return added;
}

static Breakpoint *take_breakpoint(Order *order) {
	const char *word = take_word(&order->text);
	uint64_t id = 0;
	Breakpoint *breakpoint = parse_number(word, UINT32_MAX, &id)
	                             ? debugger_breakpoint(order->shell->debugger, (uint32_t)id)
	                             : NULL;
	if (!breakpoint)
		error_set(order->error,
		          *word ? "there is no breakpoint %s" : "a breakpoint's number is needed%s", word);
	return breakpoint;
}

static bool set_condition(Order *order) {
	Breakpoint *breakpoint = take_breakpoint(order);
	return breakpoint &&
	       debugger_set_condition(order->shell->debugger, breakpoint, order->text, order->error);
}

static bool ignore(Order *order) {
	Breakpoint *breakpoint = take_breakpoint(order);
	if (breakpoint && !*order->text)
		return error_set(order->error, "ignore needs a breakpoint's number and a count");
	return breakpoint && read_count(order->text, &breakpoint->ignore_count, order->error);
}

enum { DISABLE, ENABLE, DELETE };

static void apply(const Order *order, Breakpoint *breakpoint) {
	if (order->variant == DELETE)
		debugger_remove_breakpoint(order->shell->debugger, breakpoint);
	else
		debugger_enable_breakpoint(order->shell->debugger, breakpoint, order->variant == ENABLE);
}

static bool change(Order *order) {
	Breakpoint *breakpoint;
	if (!*order->text) {
		for (size_t i = 0; (breakpoint = debugger_breakpoint_at(order->shell->debugger, i));
		     i += order->variant != DELETE)
			apply(order, breakpoint);
	}
	while (*order->text) {
		if (!(breakpoint = take_breakpoint(order)))
			return false;
		apply(order, breakpoint);
	}
	return true;
}

static void say_breakpoint(const Shell *shell, const Breakpoint *breakpoint) {
	say(shell, STYLE_PLAIN, "%-3u %s", breakpoint->id,
	    breakpoint->kind == BREAK_WATCH ? "watch " : "");
	say_target(shell, breakpoint);
	if (breakpoint->condition)
		say(shell, STYLE_PLAIN, " if %s", breakpoint->condition);
	if (breakpoint->message)
		say(shell, STYLE_PLAIN, *breakpoint->message ? ", logs \"%s\"" : ", logged%s",
		    breakpoint->message);
	say(shell, STYLE_PLAIN, "%s%s", breakpoint->is_temporary ? ", once" : "",
	    breakpoint->is_enabled ? "" : ", disabled");
	if (breakpoint->hits)
		say(shell, STYLE_PLAIN, ", hit %u time%s", breakpoint->hits,
		    breakpoint->hits == 1 ? "" : "s");
	if (breakpoint->ignore_count)
		say(shell, STYLE_PLAIN, ", ignores the next %u", breakpoint->ignore_count);
	say(shell, STYLE_PLAIN, "\n");
}

bool show_breakpoints(Order *order) {
	const Breakpoint *breakpoint;
	size_t count = 0;
	for (; (breakpoint = debugger_breakpoint_at(order->shell->debugger, count)); count++)
		say_breakpoint(order->shell, breakpoint);
	if (count == 0)
		say(order->shell, STYLE_PLAIN, "No breakpoints.\n");
	return true;
}

static const ShellCommand commands[] = {
	{ "break b br bpset", "[PLACE] [if TEST]", set_break, 0, ONCE, "Stop at a line or a handler" },
	{ "tbreak tb", "[PLACE] [if TEST]", set_break, TEMPORARY, ONCE, "The same, once" },
	{ "watch bpvar bv bpprop bp bpentity be", "VALUE [if TEST]", watch, 0, ONCE,
	  "Stop when a global or a property changes" },
	{ "catch", "KIND [NAME] [if TEST]", set_break, CATCHES, ONCE,
	  "Stop at an error, unsupported, event, movie, frame or marker" },
	{ "tcatch", "KIND [NAME] [if TEST]", set_break, CATCHES | TEMPORARY, ONCE, "The same, once" },
	{ "bpframe bf", "[MOVIE:]FRAME", set_named, BREAK_FRAME, ONCE, "Stop at a frame or a marker" },
	{ "bpmovie bm", "[MOVIE]", set_named, BREAK_MOVIE, ONCE, "Stop when a movie starts" },
	{ "bpevent bn", "[EVENT]", set_named, BREAK_EVENT, ONCE, "Stop when an event is sent" },
	{ "dprintf", "PLACE, MESSAGE", set_log, 0, ONCE, "Log a message with {values}, and go on" },
	{ "trace", "[EVENT]", trace, 0, ONCE, "Log events" },
	{ "condition", "N [TEST]", set_condition, 0, ONCE, "Set or remove a breakpoint's test" },
	{ "ignore", "N COUNT", ignore, 0, ONCE, "Pass a breakpoint so many times" },
	{ "delete d bpdel", "[N ...]", change, DELETE, ONCE, "Remove breakpoints, or all" },
	{ "disable dis bpdisable", "[N ...]", change, DISABLE, ONCE, "Switch them off" },
	{ "enable bpenable", "[N ...]", change, ENABLE, ONCE, "Switch them on" },
	{ "bplist", "", show_breakpoints, 0, ONCE, "List them" },
};

const CommandGroup breakpoint_commands = COMMAND_GROUP("Breakpoints", commands);
