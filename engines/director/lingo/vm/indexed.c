/* Dot syntax compiles `x.name[i]`, its assignment and `x.name.count` to calls that take the name
 * as their second argument. Each is a read of the property, then a list operation on the value. */
#include "engines/director/lingo/vm/dispatch.h"
#include "engines/director/lingo/vm/reference.h"

enum { PHASE_READ, PHASE_APPLY, PHASE_FINISH, PHASE_COUNT };

/* The arguments are the list operation's name, then those of the call. */
static Step step_indexed(Vm *vm, Call *call) {
	enum { OPERATION, TARGET, NAME, REST };
	if (call->argc < REST || !value_is_symbol(call->args[OPERATION]) ||
	    !value_is_symbol(call->args[NAME]))
		return STEP_DONE;
	switch (call->phase++) {
	case PHASE_READ:
		return vm_get_property(vm, call->args[TARGET], value_as_symbol(call->args[NAME]));
	case PHASE_APPLY:
		request_site(vm, STYLE_DOT, value_as_symbol(call->args[OPERATION]), &call->returned, 1);
		request_add_arguments(vm, call->args + REST, call->argc - REST);
		return STEP_CALL;
	default:
		return call_return(call, value_retain(call->returned));
	}
}

const Native indexed_native = { .name = "indexed",
	                            .phase_count = PHASE_COUNT,
	                            .step = step_indexed };

/* A script may call its own handler getProp or count, and an Xtra may have such a method. */
static bool is_plain_method(Vm *vm, const Call *call) {
	Value target = call->args[0];
	if (!value_is_symbol(call->args[1]))
		return true;
	if (value_is_instance(target))
		return !instance_find_property(vm, value_as_instance(target),
		                               value_as_symbol(call->args[1]));
	if (value_type(target) == VALUE_MEMBER && !chunk_type_named(call->args[1]))
		return call->name == ATOM_SET_PROP && vm_find_builtin(vm, VALUE_MEMBER, call->name);
	return (value_type(target) == VALUE_HOST_OBJECT || value_type(target) == VALUE_CAST_LIB) &&
	       vm_find_builtin(vm, value_scope(target), call->name);
}

static bool reads_range_of_string(const Call *call) {
	return call->argc == 4 && call->name != ATOM_SET_PROP && value_is_string(call->args[0]) &&
	       value_is_integer(call->args[2]) && value_is_integer(call->args[3]);
}

Step indexed_call(Vm *vm, Call *call) {
	if (reads_range_of_string(call) && chunk_type_named(call->args[1])) {
		ChunkRange range = { chunk_type_named(call->args[1]), value_as_integer(call->args[2]),
			                 value_as_integer(call->args[3]) };
		return call_return(call, chunk_get_one(vm, call->args[0], range));
	}
	if (is_plain_method(vm, call))
		return request_site(vm, STYLE_DOT, call->name, call->args, call->argc);
	ValueType type = value_type(call->args[0]);
	bool has_text = type == VALUE_STRING || type == VALUE_MEMBER || type == VALUE_REFERENCE ||
	                type == VALUE_VOID || type == VALUE_SYMBOL || value_is_number(call->args[0]);
	if (has_text && chunk_type_named(call->args[1]))
		return reference_index_chunks(vm, call);
	Value operation = value_symbol(call->name == ATOM_COUNT      ? ATOM_COUNT
	                               : call->name == ATOM_SET_PROP ? ATOM_SET_AT
	                                                             : ATOM_GET_AT);
	vm_start(vm, &indexed_native, &operation, 1);
	request_add_arguments(vm, call->args, call->argc);
	return STEP_CALL;
}
