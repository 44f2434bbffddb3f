#include "engines/director/lingo/vm/frame.h"

#include <stdlib.h>

#include "engines/director/lingo/probe.h"

enum { FIRST_FRAME_COUNT = 16, FIRST_STACK_SIZE = 128, STACK_SIZE_LIMIT = 1 << 22 };

static const Native fiber_maker = { .name = "" };

Fiber *fiber_new(Context context) {
	Fiber *fiber = memory_new(1, sizeof *fiber);
	fiber->top = fiber->frames = memory_new(FIRST_FRAME_COUNT, sizeof *fiber->frames);
	fiber->frames_end = fiber->frames + FIRST_FRAME_COUNT;
	fiber->stack = memory_new(FIRST_STACK_SIZE, sizeof *fiber->stack);
	fiber->stack_end = fiber->stack + FIRST_STACK_SIZE;
	*fiber->top = (Frame){
		.args = fiber->stack, .slots = fiber->stack, .contexts = context, .native = &fiber_maker
	};
	return fiber;
}

void fiber_free(Vm *vm, Fiber *fiber) {
	if (!fiber)
		return;
	while (!fiber_is_done(fiber))
		fiber_pop(vm, fiber);
	value_release(vm, fiber->returned);
	free(fiber->frames);
	free(fiber->stack);
	free(fiber);
}

static void grow_frames(Fiber *fiber) {
	size_t count = (size_t)(fiber->frames_end - fiber->frames);
	size_t grown = count * 2 < FIBER_DEPTH_LIMIT + 1 ? count * 2 : FIBER_DEPTH_LIMIT + 1;
	fiber->frames = memory_resize(fiber->frames, grown, sizeof *fiber->frames);
	fiber->top = fiber->frames + count - 1;
	fiber->frames_end = fiber->frames + grown;
}

static void grow_stack(Fiber *fiber, size_t size) {
	Value *old = fiber->stack, *stack = memory_new(size, sizeof *stack);
	memcpy(stack, old, (size_t)(fiber->stack_end - old) * sizeof *stack);
	for (Frame *frame = fiber->frames; frame <= fiber->top; frame++) {
		frame->args = stack + (frame->args - old);
		frame->slots = stack + (frame->slots - old);
	}
	free(old);
	fiber->stack = stack;
	fiber->stack_end = stack + size;
}

bool fiber_reserve(Vm *vm, Fiber *fiber, size_t count) {
	size_t needed = (size_t)(frame_end(fiber->top) - fiber->stack) + count;
	if (fiber->top - fiber->frames >= FIBER_DEPTH_LIMIT || needed > STACK_SIZE_LIMIT)
		return vm_fail(vm, "Too many nested calls");
	if (fiber->top + 1 == fiber->frames_end)
		grow_frames(fiber);
	if (needed > (size_t)(fiber->stack_end - fiber->stack))
		grow_stack(fiber, needed * 2);
	return true;
}

/* The frame's slots are all VOID, and follow its arguments. */
static Frame *push(Vm *vm, Fiber *fiber, uint32_t argc, uint32_t slot_count) {
	if (!fiber_reserve(vm, fiber, (size_t)argc + slot_count))
		return NULL;
	Value *start = frame_end(fiber->top);
	memset(start, 0, ((size_t)argc + slot_count) * sizeof *start);
	Context context = frame_context(fiber->top);
	*++fiber->top =
	    (Frame){ .args = start, .slots = start + argc, .argc = argc, .contexts = context };
	fiber_deliver(vm, fiber, OUTCOME_NONE, VOID_VALUE);
	return fiber->top;
}

bool fiber_push_handler(Vm *vm, Fiber *fiber, Code *code, Instance *self, Value *args,
                        uint32_t argc) {
	Frame *frame = push(vm, fiber, argc, code->slot_count);
	if (!frame)
		return false;
	if (argc <= code->argument_count)
		frame->slots = frame->args;
	for (uint32_t i = 0; args && i < argc; i++)
		(i < code->argument_count ? frame->slots : frame->args)[i] = value_take(&args[i]);
	frame->code = code;
	frame->op = code->ops;
	frame->self = self;
	self->container.object.holders++;
	return true;
}

bool fiber_push_native(Vm *vm, Fiber *fiber, const Native *native, Value *args, uint32_t argc) {
	Frame *frame = push(vm, fiber, argc, native->slot_count);
	if (!frame)
		return false;
	for (uint32_t i = 0; args && i < argc; i++)
		frame->args[i] = value_take(&args[i]);
	frame->native = native;
	return true;
}

void fiber_pop(Vm *vm, Fiber *fiber) {
	Frame *frame = fiber->top--;
	for (Value *slot = frame->args, *end = frame_end(frame); slot < end; slot++)
		value_release(vm, value_take(slot));
	if (frame->code)
		object_release(vm, &frame->self->container.object);
}

bool fiber_is_done(const Fiber *fiber) {
	return fiber->top == fiber->frames;
}

Value fiber_result(const Fiber *fiber) {
	return fiber->returned;
}

size_t fiber_size(const Fiber *fiber) {
	return !fiber ? 0
	              : (size_t)(fiber->frames_end - fiber->frames) * sizeof(Frame) +
	                    (size_t)(fiber->stack_end - fiber->stack) * sizeof(Value);
}

size_t fiber_frame_count(const Fiber *fiber) {
	return (size_t)(fiber->top - fiber->frames);
}

size_t fiber_handler_count(const Fiber *fiber) {
	size_t count = 0;
	for (const Frame *frame = fiber->top; frame > fiber->frames; frame--)
		count += frame->code != NULL;
	return count;
}

Frame *fiber_handler_frame(const Fiber *fiber) {
	for (Frame *frame = fiber->top; frame > fiber->frames; frame--) {
		if (frame->code)
			return frame;
	}
	return NULL;
}

Frame *fiber_outer_frame(const Fiber *fiber) {
	for (Frame *frame = fiber->top; frame > fiber->frames; frame--) {
		if (frame->code && !frame->code->nested)
			return frame;
	}
	return NULL;
}

static bool view_frame(const Frame *frame, FrameView *view) {
	if (!frame)
		return false;
	*view = (FrameView){ .context = frame_context(frame),
		                 .args = frame->args,
		                 .argc = frame->argc,
		                 .slots = frame->slots };
	if (frame->code) {
		view->handler = frame->code->handler;
		view->self = frame->self;
		view->offset = frame_offset(frame);
	} else {
		view->native = frame->native;
		view->phase = frame->phase;
	}
	return true;
}

bool fiber_frame(const Fiber *fiber, size_t depth, FrameView *view) {
	return fiber && depth < (size_t)(fiber->top - fiber->frames) &&
	       view_frame(fiber->top - depth, view);
}

bool fiber_find_native(const Fiber *fiber, const Native *native, FrameView *view) {
	for (size_t depth = 0; fiber_frame(fiber, depth, view); depth++) {
		if (view->native == native)
			return true;
	}
	return false;
}

bool fiber_find_handler(const Fiber *fiber, FrameView *view) {
	return fiber && view_frame(fiber_handler_frame(fiber), view);
}

Value fiber_argument(const FrameView *view, uint32_t index) {
	if (index >= view->argc)
		return VOID_VALUE;
	return index < view->handler->record->arguments.count ? view->slots[index] : view->args[index];
}

Context vm_context(const Vm *vm) {
	return vm->fiber ? frame_context(vm->fiber->top) : 0;
}

void vm_set_context(Vm *vm, Context context) {
	Frame *frame = vm->fiber->top;
	frame->contexts = frame->contexts >> CONTEXT_BITS << CONTEXT_BITS | context;
}
