/* The comparison operators, and the stricter matching that searches in lists use. */
#include "engines/director/lingo/library/internal.h"
#include "engines/director/lingo/library/number_text.h"

enum {
	TEXT_TYPES = TYPE_BIT(VALUE_STRING) | TYPE_BIT(VALUE_SYMBOL),
	DATE_PARTS_COMPARED = 3,
};

typedef enum { ORDER_BEFORE = -1, ORDER_SAME, ORDER_AFTER, ORDER_NONE } Order;

static Order order_of_numbers(double a, double b) {
	return a < b ? ORDER_BEFORE : a > b ? ORDER_AFTER : a == b ? ORDER_SAME : ORDER_NONE;
}

static Bytes spelling(const Vm *vm, Value text) {
	return value_is_string(text) ? string_bytes(text) : atom_bytes(vm, value_as_symbol(text));
}

static bool both_among(Value a, Value b, uint32_t types) {
	return value_is_among(a, types) && value_is_among(b, types);
}

/* Two numbers, or a number and either a member or a string that spells one. */
static bool as_numbers(Value a, Value b, double *x, double *y) {
	if (!value_is_number(a))
		return value_is_number(b) && as_numbers(b, a, y, x);
	*x = value_as_number(a);
	if (value_type(b) == VALUE_MEMBER)
		b = value_integer(value_member_number(b));
	if (!value_is_number(b))
		return value_is_string(b) && number_text_parse(string_bytes(b), y);
	*y = value_as_number(b);
	return true;
}

static Order order_as_text(Vm *vm, Value a, Value b) {
	Buffer a_spare = { 0 }, b_spare = { 0 };
	int order =
	    collation_compare(collation_of(vm), text_of(vm, a, &a_spare), text_of(vm, b, &b_spare));
	buffer_free(&a_spare);
	buffer_free(&b_spare);
	return order_of_numbers(order, 0);
}

static Order order_of_records(Value a, Value b) {
	Order order = order_of_numbers(sequence_count(a), sequence_count(b));
	for (uint32_t i = 0; order == ORDER_SAME && i < DATE_PARTS_COMPARED; i++)
		order =
		    order_of_numbers(value_as_integer(row_item(a, i)), value_as_integer(row_item(b, i)));
	return order;
}

static bool are_like_records(Value a, Value b) {
	return value_is_among(a, RECORD_TYPES) && value_type(a) == value_type(b);
}

static Order order_with_void(Vm *vm, Value other) {
	if (value_is_void(other))
		return ORDER_SAME;
	if (vm->profile.void_is_least || !value_is_number(other))
		return ORDER_BEFORE;
	return order_of_numbers(0, value_as_number(other));
}

static Order order_of_scalars(Vm *vm, Value a, Value b) {
	if (value_is_string(a) && value_is_string(b))
		return order_of_numbers(
		    collation_compare(collation_of(vm), string_bytes(a), string_bytes(b)), 0);
	double x, y;
	if (as_numbers(a, b, &x, &y))
		return order_of_numbers(x, y);
	if (value_is_void(a))
		return order_with_void(vm, b);
	if (value_is_void(b)) {
		Order reversed = order_with_void(vm, a);
		return reversed == ORDER_NONE ? reversed : -reversed;
	}
	if (value_is_string(a) || value_is_string(b) || both_among(a, b, TEXT_TYPES))
		return order_as_text(vm, a, b);
	if (are_like_records(a, b))
		return order_of_records(a, b);
	return order_of_numbers(value_as_number(operand_number(vm, a)),
	                        value_as_number(operand_number(vm, b)));
}

static bool equals_void(const Vm *vm, Value other) {
	return value_same(other, value_integer(0)) || value_same(other, UNANSWERED_VALUE) ||
	       (!vm->profile.void_is_least && value_is_float(other) && value_as_float(other) == 0);
}

static bool scalars_equal(Vm *vm, Value a, Value b) {
	if (value_is_string(a) && value_is_string(b))
		return library_text_equal(vm, string_bytes(a), string_bytes(b));
	double x, y;
	if (as_numbers(a, b, &x, &y))
		return x == y;
	if (value_same(a, b))
		return true;
	if (value_is_void(a) || value_is_void(b))
		return equals_void(vm, value_is_void(a) ? b : a);
	if (both_among(a, b, TEXT_TYPES)) {
		return vm->profile.symbols_equal_strings && value_type(a) != value_type(b) &&
		       library_text_equal(vm, spelling(vm, a), spelling(vm, b));
	}
	return are_like_records(a, b) && order_of_records(a, b) == ORDER_SAME;
}

static bool scalars_relate(Vm *vm, Opcode operation, Value a, Value b) {
	if (value_is_string(a) && value_is_string(b) && string_bytes(b).size > FREE_WORK)
		budget_charge_work(vm, bytes_slice(string_bytes(a), 0, string_bytes(b).size).size);
	if (operation == OP_EQUAL)
		return scalars_equal(vm, a, b);
	Order order = order_of_scalars(vm, a, b);
	if (order == ORDER_SAME)
		return operation == OP_LESS_EQUAL || operation == OP_GREATER_EQUAL;
	if (operation == OP_LESS || operation == OP_LESS_EQUAL)
		return order == ORDER_BEFORE;
	return order == ORDER_AFTER;
}

typedef struct Relation Relation;
struct Relation {
	Walk *walk;
	bool (*holds)(const Relation *relation, Value a, Value b);
	Opcode operation;
	bool ignores_surplus;   /* The right list may be the longer. */
	bool text_heeds_case;   /* For searches. */
	bool lists_by_identity; /* Likewise. */
};

static bool shapes_agree(const Relation *relation, Value a, Value b) {
	uint32_t a_count = sequence_count(a), b_count = sequence_count(b);
	return value_is_prop_list(a) == value_is_prop_list(b) &&
	       (relation->ignores_surplus ? a_count <= b_count : a_count == b_count);
}

/* Whether the relation holds item by item. A scalar stands beside every item of the other side. */
static bool holds_throughout(const Relation *relation, Value a, Value b) {
	bool a_has_items = value_is_sequence(a), b_has_items = value_is_sequence(b);
	uint32_t count = sequence_count(a_has_items ? a : b);
	if (b_has_items && sequence_count(b) < count)
		count = sequence_count(b);
	bool has_keys =
	    relation->operation == OP_EQUAL && value_is_prop_list(a) && value_is_prop_list(b);
	if (!walk_enter(relation->walk, 1))
		return false;
	bool holds = true;
	for (uint32_t i = 0; holds && i < count; i++) {
		holds = walk_spend(relation->walk, 1) &&
		        (!has_keys || relation->holds(relation, value_as_prop_list(a)->entries[i].key,
		                                      value_as_prop_list(b)->entries[i].key)) &&
		        relation->holds(relation, a_has_items ? sequence_item(a, i) : a,
		                        b_has_items ? sequence_item(b, i) : b);
	}
	walk_leave(relation->walk);
	return holds;
}

static bool lists_equal(const Relation *relation, Value a, Value b) {
	return value_same(a, b) || (!relation->lists_by_identity && shapes_agree(relation, a, b) &&
	                            holds_throughout(relation, a, b));
}

static bool operator_holds(const Relation *relation, Value a, Value b) {
	Vm *vm = relation->walk->vm;
	bool a_has_items = value_is_sequence(a), b_has_items = value_is_sequence(b);
	if ((!a_has_items && !b_has_items) || value_is_void(a) || value_is_void(b))
		return scalars_relate(vm, relation->operation, a, b);
	if (relation->operation != OP_EQUAL)
		return holds_throughout(relation, a, b);
	if (a_has_items && b_has_items)
		return lists_equal(relation, a, b);
	return vm->profile.lists_equal_scalars && holds_throughout(relation, a, b);
}

static bool text_relates(Vm *vm, Opcode operation, Value a, Value b) {
	Buffer a_spare = { 0 }, b_spare = { 0 };
	Bytes text = text_of(vm, a, &a_spare), wanted = text_of(vm, b, &b_spare);
	size_t offset = 0;
	bool holds = operation == OP_STARTS ? collation_starts(collation_of(vm), text, wanted)
	                                    : collation_find(collation_of(vm), text, wanted, &offset);
	budget_charge_work(vm, operation == OP_STARTS ? wanted.size
	                       : holds                ? offset + wanted.size
	                                              : text.size);
	buffer_free(&a_spare);
	buffer_free(&b_spare);
	return holds;
}

bool lingo_compare(Vm *vm, Opcode operation, Value a, Value b, bool *result) {
	if (operation == OP_CONTAINS || operation == OP_STARTS) {
		*result = text_relates(vm, operation, a, b);
		return true;
	}
	bool negated = operation == OP_NOT_EQUAL;
	if (negated)
		operation = OP_EQUAL;
	if (!value_is_sequence(a) && !value_is_sequence(b)) {
		*result = scalars_relate(vm, operation, a, b) != negated;
		return true;
	}
	Walk walk = { .vm = vm };
	Relation relation = {
		.walk = &walk,
		.holds = operator_holds,
		.operation = operation,
		.ignores_surplus = !negated && vm->profile.lists_equal_longer,
	};
	bool holds = operator_holds(&relation, a, b);
	if (!walk.failed)
		*result = holds != negated;
	return !walk.failed;
}

static bool spellings_match(Bytes a, Bytes b, bool heeding_case) {
	return heeding_case ? bytes_equal(a, b) : bytes_equal_ignoring_case(a, b);
}

static bool search_matches(const Relation *relation, Value a, Value b) {
	Vm *vm = relation->walk->vm;
	if (value_same(a, b))
		return true;
	if (both_among(a, b, TEXT_TYPES)) {
		if (value_is_symbol(a) && value_is_symbol(b))
			return false;
		return spellings_match(spelling(vm, a), spelling(vm, b), relation->text_heeds_case);
	}
	if (both_among(a, b, SEQUENCE_TYPES))
		return lists_equal(relation, a, b);
	/* VOID and EMPTY are equal to 0, but a search for one does not find the other. */
	Value other = value_is_number(a) ? b : a;
	if (value_is_void(other) || (value_is_string(other) && string_bytes(other).size == 0))
		return false;
	return scalars_equal(vm, a, b);
}

bool lingo_keys_match(Vm *vm, Value key, Value wanted) {
	if (value_is_string(key) && value_is_string(wanted))
		return spellings_match(string_bytes(key), string_bytes(wanted), vm->profile.keys_heed_case);
	Relation relation = { &(Walk){ .vm = vm }, search_matches, OP_EQUAL,
		                  .text_heeds_case = vm->profile.keys_heed_case };
	return search_matches(&relation, key, wanted);
}

bool item_matches(Walk *walk, Value item, Value wanted) {
	Relation relation = { walk, search_matches, OP_EQUAL, .text_heeds_case = true,
		                  .lists_by_identity = walk->vm->profile.lists_found_by_identity };
	return search_matches(&relation, item, wanted);
}

/* As words are ordered: by the first items that differ. */
static int order_of_lists(Walk *walk, Value a, Value b) {
	if (!walk_enter(walk, 1))
		return 0;
	uint32_t a_count = sequence_count(a), b_count = sequence_count(b);
	int order = 0;
	for (uint32_t i = 0; order == 0 && i < a_count && i < b_count && walk_spend(walk, 1); i++)
		order = values_order(walk, sequence_item(a, i), sequence_item(b, i));
	walk_leave(walk);
	return order ? order : order_of_numbers(a_count, b_count);
}

int values_order(Walk *walk, Value a, Value b) {
	if (value_same(a, b))
		return 0;
	if (value_is_string(a) && value_is_string(b))
		return collation_compare(collation_of(walk->vm), string_bytes(a), string_bytes(b));
	bool a_has_items = value_is_sequence(a), b_has_items = value_is_sequence(b);
	if (a_has_items || b_has_items)
		return a_has_items == b_has_items ? order_of_lists(walk, a, b) : a_has_items - b_has_items;
	Order order = order_of_scalars(walk->vm, a, b);
	return order == ORDER_NONE ? 0 : order;
}

bool lingo_strings_equal(const Vm *vm, Value a, Value b) {
	Bytes x = string_bytes(a), y = string_bytes(b);
	const Collation *collation = collation_of(vm);
	/* Most differ at once. */
	if (x.size && y.size && (x.data[0] | y.data[0]) < 0x80 &&
	    collation->fold[x.data[0]] != collation->fold[y.data[0]])
		return false;
	return collation_equal(collation, x, y);
}

bool library_text_equal(Vm *vm, Bytes a, Bytes b) {
	return collation_equal(collation_of(vm), a, b);
}
