/* An object is described in two parts. Where it is first met comes its shell, which is enough to
 * make it; its contents follow later, from a queue. So no depth of nesting needs recursion. */
#include "engines/director/lingo/sync.h"

#include <stdlib.h>

#include "engines/director/lingo/packed.h"

enum {
	SYNC_VERSION = 2,
	/* A small state could name one long string or script again and again, and each is copied. So a
	 * load may take only so many times what scripts may hold. */
	LOADED_SIZE_FACTOR = 8,
};

void atom_sync(Vm *vm, Serializer *s, Atom *atom) {
	sync_u32(s, atom);
	if (s->loading) {
		bool known = sync_check(s, *atom < vm->sync->atoms.count, "a symbol");
		*atom = known ? vm->sync->atoms.items[*atom] : ATOM_NONE;
	}
}

static Value sync_immediate(Vm *vm, Serializer *s, ValueType type, Value value) {
	if (type == VALUE_VOID) {
		bool unanswered = !value_is_void(value);
		sync_bool(s, &unanswered);
		return unanswered ? UNANSWERED_VALUE : VOID_VALUE;
	}
	if (type == VALUE_SYMBOL) {
		Atom atom = value_as_symbol(value);
		atom_sync(vm, s, &atom);
		return value_symbol(atom);
	}
	if (type == VALUE_FLOAT) {
		double real = value_as_float(value);
		sync_double(s, &real);
		return value_float(real);
	}
	int32_t number = value_as_integer(value);
	sync_i32(s, &number);
	if (type != VALUE_MEMBER)
		return value_immediate(type, number);
	uint16_t cast = value_member_cast(value);
	sync_u16(s, &cast);
	return value_member(cast, number);
}

static Value sync_host_shell(Vm *vm, Serializer *s, Value value) {
	const HostObject *object = value_as_object(value);
	Bytes name = sync_bytes(s, s->loading ? (Bytes){ 0 } : bytes_of_text(object->class->name));
	if (!s->loading)
		return value;
	for (size_t i = 0; i < vm->classes.count; i++) {
		if (bytes_equal(bytes_of_text(vm->classes.items[i]->name), name))
			return value_of(host_object_new(vm, vm->classes.items[i]));
	}
	sync_check(s, false, "an unknown kind of object");
	return VOID_VALUE;
}

static Value sync_object(Vm *vm, Serializer *s, ValueType type, Value value);

static Value sync_instance_shell(Vm *vm, Serializer *s, Value value) {
	Value script = s->loading ? VOID_VALUE : value_of(value_as_instance(value)->script);
	script = sync_object(vm, s, VALUE_SCRIPT, script);
	if (!s->loading)
		return value;
	return s->failed ? VOID_VALUE : value_of(instance_new(vm, value_as_script(script)));
}

static Value sync_shell(Vm *vm, Serializer *s, ValueType type, Value value) {
	switch (type) {
	case VALUE_STRING:
		return packed_sync_string(vm, s, value);
	case VALUE_SCRIPT:
		return packed_sync_script(vm, s, value_as_script(value));
	case VALUE_INSTANCE:
		return sync_instance_shell(vm, s, value);
	case VALUE_HOST_OBJECT:
		return sync_host_shell(vm, s, value);
	case VALUE_PROP_LIST:
		return s->loading ? value_of(prop_list_new(vm, 0)) : value;
	default:
		return s->loading ? value_of(list_new(vm, type, 0)) : value;
	}
}

/* Borrowed. An object that has been met is its number plus one; a new one is 0 and its shell. */
static Value sync_object(Vm *vm, Serializer *s, ValueType type, Value value) {
	SyncSession *session = vm->sync;
	uint64_t number = s->loading ? 0 : map_get(&session->numbers, value.bits);
	sync_u64(s, &number);
	if (number) {
		bool known = number <= session->objects.count &&
		             value_type(session->objects.items[number - 1]) == type;
		return sync_check(s, known, "an object's number") ? session->objects.items[number - 1]
		                                                  : VOID_VALUE;
	}
	value = sync_shell(vm, s, type, value);
	sync_check(s, !s->loading || vm->heap.size / LOADED_SIZE_FACTOR <= vm->budget.limit,
	           "the size of what scripts hold");
	/* Held when saving too, as a host may show a value that it then frees. */
	ARRAY_PUSH(session->objects, s->loading ? value : value_retain(value));
	if (!s->loading)
		map_put(&session->numbers, value.bits, session->objects.count);
	return value;
}

/* Released states may hold longer lists than a script can now make. */
enum { SAVED_COUNT_LIMIT = 1 << 25 };

static bool has_right_length(const List *list) {
	switch (list->container.object.type) {
	case VALUE_POINT:
		return list->count == 2;
	case VALUE_RECT:
	case VALUE_DATE:
		return list->count == 4;
	case VALUE_COLOR:
		return list->count == 1 || list->count == 3;
	default:
		return list->count <= SAVED_COUNT_LIMIT;
	}
}

static void fill_list(Vm *vm, Serializer *s, List *list) {
	sync_bool(s, &list->sorted);
	size_t count = sync_count(s, list->count);
	for (size_t i = 0; i < count && !s->failed; i++) {
		if (s->loading)
			list_append(vm, list, VOID_VALUE);
		value_sync(vm, s, &list->items[i]);
	}
	sync_check(s, has_right_length(list), "a list's length");
}

static void fill_prop_list(Vm *vm, Serializer *s, PropList *list) {
	sync_bool(s, &list->sorted);
	size_t count = sync_count(s, list->count);
	for (size_t i = 0; i < count && sync_check(s, count <= SAVED_COUNT_LIMIT, "a list's length");
	     i++) {
		PropEntry entry = s->loading ? (PropEntry){ 0 } : list->entries[i];
		value_sync(vm, s, &entry.key);
		value_sync(vm, s, &entry.value);
		if (s->loading)
			prop_list_append(vm, list, entry.key, entry.value);
	}
}

static void fill_instance(Vm *vm, Serializer *s, Instance *instance) {
	sync_u32(s, &instance->id);
	sync_bool(s, &instance->disposed);
	for (uint32_t i = 0; i < instance->count; i++)
		value_sync(vm, s, &instance->properties[i]);
	value_sync(vm, s, &instance->extras);
	sync_check(s, value_is_void(instance->extras) || value_is_prop_list(instance->extras),
	           "an object's properties");
}

static void fill(Vm *vm, Serializer *s, Value value) {
	HostObject *object = value_as_object(value);
	switch (value_type(value)) {
	case VALUE_STRING:
		break;
	case VALUE_SCRIPT:
		value_sync(vm, s, &value_as_script(value)->member);
		value_sync(vm, s, &value_as_script(value)->factories);
		fill_instance(vm, s, value_as_instance(value));
		break;
	case VALUE_INSTANCE:
		fill_instance(vm, s, value_as_instance(value));
		break;
	case VALUE_HOST_OBJECT:
		sync_u32(s, &object->id);
		if (object->class->sync)
			object->class->sync(vm, s, object);
		break;
	case VALUE_PROP_LIST:
		fill_prop_list(vm, s, value_as_prop_list(value));
		break;
	default:
		fill_list(vm, s, value_as_list(value));
	}
}

void value_sync(Vm *vm, Serializer *s, Value *value) {
	SyncSession *session = vm->sync;
	Value old = s->loading ? VOID_VALUE : *value;
	ValueType type = value_type(old);
	SYNC_ENUM(s, type, VALUE_TYPE_COUNT);
	Value loaded =
	    type < VALUE_STRING ? sync_immediate(vm, s, type, old) : sync_object(vm, s, type, old);
	if (s->loading)
		value_store(vm, value, value_retain(loaded));
	if (session->filling)
		return;
	session->filling = true;
	while (session->filled < session->objects.count && !s->failed)
		fill(vm, s, session->objects.items[session->filled++]);
	session->filling = false;
}

static void sync_globals(Vm *vm, Serializer *s) {
	size_t count = sync_count(s, vm->globals.count);
	if (s->loading) {
		vm_clear_globals(vm);
		while (vm->globals.count)
			vm->atoms.entries.items[vm->globals.items[--vm->globals.count]].is_global = false;
	}
	for (size_t i = 0; i < count && !s->failed; i++) {
		Atom name = s->loading ? ATOM_NONE : vm->globals.items[i];
		Value value = s->loading ? VOID_VALUE : vm_global(vm, name);
		atom_sync(vm, s, &name);
		value_sync(vm, s, &value);
		if (s->loading)
			vm_set_global(vm, name, value);
	}
}

void vm_sync_begin(Vm *vm, Serializer *s) {
	vm->sync = memory_new(1, sizeof *vm->sync);
	packed_forget(vm, false);
	for (size_t i = 0; i < vm->packed_strings.count; i++)
		map_put(&vm->sync->long_strings, vm->packed_strings.items[i].string.bits, i + 1);
	Section section = sync_begin(s, FOURCC('L', 'N', 'G', 'O'), SYNC_VERSION);
	packed_sync_atoms(vm, s);
	sync_u64(s, &vm->now_ns);
	sync_u32(s, &vm->timer_start);
	sync_u32(s, &vm->random_state);
	sync_i32(s, &vm->float_precision);
	value_sync(vm, s, &vm->item_delimiter);
	sync_check(s, value_is_string(vm->item_delimiter), "the item delimiter");
	value_sync(vm, s, &vm->result);
	sync_globals(vm, s);
	if (section.version >= 2)
		budget_sync(vm, s);
	sync_end(s, section);
}

void vm_sync_end(Vm *vm, Serializer *s) {
	/* Last, because loading changes these. */
	sync_u32(s, &vm->last_object_id);
	sync_bool(s, &vm->changed);
	vm->poll_site_count =
	    (uint32_t)sync_ranged(s, (int32_t)vm->poll_site_count, 0, POLL_SITE_LIMIT);
	for (uint32_t i = 0; i < vm->poll_site_count; i++)
		sync_u32(s, &vm->poll_sites[i]);

	SyncSession *session = vm->sync;
	for (size_t i = 0; i < session->objects.count; i++)
		value_release(vm, session->objects.items[i]);
	for (size_t i = 0; i < session->tables.count; i++)
		name_table_release(session->tables.items[i]);
	free(session->objects.items);
	free(session->tables.items);
	free(session->atoms.items);
	map_free(&session->numbers);
	map_free(&session->long_strings);
	free(session);
	vm->sync = NULL;
	if (s->loading)
		vm_relink(vm);
}
