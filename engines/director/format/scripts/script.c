#include "engines/director/format/scripts/script.h"

#include <stdlib.h>

#include "common/reader.h"

NameTable *name_table_new(void) {
	return name_table_retain(memory_new(1, sizeof(NameTable)));
}

NameTable *name_table_retain(NameTable *table) {
	table->holders++;
	return table;
}

void name_table_release(NameTable *table) {
	if (!table || --table->holders > 0)
		return;
	for (size_t i = 0; i < table->names.count; i++)
		buffer_free(&table->names.items[i]);
	free(table->names.items);
	free(table);
}

Bytes name_table_get(const NameTable *table, uint32_t id) {
	return id < table->names.count ? buffer_bytes(&table->names.items[id]) : (Bytes){ 0 };
}

NameId name_table_add(NameTable *table, Bytes name) {
	if (table->names.count == NAME_NONE)
		return NAME_NONE;
	Buffer copy = { 0 };
	buffer_append(&copy, name);
	ARRAY_PUSH(table->names, copy);
	return (NameId)(table->names.count - 1);
}

ScriptRecord *script_record_new(Version version, NameTable *names) {
	ScriptRecord *script = memory_new(1, sizeof *script);
	script->version = version;
	script->names = name_table_retain(names);
	script->factory_name = NAME_NONE;
	return script_record_retain(script);
}

ScriptRecord *script_record_retain(ScriptRecord *script) {
	script->holders++;
	return script;
}

void handler_record_free(HandlerRecord *handler) {
	buffer_free(&handler->code);
	buffer_free(&handler->line_sizes);
	free(handler->arguments.items);
	free(handler->locals.items);
	free(handler->globals.items);
	free(handler->line_marks.items);
}

uint32_t handler_record_line(const HandlerRecord *handler, size_t offset) {
	size_t marks = handler->line_marks.count;
	while (marks > 0 && handler->line_marks.items[marks - 1].offset > offset)
		marks--;
	return marks > 0 ? handler->line_marks.items[marks - 1].line : 0;
}

uint32_t handler_record_stored_line(const HandlerRecord *handler, size_t offset) {
	Reader r = reader_big_endian(buffer_bytes(&handler->line_sizes));
	uint32_t line = handler->source_line + 1U;
	for (size_t end = 0; reader_left(&r); line++) {
		size_t size = reader_u8(&r);
		end += size <= INT8_MAX ? size : (size & INT8_MAX) << 8 | reader_u8(&r);
		if (offset < end)
			break;
	}
	return line;
}

void script_record_release(ScriptRecord *script) {
	if (!script || --script->holders > 0)
		return;
	for (size_t i = 0; i < script->literals.count; i++)
		buffer_free(&script->literals.items[i].string);
	for (size_t i = 0; i < script->handlers.count; i++)
		handler_record_free(&script->handlers.items[i]);
	for (size_t i = 0; i < script->factories.count; i++)
		script_record_release(script->factories.items[i]);
	free(script->literals.items);
	free(script->handlers.items);
	free(script->factories.items);
	free(script->properties.items);
	free(script->globals.items);
	name_table_release(script->names);
	free(script);
}

ScriptRecord *script_context_find(const ScriptContext *context, uint32_t script_id) {
	if (script_id == 0 || script_id > context->scripts.count)
		return NULL;
	return context->scripts.items[script_id - 1];
}

void script_context_free(ScriptContext *context) {
	for (size_t i = 0; i < context->scripts.count; i++)
		script_record_release(context->scripts.items[i]);
	free(context->scripts.items);
	for (size_t i = 0; i < context->damage.count; i++)
		free(context->damage.items[i]);
	free(context->damage.items);
	name_table_release(context->names);
	*context = (ScriptContext){ 0 };
}
