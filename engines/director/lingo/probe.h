/* How a debugger watches Lingo run. In a Vm that has a probe from its start, handlers are
 * translated with a trap before each of Director's instructions; any other Vm pays nothing.
 * A trap takes no virtual time, and a fiber that is held and goes on does what a straight run does.
 *
 * The first three functions are called inside the VM, so they may only look. Where one gives true,
 * the fiber pauses and `examine` is called, which may run other fibers. */
#ifndef DIRECTOR_LINGO_PROBE_H
#define DIRECTOR_LINGO_PROBE_H

#include "engines/director/lingo/fiber.h"

typedef struct {
	const Handler *handler;
	uint32_t offset;
	bool is_entry; /* The handler has just been called. */
	void **memo;   /* The probe's own for this handler's code. It starts as NULL. */
} Trap;

struct Probe {
	bool (*trap)(Probe *probe, Vm *vm, const Trap *trap);
	/* A native operation has had a turn, or a handler has asked for one. */
	bool (*turn)(Probe *probe, Vm *vm);
	/* A script error has been reported, and its frames are about to be unwound. */
	bool (*fault)(Probe *probe, Vm *vm);
	/* True makes fiber_run give FIBER_HELD. */
	bool (*examine)(Probe *probe, Vm *vm);
	/* The Vm is about to be freed. */
	void (*leave)(Probe *probe, Vm *vm);

	/* Unless this is NULL, calling any other handler for the first time is an error. */
	const Handler *only_handler;
	bool has_refused; /* Such a call. */
	/* The paused fiber, which the next fiber_run must be for. It cannot be saved. */
	Fiber *held;
};

static inline Fiber *vm_held_fiber(const Vm *vm) {
	return vm->probe ? vm->probe->held : NULL;
}

/* Of all its frames, and of those that run a handler. */
size_t fiber_frame_count(const Fiber *fiber);
size_t fiber_handler_count(const Fiber *fiber);

/* Gives a script other code with the same properties. Frames that run the old handler `i` go on
 * as handler `places[i]`, whose code must be the same; with HANDLER_DROPPED there are none. */
#define HANDLER_DROPPED UINT32_MAX
void script_replace_record(Vm *vm, Script *script, ScriptRecord *record, const uint32_t *places);

#endif
