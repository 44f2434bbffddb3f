/* Instances and scripts, which the list functions see as property lists. */
#include "engines/director/lingo/library/lists.h"

/* The declared properties, then those added later. An ancestor's are left out. */
static uint32_t property_count(const Instance *instance) {
	bool has_extras = value_is_prop_list(instance->extras);
	return instance->script->property_count + (has_extras ? sequence_count(instance->extras) : 0);
}

static PropEntry property_at(const Instance *instance, uint32_t index) {
	const Script *script = instance->script;
	if (index >= script->property_count)
		return value_as_prop_list(instance->extras)->entries[index - script->property_count];
	return (PropEntry){ value_symbol(script->property_names[index]), instance->properties[index] };
}

static bool argument_property_at(Vm *vm, const Call *call, PropEntry *entry) {
	const Instance *instance = value_as_instance(call->args[0]);
	uint32_t index;
	if (!argument_index(vm, call->args[1], property_count(instance), &index))
		return false;
	*entry = property_at(instance, index);
	return true;
}

static Step count(Vm *vm, Call *call) {
	(void)vm;
	return call_return(call,
	                   value_integer((int32_t)property_count(value_as_instance(call->args[0]))));
}

static Step get_prop_at(Vm *vm, Call *call) {
	PropEntry entry;
	return argument_property_at(vm, call, &entry) ? call_return(call, value_retain(entry.key))
	                                              : STEP_ERROR;
}

static Step get_prop(Vm *vm, Call *call) {
	Atom name;
	if (!argument_name(vm, call->args[1], &name))
		return STEP_ERROR;
	const Value *slot = instance_find_property(vm, value_as_instance(call->args[0]), name);
	if (slot)
		return call_return(call, value_retain(*slot));
	return call->variant == PROPERTY_REQUIRED ? error_no_property(vm, call->args[1]) : STEP_DONE;
}

static Step get_at(Vm *vm, Call *call) {
	if (!value_is_number(call->args[1]))
		return get_prop(vm, call);
	PropEntry entry;
	return argument_property_at(vm, call, &entry) ? call_return(call, value_retain(entry.value))
	                                              : STEP_ERROR;
}

static Step set_prop(Vm *vm, Call *call) {
	PropEntry entry = { .key = call->args[1] };
	Atom name;
	if ((value_is_number(entry.key) && !argument_property_at(vm, call, &entry)) ||
	    !argument_name(vm, entry.key, &name))
		return STEP_ERROR;
	Instance *instance = value_as_instance(call->args[0]);
	if (call->variant == PROPERTY_REQUIRED && !instance_find_property(vm, instance, name))
		return error_no_property(vm, entry.key);
	/* `object[#ancestor] = VOID` leaves it its ancestor; Habbo's chains of classes rely on that. */
	if (name == ATOM_ANCESTOR && value_is_void(call->args[2]))
		return STEP_DONE;
	value_store(vm, instance_ensure_property(vm, instance, name), value_retain(call->args[2]));
	vm_changed(vm);
	return STEP_DONE;
}

static Step find_pos(Vm *vm, Call *call) {
	const Instance *instance = value_as_instance(call->args[0]);
	for (uint32_t i = 0; i < property_count(instance); i++) {
		if (lingo_keys_match(vm, property_at(instance, i).key, call->args[1]))
			return call_return(call, value_integer((int32_t)i + 1));
	}
	return STEP_DONE;
}

static Step has_handler(Vm *vm, Call *call) {
	Atom name;
	if (!argument_name(vm, call->args[1], &name))
		return STEP_ERROR;
	Instance *owner;
	return call_return(call, value_boolean(instance_find_handler(
	                             vm, value_as_instance(call->args[0]), name, &owner)));
}

static Step list_handlers(Vm *vm, Call *call) {
	const Script *script = value_as_instance(call->args[0])->script;
	List *names = list_new(vm, VALUE_LIST, script->handler_count);
	for (uint32_t i = 0; i < script->handler_count; i++) {
		if (script->handlers[i].name != ATOM_NONE)
			list_append(vm, names, value_symbol(script->handlers[i].name));
	}
	return call_return(call, value_of(names));
}

static Step get_script(Vm *vm, Call *call) {
	(void)vm;
	return call_return(call, value_retain(value_of(value_as_instance(call->args[0])->script)));
}

static const Builtin METHODS[] = {
	{ "count", V_LISTS, V_OPEN, 1, 1, count, 0 },
	{ "findPos", V_LISTS, V_OPEN, 2, 2, find_pos, 0 },
	{ "getaProp", V_LISTS, V_OPEN, 2, 2, get_prop, PROPERTY_OPTIONAL },
	{ "getProp", V_LISTS, V_OPEN, 2, 2, get_prop, PROPERTY_REQUIRED },
	{ "getAt", V_LISTS, V_OPEN, 2, 2, get_at, PROPERTY_OPTIONAL },
	{ "getPropAt", V_LISTS, V_OPEN, 2, 2, get_prop_at, 0 },
	{ "setaProp", V_LISTS, V_OPEN, 3, 3, set_prop, PROPERTY_OPTIONAL },
	{ "setProp", V_LISTS, V_OPEN, 3, 3, set_prop, PROPERTY_REQUIRED },
	{ "setAt", V_LISTS, V_OPEN, 3, 3, set_prop, PROPERTY_OPTIONAL },
	{ "handler", 800, V_OPEN, 2, 2, has_handler, 0 },
	{ "handlers", 800, V_OPEN, 1, 1, list_handlers, 0 },
};

static const Property PROPERTIES[] = {
	{ "script", V_LISTS, V_OPEN, get_script, NULL, 0 },
};

void objects_register(Vm *vm) {
	ADD_BUILTINS(vm, VALUE_INSTANCE, METHODS);
	ADD_BUILTINS(vm, VALUE_SCRIPT, METHODS);
	ADD_PROPERTIES(vm, VALUE_INSTANCE, PROPERTIES);
	ADD_PROPERTIES(vm, VALUE_SCRIPT, PROPERTIES);
}
