/* The debugger's life, and its hold on a game. */
#include <stdlib.h>

#include "engines/director/debug/moments.h"
#include "engines/director/player/cycle.h"

static void release_game(Debugger *d) {
	if (!d->player)
		return;
	variables_forget(d);
	for (size_t i = 0; i < d->breakpoints.count; i++) {
		expression_forget(d, &d->breakpoints.items[i]->condition);
		watch_forget(d, &d->breakpoints.items[i]->watch);
	}
	d->probe.held = NULL;
	d->player = NULL;
	d->game = NULL;
}

static void leave(Probe *probe, Vm *vm) {
	Debugger *d = (Debugger *)probe;
	if (d->player == vm->host)
		release_game(d);
}

Debugger *core_new(const GameOps *ops, DebugListener *listener) {
	Debugger *d = memory_new(1, sizeof *d);
	moments_hook(&d->probe);
	d->probe.leave = leave;
	d->ops = ops;
	d->listener = listener;
	d->aim = AIM_GOAL;
	d->goal = DEBUG_NEVER;
	return d;
}

void debugger_free(Debugger *d) {
	while (d->breakpoints.count > 0)
		debugger_remove_breakpoint(d, debugger_breakpoint_at(d, 0));
	for (size_t i = 0; i < d->listings.count; i++)
		listing_free(d->listings.items[i]);
	debugger_forget_edits(d);
	map_free(&d->listing_ids);
	free(d->listings.items);
	free(d->breakpoints.items);
	free(d->edits.items);
	free(d->openings.items);
	free(d->copies.items);
	free(d->unsupported_kind);
	free(d->unsupported_name);
	free(d->stop.text);
	free(d->found.text);
	free(d);
}

Probe *debugger_probe(Debugger *d) {
	return &d->probe;
}

void debugger_attach(Debugger *d, Game *game) {
	release_game(d);
	d->game = game;
	d->player = d->ops->player(game);
	quiet_host_init(&d->quiet, &d->player->host);
	const Playhead *playhead = &player_stage(d->player)->playhead;
	d->seen_visit = playhead->visit;
	d->seen_frame = playhead->entered ? playhead->frame : 0;
	d->now = (Moment){ .position.step = d->player->scheduler.steps, .marks = AT_STEP | AT_EXIT };
	d->next_edit = 0;
	while (d->next_edit < d->edits.count &&
	       debug_is_before(d->edits.items[d->next_edit].position, d->now.position))
		d->next_edit++;
}

DebugPosition debugger_position(const Debugger *d) {
	return d->now.position;
}

const DebugStop *debugger_stop(const Debugger *d) {
	return &d->stop;
}

void core_set_stop(DebugStop *stop, StopReason reason, const Breakpoint *breakpoint, char *text) {
	free(stop->text);
	*stop = (DebugStop){ reason, breakpoint ? breakpoint->id : 0, breakpoint ? breakpoint->kind : 0,
		                 NULL };
	stop->text = text;
}

void debugger_set_stop(Debugger *d, StopReason reason, const char *text) {
	core_set_stop(&d->stop, reason, NULL, text ? memory_copy_text(text) : NULL);
}

Fiber *core_fiber(const Debugger *d) {
	const Player *player = d->player;
	if (d->probe.held || !player->scheduler.in_task)
		return d->probe.held;
	return player->windows[player->scheduler.turn]->fiber;
}

Game *core_copy_game(Debugger *d, Value cargo, Error *error) {
	enum { COPY_EFFORT = 1000 };
	Vm *vm = d->player->vm;
	Window *window = d->probe.held ? d->player->windows[d->player->scheduler.turn] : NULL;
	Fiber *held = window ? window->fiber : NULL;
	Value result = vm->result;
	if (window)
		window->fiber = cycle_new(window);
	vm->result = cargo;
	Game *copy = d->ops->copy(d->game, &d->quiet.host, error);
	vm->result = result;
	if (window) {
		fiber_free(vm, window->fiber);
		window->fiber = held;
	}
	d->effort += COPY_EFFORT;
	return copy;
}

char *core_text(const Debugger *d, Bytes text) {
	return encoding_to_utf8(d->player->vm->profile.encoding, text);
}

void core_append_text(const Debugger *d, Bytes text, Buffer *out) {
	encoding_convert(d->player->vm->profile.encoding, ENCODING_UTF8, text, out);
}

Atom core_find_atom(const Debugger *d, const char *name) {
	const Vm *vm = d->player->vm;
	Buffer converted = { 0 };
	encoding_convert(ENCODING_UTF8, vm->profile.encoding, bytes_of_text(name), &converted);
	Atom atom = atom_find(vm, buffer_bytes(&converted));
	buffer_free(&converted);
	return atom;
}
