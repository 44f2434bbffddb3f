/* Linear lists, and the functions that treat all lists, points and rects as rows of values. */
#include "engines/director/lingo/library/lists.h"

static const uint32_t NOT_FOUND = UINT32_MAX;

bool argument_index(Vm *vm, Value position, uint32_t count, uint32_t *index) {
	int32_t number;
	if (!argument_integer(vm, position, &number))
		return false;
	*index = (uint32_t)number - 1;
	return *index < count || vm_fail(vm, "Index out of range");
}

bool list_has_room(Vm *vm, uint32_t count) {
	return count < LIST_COUNT_LIMIT ||
	       vm_fail(vm, "List is too large: one may have %d items", LIST_COUNT_LIMIT);
}

Step error_no_property(Vm *vm, Value key) {
	return error_about(vm, "Property not found", key);
}

Step list_changed(const Walk *walk) {
	vm_changed(walk->vm);
	return step_of(!walk->failed);
}

Step list_report_deletion(Vm *vm, Call *call, bool deleted) {
	vm_changed(vm);
	return call_return(call, call->is_command ? VOID_VALUE : value_boolean(deleted));
}

static Step make_list(Vm *vm, Call *call) {
	return call_return(call, list_of(vm, VALUE_LIST, call->args, call->argc));
}

static Step count(Vm *vm, Call *call) {
	(void)vm;
	return call_return(call, value_integer((int32_t)sequence_count(call->args[0])));
}

Step list_get_at(Vm *vm, Call *call) {
	uint32_t index;
	if (!argument_index(vm, call->args[1], sequence_count(call->args[0]), &index))
		return STEP_ERROR;
	return call_return(call, value_retain(sequence_item(call->args[0], index)));
}

static Step get_a_prop(Vm *vm, Call *call) {
	Value position = call->args[1];
	if (!value_is_number(position) || value_as_number(position) < 1 ||
	    value_as_number(position) > sequence_count(call->args[0]))
		return STEP_DONE;
	return list_get_at(vm, call);
}

static Step get_last(Vm *vm, Call *call) {
	(void)vm;
	uint32_t total = sequence_count(call->args[0]);
	return total ? call_return(call, value_retain(sequence_item(call->args[0], total - 1)))
	             : STEP_DONE;
}

/* Reads a position at which an item will go, and fills any gap before it with zeros. */
static bool make_way(Vm *vm, List *list, Value position, uint32_t *index) {
	if (!argument_index(vm, position, INT32_MAX, index) || !list_has_room(vm, *index))
		return false;
	budget_charge_work(vm, *index > list->count ? *index - list->count : 0);
	while (list->count < *index)
		list_append(vm, list, value_integer(0));
	list->sorted = false;
	return true;
}

Step list_set_at(Vm *vm, Call *call) {
	Value list = call->args[0];
	uint32_t index;
	if (value_is_list(list) ? !make_way(vm, value_as_list(list), call->args[1], &index)
	                        : !argument_index(vm, call->args[1], sequence_count(list), &index))
		return STEP_ERROR;
	if (index == sequence_count(list))
		list_append(vm, value_as_list(list), value_retain(call->args[2]));
	else
		value_store(vm, sequence_slot(list, index), value_retain(call->args[2]));
	vm_changed(vm);
	return STEP_DONE;
}

static Step add_at(Vm *vm, Call *call) {
	List *list = value_as_list(call->args[0]);
	uint32_t index;
	if (!list_has_room(vm, list->count) || !make_way(vm, list, call->args[1], &index))
		return STEP_ERROR;
	list_insert(vm, list, index, value_retain(call->args[2]));
	vm_changed(vm);
	return STEP_DONE;
}

static Step add(Vm *vm, Call *call) {
	List *list = value_as_list(call->args[0]);
	if (!list_has_room(vm, list->count))
		return STEP_ERROR;
	Walk walk = { .vm = vm };
	Value item = call->args[1];
	uint32_t index = list->sorted ? sorted_place(&walk, call->args[0], item, true) : list->count;
	list_insert(vm, list, index, value_retain(item));
	return list_changed(&walk);
}

static Step append(Vm *vm, Call *call) {
	value_as_list(call->args[0])->sorted = false;
	return add(vm, call);
}

static void remove_item(Vm *vm, Value list, uint32_t index) {
	if (value_is_prop_list(list))
		prop_list_remove(vm, value_as_prop_list(list), index);
	else
		list_remove(vm, value_as_list(list), index);
	vm_changed(vm);
}

static Step delete_at(Vm *vm, Call *call) {
	uint32_t index;
	if (!argument_index(vm, call->args[1], sequence_count(call->args[0]), &index))
		return STEP_ERROR;
	remove_item(vm, call->args[0], index);
	return STEP_DONE;
}

static Step delete_all(Vm *vm, Call *call) {
	if (value_is_prop_list(call->args[0]))
		prop_list_clear(vm, value_as_prop_list(call->args[0]));
	else
		list_clear(vm, value_as_list(call->args[0]));
	vm_changed(vm);
	return STEP_DONE;
}

/* Numbers and strings sort into one another unreliably, so a list with both is searched in full. */
static bool can_bisect(Value sequence, Value wanted) {
	if (!value_is_list(sequence) || !sequence_is_sorted(sequence) || !sequence_count(sequence))
		return false;
	ValueType type = value_type(wanted);
	return value_is_among(wanted, SCALAR_TYPES) && value_type(sequence_item(sequence, 0)) == type &&
	       value_type(sequence_item(sequence, sequence_count(sequence) - 1)) == type;
}

/* Most lists hold values of one type, which need none of the general rules. */
static inline bool is_match(Walk *walk, Value item, Value wanted) {
	if ((value_is_integer(item) && value_is_integer(wanted)) ||
	    (value_is_symbol(item) && value_is_symbol(wanted)) || value_is_instance(wanted))
		return value_same(item, wanted);
	if (value_is_string(item) && value_is_string(wanted))
		return string_bytes(item).size == string_bytes(wanted).size &&
		       string_hash(item) == string_hash(wanted) &&
		       bytes_equal(string_bytes(item), string_bytes(wanted));
	return item_matches(walk, item, wanted);
}

/* Passes over the first items for as long as they are other integers, or other symbols. */
static uint32_t skip_others(const List *list, Value wanted) {
	uint32_t index = 0;
	/* Only the lower half of their bits differs. */
	while (index < list->count && (list->items[index].bits ^ wanted.bits) - 1 < UINT32_MAX)
		index++;
	return index;
}

static uint32_t find_item(Walk *walk, Value sequence, Value wanted) {
	uint32_t start = 0, index = 0, end = sequence_count(sequence);
	if (can_bisect(sequence, wanted)) {
		start = index = sorted_place(walk, sequence, wanted, false);
		end = sorted_place(walk, sequence, wanted, true);
	} else if (value_is_list(sequence) && (value_is_integer(wanted) || value_is_symbol(wanted))) {
		index = skip_others(value_as_list(sequence), wanted);
	}
	while (index < end && !is_match(walk, sequence_item(sequence, index), wanted))
		index++;
	budget_charge_work(walk->vm, index - start);
	return index < end ? index : NOT_FOUND;
}

typedef enum { FIND_POSITION, FIND_KEY, FIND_POSITION_OR_VOID, FIND_AND_DELETE } Finding;

static Step find(Vm *vm, Call *call) {
	Value list = call->args[0];
	Walk walk = { .vm = vm };
	uint32_t index = find_item(&walk, list, call->args[1]);
	bool found = index != NOT_FOUND;
	if (walk.failed)
		return STEP_ERROR;
	if (call->variant == FIND_AND_DELETE) {
		if (found)
			remove_item(vm, list, index);
		return list_report_deletion(vm, call, found);
	}
	if (found && call->variant == FIND_KEY && value_is_prop_list(list))
		return call_return(call, value_retain(value_as_prop_list(list)->entries[index].key));
	if (!found && call->variant == FIND_POSITION_OR_VOID)
		return STEP_DONE;
	return call_return(call, value_integer(found ? (int32_t)index + 1 : 0));
}

/* Where the value is, or where `add` would put it. */
static Step find_pos_near(Vm *vm, Call *call) {
	Value list = call->args[0], wanted = call->args[1];
	Walk walk = { .vm = vm };
	uint32_t index = NOT_FOUND;
	if (sequence_is_sorted(list)) {
		index = sorted_place(&walk, list, wanted, false);
	} else if (value_is_list(list)) {
		index = find_item(&walk, list, wanted);
	} else {
		const PropEntry *entry = prop_list_find(vm, value_as_prop_list(list), wanted);
		if (entry)
			index = (uint32_t)(entry - value_as_prop_list(list)->entries);
	}
	call->result = value_integer((int32_t)(index == NOT_FOUND ? sequence_count(list) : index) + 1);
	return step_of(!walk.failed);
}

static Step sort(Vm *vm, Call *call) {
	Walk walk = { .vm = vm };
	sequence_sort(&walk, call->args[0]);
	return list_changed(&walk);
}

enum { COPIED_TYPES = SEQUENCE_TYPES | RECORD_TYPES };

/* After a failure the copy is incomplete, but safe to release. */
static Value copy_of(Walk *walk, Value value) {
	if (!value_is_object(value) || !value_is_among(value, COPIED_TYPES))
		return value_retain(value);
	uint32_t total = sequence_count(value);
	if (!walk_enter_copy(walk, total))
		return VOID_VALUE;
	Value result;
	if (value_is_prop_list(value)) {
		const PropList *original = value_as_prop_list(value);
		PropList *copy = prop_list_new(walk->vm, total);
		for (const PropEntry *entry = original->entries; copy->count < total; entry++)
			prop_list_append(walk->vm, copy, value_retain(entry->key), copy_of(walk, entry->value));
		copy->sorted = original->sorted;
		result = value_of(copy);
	} else {
		const List *original = value_as_list(value);
		List *copy = list_new(walk->vm, value_type(value), total);
		for (uint32_t i = 0; i < total; i++)
			copy->items[copy->count++] = copy_of(walk, original->items[i]);
		copy->sorted = original->sorted;
		result = value_of(copy);
	}
	walk_leave(walk);
	return result;
}

static Step duplicate(Vm *vm, Call *call) {
	Walk walk = { .vm = vm };
	Value copy = copy_of(&walk, call->args[0]);
	if (!walk.failed)
		return call_return(call, copy);
	value_release(vm, copy);
	return STEP_ERROR;
}

typedef enum { EXTREME_LEAST, EXTREME_GREATEST } Extreme;

/* Of equal values, `min` gives the first and `max` the last. */
static Step extreme(Vm *vm, Call *call) {
	bool of_list = call->argc == 1 && value_is_sequence(call->args[0]);
	uint32_t total = of_list ? sequence_count(call->args[0]) : call->argc;
	Walk walk = { .vm = vm };
	Value best = value_integer(0);
	budget_charge_work(vm, total);
	for (uint32_t i = 0; i < total; i++) {
		Value item = of_list ? sequence_item(call->args[0], i) : call->args[i];
		bool confused =
		    vm->profile.extremes_confuse_void && (value_is_void(best) || value_is_void(item));
		bool is_less = confused || quick_order(&walk, item, best) < 0;
		if (i == 0 || is_less == (call->variant == EXTREME_LEAST))
			best = item;
	}
	return walk.failed ? STEP_ERROR : call_return(call, value_retain(best));
}

static const Builtin SEQUENCE_METHODS[] = {
	{ "count", V_LISTS, V_OPEN, 1, 1, count, 0 },
	{ "getAt", V_LISTS, V_OPEN, 2, 2, list_get_at, 0 },
	{ "setAt", V_LISTS, V_OPEN, 3, 3, list_set_at, 0 },
	{ "getaProp", V_LISTS, V_OPEN, 2, 2, get_a_prop, 0 },
	{ "getProp", V_LISTS, V_OPEN, 2, 2, list_get_at, 0 },
	{ "setaProp", V_LISTS, V_OPEN, 3, 3, list_set_at, 0 },
	{ "setProp", V_LISTS, V_OPEN, 3, 3, list_set_at, 0 },
	{ "getLast", V_LISTS, V_OPEN, 1, 1, get_last, 0 },
	{ "getPos", V_LISTS, V_OPEN, 2, 2, find, FIND_POSITION },
	{ "getOne", V_LISTS, V_OPEN, 2, 2, find, FIND_KEY },
	{ "duplicate", V_LISTS, V_OPEN, 1, 1, duplicate, 0 },
};

static const Builtin GROWING_METHODS[] = {
	{ "deleteAt", V_LISTS, V_OPEN, 2, 2, delete_at, 0 },
	{ "deleteOne", V_LISTS, V_OPEN, 2, 2, find, FIND_AND_DELETE },
	{ "deleteAll", 600, V_OPEN, 1, 1, delete_all, 0 },
	{ "findPosNear", V_LISTS, V_OPEN, 2, 2, find_pos_near, 0 },
	{ "sort", V_LISTS, V_OPEN, 1, 1, sort, 0 },
};

static const Builtin LINEAR_METHODS[] = {
	{ "add", V_LISTS, V_OPEN, 2, 2, add, 0 },
	{ "addAt", V_LISTS, V_OPEN, 3, 3, add_at, 0 },
	{ "append", V_LISTS, V_OPEN, 2, 2, append, 0 },
	{ "deleteProp", V_LISTS, V_OPEN, 2, 2, delete_at, 0 },
	{ "findPos", V_LISTS, V_OPEN, 2, 2, find, FIND_POSITION_OR_VOID },
};

static const Builtin RECORD_METHODS[] = {
	{ "duplicate", V_DOTS, V_OPEN, 1, 1, duplicate, 0 },
};

static const Builtin BUILTINS[] = {
	{ "list", V_LISTS, V_OPEN, 0, ARGS_ANY, make_list, 0 },
	{ "min", V_LISTS, V_OPEN, 1, ARGS_ANY, extreme, EXTREME_LEAST },
	{ "max", V_LISTS, V_OPEN, 1, ARGS_ANY, extreme, EXTREME_GREATEST },
};

/* Other lists need no such rows: the VM reads their `x.name` as `name(x)`. */
static const Property KEYED_PROPERTIES[] = {
	{ "count", V_LISTS, V_OPEN, count, NULL, 0 },
	{ "min", V_DOTS, V_OPEN, extreme, NULL, EXTREME_LEAST },
	{ "max", V_DOTS, V_OPEN, extreme, NULL, EXTREME_GREATEST },
};

void lists_register(Vm *vm) {
	uint32_t growing = TYPE_BIT(VALUE_LIST) | TYPE_BIT(VALUE_PROP_LIST);
	library_add_methods(vm, SEQUENCE_TYPES, SEQUENCE_METHODS, COUNT_OF(SEQUENCE_METHODS));
	library_add_methods(vm, growing, GROWING_METHODS, COUNT_OF(GROWING_METHODS));
	library_add_methods(vm, RECORD_TYPES, RECORD_METHODS, COUNT_OF(RECORD_METHODS));
	ADD_BUILTINS(vm, VALUE_LIST, LINEAR_METHODS);
	ADD_BUILTINS(vm, SCOPE_GLOBAL, BUILTINS);
	ADD_PROPERTIES(vm, VALUE_PROP_LIST, KEYED_PROPERTIES);
}
