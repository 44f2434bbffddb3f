#include "engines/director/tools/needs.h"

#include <stdlib.h>

#include "common/json_text.h"
#include "common/text_match.h"
#include "engines/director/lingo/vocabulary.h"
#include "engines/director/tools/tool_text.h"
#include "engines/director/xtras/xtras.h"

Needs needs_new(void) {
	Needs needs = { .missing = json_object() };
	for (size_t i = 0; i < OWN_KIND_COUNT; i++) {
		needs.own[i] = json_object();
		needs.wanted[i] = json_object();
	}
	return needs;
}

static void set_in_lower_case(json_t *set, char *key, json_t *value) {
	for (char *at = key; *at; at++)
		*at = (char)ascii_lower((uint8_t)*at);
	if (json_object_get(set, key))
		json_decref(value);
	else
		json_object_set_new_nocheck(set, key, value);
	free(key);
}

static json_t *row_of(const char *kind, const char *name) {
	return json_pack("{s:s, s:o}", "kind", kind, "name", json_of_name(name));
}

void needs_add(Needs *needs, const char *kind, const char *utf8_name) {
	set_in_lower_case(needs->missing, memory_format("%s %s", kind, utf8_name),
	                  row_of(kind, utf8_name));
}

json_t *needs_finish(Needs *needs) {
	json_t *rows = json_take_values(needs->missing), *row;
	for (size_t i = 0; i < OWN_KIND_COUNT; i++) {
		const char *name;
		json_object_foreach(needs->wanted[i], name, row) {
			if (!json_object_get(needs->own[i], name))
				json_array_append(rows, row);
		}
		json_decref(needs->own[i]);
		json_decref(needs->wanted[i]);
	}
	return rows;
}

static Vm *vm_of(const Needs *needs) {
	return needs->stop->player->vm;
}

static char *to_utf8(const Needs *needs, Bytes text) {
	return encoding_to_utf8(vm_of(needs)->profile.encoding, text);
}

static void own(Needs *needs, OwnKind kind, Bytes name) {
	set_in_lower_case(needs->own[kind], to_utf8(needs, name), json_true());
}

static void own_open_xobjects(Needs *needs) {
	const PropList *open = value_as_prop_list(needs->stop->player->values[PLAYER_XOBJECTS]);
	for (size_t i = 0; i < open->count; i++)
		own(needs, OWN_CALLABLE, atom_bytes(vm_of(needs), value_as_symbol(open->entries[i].key)));
}

void needs_enter_movie(Needs *needs, Tour *tour, const TourStop *stop) {
	needs->tour = tour;
	needs->stop = stop;
	xobjects_open_standard(stop->player->vm);
	xobjects_open_carried(stop->player, stop->path);
	own_open_xobjects(needs);
}

static void want(Needs *needs, OwnKind unless, const char *kind, Bytes name) {
	char *text = to_utf8(needs, name);
	set_in_lower_case(needs->wanted[unless], text, row_of(kind, text));
}

/* Whether Director has the name and this engine says that it lacks it. */
static bool is_listed(const Vm *vm, NameKind kind, Bytes name) {
	for (size_t i = 0; i < missing_group_count; i++) {
		const NameGroup *group = &missing_names[i];
		bool applies = group->kind == kind && group->since <= vm->profile.version;
		for (const char *rest = group->names; applies && *rest;) {
			if (bytes_equal_ignoring_case(name_group_next(&rest), name))
				return true;
		}
	}
	return false;
}

/* In the order in which one scope's row outweighs another's. */
typedef enum { SUPPORT_NO_ROW, SUPPORT_MISSING, SUPPORT_WORKS } Support;

static Support support_of(Function function) {
	return function == call_missing_function || function == call_missing_property ? SUPPORT_MISSING
	                                                                              : SUPPORT_WORKS;
}

/* Code does not tell what a name will be used on, so a row in any scope will do. */
static Support support_in(const Vm *vm, const Map *rows, NameKind kind, Bytes name) {
	Atom atom = atom_find(vm, name);
	Support best = SUPPORT_NO_ROW;
	for (size_t i = 0; atom != ATOM_NONE && i < rows->capacity && best != SUPPORT_WORKS; i++) {
		size_t place = rows->slots[i].value;
		if (place == 0 || (Atom)rows->slots[i].key != atom)
			continue;
		const void *row = vm->rows.items[place - 1];
		best = support_of(kind == NAME_FUNCTION ? ((const Builtin *)row)->function
		                                        : ((const Property *)row)->get);
	}
	return best == SUPPORT_NO_ROW && is_listed(vm, kind, name) ? SUPPORT_MISSING : best;
}

static Support function_support(const Vm *vm, Bytes name) {
	return support_in(vm, &vm->builtins, NAME_FUNCTION, name);
}

static Support property_support(const Vm *vm, Bytes name) {
	return support_in(vm, &vm->properties, NAME_PROPERTY, name);
}

void needs_read_definitions(Needs *needs, const ScriptRecord *script) {
	own(needs, OWN_CALLABLE, script_record_name(script, script->factory_name));
	for (size_t i = 0; i < script->properties.count; i++)
		own(needs, OWN_PROPERTY, script_record_name(script, script->properties.items[i]));
	for (size_t i = 0; i < script->handlers.count; i++) {
		Bytes name = script_record_name(script, script->handlers.items[i].name);
		own(needs, OWN_CALLABLE, name);
		if (is_listed(vm_of(needs), NAME_EVENT, name))
			want(needs, OWN_CALLED, "event", name);
	}
}

/* The builtin itself is asked, and tells the console if it finds only a stand-in. */
static void look_for_xtra(Needs *needs, Bytes builtin, Bytes spelling) {
	Player *player = needs->stop->player;
	Vm *vm = player->vm;
	Atom name = atom_find(vm, builtin);
	const Builtin *row = name == ATOM_NONE ? NULL : vm_find_builtin(vm, SCOPE_GLOBAL, name);
	if (!row)
		return;
	Value argument = string_new(vm, spelling);
	Call call = {
		.host = player, .args = &argument, .argc = 1, .variant = row->variant, .name = name
	};
	row->function(vm, &call);
	value_release(vm, call.result);
	value_release(vm, argument);
	own_open_xobjects(needs);
}

static void look_for_movie(Needs *needs, Bytes name) {
	char *spelling = to_utf8(needs, name), *folder = path_folder(needs->stop->path);
	char *path = locator_find(needs->stop->player->environment.locator,
	                          &(SearchFrom){ .folder = folder }, spelling, WANTED_MOVIE);
	if (path)
		tour_add_file(needs->tour, path);
	free(path);
	free(folder);
	free(spelling);
}

/* What is called like a builtin and has no such row, as `mouseH()` is. */
static bool is_other_callable(const Vm *vm, Bytes name) {
	Atom atom = atom_find(vm, name);
	return atom == ATOM_RETURN || (atom != ATOM_NONE && vm_find_property(vm, SCOPE_GLOBAL, atom));
}

/* `text` is the string that was pushed last, if nothing but a join came after it. */
static void read_call(Needs *needs, Opcode opcode, Bytes name, Bytes text) {
	Vm *vm = vm_of(needs);
	own(needs, OWN_CALLED, name);
	Support support = function_support(vm, name);
	if (support == SUPPORT_MISSING)
		want(needs, OWN_CALLABLE, "command", name);
	else if (support == SUPPORT_NO_ROW && opcode != OP_CALL_METHOD && !is_other_callable(vm, name))
		want(needs, OWN_CALLABLE, "undefined", name);
	if (text.size == 0)
		return;
	if (text_is(name, "xtra") || text_is(name, "openXLib"))
		look_for_xtra(needs, name, text);
	else if (text_is(name, "go") || text_is(name, "play") || text_is(name, "window") ||
	         text_is(name, "gotoNetMovie"))
		look_for_movie(needs, text);
}

/* A name that Director did not have is the game's own, where it is that of some object. */
static void read_property(Needs *needs, Bytes name, bool of_object) {
	const Vm *vm = vm_of(needs);
	Support support = property_support(vm, name);
	if (support == SUPPORT_MISSING ||
	    (support == SUPPORT_NO_ROW && !of_object && function_support(vm, name) != SUPPORT_WORKS))
		want(needs, OWN_PROPERTY, "property", name);
}

static void read_action(Needs *needs, const ScriptRecord *script, const Action *action,
                        Bytes text) {
	Bytes name = script_record_name(script, (uint32_t)action->operand);
	switch (action->opcode) {
	case OP_CALL:
	case OP_CALL_TOLD:
	case OP_CALL_METHOD:
		read_call(needs, action->opcode, name, text);
		break;
	case OP_GET_THE:
	case OP_SET_THE:
	case OP_CALL_THE:
		read_property(needs, name, false);
		break;
	case OP_GET_OF:
	case OP_SET_OF:
	case OP_GET_CHAINED:
		read_property(needs, name, true);
		break;
	case OP_GET_ENTITY:
	case OP_SET_ENTITY:
		if (action->entity)
			read_property(needs, bytes_of_text(action->entity->name), true);
		break;
	case OP_PUSH_SYMBOL:
		own(needs, OWN_PROPERTY, name);
		own(needs, OWN_CALLED, name);
		break;
	case OP_SET_GLOBAL:
	case OP_SET_IMPLICIT:
		own(needs, OWN_CALLABLE, name);
		break;
	default:
		break;
	}
}

void needs_read_code(Needs *needs, const ScriptRecord *script, const Verified *code) {
	Bytes text = { 0 };
	for (size_t i = 0; i < code->actions.count; i++) {
		const Action *action = &code->actions.items[i];
		if (action->reachable)
			read_action(needs, script, action, text);
		if (action->opcode == OP_PUSH_LITERAL && action->reachable)
			text = buffer_bytes(&script->literals.items[action->operand].string);
		else if (action->opcode != OP_JOIN)
			text = (Bytes){ 0 };
	}
}
