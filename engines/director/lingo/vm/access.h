/* Where the interpreter finds an item or a property without a call. Each gives NULL where it takes
 * the library, the host or an error to answer. */
#ifndef DIRECTOR_LINGO_VM_ACCESS_H
#define DIRECTOR_LINGO_VM_ACCESS_H

#include "engines/director/lingo/vm.h"

#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
/* The interpreter is so large that compilers stop inlining into it unless told. */
#define ALWAYS_INLINE static inline __attribute__((always_inline))

/* From 0; anything but a positive integer gives an index that no list has. */
ALWAYS_INLINE uint64_t access_index(Value position) {
	return position.bits - value_integer(1).bits;
}

ALWAYS_INLINE Value *access_key(Vm *vm, Value list, Value key, uint16_t *hint) {
	if (UNLIKELY(!value_is_prop_list(list)))
		return NULL;
	PropEntry *entry = prop_list_find_again(vm, value_as_prop_list(list), key, hint);
	return entry ? &entry->value : NULL;
}

ALWAYS_INLINE Value *access_item(Vm *vm, Value list, Value position, bool to_change,
                                 uint16_t *hint) {
	uint64_t index = access_index(position);
	if (LIKELY(value_is_list(list))) {
		List *linear = value_as_list(list);
		return LIKELY(index < linear->count && !(to_change && linear->sorted))
		           ? &linear->items[index]
		           : NULL;
	}
	if (value_is_symbol(position) || value_is_string(position))
		return access_key(vm, list, position, hint);
	if (value_is_prop_list(list) && index < value_as_prop_list(list)->count)
		return &value_as_prop_list(list)->entries[index].value;
	ValueType type = value_type(list);
	if ((type == VALUE_POINT || type == VALUE_RECT) && index < value_as_list(list)->count)
		return &value_as_list(list)->items[index];
	return NULL;
}

ALWAYS_INLINE Value *access_property(Vm *vm, Value target, Value name, uint16_t *hint) {
	Atom atom = value_as_symbol(name);
	if (value_is_instance(target)) {
		Instance *instance = value_as_instance(target);
		int32_t index = script_name(instance->script, atom)->property;
		return index >= 0 ? &instance->properties[index]
		                  : instance_find_property(vm, instance, atom);
	}
	if (value_is_prop_list(target))
		return access_key(vm, target, name, hint);
	if (atom - ATOM_LOC_H < 2 && value_type(target) == VALUE_POINT)
		return &value_as_list(target)->items[atom - ATOM_LOC_H];
	return NULL;
}

/* `side` counts from 1, and is 0 for none. */
ALWAYS_INLINE Value *access_side(Value rect, uint32_t side) {
	return side && value_type(rect) == VALUE_RECT && side <= value_as_list(rect)->count
	           ? &value_as_list(rect)->items[side - 1]
	           : NULL;
}

/* The string that the Vm shares for a character, once it has been made. */
ALWAYS_INLINE const Value *access_char(const Vm *vm, Value text, Value position) {
	if (!value_is_string(text) || encoding_is_multibyte(vm->profile.encoding) ||
	    access_index(position) >= string_bytes(text).size)
		return NULL;
	const Value *shared = &vm->characters[string_bytes(text).data[access_index(position)]];
	return value_is_void(*shared) ? NULL : shared;
}

/* Adds a VOID item to an unsorted list that has room. */
ALWAYS_INLINE Value *access_new_item(Value list) {
	List *linear = value_as_list(list);
	if (UNLIKELY(!value_is_list(list) || linear->sorted || linear->count == linear->capacity))
		return NULL;
	linear->items[linear->count] = VOID_VALUE;
	return &linear->items[linear->count++];
}

/* VOID for anything but a linear or a property list. */
ALWAYS_INLINE Value access_count(Value list) {
	if (value_is_list(list))
		return value_integer((int32_t)value_as_list(list)->count);
	return value_is_prop_list(list) ? value_integer((int32_t)value_as_prop_list(list)->count)
	                                : VOID_VALUE;
}

#endif
