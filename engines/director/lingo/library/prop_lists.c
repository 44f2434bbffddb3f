/* What property lists do by key. These rows replace those of lists.c for the type. */
#include "engines/director/lingo/library/lists.h"

static Step make_prop_list(Vm *vm, Call *call) {
	PropList *list = prop_list_new(vm, (call->argc + 1) / 2);
	for (uint32_t i = 0; i < call->argc; i += 2) {
		prop_list_append(vm, list, value_retain(call->args[i]),
		                 value_retain(call_argument(call, i + 1)));
	}
	return call_return(call, value_of(list));
}

static PropEntry *find_entry(Vm *vm, const Call *call) {
	return prop_list_find(vm, value_as_prop_list(call->args[0]), call->args[1]);
}

static uint32_t index_of(const Call *call, const PropEntry *entry) {
	return (uint32_t)(entry - value_as_prop_list(call->args[0])->entries);
}

static Step add_prop(Vm *vm, Call *call) {
	PropList *list = value_as_prop_list(call->args[0]);
	if (!list_has_room(vm, list->count))
		return STEP_ERROR;
	Walk walk = { .vm = vm };
	Value key = value_retain(call->args[1]), value = value_retain(call->args[2]);
	if (list->sorted)
		prop_list_insert(vm, list, sorted_place(&walk, call->args[0], key, true), key, value);
	else
		prop_list_append(vm, list, key, value);
	return list_changed(&walk);
}

static Step get_prop(Vm *vm, Call *call) {
	const PropEntry *entry = find_entry(vm, call);
	if (entry)
		return call_return(call, value_retain(entry->value));
	return call->variant == PROPERTY_REQUIRED ? error_no_property(vm, call->args[1]) : STEP_DONE;
}

static Step set_prop(Vm *vm, Call *call) {
	PropEntry *entry = find_entry(vm, call);
	if (!entry && call->variant == PROPERTY_REQUIRED)
		return error_no_property(vm, call->args[1]);
	if (!entry)
		return add_prop(vm, call);
	value_store(vm, &entry->value, value_retain(call->args[2]));
	vm_changed(vm);
	return STEP_DONE;
}

/* In `list[x]`, a number is a position and anything else is a key. */
static Step get_at(Vm *vm, Call *call) {
	return value_is_number(call->args[1]) ? list_get_at(vm, call) : get_prop(vm, call);
}

static Step set_at(Vm *vm, Call *call) {
	return value_is_number(call->args[1]) ? list_set_at(vm, call) : set_prop(vm, call);
}

static Step get_prop_at(Vm *vm, Call *call) {
	const PropList *list = value_as_prop_list(call->args[0]);
	uint32_t index;
	if (!argument_index(vm, call->args[1], list->count, &index))
		return STEP_ERROR;
	return call_return(call, value_retain(list->entries[index].key));
}

static Step find_pos(Vm *vm, Call *call) {
	const PropEntry *entry = find_entry(vm, call);
	return entry ? call_return(call, value_integer((int32_t)index_of(call, entry) + 1)) : STEP_DONE;
}

static Step delete_prop(Vm *vm, Call *call) {
	const PropEntry *entry = find_entry(vm, call);
	if (entry)
		prop_list_remove(vm, value_as_prop_list(call->args[0]), index_of(call, entry));
	return list_report_deletion(vm, call, entry != NULL);
}

/* `list.name`, read or written. Unlike with brackets, the key must be there. */
static Step use_name(Vm *vm, Call *call) {
	PropEntry *entry =
	    prop_list_find(vm, value_as_prop_list(call->args[0]), value_symbol(call->name));
	if (!entry)
		return error_no_property(vm, value_symbol(call->name));
	if (call->argc == 1)
		return call_return(call, value_retain(entry->value));
	value_store(vm, &entry->value, value_retain(call->args[1]));
	return STEP_DONE;
}

static const Builtin METHODS[] = {
	{ "addProp", V_LISTS, V_OPEN, 3, 3, add_prop, 0 },
	{ "deleteProp", V_LISTS, V_OPEN, 2, 2, delete_prop, 0 },
	{ "findPos", V_LISTS, V_OPEN, 2, 2, find_pos, 0 },
	{ "getaProp", V_LISTS, V_OPEN, 2, 2, get_prop, PROPERTY_OPTIONAL },
	{ "getProp", V_LISTS, V_OPEN, 2, 2, get_prop, PROPERTY_REQUIRED },
	{ "getAt", V_LISTS, V_OPEN, 2, 2, get_at, PROPERTY_OPTIONAL },
	{ "getPropAt", V_LISTS, V_OPEN, 2, 2, get_prop_at, 0 },
	{ "setaProp", V_LISTS, V_OPEN, 3, 3, set_prop, PROPERTY_OPTIONAL },
	{ "setProp", V_LISTS, V_OPEN, 3, 3, set_prop, PROPERTY_REQUIRED },
	{ "setAt", V_LISTS, V_OPEN, 3, 3, set_at, PROPERTY_OPTIONAL },
};

static const Property PROPERTIES[] = {
	{ NULL, V_LISTS, V_OPEN, use_name, use_name, 0 },
};

static const Builtin BUILTINS[] = {
	{ "propList", V_DOTS, V_OPEN, 0, ARGS_ANY, make_prop_list, 0 },
};

void prop_lists_register(Vm *vm) {
	ADD_BUILTINS(vm, VALUE_PROP_LIST, METHODS);
	ADD_PROPERTIES(vm, VALUE_PROP_LIST, PROPERTIES);
	ADD_BUILTINS(vm, SCOPE_GLOBAL, BUILTINS);
}
