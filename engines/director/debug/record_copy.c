#include "engines/director/debug/record_copy.h"

void record_copy_names(const NameList *names, NameList *copy) {
	copy->count = 0;
	for (size_t i = 0; i < names->count; i++)
		ARRAY_PUSH(*copy, names->items[i]);
}

HandlerRecord record_copy_handler(const HandlerRecord *handler) {
	HandlerRecord copy = { .name = handler->name, .source_line = handler->source_line };
	buffer_append(&copy.code, buffer_bytes(&handler->code));
	buffer_append(&copy.line_sizes, buffer_bytes(&handler->line_sizes));
	record_copy_names(&handler->arguments, &copy.arguments);
	record_copy_names(&handler->locals, &copy.locals);
	record_copy_names(&handler->globals, &copy.globals);
	for (size_t i = 0; i < handler->line_marks.count; i++)
		ARRAY_PUSH(copy.line_marks, handler->line_marks.items[i]);
	return copy;
}

static Literal copy_literal(const Literal *literal) {
	Literal copy = *literal;
	copy.string = (Buffer){ 0 };
	buffer_append(&copy.string, buffer_bytes(&literal->string));
	return copy;
}

ScriptRecord *record_copy_script(const ScriptRecord *script) {
	NameTable *names = name_table_new();
	for (uint32_t id = 0; id < script->names->names.count; id++)
		name_table_add(names, script_record_name(script, id));
	ScriptRecord *copy = script_record_new(script->version, names);
	name_table_release(names);
	copy->flags = script->flags;
	copy->is_javascript = script->is_javascript;
	copy->factory_name = script->factory_name;
	record_copy_names(&script->properties, &copy->properties);
	record_copy_names(&script->globals, &copy->globals);
	for (size_t i = 0; i < script->literals.count; i++)
		ARRAY_PUSH(copy->literals, copy_literal(&script->literals.items[i]));
	for (size_t i = 0; i < script->handlers.count; i++)
		ARRAY_PUSH(copy->handlers, record_copy_handler(&script->handlers.items[i]));
	for (size_t i = 0; i < script->factories.count; i++)
		ARRAY_PUSH(copy->factories, script_record_retain(script->factories.items[i]));
	return copy;
}
