#include "engines/director/lingo/script.h"

#include <stdlib.h>

#include "engines/director/lingo/probe.h"
#include "engines/director/lingo/vm/code.h"

static ScriptName *add_name(Script *script, Atom name) {
	ScriptName *slot = script_name(script, name);
	slot->name = name;
	return slot;
}

static void add_handlers(Vm *vm, Script *script) {
	const ScriptRecord *record = script->record;
	script->handler_count = (uint32_t)record->handlers.count;
	script->handlers = memory_new(script->handler_count, sizeof *script->handlers);
	for (uint32_t i = 0; i < script->handler_count; i++) {
		const HandlerRecord *source = &record->handlers.items[i];
		Atom name = atom_intern(vm, script_record_name(record, source->name));
		script->handlers[i] = (Handler){ .script = script, .record = source, .name = name };
		if (name != ATOM_NONE && !script_name(script, name)->handler)
			add_name(script, name)->handler = &script->handlers[i];
	}
}

static void add_properties(Vm *vm, Script *script) {
	const ScriptRecord *record = script->record;
	script->property_names = memory_new(record->properties.count, sizeof(Atom));
	for (size_t i = 0; i < record->properties.count && i < UINT16_MAX; i++) {
		Atom name = atom_intern(vm, script_record_name(record, record->properties.items[i]));
		bool is_receiver = name == ATOM_ME && script_is_factory(script);
		if (name == ATOM_NONE || is_receiver || script_name(script, name)->property >= 0)
			continue;
		add_name(script, name)->property = (int32_t)script->property_count;
		script->property_names[script->property_count++] = name;
	}
	script->ancestor = script_name(script, ATOM_ANCESTOR)->property;
	script->instance.count = (uint16_t)script->property_count;
	script->instance.properties = memory_new(script->property_count, sizeof(Value));
}

static void make_name_table(Script *script) {
	const ScriptRecord *record = script->record;
	uint32_t size = 1;
	while (size <= 2 * (record->handlers.count + record->properties.count))
		size *= 2;
	script->names = memory_new(size, sizeof *script->names);
	script->name_mask = size - 1;
	for (uint32_t i = 0; i < size; i++)
		script->names[i].property = -1;
}

/* Each byte of code may become an instruction of the VM's. */
static size_t record_weight(const ScriptRecord *record) {
	size_t weight = 0;
	for (size_t i = 0; i < record->handlers.count; i++)
		weight += sizeof(HandlerRecord) + record->handlers.items[i].code.size * sizeof(Op);
	for (size_t i = 0; i < record->literals.count; i++)
		weight += sizeof(Literal) + record->literals.items[i].string.size;
	return weight;
}

static void script_init(Vm *vm, Script *script, ScriptRecord *record) {
	script->instance.script = script;
	script->serial = ++vm->last_serial;
	script->record = script_record_retain(record);
	budget_weigh(vm, &script->weight, record_weight(record));
	make_name_table(script);
	add_handlers(vm, script);
	add_properties(vm, script);
}

static Script *new_alone(Vm *vm, ScriptRecord *record, Bytes name, Value member) {
	Script *script = container_new(vm, VALUE_SCRIPT, sizeof *script);
	script_init(vm, script, record);
	script->name = string_new(vm, name);
	script->member = value_retain(member);
	return script;
}

Script *script_new(Vm *vm, ScriptRecord *record, Bytes name, Value member) {
	Script *script = new_alone(vm, record, name, member);
	if (record->factories.count == 0)
		return script;
	List *factories = list_new(vm, VALUE_LIST, 0);
	for (size_t i = 0; i < record->factories.count; i++) {
		ScriptRecord *factory = record->factories.items[i];
		Bytes factory_name = script_record_name(factory, factory->factory_name);
		list_append(vm, factories, value_of(new_alone(vm, factory, factory_name, member)));
	}
	script->factories = value_of(factories);
	return script;
}

void script_free_code(Vm *vm, Script *script) {
	for (uint32_t i = 0; i < script->handler_count; i++) {
		code_free(vm, script->handlers[i].code);
		code_free(vm, script->handlers[i].nested_code);
	}
	budget_weigh(vm, &script->weight, 0);
	free(script->handlers);
	free(script->property_names);
	free(script->names);
	free(script->instance.properties);
	blob_release(script->packed);
	script_record_release(script->record);
}

/* Calls of the script's own handlers go by number, so they now reach the new ones. */
static Code *move_code(Code *code, Handler *handler, const Handler *old_handlers) {
	if (!code)
		return NULL;
	code->handler = handler;
	code->probe_memo = NULL;
	for (size_t i = 0; i < code->sites.count; i++) {
		Site *site = code->sites.items[i];
		if (site->local)
			site->local = handler->script->handlers + (site->local - old_handlers);
	}
	return code;
}

void script_replace_record(Vm *vm, Script *script, ScriptRecord *record, const uint32_t *places) {
	const Script old = *script;
	script->serial = ++vm->last_serial;
	script->record = script_record_retain(record);
	script->packed = NULL;
	make_name_table(script);
	add_handlers(vm, script);
	for (uint32_t i = 0; i < script->property_count; i++)
		add_name(script, script->property_names[i])->property = (int32_t)i;
	for (uint32_t i = 0; i < old.handler_count; i++) {
		Handler *handler = places[i] == HANDLER_DROPPED ? NULL : &script->handlers[places[i]];
		if (handler)
			handler->code = move_code(old.handlers[i].code, handler, old.handlers);
		else
			code_free(vm, old.handlers[i].code);
		code_free(vm, old.handlers[i].nested_code);
	}
	free(old.handlers);
	free(old.names);
	blob_release(old.packed);
	script_record_release(old.record);
	vm_relink(vm);
}

Handler *script_find_handler(const Script *script, Atom name) {
	if (name != ATOM_NONE)
		return script_name(script, name)->handler;
	return script->handler_count && script->handlers[0].name == ATOM_NONE ? script->handlers : NULL;
}

Script *script_find_factory(const Vm *vm, const Script *script, Atom name) {
	if (!value_is_list(script->factories))
		return NULL;
	const List *factories = value_as_list(script->factories);
	for (uint32_t i = 0; i < factories->count; i++) {
		if (value_type(factories->items[i]) != VALUE_SCRIPT)
			continue; /* Only in a damaged state. */
		Script *factory = value_as_script(factories->items[i]);
		Bytes own_name = script_record_name(factory->record, factory->record->factory_name);
		if (bytes_equal_ignoring_case(own_name, atom_bytes(vm, name)))
			return factory;
	}
	return NULL;
}

Instance *instance_new(Vm *vm, Script *script) {
	size_t size = sizeof(Instance) + script->property_count * sizeof(Value);
	Instance *instance = container_new(vm, VALUE_INSTANCE, size);
	instance->script = value_as_script(value_retain(value_of(script)));
	instance->id = vm_next_object_id(vm);
	instance->count = script->instance.count;
	instance->properties = (Value *)(instance + 1);
	return instance;
}

static inline Value *find_extra(Vm *vm, Instance *instance, Value key) {
	if (!value_is_prop_list(instance->extras))
		return NULL;
	PropEntry *entry = prop_list_find(vm, value_as_prop_list(instance->extras), key);
	return entry ? &entry->value : NULL;
}

Value *instance_ensure_extra(Vm *vm, Instance *instance, Value key) {
	Value *slot = find_extra(vm, instance, key);
	if (slot)
		return slot;
	if (!value_is_prop_list(instance->extras))
		value_store(vm, &instance->extras, value_of(prop_list_new(vm, 0)));
	PropList *extras = value_as_prop_list(instance->extras);
	prop_list_append(vm, extras, value_retain(key), VOID_VALUE);
	return &extras->entries[extras->count - 1].value;
}

inline Value *instance_own_property(Vm *vm, Instance *instance, Atom name) {
	int32_t index = script_name(instance->script, name)->property;
	return index >= 0 ? instance->properties + index : find_extra(vm, instance, value_symbol(name));
}

inline Value instance_ancestor(Vm *vm, Instance *instance) {
	/* NOLINTBEGIN(clang-analyzer-core.NullDereference): `properties` is never NULL. */
	if (instance->script->ancestor >= 0)
		return instance->properties[instance->script->ancestor];
	/* NOLINTEND(clang-analyzer-core.NullDereference) */
	const Value *slot = find_extra(vm, instance, value_symbol(ATOM_ANCESTOR));
	return slot ? *slot : VOID_VALUE;
}

static inline Instance *next_in_chain(Vm *vm, Instance *instance) {
	Value ancestor = instance_ancestor(vm, instance);
	return value_is_instance(ancestor) ? value_as_instance(ancestor) : NULL;
}

Value *instance_find_property(Vm *vm, Instance *instance, Atom name) {
	for (int i = 0; instance && i < ANCESTOR_LIMIT; i++, instance = next_in_chain(vm, instance)) {
		Value *slot = instance_own_property(vm, instance, name);
		if (slot)
			return slot;
	}
	return NULL;
}

Value *instance_ensure_property(Vm *vm, Instance *instance, Atom name) {
	Value *slot = instance_find_property(vm, instance, name);
	return slot ? slot : instance_ensure_extra(vm, instance, value_symbol(name));
}

Handler *instance_find_handler(Vm *vm, Instance *instance, Atom name, Instance **owner) {
	for (int i = 0; instance && i < ANCESTOR_LIMIT; i++, instance = next_in_chain(vm, instance)) {
		Handler *handler = script_name(instance->script, name)->handler;
		if (handler) {
			*owner = instance;
			return handler;
		}
	}
	return NULL;
}
