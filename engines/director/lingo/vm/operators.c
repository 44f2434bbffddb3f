#include "engines/director/lingo/vm/operators.h"

#include "engines/director/lingo/vm/dispatch.h"
#include "engines/director/lingo/vm/frame.h"
#include "engines/director/lingo/vm/helpers.h"

static Value right_operand(const Value *slots, const Op *op) {
	return op->flags & READS_CONSTANT ? op->constant : slots[op->c];
}

bool operator_arithmetic(Vm *vm, Value *slots, const Op *op) {
	Value b = slots[op->b], c = right_operand(slots, op), result;
	bool swapped = op->flags & IS_SWAPPED;
	if (!lingo_arithmetic(vm, op->operation, swapped ? c : b, swapped ? b : c, &result))
		return false;
	operands_replace(vm, slots, op, result);
	return true;
}

bool operator_negate(Vm *vm, Value *slots, const Op *op) {
	Value result;
	if (!lingo_negate(vm, slots[op->b], &result))
		return false;
	operands_replace(vm, slots, op, result);
	return true;
}

Answer operator_compare(Vm *vm, Value *slots, const Op *op) {
	Value b = slots[op->b], c = right_operand(slots, op);
	bool holds;
	if (!lingo_compare(vm, op->operation, b, c, &holds))
		return ANSWER_FAILED;
	operands_finish(vm, slots, op);
	return holds ? ANSWER_YES : ANSWER_NO;
}

Answer operator_logic(Vm *vm, Value *slots, const Op *op) {
	bool b = lingo_truth(slots[op->b]), c = op->flags & READS_C && lingo_truth(slots[op->c]);
	operands_finish(vm, slots, op);
	bool holds = op->operation == OP_NOT ? !b : op->operation == OP_AND ? b && c : b || c;
	return holds ? ANSWER_YES : ANSWER_NO;
}

/* Valid until the scratch buffer is next used. */
static Bytes scratch_text(Vm *vm, Value value) {
	if (value_is_string(value))
		return string_bytes(value);
	vm->scratch.size = 0;
	lingo_append_text(vm, value, &vm->scratch);
	return buffer_bytes(&vm->scratch);
}

bool operator_join(Vm *vm, Value *slots, const Op *op) {
	if (!vm_has_room(vm))
		return false;
	/* Held, since it may be the very string that is about to grow. */
	Value right = value_retain(right_operand(slots, op)), text;
	if (value_is_string(slots[op->b]))
		text = operand_take(&slots[op->b], op->flags & CONSUMES_B);
	else
		text = string_new(vm, scratch_text(vm, slots[op->b]));
	Bytes tail = scratch_text(vm, right);
	bool fits = string_bytes(text).size + tail.size < STRING_SIZE_LIMIT;
	if (fits) {
		budget_charge_append(vm, string_bytes(text).size,
		                     tail.size + (op->operation == OP_JOIN_SPACED));
		/* The variable that is being replaced need not keep its string as it was. */
		if (value_same(slots[op->a], text))
			slot_empty(vm, &slots[op->a]);
		if (op->operation == OP_JOIN_SPACED)
			text = string_append(vm, text, bytes_of_text(" "));
		operands_replace(vm, slots, op, string_append(vm, text, tail));
	} else {
		value_release(vm, text);
	}
	value_release(vm, right);
	return fits || string_fail_too_long(vm);
}

bool operator_chunk(Vm *vm, Value *slots, const Op *op) {
	ChunkRange range = { op->operation, value_as_integer(slots[op->c]), 0 };
	if (!value_is_integer(slots[op->c]) && !lingo_to_integer(vm, slots[op->c], &range.first))
		return false;
	if (!vm_has_room(vm))
		return false;
	Value text = slots[op->b];
	operands_replace(vm, slots, op,
	                 value_is_string(text)
	                     ? chunk_get_one(vm, text, range)
	                     : chunk_of_value(vm, text, &(ChunkPath){ { range }, range.first != 0 }));
	return true;
}

void operator_make_list(Vm *vm, Value *slots, const Op *op) {
	List *list = list_new(vm, VALUE_LIST, op->c);
	for (list->count = 0; list->count < op->c; list->count++)
		list->items[list->count] = value_take(&slots[op->b + list->count]);
	value_store(vm, &slots[op->a], value_of(list));
}

void operator_make_prop_list(Vm *vm, Value *slots, const Op *op) {
	PropList *list = prop_list_new(vm, op->c / 2U);
	for (Value *pair = slots + op->b, *end = pair + op->c; pair < end; pair += 2)
		prop_list_append(vm, list, value_take(&pair[0]), value_take(&pair[1]));
	value_store(vm, &slots[op->a], value_of(list));
}

Step operator_call(Vm *vm, Value *slots, const Op *op) {
	Value args[4];
	uint32_t argc = 0;
	args[argc++] = value_retain(slots[op->b]);
	if (op->flags & READS_CONSTANT)
		args[argc++] = value_retain(op->constant);
	if (op->flags & READS_C)
		args[argc++] = value_retain(slots[op->c]);
	if (op->flags & READS_A)
		args[argc++] = operand_take(&slots[op->a], op->flags & CONSUMES_A);
	operands_finish(vm, slots, op);
	bool is_command = op->flags & IS_COMMAND;
	Site *site = op->site;
	Call call = { .host = vm->host };
	/* Every property of a sprite or a member comes this way, so it is kept short. */
	bool linked = !site->handler && !value_is_instance(args[0]) &&
	              site_is_linked(vm, site, frame_context(vm->fiber->top), args[0]);
	Step step = linked ? site_call_function(vm, site, &call, args, is_command)
	                   : site_invoke(vm, site, args, is_command, &call.result);
	while (argc)
		value_release(vm, args[--argc]);
	if (step == STEP_DONE && !is_command)
		value_store(vm, &slots[op->a], call.result);
	else
		value_release(vm, call.result);
	return step;
}
