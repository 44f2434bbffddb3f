#include "engines/director/lingo/vm/builtins.h"

#include "engines/director/lingo/vm/dispatch.h"
#include "engines/director/lingo/vm/frame.h"
#include "engines/director/lingo/vm/reference.h"

static Step builtin_abort(Vm *vm, Call *call) {
	(void)vm;
	(void)call;
	return STEP_ABORT;
}

static Step get_result(Vm *vm, Call *call) {
	return call_return(call, value_retain(vm->result));
}

static Step get_param_count(Vm *vm, Call *call) {
	const Frame *frame = fiber_outer_frame(vm->fiber);
	return call_return(call, value_integer(frame ? (int32_t)frame->argc : 0));
}

static Step builtin_param(Vm *vm, Call *call) {
	const Frame *frame = fiber_outer_frame(vm->fiber);
	FrameView view;
	int32_t number;
	if (!lingo_to_integer(vm, call->args[0], &number))
		return STEP_ERROR;
	if (!frame || !fiber_frame(vm->fiber, (size_t)(vm->fiber->top - frame), &view))
		return STEP_DONE;
	return call_return(call, value_retain(fiber_argument(&view, (uint32_t)number - 1)));
}

static Step builtin_script(Vm *vm, Call *call) {
	if (value_type(call->args[0]) == VALUE_SCRIPT)
		return call_return(call, value_retain(call->args[0]));
	Script *script = vm->host_ops->find_script
	                     ? vm->host_ops->find_script(vm, call->args[0], call_argument(call, 1))
	                     : NULL;
	if (script)
		return call_return(call, value_retain(value_of(script)));
	Buffer name = { 0 };
	lingo_append_printed(vm, call->args[0], &name);
	vm_error(vm, "Script not found: %s", buffer_text(&name));
	buffer_free(&name);
	return STEP_ERROR;
}

/* The name in a symbol or a string; ATOM_NONE for any other value. */
static Atom name_in(Vm *vm, Value value) {
	if (value_is_string(value))
		return atom_intern(vm, string_bytes(value));
	return value_is_symbol(value) ? value_as_symbol(value) : ATOM_NONE;
}

static Step builtin_factory(Vm *vm, Call *call) {
	if (!vm->host_ops->find_factory)
		return STEP_DONE;
	return call_return(call,
	                   value_retain(vm->host_ops->find_factory(vm, name_in(vm, call->args[0]))));
}

static Instance *receiver(const Call *call) {
	return value_as_instance(call->args[0]);
}

/* Makes an instance and hands it to the script's handler of the name that was called. */
static Step construct(Vm *vm, Call *call) {
	Script *script = receiver(call)->script;
	Instance *instance = instance_new(vm, script);
	Value object = value_of(instance);
	Handler *handler = call->variant ? script_find_handler(script, call->name) : NULL;
	if (!handler)
		return call_return(call, object);
	vm_call_handler(vm, handler, instance, &object, 1);
	request_add_arguments(vm, call->args + 1, call->argc - 1);
	value_release(vm, object);
	return STEP_CALL;
}

static Step factory_dispose(Vm *vm, Call *call) {
	(void)vm;
	receiver(call)->disposed = true;
	return STEP_DONE;
}

static bool find_element(Vm *vm, const Call *call, Value *key) {
	int32_t index;
	if (!lingo_to_integer(vm, call->args[1], &index))
		return false;
	*key = value_integer(index);
	return true;
}

static Step factory_get(Vm *vm, Call *call) {
	Value key, extras = receiver(call)->extras;
	if (!find_element(vm, call, &key))
		return STEP_ERROR;
	const PropEntry *entry =
	    value_is_prop_list(extras) ? prop_list_find(vm, value_as_prop_list(extras), key) : NULL;
	return call_return(call, entry ? value_retain(entry->value) : value_integer(0));
}

static Step factory_put(Vm *vm, Call *call) {
	Value key;
	if (!find_element(vm, call, &key))
		return STEP_ERROR;
	value_store(vm, instance_ensure_extra(vm, receiver(call), key), value_retain(call->args[2]));
	vm_changed(vm);
	return STEP_DONE;
}

static Step factory_perform(Vm *vm, Call *call) {
	request_site(vm, STYLE_DOT, name_in(vm, call->args[1]), call->args, 1);
	request_add_arguments(vm, call->args + 2, call->argc - 2);
	return STEP_CALL;
}

static Step factory_name(Vm *vm, Call *call) {
	(void)vm;
	return call_return(call, value_retain(receiver(call)->script->name));
}

static Step factory_responds(Vm *vm, Call *call) {
	Atom name = name_in(vm, call->args[1]);
	bool responds = name != ATOM_NONE && (script_find_handler(receiver(call)->script, name) ||
	                                      vm_find_builtin(vm, VALUE_INSTANCE, name));
	return call_return(call, value_boolean(responds));
}

static Step factory_message_list(Vm *vm, Call *call) {
	const Script *script = receiver(call)->script;
	Value text = string_of(vm, "");
	for (uint32_t i = 0; i < script->handler_count; i++) {
		text = string_append(vm, text, atom_bytes(vm, script->handlers[i].name));
		text = string_append(vm, text, bytes_of_text("\r"));
	}
	return call_return(call, text);
}

static Step factory_describe(Vm *vm, Call *call) {
	const Script *script = receiver(call)->script;
	Buffer line = { 0 };
	buffer_append_text(&line, "-- Factory: ");
	buffer_append(&line, string_bytes(script->name));
	vm_print(vm, buffer_bytes(&line));
	for (uint32_t i = 0; i < script->handler_count; i++) {
		line.size = 0;
		buffer_printf(&line, "-- %s", atom_text(vm, script->handlers[i].name));
		vm_print(vm, buffer_bytes(&line));
	}
	buffer_free(&line);
	return STEP_DONE;
}

static const Builtin builtins[] = {
	{ "abort", V_ANY, V_OPEN, 0, 0, builtin_abort, 0 },
	{ "factory", V_ANY, V_OPEN, 1, 1, builtin_factory, 0 },
	{ "param", V_ANY, V_OPEN, 1, 1, builtin_param, 0 },
	{ "script", V_ANY, V_OPEN, 1, 2, builtin_script, 0 },
};

static const Property properties[] = {
	{ "paramCount", V_ANY, V_OPEN, get_param_count, NULL, 0 },
	{ "result", V_ANY, V_OPEN, get_result, NULL, 0 },
};

/* The variant says whether the script's handler runs. */
static const Builtin constructors[] = {
	{ "birth", V_ANY, V_OPEN, 1, ARGS_ANY, construct, true },
	{ "new", V_ANY, V_OPEN, 1, ARGS_ANY, construct, true },
	{ "rawNew", 800, V_OPEN, 1, 1, construct, false },
};

static const Builtin factory_methods[] = {
	{ "mDescribe", V_ANY, V_OPEN, 1, 1, factory_describe, 0 },
	{ "mDispose", V_ANY, V_OPEN, 1, 1, factory_dispose, 0 },
	{ "mGet", V_ANY, V_OPEN, 2, 2, factory_get, 0 },
	{ "mInstanceRespondsTo", V_ANY, V_OPEN, 2, 2, factory_responds, 0 },
	{ "mMessageList", V_ANY, V_OPEN, 1, 1, factory_message_list, 0 },
	{ "mName", V_ANY, V_OPEN, 1, 1, factory_name, 0 },
	{ "mNew", V_ANY, V_OPEN, 1, ARGS_ANY, construct, true },
	{ "mPerform", V_ANY, V_OPEN, 2, ARGS_ANY, factory_perform, 0 },
	{ "mPut", V_ANY, V_OPEN, 3, 3, factory_put, 0 },
	{ "mRespondsTo", V_ANY, V_OPEN, 2, 2, factory_responds, 0 },
};

void builtins_register(Vm *vm) {
	ADD_BUILTINS(vm, SCOPE_GLOBAL, builtins);
	ADD_PROPERTIES(vm, SCOPE_GLOBAL, properties);
	ADD_BUILTINS(vm, VALUE_SCRIPT, constructors);
	ADD_BUILTINS(vm, VALUE_SCRIPT, factory_methods);
	ADD_BUILTINS(vm, VALUE_INSTANCE, factory_methods);
	vm_add_native(vm, &first_call_native);
	vm_add_native(vm, &indexed_native);
	reference_register(vm);
}
