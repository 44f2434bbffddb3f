/* A function that wants a call made leaves a request and returns, since making a frame can move
 * the stack that its own arguments lie on. */
#include "engines/director/lingo/vm/dispatch.h"
#include "engines/director/lingo/vm/frame.h"

void request_add_arguments(Vm *vm, const Value *args, uint32_t argc) {
	for (uint32_t i = 0; i < argc; i++)
		ARRAY_PUSH(vm->request.args, value_retain(args[i]));
}

void request_cancel(Vm *vm) {
	Request *request = &vm->request;
	while (request->args.count)
		value_release(vm, request->args.items[--request->args.count]);
	if (request->self)
		object_release(vm, &request->self->container.object);
	request->self = NULL;
}

static Step begin_request(Vm *vm, RequestKind kind, const Value *args, uint32_t argc) {
	request_cancel(vm);
	vm->request.kind = kind;
	request_add_arguments(vm, args, argc);
	return STEP_CALL;
}

Step request_site(Vm *vm, CallStyle style, Atom name, const Value *args, uint32_t argc) {
	vm->request.style = style;
	vm->request.name = name;
	return begin_request(vm, REQUEST_SITE, args, argc);
}

Step vm_call_handler(Vm *vm, Handler *handler, Instance *self, const Value *args, uint32_t argc) {
	begin_request(vm, REQUEST_HANDLER, args, argc);
	vm->request.handler = handler;
	vm->request.self = self ? self : &handler->script->instance;
	vm->request.self->container.object.holders++;
	return STEP_CALL;
}

Step vm_call_nested(Vm *vm, Handler *handler) {
	vm_call_handler(vm, handler, NULL, NULL, 0);
	vm->request.kind = REQUEST_NESTED;
	return STEP_CALL;
}

Step vm_call_method(Vm *vm, Value receiver, Atom name, const Value *args, uint32_t argc) {
	request_site(vm, STYLE_DOT, name, &receiver, 1);
	request_add_arguments(vm, args, argc);
	vm->request.kind = REQUEST_METHOD;
	return STEP_CALL;
}

Step vm_call_name(Vm *vm, Atom name, const Value *args, uint32_t argc) {
	return request_site(vm, STYLE_CALL, name, args, argc);
}

Step vm_get_property(Vm *vm, Value target, Atom name) {
	return request_site(vm, STYLE_GET, name, &target, 1);
}

Step vm_start(Vm *vm, const Native *native, const Value *args, uint32_t argc) {
	vm->request.native = native;
	return begin_request(vm, REQUEST_NATIVE, args, argc);
}

static bool push_requested(Vm *vm, Fiber *fiber) {
	Request *request = &vm->request;
	uint32_t argc = (uint32_t)request->args.count;
	if (request->kind == REQUEST_NATIVE)
		return fiber_push_native(vm, fiber, request->native, request->args.items, argc);
	Code *code = code_of(vm, request->handler, request->kind == REQUEST_NESTED);
	return code && fiber_push_handler(vm, fiber, code, request->self, request->args.items, argc);
}

/* The arguments move to the stack first, as the function may well make a request of its own. */
static Step invoke_requested(Vm *vm, Fiber *fiber) {
	Request *request = &vm->request;
	uint32_t argc = (uint32_t)request->args.count;
	if (!fiber_reserve(vm, fiber, argc))
		return STEP_ERROR;
	Value *args = frame_end(fiber->top), result = VOID_VALUE;
	for (uint32_t i = 0; i < argc; i++)
		args[i] = value_take(&request->args.items[i]);
	Site site = site_new((CallStyle)request->style, request->name, argc);
	bool is_command =
	    site.style == STYLE_SET || (fiber->top->code && fiber->top->op->flags & IS_COMMAND);
	Step step = site_invoke(vm, &site, args, is_command, &result);
	for (uint32_t i = 0; i < argc; i++)
		value_release(vm, value_take(&args[i]));
	if (step == STEP_DONE)
		fiber_deliver(vm, fiber, OUTCOME_RETURNED, result);
	return step;
}

/* Turns a request for a method into one that needs no search. False if there is no such method. */
static bool find_method(Vm *vm) {
	Request *request = &vm->request;
	Value receiver = request->args.items[0];
	Site site = site_new(STYLE_DOT, request->name, 1);
	request->handler = site_find_own(vm, &site, receiver, &request->self);
	request->kind = request->handler ? REQUEST_HANDLER : REQUEST_SITE;
	if (request->handler)
		request->self->container.object.holders++;
	return request->handler || vm_find_builtin(vm, value_scope(receiver), request->name) ||
	       (value_type(receiver) == VALUE_SPRITE && vm_find_builtin(vm, VALUE_SPRITE, ATOM_NONE));
}

static Step perform_one(Vm *vm, Fiber *fiber) {
	if (vm->request.kind == REQUEST_METHOD && !find_method(vm)) {
		fiber_deliver(vm, fiber, OUTCOME_NO_HANDLER, VOID_VALUE);
		return STEP_DONE;
	}
	if (vm->request.kind == REQUEST_SITE)
		return invoke_requested(vm, fiber);
	return push_requested(vm, fiber) ? STEP_DONE : STEP_ERROR;
}

Step request_perform(Vm *vm, Fiber *fiber) {
	Step step = STEP_CALL;
	/* Functions that only pass a call on to each other make no frames, and could do so for ever. */
	for (int i = 0; step == STEP_CALL && i < FIBER_DEPTH_LIMIT; i++)
		step = perform_one(vm, fiber);
	request_cancel(vm);
	return step == STEP_CALL ? vm_error(vm, "Too many nested calls") : step;
}

Step call_does_nothing(Vm *vm, Call *call) {
	(void)vm;
	(void)call;
	return STEP_DONE;
}

Step call_missing_function(Vm *vm, Call *call) {
	vm_unsupported(vm, "function", call->name);
	return STEP_DONE;
}

Step call_missing_property(Vm *vm, Call *call) {
	vm_unsupported(vm, "property", call->name);
	return STEP_DONE;
}
