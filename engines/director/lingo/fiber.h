/* A fiber is a stack of frames, each a handler or a native operation, and holds nothing on the C
 * stack between runs. There can be any number, but only one runs at a time, and never from inside
 * another. */
#ifndef DIRECTOR_LINGO_FIBER_H
#define DIRECTOR_LINGO_FIBER_H

#include "engines/director/lingo/vm.h"

/* A call beyond this many frames is a script error. */
enum { FIBER_DEPTH_LIMIT = 10000 };

typedef enum {
	FIBER_DONE,
	FIBER_WAITING, /* A native operation gave STEP_WAIT. */
	/* The clock has reached the deadline. The fiber stopped at the first backward jump, start of a
	 * handler or native step from then on, and did nothing there that a straight run would not. It
	 * also stops so, once, when its budget is exhausted. */
	FIBER_DEADLINE,
	FIBER_ERROR, /* An error met no boundary. It was reported, and the fiber is done. */
	FIBER_HELD,  /* By the probe. */
} FiberStatus;

/* Nothing runs until fiber_run, so a running builtin may call these. The arguments are as for
 * vm_call_handler and vm_start. */
Fiber *fiber_new_call(Vm *vm, Context context, Handler *handler, Instance *self, const Value *args,
                      uint32_t argc) __attribute__((returns_nonnull));
Fiber *fiber_new_native(Vm *vm, Context context, const Native *native, const Value *args,
                        uint32_t argc) __attribute__((returns_nonnull));
/* At any point of its work, but not while it runs. Accepts NULL. */
void fiber_free(Vm *vm, Fiber *fiber);

/* Every run makes progress, even if the deadline has passed already. */
FiberStatus fiber_run(Vm *vm, Fiber *fiber, uint64_t deadline_ns);
bool fiber_is_done(const Fiber *fiber);
/* The bytes that its stacks have grown to. Accepts NULL. */
size_t fiber_size(const Fiber *fiber);
/* Borrowed: what the first frame returned. */
Value fiber_result(const Fiber *fiber);

/* A look at one frame, valid until the fiber goes on. */
typedef struct {
	Context context;
	const Native *native; /* NULL for a handler. */
	uint32_t phase;
	Handler *handler; /* NULL for a native operation. */
	Instance *self;
	uint32_t offset; /* In the handler's bytecode. */
	const Value *args;
	uint32_t argc; /* As passed. For a handler, fiber_argument has their present values. */
	Value *slots;  /* A native operation's; or a handler's named arguments, then its locals. */
} FrameView;

/* Frames count from the innermost, which is 0; a builtin has no frame of its own. All give false
 * where there is no such frame. The running fiber is vm->fiber. */
bool fiber_frame(const Fiber *fiber, size_t depth, FrameView *view);
bool fiber_find_native(const Fiber *fiber, const Native *native, FrameView *view);
bool fiber_find_handler(const Fiber *fiber, FrameView *view);
/* Borrowed: `param(index + 1)` of a handler's frame. */
Value fiber_argument(const FrameView *view, uint32_t index);

/* The innermost frame's context; 0 while no fiber runs. */
Context vm_context(const Vm *vm);
/* Moves the innermost frame, and so whatever it calls from now on, to another movie. */
void vm_set_context(Vm *vm, Context context);

#endif
