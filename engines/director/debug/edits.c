/* The changes that the user has made, which are part of the history as input is. */
#include <stdlib.h>

#include "engines/director/debug/core.h"

static EditOutcome make(Debugger *d, const DebugEdit *edit, Error *error) {
	EditOutcome outcome = EDIT_REFUSED;
	if (!edit->source)
		outcome = statements_run(d, edit->text, edit->frame, error);
	else if (replacement_make(d, edit->source, edit->text, error))
		outcome = EDIT_DONE;
	watches_start(d);
	return outcome;
}

static void forget_from(Debugger *d, size_t first) {
	while (d->edits.count > first)
		free(d->edits.items[--d->edits.count].text);
	d->next_edit = first;
}

void debugger_forget_edits(Debugger *d) {
	forget_from(d, 0);
}

void debugger_forget_later_edits(Debugger *d) {
	forget_from(d, d->next_edit);
}

EditOutcome debugger_edit(Debugger *d, const DebugEdit *edit, Error *error) {
	EditOutcome outcome = make(d, edit, error);
	if (outcome == EDIT_REFUSED)
		return outcome;
	debugger_forget_later_edits(d);
	ARRAY_PUSH(d->edits, (LoggedEdit){ d->now.position, edit->frame, edit->source,
	                                   memory_copy_text(edit->text) });
	d->next_edit++;
	return outcome;
}

void edits_repeat(Debugger *d) {
	while (d->next_edit < d->edits.count &&
	       !debug_is_before(d->now.position, d->edits.items[d->next_edit].position)) {
		const LoggedEdit *edit = &d->edits.items[d->next_edit++];
		Error told_before;
		make(d, &(DebugEdit){ edit->frame, edit->source, edit->text }, &told_before);
	}
}
