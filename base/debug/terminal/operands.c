/* Reading what follows a command's name. */
#include <stdlib.h>

#include "base/debug/terminal/commands.h"
#include "base/options.h"

static const char SPACES[] = " \t";

char *trim(char *text) {
	text += strspn(text, SPACES);
	for (size_t size = strlen(text); size > 0 && strchr(SPACES, text[size - 1]); size--)
		text[size - 1] = '\0';
	return text;
}

char *unquote(char *text) {
	text = trim(text);
	size_t size = strlen(text);
	if (size < 2 || *text != '"' || text[size - 1] != '"')
		return text;
	text[size - 1] = '\0';
	return text + 1;
}

char *take_word(char **text) {
	char *word = *text, *end = word + strcspn(word, SPACES);
	*text = end + strspn(end, SPACES);
	*end = '\0';
	return word;
}

char *split_at(char *text, const char *separator) {
	bool is_quoted = false;
	for (char *at = text; *at; at++) {
		is_quoted ^= *at == '"';
		if (!is_quoted && strncmp(at, separator, strlen(separator)) == 0) {
			*at = '\0';
			return trim(at + strlen(separator));
		}
	}
	return NULL;
}

bool read_count(const char *text, uint32_t *number, Error *error) {
	uint64_t value = *number;
	if (*text && !parse_number(text, INT32_MAX, &value))
		return error_set(error, "a whole number is needed, not \"%s\"", text);
	*number = (uint32_t)value;
	return true;
}

const DebugSource *selected_source(Shell *shell, uint32_t *line) {
	DebugFrame frame;
	if (!debugger_frame(shell->debugger, shell->frame, &frame))
		return NULL;
	debug_frame_free(&frame);
	*line = frame.line;
	return frame.source;
}

const DebugSource *source_with_handler(Shell *shell, const char *handler) {
	uint32_t line;
	const DebugSource *found = selected_source(shell, &line);
	if (found && debugger_handler_line(shell->debugger, found, handler))
		return found;
	DebugSources sources = debugger_sources(shell->debugger);
	found = NULL;
	for (size_t i = 0; !found && i < sources.count; i++) {
		if (debugger_handler_line(shell->debugger, sources.items[i], handler))
			found = sources.items[i];
	}
	free(sources.items);
	return found;
}

bool read_location(Shell *shell, char *text, BreakRequest *request, Error *error) {
	/* ScummVM puts a space between a script and its handler. */
	char *place = split_at(text, ":");
	place = place ? place : split_at(text, " ");
	request->script = place ? unquote(text) : NULL;
	place = place ? place : text;
	uint64_t line = 0;
	if (*place && !parse_number(place, INT32_MAX, &line)) {
		request->kind = BREAK_HANDLER;
		request->name = place;
		return true;
	}
	request->kind = BREAK_LINE;
	if (!request->script)
		request->source =
		    *place && shell->listed ? shell->listed : selected_source(shell, &request->number);
	request->number = *place ? (uint32_t)line : request->number;
	return request->script || request->source ||
	       error_set(error, "no script is selected: give SCRIPT:LINE or a handler");
}
