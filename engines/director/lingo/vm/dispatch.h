/* Finding what a name leads to, in the order that vm.h gives, and calling it. */
#ifndef DIRECTOR_LINGO_VM_DISPATCH_H
#define DIRECTOR_LINGO_VM_DISPATCH_H

#include "engines/director/lingo/vm/code.h"

extern const Native first_call_native;

Site site_new(CallStyle style, Atom name, uint32_t argc);

static inline uint64_t site_key(const Vm *vm, Context context) {
	return vm->link_generation + context;
}

static inline bool site_is_linked(const Vm *vm, const Site *site, Context context, Value first) {
	return site->key == site_key(vm, context) && (site->linked_types >> value_type(first) & 1 ||
	                                              site->linked_scope == value_scope(first));
}

/* Whether it is known that no movie's handler hides the builtin. An instance's own still may. */
static inline bool site_is_builtin(const Vm *vm, const Site *site, Context context,
                                   ValueType type) {
	return site->key == site_key(vm, context) && site->builtin_types >> type & 1;
}

/* Settles where the site leads for first arguments of this scope, in the running context. It does
 * not look at an instance's own handlers. */
void site_link(Vm *vm, Site *site, Value first);
/* The handler that the first argument has of its own for this site, or NULL. */
Handler *site_find_own(Vm *vm, const Site *site, Value first, Instance **self);
/* Makes the call with borrowed arguments. A handler becomes a request. */
Step site_invoke(Vm *vm, Site *site, const Value *args, bool is_command, Value *result);

/* For a function that passes a property on to the registered rows. */
Step site_invoke_rows(Vm *vm, Site site, Call *call);

/* Calls the function that the site is linked to. Call.result is VOID unless it gives STEP_DONE. */
static inline Step site_call_function(Vm *vm, const Site *site, Call *call, const Value *args,
                                      bool is_command) {
	call->args = args;
	call->argc = site->passed;
	call->variant = site->variant;
	call->name = site->name;
	call->is_command = is_command;
	call->result = VOID_VALUE;
	Step step = vm_has_room(vm) ? site->function(vm, call) : STEP_ERROR;
	if (step != STEP_DONE) {
		value_release(vm, value_take(&call->result));
		return step == STEP_WAIT ? vm_error(vm, "Only a native operation can wait") : step;
	}
	if (is_command && site->style == STYLE_SET)
		vm_changed(vm);
	else if (is_command && !value_is_void(call->result))
		value_store(vm, &vm->result, value_take(&call->result));
	return step;
}

/* Asks for a call as if from a site of this style. */
Step request_site(Vm *vm, CallStyle style, Atom name, const Value *args, uint32_t argc);
void request_add_arguments(Vm *vm, const Value *args, uint32_t argc);
void request_cancel(Vm *vm);
/* Carries out Vm.request for the fiber's top frame: pushes a frame, or delivers a result. */
Step request_perform(Vm *vm, Fiber *fiber);

/* For STYLE_INDEXED. */
Step indexed_call(Vm *vm, Call *call);
extern const Native indexed_native;

#endif
