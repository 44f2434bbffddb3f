/* `call` and `callAncestor`: a message, named by a value, for one object or a list of them. */
#include <stdlib.h>

#include "engines/director/lingo/fiber.h"
#include "engines/director/lingo/library/internal.h"

enum { ARG_NAME, ARG_TARGET, ARG_FIRST_PASSED };
enum { SLOT_TARGETS, SLOT_NEXT, SLOT_RESULT, SLOT_COUNT };
typedef enum { SEND_TO_OBJECT, SEND_TO_ANCESTOR } Sending;

/* `me` is still the descendant in an ancestor's handler, so from there the search must go on beyond
 * that ancestor, or the handler would call itself. */
static Value ancestor_to_ask(Vm *vm, Value target) {
	FrameView caller;
	if (fiber_find_handler(vm->fiber, &caller)) {
		Value link = target;
		for (int i = 0; i < ANCESTOR_LIMIT && value_is_instance(link); i++) {
			if (value_as_instance(link) == caller.self)
				return instance_ancestor(vm, caller.self);
			link = instance_ancestor(vm, value_as_instance(link));
		}
	}
	return instance_ancestor(vm, value_as_instance(target));
}

/* Gives STEP_DONE where the target has no such handler. */
static Step send(Vm *vm, const Call *call, Sending sending, Atom name, Value target) {
	const Value *passed = call->args + ARG_FIRST_PASSED;
	uint32_t passed_count = call->argc - ARG_FIRST_PASSED;
	Value asked = target;
	if (sending == SEND_TO_ANCESTOR)
		asked = value_is_instance(target) ? ancestor_to_ask(vm, target) : VOID_VALUE;
	if (!value_is_instance(asked)) {
		return value_is_among(asked, SCALAR_TYPES | SEQUENCE_TYPES)
		           ? STEP_DONE
		           : vm_call_method(vm, asked, name, passed, passed_count);
	}
	Instance *owner;
	Handler *handler = instance_find_handler(vm, value_as_instance(asked), name, &owner);
	if (!handler)
		return STEP_DONE;
	if (value_same(target, call->args[ARG_TARGET]))
		return vm_call_handler(vm, handler, owner, passed - 1, passed_count + 1);
	if (sending == SEND_TO_OBJECT)
		return vm_call_method(vm, target, name, passed, passed_count);
	Value *args = memory_copy(passed - 1, passed_count + 1, sizeof *args);
	args[0] = target;
	Step step = vm_call_handler(vm, handler, owner, args, passed_count + 1);
	free(args);
	return step;
}

/* A copy, as handlers often take their object off the list. */
static Value copy_targets(Vm *vm, Value targets) {
	uint32_t count = sequence_count(targets);
	List *copy = list_new(vm, VALUE_LIST, count);
	budget_charge_slow_work(vm, count, ITEM_WORK);
	for (uint32_t i = 0; i < count; i++)
		list_append(vm, copy, value_retain(sequence_item(targets, i)));
	return value_of(copy);
}

static Step send_to_each(Vm *vm, Call *call, Sending sending) {
	Atom name;
	if (!value_is_sequence(call_argument(call, ARG_TARGET)))
		return error_expected(vm, "List", call_argument(call, ARG_TARGET));
	if (!argument_name(vm, call->args[ARG_NAME], &name))
		return STEP_ERROR;
	Value *slots = call->slots;
	if (!value_is_list(slots[SLOT_TARGETS])) {
		value_store(vm, &slots[SLOT_TARGETS], copy_targets(vm, call->args[ARG_TARGET]));
		value_store(vm, &slots[SLOT_RESULT], UNANSWERED_VALUE);
	}
	if (call->outcome == OUTCOME_RETURNED)
		value_store(vm, &slots[SLOT_RESULT], value_retain(call->returned));
	const List *targets = value_as_list(slots[SLOT_TARGETS]);
	for (uint32_t i = (uint32_t)value_as_integer(slots[SLOT_NEXT]); i < targets->count; i++) {
		value_store(vm, &slots[SLOT_NEXT], value_integer((int32_t)i + 1));
		Step step = send(vm, call, sending, name, targets->items[i]);
		if (step != STEP_DONE)
			return step;
	}
	return call_return(call, value_take(&slots[SLOT_RESULT]));
}

static Step call_each(Vm *vm, Call *call) {
	return send_to_each(vm, call, SEND_TO_OBJECT);
}

static Step call_each_ancestor(Vm *vm, Call *call) {
	return send_to_each(vm, call, SEND_TO_ANCESTOR);
}

static const Native BROADCASTS[] = {
	[SEND_TO_OBJECT] = { "call", SLOT_COUNT, 1, BOUNDARY_NONE, call_each },
	[SEND_TO_ANCESTOR] = { "callAncestor", SLOT_COUNT, 1, BOUNDARY_NONE, call_each_ancestor },
};

static Step builtin_call(Vm *vm, Call *call) {
	Value target = call->args[ARG_TARGET];
	if (value_is_sequence(target))
		return vm_start(vm, &BROADCASTS[call->variant], call->args, call->argc);
	Atom name;
	if (!argument_name(vm, call->args[ARG_NAME], &name))
		return STEP_ERROR;
	Step step = send(vm, call, (Sending)call->variant, name, target);
	return step == STEP_DONE ? error_about(vm, "Handler not found in object", value_symbol(name))
	                         : step;
}

static const Builtin BUILTINS[] = {
	{ "call", 500, V_OPEN, 2, ARGS_ANY, builtin_call, SEND_TO_OBJECT },
	{ "callAncestor", 500, V_OPEN, 2, ARGS_ANY, builtin_call, SEND_TO_ANCESTOR },
	/* The same two, undocumented, under their first names. */
	{ "send", 400, V_OPEN, 2, ARGS_ANY, builtin_call, SEND_TO_OBJECT },
	{ "sendAncestor", 400, V_OPEN, 2, ARGS_ANY, builtin_call, SEND_TO_ANCESTOR },
};

void calls_register(Vm *vm) {
	ADD_BUILTINS(vm, SCOPE_GLOBAL, BUILTINS);
	for (size_t i = 0; i < COUNT_OF(BROADCASTS); i++)
		vm_add_native(vm, &BROADCASTS[i]);
}
