#include "engines/director/lingo/decompiler/decompiler.h"

#include <inttypes.h>
#include <stdlib.h>

#include "common/text_match.h"
#include "engines/director/lingo/decompiler/printer.h"

typedef struct {
	Printer p;
	Decompilation *result;
	DecompileMode mode;
} ScriptPrinter;

/* The script's declarations that stand before one handler. */
typedef struct {
	NameList properties, globals;
} Declarations;

static bool is_factory(const ScriptRecord *script) {
	return script->factory_name != NAME_NONE;
}

/* Outside a handler's statements there is no falling back to bytecode, so a bad name is replaced.
 */
static void print_name_anyway(Printer *p, Bytes name) {
	bool had_failed = p->failed;
	p->failed = false;
	print_name(p, name);
	if (p->failed)
		print_text(p, "damagedName");
	p->failed |= had_failed;
}

static void print_comment(Printer *p, const char *text) {
	print_line_start(p);
	buffer_printf(p->out, "-- %s", text);
	print_line_end(p);
}

static void print_declaration(Printer *p, const char *keyword, const NameList *names) {
	if (names->count == 0)
		return;
	print_line_start(p);
	for (size_t i = 0; i < names->count; i++) {
		print_text(p, i ? ", " : keyword);
		print_name_anyway(p, script_record_name(p->script, names->items[i]));
	}
	print_line_end(p);
}

/* A factory's list starts with up to three entries that are Director's own: none, `me` and 0. */
static bool is_hidden_property(const ScriptRecord *script, size_t index) {
	NameId id = script->properties.items[index];
	return is_factory(script) &&
	       ((index == 2 && id == 0) || text_is(script_record_name(script, id), "me"));
}

static void print_gap(Printer *p) {
	const Buffer *out = p->out;
	if (out->size > 1 && out->data[out->size - 2] != '\n')
		print_line_end(p);
}

static void print_declarations(Printer *p, const Declarations *declarations) {
	if (!is_factory(p->script))
		print_declaration(p, "property ", &declarations->properties);
	print_declaration(p, "global ", &declarations->globals);
}

static void print_heading(Printer *p, const HandlerRecord *handler) {
	print_text(p, is_factory(p->script) ? "method " : "on ");
	print_name_anyway(p, script_record_name(p->script, handler->name));
	size_t first = is_factory(p->script) ? 1 : 0; /* A method's `me` is not written. */
	for (size_t i = first; i < handler->arguments.count; i++) {
		print_text(p, i == first ? " " : ", ");
		print_name_anyway(p, handler_argument_name(p->script, handler, i));
	}
	print_line_end(p);
}

static void print_bytecode(Printer *p, const HandlerRecord *handler) {
	ResolvedCode code = { 0 };
	bool is_whole = handler_resolve(p->script, handler, &code);
	for (size_t i = 0; i < code.count; i++) {
		print_marked_line_start(p, code.items[i].instruction.offset);
		buffer_printf(p->out, "-- %4" PRIu32 "  ", code.items[i].instruction.offset);
		resolved_describe(&code, i, p->out);
		print_line_end(p);
	}
	if (!is_whole)
		print_comment(p, "The last instruction is cut short.");
	free(code.items);
}

/* Leaves the printer as it was if it fails. */
static bool print_lingo(Printer *p, const HandlerRecord *handler, uint32_t *end_offset) {
	Printer before = *p;
	size_t size_before = p->out->size;
	Tree tree;
	p->failed |= !tree_build(p->script, handler, &tree);
	if (!p->failed)
		*end_offset = print_body(p, &tree);
	tree_free(&tree);
	if (!p->failed)
		return true;
	*p = before;
	p->discarded += p->out->size - size_before;
	p->out->size = size_before;
	p->marks->count = 0;
	print_comment(p, "This handler could not be decompiled.");
	return false;
}

static void print_handler(ScriptPrinter *s, const HandlerRecord *handler,
                          const Declarations *declarations) {
	Printer *p = &s->p;
	DecompiledHandler decompiled = { .script = p->script, .handler = handler };
	bool is_named = handler->name != NAME_NONE;
	p->marks = &decompiled.marks;
	p->failed = false;
	if (is_named)
		print_heading(p, handler);
	p->indent = is_named ? 1 : 0;
	if (is_factory(p->script))
		print_declaration(p, "instance ", &declarations->properties);
	print_declaration(p, "global ", &handler->globals);
	uint32_t end_offset = 0;
	decompiled.first_line = p->line;
	decompiled.is_lingo = s->mode == DECOMPILE_LINGO && print_lingo(p, handler, &end_offset);
	if (!decompiled.is_lingo)
		print_bytecode(p, handler);
	decompiled.end_line = p->line;
	p->indent = 0;
	if (is_named) {
		if (decompiled.is_lingo)
			print_marked_line_start(p, end_offset);
		print_text(p, "end");
		print_line_end(p);
	}
	p->marks = NULL;
	ARRAY_PUSH(s->result->handlers, decompiled);
}

/* A declaration holds from its line on, so it comes after any handler that has a local of that
 * name. Gives one entry for each handler, and one for the end of the script. */
static Declarations *place_declarations(const ScriptRecord *script) {
	size_t name_count = script->names->names.count;
	uint32_t *declared_before = memory_new(name_count, sizeof *declared_before);
	for (uint32_t i = 0; i < script->handlers.count; i++) {
		const NameList *locals = &script->handlers.items[i].locals;
		for (size_t k = 0; k < locals->count; k++) {
			if (locals->items[k] < name_count)
				declared_before[locals->items[k]] = i + 1;
		}
	}
	Declarations *placed = memory_new(script->handlers.count + 1, sizeof *placed);
	for (size_t i = 0; i < script->properties.count; i++) {
		NameId id = script->properties.items[i];
		if (id < name_count && !is_hidden_property(script, i))
			ARRAY_PUSH(placed[declared_before[id]].properties, id);
	}
	for (size_t i = 0; i < script->globals.count; i++) {
		NameId id = script->globals.items[i];
		if (id < name_count)
			ARRAY_PUSH(placed[declared_before[id]].globals, id);
	}
	free(declared_before);
	return placed;
}

static void print_script(ScriptPrinter *s, const ScriptRecord *script) {
	s->p.script = script;
	if (is_factory(script)) {
		print_gap(&s->p);
		print_text(&s->p, "factory ");
		print_name_anyway(&s->p, script_record_name(script, script->factory_name));
		print_line_end(&s->p);
	}
	Declarations *placed = place_declarations(script);
	for (size_t i = 0; i <= script->handlers.count; i++) {
		if (placed[i].properties.count || placed[i].globals.count)
			print_gap(&s->p);
		print_declarations(&s->p, &placed[i]);
		if (i < script->handlers.count) {
			print_gap(&s->p);
			print_handler(s, &script->handlers.items[i], &placed[i]);
		}
		free(placed[i].properties.items);
		free(placed[i].globals.items);
	}
	free(placed);
}

Decompilation decompile_script(const ScriptRecord *script, DecompileMode mode) {
	Decompilation result = { 0 };
	ScriptPrinter s = { .p = { .out = &result.text, .line = 1 }, .result = &result, .mode = mode };
	if (script->is_javascript)
		print_comment(&s.p, "This script is in JavaScript syntax, and has no Lingo.");
	print_script(&s, script);
	for (size_t i = 0; i < script->factories.count; i++)
		print_script(&s, script->factories.items[i]);
	return result;
}

void decompilation_free(Decompilation *decompilation) {
	for (size_t i = 0; i < decompilation->handlers.count; i++)
		free(decompilation->handlers.items[i].marks.items);
	free(decompilation->handlers.items);
	buffer_free(&decompilation->text);
}
