/* A handler's frame is saved in Director's terms: its script, the offset in its bytecode, its
 * variables and its operand stack. So a state does not depend on how this VM translates. */
#include "engines/director/lingo/sync.h"
#include "engines/director/lingo/vm/frame.h"

enum { SAVED_ARGUMENT_LIMIT = 1 << 20 };

/* What it takes to make a frame. */
typedef struct {
	uint32_t argc;
	const Native *native;
	Value self;
	uint32_t handler;
	bool nested;
} FrameHead;

static const Native *sync_native(Vm *vm, Serializer *s, const Native *native) {
	Bytes name = sync_bytes(s, native ? bytes_of_text(native->name) : (Bytes){ 0 });
	if (!s->loading || name.size == 0)
		return native;
	for (size_t i = 0; i < vm->natives.count; i++) {
		if (bytes_equal(bytes_of_text(vm->natives.items[i]->name), name))
			return vm->natives.items[i];
	}
	sync_check(s, false, "an unknown operation");
	return NULL;
}

static void sync_head(Vm *vm, Serializer *s, FrameHead *head) {
	head->argc = (uint32_t)sync_ranged(s, (int32_t)head->argc, 0, SAVED_ARGUMENT_LIMIT);
	head->native = sync_native(vm, s, head->native);
	if (head->native)
		return;
	value_sync(vm, s, &head->self);
	sync_u32(s, &head->handler);
	sync_bool(s, &head->nested);
}

static void save_head(Vm *vm, Serializer *s, const Frame *frame) {
	FrameHead head = { .argc = frame->argc, .native = frame->code ? NULL : frame->native };
	if (frame->code) {
		head.self = value_of(frame->self);
		head.handler = (uint32_t)(frame->code->handler - frame->self->script->handlers);
		head.nested = frame->code->nested;
	}
	sync_head(vm, s, &head);
}

static bool push_head(Vm *vm, Fiber *fiber, const FrameHead *head) {
	if (head->native)
		return fiber_push_native(vm, fiber, head->native, NULL, head->argc);
	Instance *self = value_as_instance(head->self);
	if (!value_is_instance(head->self) || head->handler >= self->script->handler_count)
		return false;
	Code *code = code_of(vm, &self->script->handlers[head->handler], head->nested);
	return code && fiber_push_handler(vm, fiber, code, self, NULL, head->argc);
}

static bool load_head(Vm *vm, Serializer *s, Fiber *fiber) {
	FrameHead head = { 0 };
	sync_head(vm, s, &head);
	bool pushed = !s->failed && push_head(vm, fiber, &head);
	value_release(vm, head.self);
	return sync_check(s, pushed, "a call");
}

static void sync_row(Vm *vm, Serializer *s, Value *values, uint32_t first, uint32_t end) {
	for (uint32_t i = first; i < end && !s->failed; i++)
		value_sync(vm, s, &values[i]);
}

/* Only the top frame is about to jump; every other is in a call. */
static const Op *find_stop(const Code *code, bool started, uint32_t offset, bool on_top) {
	if (!started)
		return on_top ? code->ops : NULL;
	for (uint32_t i = 1; i < code->op_count; i++) {
		if (code->origins[i].can_stop && code->origins[i].offset == offset)
			return (code->ops[i].code == DO_LOOP) == on_top ? &code->ops[i] : NULL;
	}
	return NULL;
}

static void sync_operands(Vm *vm, Serializer *s, Frame *frame) {
	const Code *code = frame->code;
	const Origin *origin = &code->origins[frame->op - code->ops];
	sync_check(s, sync_count(s, origin->depth) == origin->depth, "an operand stack");
	uint32_t next = origin->first_deferred, end = next + origin->deferred_count;
	for (uint32_t level = 0; level < origin->depth; level++) {
		if (next == end || code->deferred.items[next].level != level) {
			value_sync(vm, s, &frame->slots[code->variable_count + level]);
			continue;
		}
		/* This translation finds the operand elsewhere, so a loaded copy is not needed. */
		const Deferred *deferred = &code->deferred.items[next++];
		Value copy =
		    value_retain(deferred->is_constant ? deferred->constant : frame->slots[deferred->slot]);
		value_sync(vm, s, &copy);
		value_release(vm, copy);
	}
}

static void sync_handler_frame(Vm *vm, Serializer *s, Frame *frame, bool on_top) {
	const Code *code = frame->code;
	bool started = frame->op != code->ops;
	uint32_t offset = frame_offset(frame);
	sync_bool(s, &started);
	sync_u32(s, &offset);
	if (s->loading) {
		const Op *op = find_stop(code, started, offset, on_top);
		if (!sync_check(s, op != NULL, "a place in a handler") || !op)
			return;
		frame->op = op;
	}
	sync_row(vm, s, frame->args, code->argument_count, frame->argc);
	sync_row(vm, s, frame->slots, 0, code->variable_count);
	sync_operands(vm, s, frame);
}

static void sync_frame(Vm *vm, Serializer *s, Frame *frame, bool on_top) {
	sync_u64(s, &frame->contexts);
	if (frame->code) {
		sync_handler_frame(vm, s, frame, on_top);
		return;
	}
	sync_u32(s, &frame->phase);
	sync_check(s, frame->phase == 0 || frame->phase < frame->native->phase_count,
	           "an operation's phase");
	sync_row(vm, s, frame->args, 0, frame->argc + frame->native->slot_count);
}

static void sync_frames(Vm *vm, Serializer *s, Fiber *fiber) {
	size_t count = sync_count(s, (size_t)(fiber->top - fiber->frames));
	for (size_t i = 1; i <= count && !s->failed; i++) {
		if (!s->loading)
			save_head(vm, s, &fiber->frames[i]);
		else if (!load_head(vm, s, fiber))
			return;
		sync_frame(vm, s, &fiber->frames[i], i == count);
	}
	SYNC_ENUM(s, fiber->outcome, OUTCOME_COUNT);
	sync_check(s, !fiber->top->code || fiber->outcome == OUTCOME_NONE, "a call's outcome");
	value_sync(vm, s, &fiber->returned);
}

void fiber_sync(Vm *vm, Serializer *s, Fiber **fiber) {
	bool present = *fiber != NULL;
	sync_bool(s, &present);
	if (s->loading) {
		fiber_free(vm, *fiber);
		*fiber = present ? fiber_new(0) : NULL;
	}
	if (*fiber)
		sync_frames(vm, s, *fiber);
}
