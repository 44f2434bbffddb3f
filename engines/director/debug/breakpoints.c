/* The list of breakpoints, and where in the scripts they lie. */
#include <stdlib.h>

#include "engines/director/debug/core.h"

static char *copy_or_null(const char *text) {
	return text ? memory_copy_text(text) : NULL;
}

static bool is_for(const Debugger *d, const Breakpoint *breakpoint, const Listing *listing) {
	if (breakpoint->script)
		return source_is_called(&listing->shown, breakpoint->script);
	return breakpoint->kind == BREAK_HANDLER ||
	       sources_listing(d, breakpoint->source)->place == listing->place;
}

/* The routine that it lies in, and where; or NULL. */
static Routine *locate(const Debugger *d, const Breakpoint *breakpoint, Listing *listing,
                       LineMark *mark) {
	if (breakpoint->kind > BREAK_HANDLER || !is_for(d, breakpoint, listing))
		return NULL;
	if (breakpoint->address)
		return listing_routine_holding(listing, breakpoint->address, mark);
	if (breakpoint->kind == BREAK_LINE)
		return listing_routine_at(listing, breakpoint->number, mark);
	Routine *routine = listing_routine_named(listing, breakpoint->name);
	*mark = (LineMark){ 0, routine ? routine_line(routine, 0) : 0 };
	return routine;
}

bool breakpoint_is_in(const Debugger *d, const Breakpoint *breakpoint, const Routine *routine,
                      uint32_t *offset) {
	LineMark mark = { 0 };
	const Routine *found = locate(d, breakpoint, routine->listing, &mark);
	*offset = mark.offset;
	/* Each factory of a script can have a method of the name. */
	if (found && breakpoint->kind == BREAK_HANDLER)
		return text_same(routine->name, breakpoint->name);
	return found == routine && mark.offset <= routine->record->code.size;
}

void breakpoints_mark(Debugger *d, Routine *routine) {
	routine->breakpoint_changes = d->breakpoint_changes;
	for (size_t i = 0; i <= routine->record->code.size; i++)
		routine->marks[i] &= (uint8_t)~AT_BREAKPOINT;
	for (size_t i = 0; i < d->breakpoints.count; i++) {
		const Breakpoint *breakpoint = &d->breakpoints.items[i]->shown;
		uint32_t offset;
		if (breakpoint->is_enabled && breakpoint_is_in(d, breakpoint, routine, &offset))
			routine->marks[offset] |= AT_BREAKPOINT;
	}
}

static bool bind(const Debugger *d, Breakpoint *breakpoint, Listing *listing) {
	LineMark mark = { 0 };
	const Routine *routine = locate(d, breakpoint, listing, &mark);
	if (!routine)
		return false;
	if (breakpoint->address)
		breakpoint->address = routine->address + mark.offset;
	breakpoint->source = &listing->shown;
	breakpoint->line = mark.line;
	return true;
}

void breakpoints_bind(Debugger *d, Listing *listing) {
	for (size_t i = 0; i < d->breakpoints.count; i++) {
		Breakpoint *breakpoint = &d->breakpoints.items[i]->shown;
		if (breakpoint_is_pending(breakpoint) && bind(d, breakpoint, listing))
			d->listener->bound(d->listener, breakpoint);
	}
}

void breakpoints_bind_pending(Debugger *d) {
	bool any = false;
	for (size_t i = 0; i < d->breakpoints.count; i++)
		any |= breakpoint_is_pending(&d->breakpoints.items[i]->shown);
	if (any)
		free(debugger_sources(d).items); /* Each new listing binds them. */
}

/* A loaded script comes before one that has gone. */
static bool place(Debugger *d, Breakpoint *breakpoint, Error *error) {
	DebugSources sources = breakpoint->source ? (DebugSources){ 0 } : debugger_sources(d);
	if (breakpoint->source)
		ARRAY_PUSH(sources, breakpoint->source);
	const DebugSource *named = NULL;
	bool is_bound = false;
	for (size_t i = 0; !is_bound && i < sources.count; i++) {
		Listing *listing = sources_listing(d, sources.items[i]);
		named = is_for(d, breakpoint, listing) ? sources.items[i] : named;
		is_bound = bind(d, breakpoint, listing);
	}
	free(sources.items);
	for (size_t i = d->listings.count; !is_bound && !named && i-- > 0;)
		is_bound = bind(d, breakpoint, d->listings.items[i]);
	if (is_bound || !named)
		return true;
	if (breakpoint->address)
		return error_set(error, "%s has no instruction there", named->name);
	if (breakpoint->kind == BREAK_LINE)
		return error_set(error, "%s has no code from line %u on", named->name, breakpoint->number);
	return !breakpoint->script ||
	       error_set(error, "%s has no handler %s", named->name, breakpoint->name);
}

static bool prepare(Debugger *d, BreakpointEntry *entry, Error *error) {
	Breakpoint *breakpoint = &entry->shown;
	if (breakpoint->kind == BREAK_LINE && !breakpoint->source && !breakpoint->script)
		return error_set(error, "a line needs a script");
	if ((breakpoint->kind == BREAK_HANDLER || breakpoint->kind == BREAK_WATCH) && !breakpoint->name)
		return error_set(error, "a name is needed");
	if (breakpoint->kind == BREAK_WATCH)
		return watch_init(d, &entry->watch, breakpoint->name, breakpoint->number, error);
	return breakpoint->kind > BREAK_HANDLER || place(d, breakpoint, error);
}

static void entry_free(Debugger *d, BreakpointEntry *entry) {
	expression_free(d, &entry->condition);
	watch_free(d, &entry->watch);
	free(entry->shown.name);
	free(entry->shown.script);
	free(entry->shown.condition);
	free(entry->shown.message);
	free(entry);
}

static void note_change(Debugger *d) {
	d->breakpoint_changes++;
	core_plan(d);
}

Breakpoint *debugger_add_breakpoint(Debugger *d, const BreakRequest *request, Error *error) {
	BreakpointEntry *entry = memory_new(1, sizeof *entry);
	entry->shown = (Breakpoint){
		.kind = request->kind,
		.name = request->name && *request->name ? memory_copy_text(request->name) : NULL,
		.script = request->source ? NULL : copy_or_null(request->script),
		.message = copy_or_null(request->message),
		.number = request->number,
		.address = request->address,
		.range = request->range,
		.is_temporary = request->is_temporary,
		.source = request->kind == BREAK_LINE ? request->source : NULL,
		.ignore_count = request->ignore_count,
		.is_enabled = true,
	};
	if (!debugger_set_condition(d, &entry->shown, request->condition, error) ||
	    !prepare(d, entry, error)) {
		entry_free(d, entry);
		return NULL;
	}
	entry->shown.id = ++d->last_breakpoint_id;
	ARRAY_PUSH(d->breakpoints, entry);
	note_change(d);
	return &entry->shown;
}

void debugger_remove_breakpoint(Debugger *d, Breakpoint *breakpoint) {
	size_t kept = 0;
	for (size_t i = 0; i < d->breakpoints.count; i++) {
		if (&d->breakpoints.items[i]->shown != breakpoint)
			d->breakpoints.items[kept++] = d->breakpoints.items[i];
	}
	d->breakpoints.count = kept;
	entry_free(d, (BreakpointEntry *)breakpoint);
	note_change(d);
}

Breakpoint *debugger_breakpoint_at(const Debugger *d, size_t index) {
	return index < d->breakpoints.count ? &d->breakpoints.items[index]->shown : NULL;
}

Breakpoint *debugger_breakpoint(const Debugger *d, uint32_t id) {
	Breakpoint *breakpoint;
	for (size_t i = 0; (breakpoint = debugger_breakpoint_at(d, i)) && breakpoint->id != id;)
		i++;
	return breakpoint;
}

void debugger_enable_breakpoint(Debugger *d, Breakpoint *breakpoint, bool enabled) {
	breakpoint->is_enabled = enabled;
	watch_forget(d, &((BreakpointEntry *)breakpoint)->watch);
	note_change(d);
}

bool debugger_set_condition(Debugger *d, Breakpoint *breakpoint, const char *condition,
                            Error *error) {
	Expression expression = { 0 };
	bool is_given = condition && *condition;
	if (is_given && !expression_init(d, &expression, condition, error))
		return false;
	BreakpointEntry *entry = (BreakpointEntry *)breakpoint;
	expression_free(d, &entry->condition);
	entry->condition = expression;
	free(breakpoint->condition);
	breakpoint->condition = is_given ? memory_copy_text(condition) : NULL;
	return true;
}
