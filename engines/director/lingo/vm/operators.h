/* The interpreter's slower paths. Each reads the instruction's operands, and on success empties
 * those that it consumes and stores any result. Failure has called vm_fail. */
#ifndef DIRECTOR_LINGO_VM_OPERATORS_H
#define DIRECTOR_LINGO_VM_OPERATORS_H

#include "engines/director/lingo/vm/code.h"

typedef enum { ANSWER_NO, ANSWER_YES, ANSWER_FAILED, ANSWER_UNKNOWN } Answer;

bool operator_arithmetic(Vm *vm, Value *slots, const Op *op);
bool operator_negate(Vm *vm, Value *slots, const Op *op);
bool operator_join(Vm *vm, Value *slots, const Op *op);
bool operator_chunk(Vm *vm, Value *slots, const Op *op);
/* These two store nothing. */
Answer operator_compare(Vm *vm, Value *slots, const Op *op);
/* Never fails. By `operation`: OP_AND, OP_OR or OP_NOT, or else the plain truth of b. */
Answer operator_logic(Vm *vm, Value *slots, const Op *op);
void operator_make_list(Vm *vm, Value *slots, const Op *op);
void operator_make_prop_list(Vm *vm, Value *slots, const Op *op);
/* Makes the call that an instruction such as DO_GET_AT stands for. */
Step operator_call(Vm *vm, Value *slots, const Op *op);

/* Two of these are equal only if they are the same. */
static inline bool value_is_unique(Value value) {
	return value_is_integer(value) || value_is_symbol(value) || value_is_instance(value);
}

/* = for the pairs that need none of the library's rules. */
static inline __attribute__((always_inline)) Answer operator_equal_quickly(const Vm *vm, Value b,
                                                                           Value c) {
	bool equal = value_same(b, c);
	if (value_is_string(b) && value_is_string(c))
		equal = equal ||
		        (string_bytes(b).size == string_bytes(c).size && lingo_strings_equal(vm, b, c));
	else if (value_is_number(b) && value_is_number(c))
		equal = value_as_number(b) == value_as_number(c);
	else if (!equal && value_is_void(c) && !value_is_float(b) && value_type(b) != VALUE_VOID)
		equal = value_same(b, value_integer(0));
	else if (!equal && !(value_is_unique(b) && value_is_unique(c)))
		return ANSWER_UNKNOWN;
	return equal ? ANSWER_YES : ANSWER_NO;
}

static inline void slot_empty(Vm *vm, Value *slot) {
	if (value_is_object(*slot))
		object_release(vm, value_as_object(value_take(slot)));
}

/* An operand as an owned value. */
static inline Value operand_take(Value *slot, bool consumed) {
	return consumed ? value_take(slot) : value_retain(*slot);
}

static inline void operands_finish(Vm *vm, Value *slots, const Op *op) {
	if (op->flags & (CONSUMES_B | CONSUMES_C)) {
		if (op->flags & CONSUMES_B)
			slot_empty(vm, &slots[op->b]);
		if (op->flags & CONSUMES_C)
			slot_empty(vm, &slots[op->c]);
	}
}

/* Takes the result. */
static inline void operands_replace(Vm *vm, Value *slots, const Op *op, Value result) {
	operands_finish(vm, slots, op);
	value_store(vm, &slots[op->a], result);
}

#endif
