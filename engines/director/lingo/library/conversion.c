/* Values as numbers, truths and names. */
#include <stdlib.h>

#include "engines/director/lingo/library/internal.h"
#include "engines/director/lingo/library/number_text.h"

enum {
	NUMBERED_TYPES =
	    TYPE_BIT(VALUE_SPRITE) | TYPE_BIT(VALUE_CAST_LIB) | TYPE_BIT(VALUE_SOUND_CHANNEL),
};

int32_t integer_of_whole_float(double whole) {
	return fabs(whole) < 0x1p63 ? (int32_t)(uint32_t)(int64_t)whole : 0;
}

static bool find_number(Value value, Value *number) {
	double real;
	if (value_is_number(value))
		*number = value;
	else if (value_type(value) == VALUE_MEMBER)
		*number = value_integer(value_member_number(value));
	else if (value_type(value) == VALUE_VOID)
		*number = value_integer(0);
	else if (value_is_among(value, NUMBERED_TYPES))
		*number = value_integer(value_as_integer(value));
	else if (value_is_string(value) && number_text_parse(string_bytes(value), &real))
		*number = value_float(real); /* Even "2": `"2" + 5` is 7.0000. */
	else
		return false;
	return true;
}

/* The original computes with the address of what is no number. Scripts rely only on its being large
 * and steady, so it is made up from the value's text. */
static int32_t pretend_address(Vm *vm, Value value) {
	enum { LOWEST = 0x100000, SPREAD = 0xFFFFF0, BYTES_HASHED = 64 };
	Buffer spare = { 0 };
	Bytes text = bytes_slice(text_of(vm, value, &spare), 0, BYTES_HASHED);
	uint32_t hash = 0;
	for (size_t i = 0; i < text.size; i++)
		hash = hash_bits((uint64_t)hash << 8 | text.data[i]);
	buffer_free(&spare);
	return (int32_t)(LOWEST + (hash & SPREAD));
}

Value operand_number(Vm *vm, Value value) {
	Value number;
	return find_number(value, &number) ? number : value_integer(pretend_address(vm, value));
}

bool argument_number(Vm *vm, Value value, Value *number) {
	return find_number(value, number) || fail_expected(vm, "Number", value);
}

bool lingo_to_integer(Vm *vm, Value value, int32_t *result) {
	Value number;
	if (!find_number(value, &number))
		return fail_expected(vm, "Integer", value);
	if (value_is_integer(number)) {
		*result = value_as_integer(number);
		return true;
	}
	double real = value_as_float(number);
	*result = integer_of_whole_float(vm->profile.floats_truncate ? real : round(real));
	return true;
}

bool lingo_to_float(Vm *vm, Value value, double *result) {
	Value number = value;
	if (!argument_number(vm, value, &number))
		return false;
	*result = value_as_number(number);
	return true;
}

bool lingo_truth(Value value) {
	Value number;
	return !value_is_among(value, SCALAR_TYPES) || !find_number(value, &number) ||
	       value_as_number(number) != 0;
}

bool argument_name(Vm *vm, Value value, Atom *name) {
	*name = ATOM_NONE;
	if (value_is_symbol(value))
		*name = value_as_symbol(value);
	else if (value_is_string(value))
		*name = atom_intern(vm, string_bytes(value));
	return *name != ATOM_NONE || fail_expected(vm, "Symbol", value);
}

Step error_expected(Vm *vm, const char *what, Value found) {
	char *message = memory_format("%s expected", what);
	Step step = error_about(vm, message, found);
	free(message);
	return step;
}

bool fail_expected(Vm *vm, const char *what, Value found) {
	error_expected(vm, what, found);
	return false;
}
