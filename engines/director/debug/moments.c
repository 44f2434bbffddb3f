#include "engines/director/debug/moments.h"

#include <stdlib.h>

/* Examinations after which the host gets a turn, so that slow conditions cannot lock it out. */
enum { EFFORT_LIMIT = 20000 };

static const uint32_t motion_marks[] = {
	[MOTION_CONTINUE] = 0,
	[MOTION_STEP] = AT_LINE,
	[MOTION_NEXT] = AT_LINE,
	[MOTION_FINISH] = AT_INSTRUCTION,
	[MOTION_INSTRUCTION] = AT_INSTRUCTION,
	[MOTION_FRAME] = AT_FRAME,
	[MOTION_MOVIE] = AT_MOVIE,
};

static void pass(Debugger *d, uint32_t marks, const Routine *routine, uint32_t offset) {
	d->previous = d->now;
	d->now =
	    (Moment){ { d->now.position.step, d->now.position.index + 1 }, marks, offset, routine };
}

static bool at_trap(Probe *probe, Vm *vm, const Trap *trap) {
	(void)vm;
	Debugger *d = (Debugger *)probe;
	if (d->aim == AIM_NONE)
		return false;
	if (!*trap->memo) {
		Routine *found = sources_routine(d, trap->handler);
		*trap->memo = found ? found : &d->unlisted;
	}
	Routine *routine = *trap->memo;
	uint32_t marks = trap->is_entry ? AT_INSTRUCTION | AT_ENTRY : AT_INSTRUCTION;
	if (routine->marks && routine->breakpoint_changes != d->breakpoint_changes)
		breakpoints_mark(d, routine);
	if (routine->marks)
		pass(d, marks | routine->marks[trap->offset], routine, trap->offset);
	else
		pass(d, marks | AT_WRITE, NULL, trap->offset);
	return d->now.marks & d->wanted || d->previous.marks & d->wanted_before ||
	       d->now.position.index >= d->wanted_index;
}

static uint32_t event_marks(Debugger *d, const Vm *vm) {
	if (!event_is_starting(vm, &d->event, &d->event_channel))
		return 0;
	const Player *player = d->player;
	Event first = player->profile.has_behaviors ? EVENT_PREPARE_MOVIE : EVENT_START_MOVIE;
	if (d->event != player->event_names[first])
		return AT_EVENT;
	if (vm_context(vm) == CONTEXT_STAGE)
		d->seen_frame = 0;
	return AT_EVENT | AT_MOVIE;
}

static bool at_turn(Probe *probe, Vm *vm) {
	Debugger *d = (Debugger *)probe;
	if (d->aim == AIM_NONE)
		return false;
	uint32_t marks = event_marks(d, vm);
	const Playhead *playhead = &player_stage(d->player)->playhead;
	if (playhead->visit != d->seen_visit && playhead->entered) {
		marks |= playhead->frame == d->seen_frame ? AT_FRAME : AT_FRAME | AT_OTHER_FRAME;
		d->seen_visit = playhead->visit;
		d->seen_frame = playhead->frame;
	}
	if (marks)
		pass(d, marks | AT_EXIT, NULL, 0);
	return marks != 0;
}

static bool at_fault(Probe *probe, Vm *vm) {
	(void)vm;
	Debugger *d = (Debugger *)probe;
	if (d->aim != AIM_NONE)
		pass(d, AT_FAULT | AT_EXIT, NULL, 0);
	return d->aim != AIM_NONE;
}

static size_t present_level(const Debugger *d) {
	const Fiber *fiber = core_fiber(d);
	return fiber ? fiber_handler_count(fiber) : 0;
}

/* A handler that the player called has no caller to finish in. Forwards that ends in the next such
 * handler, and backwards at its own start. */
static bool is_finished(const Debugger *d) {
	size_t level = present_level(d);
	return level < d->level || (level == 1 && d->now.marks & AT_ENTRY);
}

static bool motion_ends(Debugger *d) {
	if (d->motion == MOTION_NEXT && d->aim == AIM_FORWARD && d->now.marks & AT_INSTRUCTION) {
		size_t level = present_level(d);
		d->level = level < d->level ? level : d->level; /* Once back in the caller, it stays. */
	}
	if (!(d->now.marks & motion_marks[d->motion]))
		return false;
	if (d->motion == MOTION_FINISH)
		return is_finished(d);
	return d->motion != MOTION_NEXT || present_level(d) <= d->level;
}

static bool pause_ends(Debugger *d) {
	bool is_step = d->now.marks & AT_STEP, was_overdue = d->pause_is_overdue;
	d->pause_is_overdue |= is_step;
	return d->now.marks & AT_LINE || (is_step && was_overdue);
}

static void look_forward(Debugger *d) {
	if (d->now.marks & AT_MOVIE)
		breakpoints_bind_pending(d);
	hits_check(d);
	if (d->stop.reason != STOP_NONE)
		return;
	if (motion_ends(d))
		d->stop.reason = STOP_MOTION;
	else if (d->is_pausing && pause_ends(d))
		d->stop.reason = STOP_PAUSE;
}

static void look_back(Debugger *d) {
	hits_check(d);
	if (debug_is_before(d->now.position, d->origin) &&
	    (d->found.reason == STOP_NONE || debug_is_before(d->found_position, d->now.position)) &&
	    motion_ends(d)) {
		core_set_stop(&d->found, STOP_MOTION, NULL, NULL);
		d->found_position = d->now.position;
	}
}

static void forget_unsupported(Debugger *d) {
	free(d->unsupported_kind);
	free(d->unsupported_name);
	d->unsupported_kind = d->unsupported_name = NULL;
}

static bool examine(Probe *probe, Vm *vm) {
	(void)vm;
	Debugger *d = (Debugger *)probe;
	core_set_stop(&d->stop, STOP_NONE, NULL, NULL);
	if (d->aim == AIM_FORWARD)
		look_forward(d);
	else if (d->aim == AIM_BACK)
		look_back(d);
	forget_unsupported(d);
	edits_repeat(d);
	if (d->stop.reason == STOP_NONE && !debug_is_before(d->now.position, d->goal))
		d->stop.reason = STOP_GOAL;
	core_plan(d);
	if (d->stop.reason == STOP_NONE && ++d->effort < EFFORT_LIMIT)
		return false;
	d->effort = 0;
	return true;
}

void moments_hook(Probe *probe) {
	*probe = (Probe){ .trap = at_trap, .turn = at_turn, .fault = at_fault, .examine = examine };
}

bool debugger_reach_step(Debugger *d) {
	if (d->aim == AIM_NONE)
		return false;
	d->previous = d->now;
	d->now = (Moment){ .position.step = d->player->scheduler.steps, .marks = AT_STEP | AT_EXIT };
	examine(&d->probe, d->player->vm);
	return d->stop.reason != STOP_NONE;
}

static void want_position(Debugger *d, DebugPosition position) {
	if (position.step == d->now.position.step && position.index < d->wanted_index)
		d->wanted_index = position.index;
}

void core_plan(Debugger *d) {
	d->wanted = d->wanted_before = 0;
	d->wanted_index = UINT64_MAX;
	want_position(d, d->goal);
	if (d->next_edit < d->edits.count)
		want_position(d, d->edits.items[d->next_edit].position);
	if (d->aim != AIM_FORWARD && d->aim != AIM_BACK)
		return;
	d->wanted = AT_BREAKPOINT | motion_marks[d->motion] | (d->is_pausing ? AT_LINE : 0);
	bool follows_writes = d->motion == MOTION_NEXT;
	for (size_t i = 0; i < d->breakpoints.count; i++)
		follows_writes |= d->breakpoints.items[i]->shown.kind == BREAK_WATCH;
	if (follows_writes)
		d->wanted_before = AT_WRITE | AT_EXIT;
}

static void take_aim(Debugger *d, Aim aim, DebugMotion motion, size_t frame) {
	size_t level = present_level(d);
	variables_forget(d);
	forget_unsupported(d);
	d->aim = aim;
	d->motion = level == 0 && motion == MOTION_NEXT ? MOTION_STEP : motion;
	d->level = frame < level ? level - frame : level;
	d->is_pausing = d->pause_is_overdue = false;
	debugger_set_goal(d, DEBUG_NEVER);
}

void debugger_aim(Debugger *d, DebugMotion motion, size_t frame) {
	take_aim(d, AIM_FORWARD, motion, frame);
	watches_start(d);
}

void debugger_aim_back(Debugger *d, DebugMotion motion, size_t frame, bool is_past) {
	take_aim(d, AIM_BACK, motion, frame);
	if (motion == MOTION_NEXT && frame == 0 && d->now.marks & AT_ENTRY && d->level > 1)
		d->level--;
	d->origin = d->now.position;
	d->origin.index += is_past;
	core_set_stop(&d->found, STOP_NONE, NULL, NULL);
}

void debugger_aim_at_goal(Debugger *d) {
	take_aim(d, AIM_GOAL, MOTION_CONTINUE, 0);
}

void debugger_stand_aside(Debugger *d) {
	take_aim(d, AIM_NONE, MOTION_CONTINUE, 0);
}

void debugger_set_goal(Debugger *d, DebugPosition goal) {
	d->goal = goal;
	core_plan(d);
}

void debugger_pause(Debugger *d) {
	d->is_pausing = true;
	core_plan(d);
}

DebugPosition debugger_found(const Debugger *d) {
	return d->found.reason == STOP_NONE ? DEBUG_NEVER : d->found_position;
}

void debugger_arrive(Debugger *d) {
	free(d->stop.text);
	d->stop = d->found;
	d->found = (DebugStop){ 0 };
	Breakpoint *breakpoint = debugger_breakpoint(d, d->stop.breakpoint);
	if (breakpoint && breakpoint->is_temporary)
		debugger_remove_breakpoint(d, breakpoint);
}

void debugger_note_unsupported(Debugger *d, const char *kind, const char *name) {
	forget_unsupported(d);
	d->unsupported_kind = memory_copy_text(kind);
	d->unsupported_name = memory_copy_text(name);
	d->wanted_index = 0;
}
