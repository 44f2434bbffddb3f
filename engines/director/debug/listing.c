#include <stdlib.h>

#include "common/checksum.h"
#include "engines/director/debug/core.h"
#include "engines/director/format/scripts/script_code.h"
#include "engines/director/lingo/compiler/source.h"
#include "engines/director/lingo/vm/verify.h"

uint32_t listing_checksum(const ScriptRecord *record) {
	uint32_t sum = checksum_add(0, script_record_name(record, record->factory_name));
	for (size_t i = 0; i < record->handlers.count; i++) {
		const HandlerRecord *handler = &record->handlers.items[i];
		sum = checksum_add(sum, script_record_name(record, handler->name));
		sum = checksum_add(sum, buffer_bytes(&handler->code));
	}
	for (size_t i = 0; i < record->literals.count; i++)
		sum = checksum_add(sum, buffer_bytes(&record->literals.items[i].string));
	return sum;
}

static void add_routines(Listing *listing, const ScriptRecord *script) {
	uint32_t checksum = listing_checksum(script);
	for (size_t i = 0; i < script->handlers.count; i++) {
		const HandlerRecord *handler = &script->handlers.items[i];
		Bytes name = script_record_name(script, handler->name);
		ARRAY_PUSH(listing->routines,
		           (Routine){ listing, script, handler, checksum,
		                      .name = encoding_to_utf8(listing->options.encoding, name) });
	}
}

Listing *listing_new(ScriptRecord *record, Bytes authored, const CompileOptions *options) {
	Listing *listing = memory_new(1, sizeof *listing);
	listing->record = script_record_retain(record);
	listing->options = *options;
	buffer_append(&listing->authored, authored);
	add_routines(listing, record);
	for (size_t i = 0; i < record->factories.count; i++)
		add_routines(listing, record->factories.items[i]);
	for (size_t i = 0, address = 1; i < listing->routines.count; i++) {
		listing->routines.items[i].address = (uint32_t)address;
		address += listing->routines.items[i].record->code.size;
	}
	return listing;
}

void listing_free(Listing *listing) {
	for (size_t i = 0; i < listing->routines.count; i++) {
		Routine *routine = &listing->routines.items[i];
		free(routine->name);
		free(routine->lines.items);
		free(routine->marks);
	}
	free(listing->routines.items);
	free(listing->line_starts.items);
	free(listing->shown.name);
	free(listing->shown.file);
	buffer_free(&listing->authored);
	buffer_free(&listing->text);
	script_record_release(listing->record);
	free(listing);
}

/* The twin has the same instructions, but its operands may be of other widths. */
static void take_lines(Routine *routine, const ScriptRecord *script, const HandlerRecord *twin) {
	ResolvedCode ours = { 0 }, theirs = { 0 };
	handler_resolve(routine->script, routine->record, &ours);
	handler_resolve(script, twin, &theirs);
	uint32_t last = 0;
	for (size_t i = 0; i < ours.count && i < theirs.count; i++) {
		uint32_t line = handler_record_line(twin, theirs.items[i].instruction.offset);
		if (line != last)
			ARRAY_PUSH(routine->lines, (LineMark){ ours.items[i].instruction.offset, line });
		last = line;
	}
	free(ours.items);
	free(theirs.items);
}

static bool find_twin(Routine *routine, const ScriptRecord *script) {
	const ScriptRecord *own = routine->script;
	if (!bytes_equal_ignoring_case(script_record_name(own, own->factory_name),
	                               script_record_name(script, script->factory_name)))
		return false;
	for (size_t i = 0; i < script->handlers.count; i++) {
		const HandlerRecord *twin = &script->handlers.items[i];
		Error difference;
		if (bytes_equal_ignoring_case(script_record_name(own, routine->record->name),
		                              script_record_name(script, twin->name)) &&
		    handlers_match(own, routine->record, script, twin, &difference)) {
			take_lines(routine, script, twin);
			return true;
		}
	}
	return false;
}

/* No text has an empty nameless handler, nor one that was replaced while it ran. */
static bool needs_twin(const Listing *listing, const Routine *routine) {
	for (const Routine *other = listing->routines.items; other < routine; other++) {
		if (other->script == routine->script && text_same(other->name, routine->name))
			return false;
	}
	return *routine->name || routine->record->code.size > 1;
}

static bool map_authored(Listing *listing) {
	CompileError error;
	ScriptRecord *compiled =
	    compiler_compile(buffer_bytes(&listing->authored), &listing->options, &error);
	bool matches = compiled != NULL;
	for (size_t i = 0; matches && i < listing->routines.count; i++) {
		Routine *routine = &listing->routines.items[i];
		matches = !needs_twin(listing, routine) || find_twin(routine, compiled);
		for (size_t k = 0; !matches && k < compiled->factories.count; k++)
			matches = find_twin(routine, compiled->factories.items[k]);
	}
	script_record_release(compiled);
	return matches;
}

static void set_text(Listing *listing, Bytes text) {
	for (size_t start = 0, end = 0; start < text.size; start = end) {
		while (end < text.size && !source_line_break(text, end))
			end++;
		char *line =
		    encoding_to_utf8(listing->options.encoding, bytes_slice(text, start, end - start));
		ARRAY_PUSH(listing->line_starts, listing->text.size);
		buffer_printf(&listing->text, "%s\n", line);
		free(line);
		end += end < text.size ? source_line_break(text, end) : 0;
	}
	ARRAY_PUSH(listing->line_starts, listing->text.size);
	buffer_text(&listing->text);
}

static void use_decompiled(Listing *listing) {
	Decompilation decompilation = decompile_script(listing->record, DECOMPILE_LINGO);
	for (size_t i = 0; i < listing->routines.count; i++) {
		LineMarks *lines = &listing->routines.items[i].lines, unused = *lines;
		*lines = decompilation.handlers.items[i].marks;
		decompilation.handlers.items[i].marks = unused;
	}
	set_text(listing, buffer_bytes(&decompilation.text));
	decompilation_free(&decompilation);
	listing->is_decompiled = true;
}

static uint8_t effect_of(Opcode opcode) {
	if (opcode == OP_RETURN || opcode == OP_RETURN_METHOD)
		return AT_EXIT;
	bool writes = (opcode >= OP_SET_IMPLICIT && opcode <= OP_SET_PROPERTY) ||
	              (opcode >= OP_CALL_LOCAL && opcode <= OP_DELETE_CHUNK) ||
	              opcode == OP_SET_ENTITY || opcode == OP_SET_THE || opcode == OP_SET_OF ||
	              opcode == OP_CALL_TOLD || opcode == OP_CALL_METHOD || opcode == OP_NEW_OBJECT;
	return writes ? AT_WRITE : 0;
}

/* The VM runs an instruction together with the one or two before it that give its fixed operands,
 * and traps at the first of them. */
static bool may_lead(Opcode opcode) {
	return opcode == OP_ARGS || opcode == OP_ARGS_DISCARD || opcode == OP_PUSH_NAME ||
	       opcode == OP_PUSH_INT || opcode == OP_PUSH_ZERO || opcode == OP_PUSH_INT16;
}

static void mark_instructions(Routine *routine) {
	size_t size = routine->record->code.size;
	routine->marks = memory_new(size + 1, sizeof *routine->marks);
	ResolvedCode code = { 0 };
	handler_resolve(routine->script, routine->record, &code);
	uint8_t effect = 0;
	for (size_t i = code.count; i-- > 0;) {
		const Instruction *instruction = &code.items[i].instruction;
		effect = may_lead(instruction->opcode) ? effect & AT_WRITE : effect_of(instruction->opcode);
		routine->marks[instruction->offset] = effect;
	}
	free(code.items);
	for (size_t i = 0; i < routine->lines.count; i++) {
		if (routine->lines.items[i].offset <= size)
			routine->marks[routine->lines.items[i].offset] |= AT_LINE;
	}
}

void listing_lay_out(Listing *listing) {
	if (listing->is_laid_out)
		return;
	listing->is_laid_out = true;
	if (listing->authored.size > 0 && map_authored(listing))
		set_text(listing, buffer_bytes(&listing->authored));
	else
		use_decompiled(listing);
	for (size_t i = 0; i < listing->routines.count; i++)
		mark_instructions(&listing->routines.items[i]);
}

static size_t count_named(const Listing *listing) {
	size_t count = 0;
	for (size_t i = 0; i < listing->routines.count; i++)
		count += *listing->routines.items[i].name != '\0';
	return count;
}

static bool has_no_other_handlers(const Listing *listing) {
	CompileError error;
	ScriptRecord *compiled =
	    compiler_compile(buffer_bytes(&listing->authored), &listing->options, &error);
	Listing *whole = listing_new(compiled, (Bytes){ 0 }, &listing->options);
	bool has_none = count_named(whole) == count_named(listing);
	listing_free(whole);
	script_record_release(compiled);
	return has_none;
}

/* The routines stay where they are, since running code knows them by their addresses. */
bool listing_take_text(Listing *listing, Bytes text) {
	Listing *trial = listing_new(listing->record, text, &listing->options);
	bool fits = map_authored(trial) && has_no_other_handlers(trial);
	for (size_t i = 0; fits && i < listing->routines.count; i++) {
		Routine *routine = &listing->routines.items[i];
		LineMarks unused = routine->lines;
		routine->lines = trial->routines.items[i].lines;
		trial->routines.items[i].lines = unused;
		free(routine->marks);
		mark_instructions(routine);
	}
	listing_free(trial);
	if (!fits)
		return false;
	listing->text.size = listing->line_starts.count = 0;
	set_text(listing, text);
	listing->is_laid_out = true;
	listing->is_decompiled = false;
	return true;
}

Routine *listing_routine_named(Listing *listing, const char *name) {
	for (size_t i = 0; i < listing->routines.count; i++) {
		if (text_same(listing->routines.items[i].name, name)) {
			listing_lay_out(listing);
			return &listing->routines.items[i];
		}
	}
	return NULL;
}

Routine *listing_routine_at(Listing *listing, uint32_t line, LineMark *mark) {
	listing_lay_out(listing);
	Routine *found = NULL;
	for (size_t i = 0; i < listing->routines.count; i++) {
		Routine *routine = &listing->routines.items[i];
		for (size_t k = 0; k < routine->lines.count; k++) {
			LineMark candidate = routine->lines.items[k];
			if (candidate.line >= line && (!found || candidate.line < mark->line)) {
				found = routine;
				*mark = candidate;
			}
		}
	}
	return found;
}

static uint32_t trap_offset(const Routine *routine, uint32_t offset) {
	Verified verified = { 0 };
	Error unused; /* A handler that fails never runs. */
	uint32_t found = 0;
	bool is_sound = verify_handler(routine->script, routine->record, &verified, &unused);
	for (size_t i = 0; is_sound && i < verified.actions.count; i++) {
		if (verified.actions.items[i].offset <= offset)
			found = verified.actions.items[i].offset;
	}
	free(verified.actions.items);
	return found;
}

Routine *listing_routine_holding(Listing *listing, uint32_t address, LineMark *mark) {
	listing_lay_out(listing);
	for (size_t i = 0; i < listing->routines.count; i++) {
		Routine *routine = &listing->routines.items[i];
		if (address - routine->address >= routine->record->code.size)
			continue;
		uint32_t offset = trap_offset(routine, address - routine->address);
		*mark = (LineMark){ offset, routine_line(routine, offset) };
		return routine;
	}
	return NULL;
}

uint32_t routine_line(const Routine *routine, uint32_t offset) {
	size_t count = routine->lines.count;
	while (count > 1 && routine->lines.items[count - 1].offset > offset)
		count--;
	return count ? routine->lines.items[count - 1].line : 0;
}
