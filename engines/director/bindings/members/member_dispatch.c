/* Members of different types have properties of the same name, so the row is chosen by the member
 * that is there when a script asks. */
#include "engines/director/bindings/binding.h"

static const Property *row_for(Vm *vm, Value value, Atom name) {
	const Member *member = movie_member(current_movie(vm), member_value_ref(value));
	const Property *row = NULL;
	if (member)
		row = vm_find_property(
		    vm, member->kind ? scope_of_kind(member->kind) : scope_of_type(member->record.type),
		    name);
	return row ? row : vm_find_property(vm, SCOPE_ANY_MEMBER, name);
}

Step use_row(Vm *vm, Call *call, const Property *row, bool sets) {
	if (!row) {
		vm_unsupported(vm, "property", call->name);
		return STEP_DONE;
	}
	Function function = sets ? row->set : row->get;
	call->variant = row->variant;
	return function ? function(vm, call)
	                : vm_error(vm, "Cannot %s this property: #%s", sets ? "set" : "get",
	                           atom_text(vm, call->name));
}

Step use_builtin(Vm *vm, Call *call, const Builtin *row) {
	if (call->argc < row->fewest)
		return vm_error(vm, "Wrong number of parameters: #%s", atom_text(vm, call->name));
	if (row->most != ARGS_ANY && call->argc > row->most)
		call->argc = row->most;
	call->variant = row->variant;
	return row->function(vm, call);
}

static Step get_property(Vm *vm, Call *call) {
	return use_row(vm, call, row_for(vm, call->args[0], call->name), false);
}

static Step set_property(Vm *vm, Call *call) {
	return use_row(vm, call, row_for(vm, call->args[0], call->name), true);
}

/* A method that only some kinds have. */
static Step call_kind(Vm *vm, Call *call) {
	const Member *member = value_to_member(vm, call->args[0]);
	if (!member)
		return STEP_ERROR;
	const Builtin *row =
	    member->kind ? vm_find_builtin(vm, scope_of_kind(member->kind), call->name) : NULL;
	if (row)
		return use_builtin(vm, call, row);
	vm_unsupported(vm, "method", call->name);
	return STEP_DONE;
}

static const Builtin methods[] = {
	{ "play", 500, V_OPEN, 1, ARGS_ANY, call_kind, 0 },
	{ "stop", 500, V_OPEN, 1, ARGS_ANY, call_kind, 0 },
	{ "pause", 500, V_OPEN, 1, ARGS_ANY, call_kind, 0 },
	{ "preLoadBuffer", 500, V_OPEN, 1, ARGS_ANY, call_kind, 0 },
	{ "getError", 500, V_OPEN, 1, ARGS_ANY, call_kind, 0 },
	{ "getErrorString", 500, V_OPEN, 1, ARGS_ANY, call_kind, 0 },
	{ "isPastCuePoint", 600, V_OPEN, 1, ARGS_ANY, call_kind, 0 },
};

static const Property properties[] = {
	{ NULL, V_ANY, V_OPEN, get_property, set_property, 0 },
};

void bind_member_dispatch(Vm *vm) {
	ADD_BUILTINS(vm, VALUE_MEMBER, methods);
	ADD_PROPERTIES(vm, VALUE_MEMBER, properties);
}
