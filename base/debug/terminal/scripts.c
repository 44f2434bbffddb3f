/* The commands that list, search and change scripts. */
#include <stdlib.h>
#include <strings.h>

#include "base/debug/terminal/commands.h"
#include "common/text_match.h"

enum { LISTED_LINES = 10 };

/* A script's name alone stands for its first line. */
static const DebugSource *find_place(Order *order, uint32_t *line) {
	Shell *shell = order->shell;
	const DebugSource *source = NULL;
	*line = 1;
	if (order->text[strspn(order->text, "0123456789")] &&
	    !source_with_handler(shell, order->text) &&
	    (source = debugger_find_source(shell->debugger, unquote(order->text))))
		return source;
	BreakRequest place = { 0 };
	if (!read_location(shell, unquote(order->text), &place, order->error))
		return NULL;
	source = place.script ? debugger_find_source(shell->debugger, place.script)
	         : place.name ? source_with_handler(shell, place.name)
	                      : place.source;
	*line = source && place.name ? debugger_handler_line(shell->debugger, source, place.name)
	                             : place.number;
	if (source && (*line || !place.name))
		return source;
	error_set(order->error, "no loaded script has %s%s%s", place.script ? place.script : "",
	          place.script && place.name ? ":" : "", place.name ? place.name : "");
	return NULL;
}

static bool list(Order *order) {
	Shell *shell = order->shell;
	const char *end = split_at(order->text, ",");
	uint32_t first = shell->next_line, last = 0, current = 0;
	const DebugSource *source = shell->listed;
	if (*order->text || !source || !first) {
		if (!(source = find_place(order, &first)) || (end && !read_count(end, &last, order->error)))
			return false;
		if (!end)
			first = first > LISTED_LINES / 2 ? first - LISTED_LINES / 2 : 1;
	}
	DebugText text = debugger_text(shell->debugger, source);
	if (first > text.line_count)
		return error_set(order->error, "%s has %u lines", source->name, text.line_count);
	last = last ? last : first + LISTED_LINES - 1;
	bool is_selected = selected_source(shell, &current) == source;
	for (uint32_t line = first; line <= last && line <= text.line_count; line++)
		say_line(shell, source, line, is_selected && line == current);
	shell->listed = source;
	shell->next_line = last + 1;
	return true;
}

static bool disassemble(Order *order) {
	Shell *shell = order->shell;
	uint32_t line, shown = 0;
	bool is_here = !*order->text;
	const DebugSource *source = find_place(order, &line);
	DebugFrame frame = { 0 };
	if (!source)
		return false;
	is_here = is_here && debugger_frame(shell->debugger, shell->frame, &frame);
	DebugInstructions code = debugger_disassemble(shell->debugger, source, line);
	for (size_t i = 0; i < code.count; i++) {
		const DebugInstruction *instruction = &code.items[i];
		if (instruction->line != shown)
			say_line(shell, source, shown = instruction->line, false);
		say(shell, STYLE_PLAIN, "%s%10u  %s\n",
		    is_here && instruction->offset == frame.offset ? "=>" : "  ", instruction->offset,
		    instruction->text);
	}
	debug_instructions_free(&code);
	debug_frame_free(&frame);
	return true;
}

static size_t search_source(const Shell *shell, const DebugSource *source, const char *wanted) {
	size_t found = 0;
	for (uint32_t line = 1; line <= debugger_text(shell->debugger, source).line_count; line++) {
		Bytes text = debugger_line(shell->debugger, source, line);
		if (!text_holds(text, wanted))
			continue;
		int indent = (int)strspn((const char *)text.data, " \t");
		say_place(shell, source, line);
		say(shell, STYLE_PLAIN, ": %.*s\n", (int)text.size - indent,
		    (const char *)text.data + indent);
		found++;
	}
	return found;
}

static bool search(Order *order) {
	if (!*order->text)
		return error_set(order->error, "search needs a text");
	DebugSources sources = debugger_sources(order->shell->debugger);
	size_t found = 0;
	for (size_t i = 0; i < sources.count; i++)
		found += search_source(order->shell, sources.items[i], order->text);
	free(sources.items);
	if (found == 0)
		say(order->shell, STYLE_PLAIN, "No script has that.\n");
	return true;
}

bool show_scripts(Order *order) {
	const Shell *shell = order->shell;
	DebugSources sources = debugger_sources(shell->debugger);
	for (size_t i = 0; i < sources.count; i++) {
		const DebugSource *source = sources.items[i];
		if (!text_holds(bytes_of_text(source->name), order->text))
			continue;
		DebugText text = debugger_text(shell->debugger, source);
		say(shell, STYLE_SCRIPT, "%s", source->name);
		say(shell, STYLE_PLAIN, ": member %d of castLib %d in %s, %u lines%s\n", source->member,
		    source->cast, source->file, text.line_count, text.is_decompiled ? ", decompiled" : "");
	}
	free(sources.items);
	return true;
}

bool show_handlers(Order *order) {
	const Shell *shell = order->shell;
	DebugSources sources = debugger_sources(shell->debugger);
	for (size_t i = 0; i < sources.count; i++) {
		const DebugSource *source = sources.items[i];
		DebugNames names = debugger_handler_names(shell->debugger, source);
		for (size_t k = 0; k < names.count; k++) {
			if (!text_holds(bytes_of_text(names.items[k]), order->text))
				continue;
			say(shell, STYLE_HANDLER, "%s", names.items[k]);
			say(shell, STYLE_PLAIN, " at ");
			say_place(shell, source,
			          debugger_handler_line(shell->debugger, source, names.items[k]));
			say(shell, STYLE_PLAIN, "\n");
		}
		free(names.items);
	}
	free(sources.items);
	return true;
}

/* Reads up to the handler's `end`, and gives its name for the caller to free, or NULL. */
static char *read_handler(Shell *shell, Buffer *text) {
	char *name = NULL, *line;
	bool has_ended = false;
	while (!has_ended && (line = line_reader_read(shell->reader, "> "))) {
		buffer_printf(text, "%s\n", line);
		split_at(line, "--");
		char *rest = trim(line);
		const char *first = take_word(&rest);
		rest[strcspn(rest, " \t(")] = '\0';
		if (!name && *first)
			name = memory_copy_text(rest);
		has_ended =
		    name && strcasecmp(first, "end") == 0 && (!*rest || strcasecmp(rest, name) == 0);
		free(line);
	}
	if (has_ended)
		return name;
	free(name);
	return NULL;
}

static bool install(Order *order, const char *name, const char *text) {
	Shell *shell = order->shell;
	uint32_t line;
	const DebugSource *source = *order->text
	                                ? debugger_find_source(shell->debugger, unquote(order->text))
	                                : source_with_handler(shell, name);
	source = source || *order->text ? source : selected_source(shell, &line);
	if (!source)
		return error_set(order->error, "no loaded script has %s",
		                 *order->text ? order->text : name);
	if (!debug_session_edit(&shell->debug, &(DebugEdit){ 0, source, text }, order->error))
		return false;
	shell->listed = NULL;
	say(shell, STYLE_PLAIN, "%s in %s is new from its next call.\n", name, source->name);
	return true;
}

static bool replace(Order *order) {
	Buffer text = { 0 };
	char *name = read_handler(order->shell, &text);
	bool done = name ? install(order, name, buffer_text(&text))
	                 : error_set(order->error, "the handler has no end");
	free(name);
	buffer_free(&text);
	return done;
}

static const ShellCommand commands[] = {
	{ "list l", "[PLACE[, LAST]]", list, 0, REPEATS_BARE, "Show source lines" },
	{ "disassemble disas disasm da", "[PLACE]", disassemble, 0, ONCE, "Show a handler's bytecode" },
	{ "search grep", "TEXT", search, 0, ONCE, "Find a text in all scripts" },
	{ "funcs", "[TEXT]", show_handlers, 0, ONCE, "List the handlers" },
	{ "replace", "[SCRIPT]", replace, 0, ONCE, "Replace or add the handler that follows" },
};

const CommandGroup source_commands = COMMAND_GROUP("Scripts", commands);
