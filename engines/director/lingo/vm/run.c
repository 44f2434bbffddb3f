/* The loop that drives a fiber: it enters frames, carries out what they ask for, and unwinds. */
#include "engines/director/lingo/probe.h"
#include "engines/director/lingo/vm/dispatch.h"
#include "engines/director/lingo/vm/frame.h"

/* A fiber's first call goes through a frame, so that it fails or is saved like any other. Its
 * arguments are the handler's self, its number in that script, and then its own. */
static Step step_first_call(Vm *vm, Call *call) {
	if (call->outcome != OUTCOME_NONE)
		return call_return(call, value_retain(call->returned));
	if (call->argc < 2 || !value_is_instance(call->args[0]))
		return STEP_DONE;
	Instance *self = value_as_instance(call->args[0]);
	uint32_t index = (uint32_t)value_as_integer(call->args[1]);
	if (index >= self->script->handler_count)
		return STEP_DONE;
	return vm_call_handler(vm, &self->script->handlers[index], self, call->args + 2,
	                       call->argc - 2);
}

const Native first_call_native = { .name = "first call",
	                               .phase_count = 1,
	                               .step = step_first_call };

/* The operation's arguments are `head`, then `args`. */
static Fiber *start(Vm *vm, Context context, const Native *native, const Value *head,
                    uint32_t head_count, const Value *args, uint32_t argc) {
	Fiber *fiber = fiber_new(context);
	/* It fails only for millions of arguments, and the fiber is then done at once. */
	if (fiber_push_native(vm, fiber, native, NULL, head_count + argc)) {
		for (uint32_t i = 0; i < head_count + argc; i++)
			fiber->top->args[i] = value_retain(i < head_count ? head[i] : args[i - head_count]);
	}
	return fiber;
}

Fiber *fiber_new_native(Vm *vm, Context context, const Native *native, const Value *args,
                        uint32_t argc) {
	return start(vm, context, native, NULL, 0, args, argc);
}

Fiber *fiber_new_call(Vm *vm, Context context, Handler *handler, Instance *self, const Value *args,
                      uint32_t argc) {
	const Value callee[] = { value_of(self ? self : &handler->script->instance),
		                     value_integer((int32_t)(handler - handler->script->handlers)) };
	return start(vm, context, &first_call_native, callee, COUNT_OF(callee), args, argc);
}

static Step step_native(Vm *vm, Fiber *fiber) {
	Frame *frame = fiber->top;
	Call call = { .host = vm->host,
		          .args = frame->args,
		          .argc = frame->argc,
		          .phase = frame->phase,
		          .slots = frame->slots,
		          .outcome = fiber->outcome,
		          .returned = fiber->returned };
	Step step = frame->native->step(vm, &call);
	frame->phase = call.phase;
	if (step != STEP_DONE) {
		value_release(vm, call.result);
		fiber_deliver(vm, fiber, OUTCOME_NONE, VOID_VALUE);
	} else {
		fiber_deliver(vm, fiber, OUTCOME_RETURNED, call.result);
	}
	return step;
}

/* The frame that stops an unwinding, looking from `frame` down; the fiber's maker if none does. */
static Frame *find_boundary(const Fiber *fiber, Frame *frame, Step step) {
	for (; frame > fiber->frames; frame--) {
		Boundary boundary = frame->code ? BOUNDARY_NONE : frame->native->boundary;
		if (boundary == BOUNDARY_EVENT || (boundary == BOUNDARY_SILENT && step == STEP_ERROR))
			break;
	}
	return frame;
}

static void unwind_to(Vm *vm, Fiber *fiber, const Frame *boundary, Outcome outcome) {
	while (fiber->top > boundary)
		fiber_pop(vm, fiber);
	fiber_deliver(vm, fiber, outcome, VOID_VALUE);
}

static void unwind(Vm *vm, Fiber *fiber, Frame *from, Step step) {
	Frame *boundary = find_boundary(fiber, from, step);
	if (step == STEP_ERROR && boundary->native->boundary != BOUNDARY_SILENT) {
		fault_report(vm, fiber);
		if (vm->probe && vm->probe->fault(vm->probe, vm)) {
			fiber->pause = PAUSE_FAULT;
			fiber->boundary = boundary;
			return;
		}
	}
	unwind_to(vm, fiber, boundary, step == STEP_ERROR ? OUTCOME_ERROR : OUTCOME_ABORTED);
}

/* Enters the top frame once. False if it waits. */
static bool advance(Vm *vm, Fiber *fiber) {
	bool native = !fiber->top->code;
	Step step = native ? step_native(vm, fiber) : interpret(vm, fiber);
	if (native && step == STEP_WAIT)
		return false;
	if (native && step == STEP_DONE)
		fiber_pop(vm, fiber);
	/* A boundary stops what its callees raise, not what it raises itself. */
	bool by_callee = step == STEP_CALL;
	if (by_callee)
		step = request_perform(vm, fiber);
	if (step == STEP_ERROR || step == STEP_ABORT)
		unwind(vm, fiber, by_callee ? fiber->top : fiber->top - 1, step);
	return true;
}

/* A handler that has just been handed a result goes on at once: it stops only at its jumps. */
static bool can_stop(const Fiber *fiber) {
	return !fiber->top->code || fiber->outcome == OUTCOME_NONE;
}

bool fiber_trap(Vm *vm, Fiber *fiber) {
	const Frame *frame = fiber->top;
	Trap trap = { frame->code->handler, frame_offset(frame), frame->op->operation != 0,
		          &frame->code->probe_memo };
	if (vm->probe->trap(vm->probe, vm, &trap))
		fiber->pause = PAUSE_TRAP;
	return fiber->pause != PAUSE_NONE;
}

static bool pauses(Vm *vm, Fiber *fiber, bool waits) {
	if (fiber->pause == PAUSE_NONE && vm->probe->turn(vm->probe, vm))
		fiber->pause = waits ? PAUSE_WAIT : PAUSE_TURN;
	return fiber->pause != PAUSE_NONE;
}

static void pay_debt(Vm *vm) {
	vm->now_ns += vm->budget.debt_ns;
	vm->budget.debt_ns = 0;
}

/* At a place where the fiber can stop. An audit waits for a handler, which its error can end. */
static bool passes_audit(Vm *vm, const Fiber *fiber) {
	pay_debt(vm);
	return vm->now_ns < vm->budget.audit_ns || !fiber->top->code || budget_audit(vm);
}

static uint64_t next_stop(const Budget *budget, uint64_t deadline_ns) {
	return budget->debt_ns ? 0 : deadline_ns < budget->audit_ns ? deadline_ns : budget->audit_ns;
}

/* With `first`, the top frame is entered whatever the time. */
static FiberStatus drive(Vm *vm, Fiber *fiber, uint64_t deadline_ns, bool first) {
	for (bool ran_out = false; !fiber_is_done(fiber); first = false) {
		if (vm->heap.size > vm->heap.collection_threshold)
			heap_collect(vm);
		bool may_stop = !first && can_stop(fiber), waits = false;
		if (may_stop && !passes_audit(vm, fiber)) {
			unwind(vm, fiber, fiber->top, STEP_ERROR);
			ran_out = vm->budget.is_exhausted;
		} else if (may_stop && (vm->now_ns >= deadline_ns || ran_out)) {
			return FIBER_DEADLINE;
		} else {
			vm->stop_ns = next_stop(&vm->budget, deadline_ns);
			waits = !advance(vm, fiber);
		}
		if (vm->probe && pauses(vm, fiber, waits))
			return FIBER_HELD;
		if (waits)
			return FIBER_WAITING;
	}
	return fiber->outcome == OUTCOME_ERROR ? FIBER_ERROR : FIBER_DONE;
}

/* Takes up the work just where a pause left it. */
static FiberStatus resume(Vm *vm, Fiber *fiber, uint64_t deadline_ns) {
	Pause pause = fiber->pause;
	fiber->pause = PAUSE_NONE;
	if (pause == PAUSE_WAIT)
		return FIBER_WAITING;
	if (pause == PAUSE_FAULT)
		unwind_to(vm, fiber, fiber->boundary, OUTCOME_ERROR);
	return drive(vm, fiber, deadline_ns, pause == PAUSE_NONE || pause == PAUSE_TRAP);
}

FiberStatus fiber_run(Vm *vm, Fiber *fiber, uint64_t deadline_ns) {
	FiberStatus status;
	do {
		vm->fiber = fiber;
		status = resume(vm, fiber, deadline_ns);
		vm->fiber = NULL;
		if (status != FIBER_HELD)
			pay_debt(vm);
		if (vm->probe)
			vm->probe->held = status == FIBER_HELD ? fiber : NULL;
	} while (vm_held_fiber(vm) && !vm->probe->examine(vm->probe, vm));
	return status;
}

/* It must be the same after a state is loaded, so it is made of names and not of addresses. */
static uint32_t poll_site(const Frame *frame) {
	const Handler *handler = frame->code->handler;
	uint64_t place = (uint64_t)(handler - handler->script->handlers) << 32 | frame_offset(frame);
	return hash_bits(place) ^ hash_ignoring_case(string_bytes(handler->script->name));
}

void vm_poll(Vm *vm) {
	const Frame *frame = vm->fiber ? fiber_handler_frame(vm->fiber) : NULL;
	if (!frame)
		return;
	uint32_t site = poll_site(frame);
	bool start_over = vm->changed;
	for (uint32_t i = 0; i < vm->poll_site_count && !start_over; i++) {
		start_over = vm->poll_sites[i] == site;
		vm->now_ns += start_over ? vm->profile.poll_ns : 0;
	}
	vm->changed = false;
	if (start_over)
		vm->poll_site_count = 0;
	/* When full, the newest gives way, so that a loop with many polls still meets its first. */
	if (vm->poll_site_count < POLL_SITE_LIMIT)
		vm->poll_site_count++;
	vm->poll_sites[vm->poll_site_count - 1] = site;
}
