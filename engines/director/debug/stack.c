/* The handlers that are running or frozen. */
#include <stdlib.h>

#include "engines/director/debug/core.h"
#include "engines/director/format/scripts/script_code.h"

typedef struct {
	FrameView view;
	const char *frozen_in;
} Found;

/* Counts `*index` off by the fiber's handlers, or finds that one. */
static bool find_in(const Fiber *fiber, size_t *index, Found *found) {
	const char *above = NULL;
	for (size_t depth = 0; fiber_frame(fiber, depth, &found->view); depth++) {
		if (found->view.native) {
			above = found->view.native->name;
			continue;
		}
		found->frozen_in = above && native_freezes(above) ? above : NULL;
		if ((*index)-- == 0)
			return true;
		above = NULL;
	}
	return false;
}

static bool find(const Debugger *d, size_t *index, Found *found) {
	const Fiber *running = core_fiber(d);
	if (find_in(running, index, found))
		return true;
	for (size_t i = 0; i < WINDOW_LIMIT; i++) {
		const Window *window = d->player->windows[i];
		for (size_t k = window ? window->interludes.count : 0; k-- > 0;) {
			const Fiber *frozen = window->interludes.items[k].fiber;
			if (frozen != running && find_in(frozen, index, found))
				return true;
		}
	}
	return false;
}

size_t debugger_frame_count(const Debugger *d) {
	size_t left = DEBUG_NO_FRAME;
	Found found;
	find(d, &left, &found);
	return DEBUG_NO_FRAME - left;
}

bool stack_view(const Debugger *d, size_t frame, FrameView *view) {
	Found found;
	if (frame == DEBUG_NO_FRAME || !find(d, &frame, &found))
		return false;
	*view = found.view;
	return true;
}

bool stack_runs(const Debugger *d, const Handler *handler) {
	FrameView view;
	for (size_t frame = 0; stack_view(d, frame, &view); frame++) {
		if (view.handler == handler)
			return true;
	}
	return false;
}

bool debugger_frame(Debugger *d, size_t index, DebugFrame *frame) {
	Found found;
	if (!find(d, &index, &found))
		return false;
	const Handler *handler = found.view.handler;
	const Routine *routine = sources_routine(d, handler);
	uint32_t offset = found.view.offset, line = routine ? routine_line(routine, offset) : 0;
	*frame = (DebugFrame){
		.handler = core_text(d, atom_bytes(d->player->vm, handler->name)),
		.script = core_text(d, string_bytes(handler->script->name)),
		.source = line ? &routine->listing->shown : NULL,
		.line = line,
		.offset = offset,
		.address = line ? routine->address + offset : 0,
		.is_within_line = line && !(routine->marks[offset] & AT_LINE),
		.frozen_in = found.frozen_in,
	};
	return true;
}

void debug_frame_free(DebugFrame *frame) {
	free(frame->handler);
	free(frame->script);
}

Bytes stack_slot_name(const Handler *handler, size_t slot) {
	const HandlerRecord *record = handler->record;
	const ScriptRecord *script = handler->script->record;
	return slot < record->arguments.count
	           ? handler_argument_name(script, record, slot)
	           : script_record_name(script, record->locals.items[slot - record->arguments.count]);
}

Value *stack_variable(Vm *vm, const FrameView *view, Atom name) {
	const HandlerRecord *record = view->handler->record;
	if (name == ATOM_NONE)
		return NULL;
	/* A declared property hides an argument, as it does for the compiler. */
	bool is_hidden = script_name(view->handler->script, name)->property >= 0;
	for (size_t i = 0; !is_hidden && i < record->arguments.count + record->locals.count; i++) {
		if (bytes_equal_ignoring_case(stack_slot_name(view->handler, i), atom_bytes(vm, name)))
			return &view->slots[i];
	}
	return instance_find_property(vm, view->self, name);
}
