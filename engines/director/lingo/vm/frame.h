/* The insides of a fiber. */
#ifndef DIRECTOR_LINGO_VM_FRAME_H
#define DIRECTOR_LINGO_VM_FRAME_H

#include "engines/director/lingo/fiber.h"
#include "engines/director/lingo/vm/code.h"

enum { CONTEXT_BITS = 8 };

typedef struct {
	/* The call that the handler is in, or else the jump that it is about to take. */
	const Op *op;
	/* A handler's named arguments are its first slots, so these two are the same unless it got more
	 * arguments than it names. Then, as for a native operation, the slots follow the arguments. */
	Value *args, *slots;
	Code *code;     /* NULL for a native operation. */
	Instance *self; /* Held, which keeps the code alive. */
	/* The lowest byte is the frame's context; each `tell` pushes another. */
	uint64_t contexts;
	uint32_t argc;
	uint32_t phase;
	const Native *native;
} Frame;

/* Where a probe has paused a fiber. */
typedef enum { PAUSE_NONE, PAUSE_TRAP, PAUSE_TURN, PAUSE_WAIT, PAUSE_FAULT } Pause;

struct Fiber {
	/* frames[0] stands for whoever made the fiber, so that every real frame has one below it. */
	Frame *frames, *top, *frames_end;
	Value *stack, *stack_end;
	/* How the top frame's call ended, until that frame has been told. */
	Outcome outcome;
	Value returned;
	Pause pause;
	Frame *boundary; /* For PAUSE_FAULT. */
};

Fiber *fiber_new(Context context) __attribute__((returns_nonnull));

static inline Context frame_context(const Frame *frame) {
	return (Context)frame->contexts;
}

static inline Value *frame_end(const Frame *frame) {
	return frame->slots + (frame->code ? frame->code->slot_count : frame->native->slot_count);
}

/* Makes room for another frame, and for `count` values after the top one's. The frames and the
 * stack may move. False after vm_fail. */
bool fiber_reserve(Vm *vm, Fiber *fiber, size_t count);
/* Both take the arguments, but only if they succeed. With `args` NULL they are all VOID. */
bool fiber_push_handler(Vm *vm, Fiber *fiber, Code *code, Instance *self, Value *args,
                        uint32_t argc);
bool fiber_push_native(Vm *vm, Fiber *fiber, const Native *native, Value *args, uint32_t argc);
void fiber_pop(Vm *vm, Fiber *fiber);
/* The innermost frame that runs a handler, or NULL. */
Frame *fiber_handler_frame(const Fiber *fiber);
/* The same, but past the code of any `do`. */
Frame *fiber_outer_frame(const Fiber *fiber);

/* Takes the result. */
static inline void fiber_deliver(Vm *vm, Fiber *fiber, Outcome outcome, Value result) {
	fiber->outcome = outcome;
	value_store(vm, &fiber->returned, result);
}

static inline uint32_t frame_offset(const Frame *frame) {
	return frame->code->origins[frame->op - frame->code->ops].offset;
}

/* Runs handlers from the top frame on. Gives STEP_DONE on returning to a native operation and
 * STEP_WAIT at Vm.stop_ns or for the probe, and hands on any other step that a function gives. */
Step interpret(Vm *vm, Fiber *fiber);

/* For DO_TRAP, which the top frame is at. Gives whether the fiber pauses. */
bool fiber_trap(Vm *vm, Fiber *fiber);

/* Tells the console of Vm.error and of where the fiber is. */
void fault_report(Vm *vm, const Fiber *fiber);

#endif
