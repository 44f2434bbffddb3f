/* Which breakpoints a moment hits, and what comes of it. */
#include <stdlib.h>

#include "engines/director/debug/core.h"
#include "engines/director/lingo/operations.h"

enum { LOGGED_VALUE_SIZE = 1000 };

static bool hits_code(const Debugger *d, const Breakpoint *breakpoint) {
	uint32_t needed = breakpoint->kind == BREAK_HANDLER ? AT_BREAKPOINT | AT_ENTRY : AT_BREAKPOINT;
	uint32_t offset;
	return (d->now.marks & needed) == needed &&
	       breakpoint_is_in(d, breakpoint, d->now.routine, &offset) && offset == d->now.offset;
}

static bool hits_frame(const Debugger *d, const Breakpoint *breakpoint, Buffer *text) {
	if (!(d->now.marks & AT_OTHER_FRAME))
		return false;
	const Window *stage = player_stage(d->player);
	const Marker *marker = movie_marker_at(stage->movie, stage->playhead.frame);
	char *name = core_text(d, marker ? buffer_bytes(&marker->name) : (Bytes){ 0 });
	bool hits = breakpoint->name
	                ? text_same(name, breakpoint->name)
	                : !breakpoint->number || breakpoint->number == (uint32_t)stage->playhead.frame;
	buffer_printf(text, marker ? "Frame %d, \"%s\"" : "Frame %d%s", stage->playhead.frame, name);
	free(name);
	return hits && (!breakpoint->script ||
	                file_is_called(path_name(stage->movie->path), breakpoint->script));
}

static bool hits_movie(const Debugger *d, const Breakpoint *breakpoint, Buffer *text) {
	FrameView view;
	if (!(d->now.marks & AT_MOVIE) || !fiber_frame(core_fiber(d), 0, &view))
		return false;
	const char *file = path_name(player_window(d->player, view.context)->movie->path);
	buffer_printf(text, "Movie %s", file);
	return !breakpoint->name || file_is_called(file, breakpoint->name);
}

static bool hits_event(const Debugger *d, const Breakpoint *breakpoint, Buffer *text) {
	if (!(d->now.marks & AT_EVENT) ||
	    (breakpoint->name ? d->event != core_find_atom(d, breakpoint->name)
	                      : d->event == d->player->event_names[EVENT_IDLE]))
		return false;
	buffer_append_text(text, "Event ");
	core_append_text(d, atom_bytes(d->player->vm, d->event), text);
	if (d->event_channel > 0)
		buffer_printf(text, " for sprite %d", d->event_channel);
	buffer_printf(text, " in frame %d", player_stage(d->player)->playhead.frame);
	return true;
}

static bool hits_error(const Debugger *d, const Breakpoint *breakpoint, Buffer *text) {
	if (!(d->now.marks & AT_FAULT))
		return false;
	buffer_append_text(text, "Script error: ");
	size_t start = text->size;
	core_append_text(d, bytes_of_text(d->player->vm->error.message), text);
	return !breakpoint->name ||
	       text_holds(bytes_of_text(buffer_text(text) + start), breakpoint->name);
}

static bool hits_unsupported(const Debugger *d, const Breakpoint *breakpoint, Buffer *text) {
	if (!d->unsupported_name)
		return false;
	buffer_printf(text, "Unsupported %s: %s", d->unsupported_kind, d->unsupported_name);
	return !breakpoint->name || text_same(d->unsupported_name, breakpoint->name);
}

/* Appends what happened, where the place does not say it all. */
static bool hits(Debugger *d, BreakpointEntry *entry, Buffer *text) {
	const Breakpoint *breakpoint = &entry->shown;
	switch (breakpoint->kind) {
	case BREAK_FRAME:
		return hits_frame(d, breakpoint, text);
	case BREAK_MOVIE:
		return hits_movie(d, breakpoint, text);
	case BREAK_EVENT:
		return hits_event(d, breakpoint, text);
	case BREAK_ERROR:
		return hits_error(d, breakpoint, text);
	case BREAK_UNSUPPORTED:
		return hits_unsupported(d, breakpoint, text);
	case BREAK_WATCH:
		return d->previous.marks & (AT_WRITE | AT_EXIT) && watch_check(d, &entry->watch, text);
	default:
		return hits_code(d, breakpoint);
	}
}

/* One that fails holds, so that the mistake is seen. */
static bool condition_holds(Debugger *d, BreakpointEntry *entry, Buffer *text) {
	if (!entry->shown.condition)
		return true;
	Error error;
	Evaluated result;
	bool truth = true;
	if (!expression_evaluate(d, &entry->condition, 0, &result, &error)) {
		buffer_printf(text, "%sThe condition failed: %s", text->size ? "\n" : "", error.message);
		return true;
	}
	if (value_is_number(result.held.value))
		truth = value_as_number(result.held.value) != 0;
	else
		truth = value_type(result.held.value) != VALUE_VOID;
	evaluated_free(d, &result);
	return truth;
}

static void append_value(Debugger *d, const char *text, Buffer *out) {
	Expression expression = { 0 };
	Evaluated result;
	Error error;
	if (expression_init(d, &expression, text, &error) &&
	    expression_evaluate(d, &expression, 0, &result, &error)) {
		if (value_is_string(result.held.value))
			core_append_text(d, string_bytes(result.held.value), out);
		else
			variables_describe(result.held, LOGGED_VALUE_SIZE, out);
		evaluated_free(d, &result);
	} else {
		buffer_printf(out, "<%s>", error.message);
	}
	expression_free(d, &expression);
}

static void log_message(Debugger *d, const char *message, Buffer *happened) {
	Buffer line = { 0 };
	for (const char *at = message; *at; at++) {
		const char *end = *at == '{' && at[1] != '{' ? strchr(at, '}') : NULL;
		if (!end) {
			buffer_append_byte(&line, (uint8_t)*at);
			at += at[0] == '{' && at[1] == '{';
			continue;
		}
		char *text = memory_format("%.*s", (int)(end - at - 1), at + 1);
		append_value(d, text, &line);
		free(text);
		at = end;
	}
	d->listener->log(d->listener, buffer_text(*message ? &line : happened));
	buffer_free(&line);
}

static char *as_lines(Buffer *text) {
	return text->size ? memory_format("%s\n", buffer_text(text)) : NULL;
}

static bool is_in_range(HitRange range, uint32_t hit) {
	return hit >= range.first && (!range.last || hit <= range.last) &&
	       (!range.stride || hit % range.stride == 0);
}

static void take_hit(Debugger *d, Breakpoint *breakpoint, Buffer *text) {
	if (!is_in_range(breakpoint->range, ++breakpoint->hits))
		return;
	if (breakpoint->ignore_count > 0)
		breakpoint->ignore_count--;
	else if (breakpoint->message)
		log_message(d, breakpoint->message, text);
	else if (d->stop.reason == STOP_NONE)
		core_set_stop(&d->stop, STOP_BREAKPOINT, breakpoint, as_lines(text));
}

/* A change is seen at the moment after the instruction that made it. */
static void note_hit(Debugger *d, const Breakpoint *breakpoint, Buffer *text) {
	bool was_written = breakpoint->kind == BREAK_WATCH && d->previous.marks & AT_WRITE;
	DebugPosition position = was_written ? d->previous.position : d->now.position;
	if (!debug_is_before(position, d->origin) ||
	    (d->found.reason != STOP_NONE && debug_is_before(position, d->found_position)))
		return;
	core_set_stop(&d->found, STOP_BREAKPOINT, breakpoint, as_lines(text));
	d->found_position = position;
}

void hits_check(Debugger *d) {
	Buffer text = { 0 };
	for (size_t i = 0; i < d->breakpoints.count; i++) {
		BreakpointEntry *entry = d->breakpoints.items[i];
		text.size = 0;
		if (!entry->shown.is_enabled || (d->aim == AIM_BACK && entry->shown.message) ||
		    !hits(d, entry, &text) || !condition_holds(d, entry, &text))
			continue;
		if (d->aim == AIM_BACK)
			note_hit(d, &entry->shown, &text);
		else
			take_hit(d, &entry->shown, &text);
	}
	buffer_free(&text);
	Breakpoint *stopper = debugger_breakpoint(d, d->stop.breakpoint);
	if (stopper && stopper->is_temporary)
		debugger_remove_breakpoint(d, stopper);
}
