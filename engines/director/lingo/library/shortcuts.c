/* The commonest uses of small builtins, which the interpreter makes without the cost of a call.
 * Each must agree with the row of its name, and leaves all that is unusual to that row. */
#include "common/text_match.h"
#include "engines/director/lingo/library/characters.h"
#include "engines/director/lingo/library/internal.h"

static Value absolute(Vm *vm, Value number, Value unused) {
	(void)vm, (void)unused;
	if (value_is_float(number))
		return value_float(fabs(value_as_float(number)));
	if (!value_is_integer(number))
		return SHORTCUT_DECLINED;
	uint32_t bits = (uint32_t)value_as_integer(number);
	return value_as_integer(number) < 0 ? value_integer((int32_t)(0 - bits)) : number;
}

static Value square_root(Vm *vm, Value number, Value unused) {
	(void)vm, (void)unused;
	return value_is_float(number) ? value_float(sqrt(value_as_float(number))) : SHORTCUT_DECLINED;
}

static Value to_float(Vm *vm, Value number, Value unused) {
	(void)vm, (void)unused;
	return value_is_number(number) ? value_computed_float(value_as_number(number))
	                               : SHORTCUT_DECLINED;
}

static Value to_integer(Vm *vm, Value number, Value unused) {
	(void)unused;
	if (value_is_float(number))
		return integer_nearest(vm, value_as_float(number));
	return value_is_integer(number) ? number : SHORTCUT_DECLINED;
}

static Value least(Vm *vm, Value a, Value b) {
	(void)vm;
	if (!value_is_number(a) || !value_is_number(b))
		return SHORTCUT_DECLINED;
	return value_as_number(b) < value_as_number(a) ? b : a;
}

static Value greatest(Vm *vm, Value a, Value b) {
	(void)vm;
	if (!value_is_number(a) || !value_is_number(b))
		return SHORTCUT_DECLINED;
	return value_as_number(b) < value_as_number(a) ? a : b;
}

static Value is_void(Vm *vm, Value value, Value unused) {
	(void)vm, (void)unused;
	return value_boolean(value_type(value) == VALUE_VOID);
}

static Value length(Vm *vm, Value text, Value unused) {
	(void)unused;
	if (!value_is_string(text))
		return SHORTCUT_DECLINED;
	return value_integer(encoding_is_multibyte(vm->profile.encoding)
	                         ? chunk_count(vm, text, CHUNK_CHAR)
	                         : (int32_t)string_bytes(text).size);
}

static Value char_to_num(Vm *vm, Value text, Value unused) {
	(void)unused;
	return value_is_string(text)
	           ? value_integer((int32_t)character_code(vm->profile.encoding, string_bytes(text)))
	           : SHORTCUT_DECLINED;
}

static Value get_last(Vm *vm, Value list, Value unused) {
	(void)vm, (void)unused;
	if (!value_is_list(list) || value_as_list(list)->count == 0)
		return SHORTCUT_DECLINED;
	return value_retain(value_as_list(list)->items[value_as_list(list)->count - 1]);
}

static Value find_pos(Vm *vm, Value list, Value key) {
	if (!value_is_prop_list(list))
		return SHORTCUT_DECLINED;
	const PropEntry *entry = prop_list_find(vm, value_as_prop_list(list), key);
	return entry ? value_integer((int32_t)(entry - value_as_prop_list(list)->entries) + 1)
	             : VOID_VALUE;
}

static Value get_of_instance(Vm *vm, Value object, Value name) {
	const Value *slot =
	    value_is_instance(object) && value_is_symbol(name)
	        ? instance_find_property(vm, value_as_instance(object), value_as_symbol(name))
	        : NULL;
	return slot ? value_retain(*slot) : SHORTCUT_DECLINED;
}

static const struct {
	const char *name;
	uint32_t argc;
	Shortcut shortcut;
} SHORTCUTS[] = {
	{ "abs", 1, absolute },
	{ "charToNum", 1, char_to_num },
	{ "findPos", 2, find_pos },
	{ "float", 1, to_float },
	{ "getaProp", 2, get_of_instance },
	{ "getAt", 2, get_of_instance },
	{ "getLast", 1, get_last },
	{ "getProp", 2, get_of_instance },
	{ "integer", 1, to_integer },
	{ "length", 1, length },
	{ "max", 2, greatest },
	{ "min", 2, least },
	{ "sqrt", 1, square_root },
	{ "voidP", 1, is_void },
};

Shortcut lingo_find_shortcut(Bytes name, uint32_t argc) {
	for (size_t i = 0; i < COUNT_OF(SHORTCUTS); i++) {
		if (SHORTCUTS[i].argc == argc && text_is(name, SHORTCUTS[i].name))
			return SHORTCUTS[i].shortcut;
	}
	return NULL;
}
