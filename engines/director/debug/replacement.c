/* Replaces one handler in a script that is in use. Its objects keep their properties, and the other
 * handlers their bytecode. The whole text is compiled, so that the new handler sees the script's
 * declarations and its other handlers. */
#include <stdlib.h>

#include "common/text_match.h"
#include "engines/director/debug/core.h"
#include "engines/director/debug/record_copy.h"

/* Lines count from 1, and `end` is the first after the handler. */
typedef struct {
	uint32_t first, end;
} LineRange;

static bool is_blank(uint8_t byte) {
	return byte == ' ' || byte == '\t';
}

/* Takes a word off the line's start. */
static Bytes take_word(Bytes *line) {
	size_t start = 0;
	while (start < line->size && is_blank(line->data[start]))
		start++;
	size_t end = start;
	while (end < line->size && !strchr(" \t\r\n(,-", line->data[end]))
		end++;
	Bytes word = bytes_slice(*line, start, end - start);
	*line = bytes_slice(*line, end, SIZE_MAX);
	return word;
}

/* Empty unless the line starts a handler. */
static Bytes heading_name(Bytes line) {
	return text_is(take_word(&line), "on") ? take_word(&line) : (Bytes){ 0 };
}

/* A new handler goes at the end. */
static LineRange find_lines(Debugger *d, Listing *listing, const char *name) {
	const DebugSource *source = &listing->shown;
	uint32_t count = debugger_text(d, source).line_count;
	const Routine *routine = listing_routine_named(listing, name);
	if (!routine || routine->lines.count == 0)
		return (LineRange){ count + 1, count + 1 };
	LineRange range = { routine_line(routine, 0), routine_line(routine, UINT32_MAX) };
	while (range.first > 1 && !heading_name(debugger_line(d, source, range.first)).size)
		range.first--;
	if (range.end == range.first || !heading_name(debugger_line(d, source, range.end)).size)
		range.end++;
	return range;
}

static Buffer splice(Listing *listing, LineRange range, const char *handler) {
	Bytes old = buffer_bytes(&listing->text);
	const size_t *starts = listing->line_starts.items;
	size_t last = listing->line_starts.count - 1;
	Buffer text = { 0 }, converted = { 0 };
	buffer_append(&text, bytes_slice(old, 0, starts[range.first - 1]));
	buffer_printf(&text, "%s%s", handler, handler[strlen(handler) - 1] == '\n' ? "" : "\n");
	buffer_append(&text,
	              bytes_slice(old, starts[range.end > last ? last : range.end - 1], SIZE_MAX));
	for (size_t i = 0; i < text.size; i++)
		text.data[i] = text.data[i] == '\n' ? '\r' : text.data[i];
	encoding_convert(ENCODING_UTF8, listing->options.encoding, buffer_bytes(&text), &converted);
	buffer_free(&text);
	return converted;
}

static bool is_shadowed(const Script *script, uint32_t index) {
	const Handler *handler = &script->handlers[index];
	return script_find_handler(script, handler->name) != handler;
}

/* Handlers call each other by number, so each must keep its own. */
static bool keeps_order(const Script *script, const ScriptRecord *record) {
	for (uint32_t i = 0; i < script->handler_count; i++) {
		if (!is_shadowed(script, i) &&
		    (i >= record->handlers.count ||
		     !bytes_equal_ignoring_case(
		         script_record_name(record, record->handlers.items[i].name),
		         script_record_name(record, script->handlers[i].record->name))))
			return false;
	}
	return true;
}

/* Old code that is still running goes after the rest, where its name is hidden. */
static void install(Debugger *d, Script *script, ScriptRecord *record, const Handler *replaced) {
	uint32_t *places = memory_new(script->handler_count, sizeof *places);
	for (uint32_t i = 0; i < script->handler_count; i++) {
		const Handler *old = &script->handlers[i];
		if (old != replaced && !is_shadowed(script, i)) {
			handler_record_free(&record->handlers.items[i]);
			record->handlers.items[i] = record_copy_handler(old->record);
			places[i] = i;
		} else if (stack_runs(d, old)) {
			places[i] = (uint32_t)record->handlers.count;
			ARRAY_PUSH(record->handlers, record_copy_handler(old->record));
		} else {
			places[i] = HANDLER_DROPPED;
		}
	}
	record_copy_names(&script->record->properties, &record->properties);
	record->flags = script->record->flags;
	script_replace_record(d->player->vm, script, record, places);
	free(places);
}

static bool replace(Debugger *d, Member *member, Listing *listing, const char *name,
                    const char *handler, Error *error) {
	Script *script = member_script(member);
	if (!value_is_void(script->factories))
		return error_set(error, "%s defines a factory, so it cannot be changed",
		                 listing->shown.name);
	LineRange range = find_lines(d, listing, name);
	Buffer text = splice(listing, range, handler);
	CompileOptions options = listing->options;
	options.names = script->record->names;
	options.constants = script->record;
	CompileError failure;
	ScriptRecord *record = compiler_compile(buffer_bytes(&text), &options, &failure);
	bool fits = record && keeps_order(script, record);
	if (!record)
		error_set(error, "%s in line %d of the handler", failure.message,
		          (int)failure.line - (int)range.first + 1);
	else if (!fits)
		error_set(error, "give one handler, from \"on\" to \"end\"");
	if (fits) {
		Atom atom = core_find_atom(d, name);
		member_edit(member);
		install(d, script, record, atom ? script_find_handler(script, atom) : NULL);
		member->script_text.size = 0;
		buffer_append(&member->script_text, buffer_bytes(&text));
	}
	script_record_release(record);
	buffer_free(&text);
	return fits;
}

bool replacement_make(Debugger *d, const DebugSource *source, const char *text, Error *error) {
	text += strspn(text, " \t\r\n");
	Bytes name = heading_name(bytes_of_text(text));
	Member *member = sources_member(d, source);
	Listing *listing = sources_listing_of(d, member);
	if (!name.size)
		return error_set(error, "a handler starts with \"on\" and its name");
	if (!listing)
		return error_set(error, "%s is not in a cast that is loaded", source->name);
	char *copy = memory_format("%.*s", (int)name.size, (const char *)name.data);
	bool replaced = replace(d, member, listing, copy, text, error);
	free(copy);
	return replaced;
}
