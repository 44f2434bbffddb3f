/* + - * / and mod, which apply to each item of a list. */
#include "engines/director/lingo/library/internal.h"

static bool compute(Walk *walk, Opcode operation, Value a, Value b, Value *result);

static inline bool compute_integers(Vm *vm, Opcode operation, int64_t a, int64_t b, Value *result) {
	int64_t exact;
	switch (operation) {
	case OP_ADD:
		exact = a + b;
		break;
	case OP_SUBTRACT:
		exact = a - b;
		break;
	case OP_MULTIPLY:
		exact = a * b;
		break;
	default:
		if (b == 0)
			return vm_fail(vm, "Cannot divide by zero");
		exact = operation == OP_DIVIDE ? a / b : a % b;
		break;
	}
	*result = value_integer((int32_t)(uint32_t)exact);
	return true;
}

static bool compute_numbers(Vm *vm, Opcode operation, Value a, Value b, Value *result) {
	if (operation == OP_MOD || (value_is_integer(a) && value_is_integer(b))) {
		int32_t x, y;
		return argument_integer(vm, a, &x) && argument_integer(vm, b, &y) &&
		       compute_integers(vm, operation, x, y, result);
	}
	double x = value_as_number(a), y = value_as_number(b);
	*result = value_float(operation == OP_ADD        ? x + y
	                      : operation == OP_SUBTRACT ? x - y
	                      : operation == OP_MULTIPLY ? x * y
	                                                 : x / y);
	return true;
}

/* The left list decides, but a point and a rect make a linear list, as does a shortened one. */
static ValueType result_type(Value left, Value right, uint32_t count) {
	ValueType type = value_type(left);
	bool mixed = !value_is_list(right) && value_type(right) != type;
	return type == VALUE_PROP_LIST || (count == sequence_count(left) && !mixed) ? type : VALUE_LIST;
}

static void add_result(Vm *vm, Value results, Value model, uint32_t index, Value item) {
	if (value_is_prop_list(results)) {
		Value key = value_retain(value_as_prop_list(model)->entries[index].key);
		prop_list_append(vm, value_as_prop_list(results), key, item);
	} else {
		List *list = value_as_list(results);
		list->items[list->count++] = item;
	}
}

static bool compute_items(Walk *walk, Opcode operation, Value a, Value b, Value *result) {
	Vm *vm = walk->vm;
	bool a_has_items = value_is_sequence(a), b_has_items = value_is_sequence(b);
	Value left = a_has_items ? a : b, right = b_has_items ? b : a;
	uint32_t count = sequence_count(left);
	if (sequence_count(right) < count)
		count = sequence_count(right);
	if (!walk_enter_copy(walk, count))
		return false;
	ValueType type = result_type(left, right, count);
	Value results = type == VALUE_PROP_LIST ? value_of(prop_list_new(vm, count))
	                                        : value_of(list_new(vm, type, count));
	for (uint32_t i = 0; i < count; i++) {
		Value x = a_has_items ? sequence_item(a, i) : a, y = b_has_items ? sequence_item(b, i) : b;
		Value item = VOID_VALUE;
		if (value_is_integer(x) && value_is_integer(y)
		        ? !compute_integers(vm, operation, value_as_integer(x), value_as_integer(y), &item)
		        : !compute(walk, operation, x, y, &item)) {
			value_release(vm, results);
			return false;
		}
		add_result(vm, results, left, i, item);
	}
	walk_leave(walk);
	*result = results;
	return true;
}

static bool compute(Walk *walk, Opcode operation, Value a, Value b, Value *result) {
	Vm *vm = walk->vm;
	if (value_is_number(a) && value_is_number(b))
		return compute_numbers(vm, operation, a, b, result);
	uint32_t types = TYPE_BIT(value_type(a)) | TYPE_BIT(value_type(b));
	if (types & SEQUENCE_TYPES)
		return compute_items(walk, operation, a, b, result);
	if (types & TYPE_BIT(VALUE_COLOR))
		return color_arithmetic(vm, operation, a, b, result);
	if (types & TYPE_BIT(VALUE_DATE))
		return date_arithmetic(vm, operation, a, b, result);
	return compute_numbers(vm, operation, operand_number(vm, a), operand_number(vm, b), result);
}

bool lingo_arithmetic(Vm *vm, Opcode operation, Value a, Value b, Value *result) {
	return compute(&(Walk){ .vm = vm }, operation, a, b, result);
}

bool lingo_negate(Vm *vm, Value value, Value *result) {
	return lingo_arithmetic(vm, OP_MULTIPLY, value, value_integer(-1), result);
}
