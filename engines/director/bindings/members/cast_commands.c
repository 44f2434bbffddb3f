/* Naming, copying, moving and erasing cast members. */
#include "engines/director/bindings/binding.h"

static Step cast(Vm *vm, Call *call) {
	MemberRef ref;
	return value_to_member_ref(vm, call->args[0], &ref) ? call_return(call, member_ref_value(ref))
	                                                    : STEP_ERROR;
}

/* 0 where the cast is full. */
static int32_t first_empty(const CastSet *casts, MemberRef from) {
	from.number = int_max(from.number, 1);
	int32_t number = cast_set_next_vacancy(casts, from);
	budget_charge_slow_work(casts->environment->vm, (size_t)(number - from.number), ITEM_WORK);
	return number <= MEMBER_NUMBER_LIMIT ? number : 0;
}

static Step find_empty(Vm *vm, Call *call) {
	MemberRef from;
	if (!value_to_member_ref(vm, call->args[0], &from))
		return STEP_ERROR;
	return return_integer(call, first_empty(&current_movie(vm)->casts, from));
}

static Member *slot_for(Vm *vm, MemberRef ref) {
	Member *slot = cast_set_slot(&current_movie(vm)->casts, ref);
	if (!slot)
		vm_fail(vm, "There is no cast position %d", ref.number);
	return slot;
}

enum { COPY_GIVES_NUMBER, COPY_GIVES_MEMBER, COPY_ERASES_SOURCE };

static Step copy(Vm *vm, Call *call) {
	Member *source = value_to_member(vm, call->args[0]);
	if (!source)
		return STEP_ERROR;
	MemberRef to = member_ref_of(source);
	if (call->argc > 1 && !value_to_member_ref(vm, call->args[1], &to))
		return STEP_ERROR;
	if (call->argc == 1) {
		to.number = call->variant == COPY_ERASES_SOURCE ? 1 : to.number;
		to.number = first_empty(&current_movie(vm)->casts, to);
	}
	Member *target = slot_for(vm, to);
	if (!target)
		return STEP_ERROR;
	member_assign(target, source);
	if (call->variant == COPY_ERASES_SOURCE && target != source)
		member_assign(source, NULL);
	return call_return(call, call->variant == COPY_GIVES_MEMBER ? member_ref_value(to)
	                                                            : value_integer(to.number));
}

static Step erase(Vm *vm, Call *call) {
	MemberRef ref;
	if (!value_to_member_ref(vm, call->args[0], &ref))
		return STEP_ERROR;
	Member *member = movie_member(current_movie(vm), ref);
	if (member)
		member_assign(member, NULL);
	return STEP_DONE;
}

/* The clipboard is the game's own, and remembers which member was copied. */
static Step copy_to_clipboard(Vm *vm, Call *call) {
	Player *player = call->host;
	const Member *member = value_to_member(vm, call->args[0]);
	if (member)
		value_store(vm, &player->values[PLAYER_CLIPBOARD], member_ref_value(member_ref_of(member)));
	return step_of(member != NULL);
}

static Step paste_clipboard_into(Vm *vm, Call *call) {
	const Player *player = call->host;
	MemberRef from, to;
	if (!value_to_member_ref(vm, player->values[PLAYER_CLIPBOARD], &from) ||
	    !value_to_member_ref(vm, call->args[0], &to))
		return STEP_ERROR;
	Member *source = movie_member(current_movie(vm), from), *target = slot_for(vm, to);
	if (source && target)
		member_assign(target, source);
	return step_of(target != NULL);
}

static Step get_member_count(Vm *vm, Call *call) {
	return return_integer(call, cast_set_last_number(&current_movie(vm)->casts));
}

/* Members load when they are needed and stay, so preloading has nothing to do. Its result is the
 * last frame or member that was asked for, as when all of them fitted. */
static Step preload(Vm *vm, Call *call) {
	(void)vm;
	return call_return(call, call->argc ? value_retain(new_value(call)) : VOID_VALUE);
}

static const Builtin builtins[] = {
	{ "cast", V_ANY, V_OPEN, 1, 1, cast, 0 },
	{ "findEmpty", V_ANY, V_OPEN, 1, 1, find_empty, 0 },
	{ "move", V_ANY, V_OPEN, 1, 2, copy, COPY_ERASES_SOURCE },
	{ "erase", V_ANY, V_OPEN, 1, 1, erase, 0 },
	{ "copyToClipBoard", V_ANY, V_OPEN, 1, 1, copy_to_clipboard, 0 },
	{ "pasteClipBoardInto", V_ANY, V_OPEN, 1, 1, paste_clipboard_into, 0 },
	{ "preLoad", V_ANY, V_OPEN, 0, 2, preload, 0 },
	{ "preLoadCast", V_ANY, V_OPEN, 0, 2, preload, 0 },
	{ "preLoadMember", 500, V_OPEN, 0, 2, preload, 0 },
	{ "preLoadMovie", 500, V_OPEN, 0, 0, call_does_nothing, 0 },
	{ "unLoadMember", 500, V_OPEN, 0, 0, call_does_nothing, 0 },
	{ "unLoadMovie", 500, V_OPEN, 0, 0, call_does_nothing, 0 },
	{ "cancelIdleLoad", 500, V_OPEN, 0, 0, call_does_nothing, 0 },
	{ "finishIdleLoad", 500, V_OPEN, 0, 0, call_does_nothing, 0 },
	{ "unLoad", V_ANY, V_OPEN, 0, 0, call_does_nothing, 0 },
	{ "unLoadCast", V_ANY, V_OPEN, 0, 0, call_does_nothing, 0 },
};

static const Builtin member_methods[] = {
	{ "duplicate", V_ANY, 700, 1, 2, copy, COPY_GIVES_NUMBER },
	{ "duplicate", 700, V_OPEN, 1, 2, copy, COPY_GIVES_MEMBER },
};

static const Property properties[] = {
	{ "number of castMembers", V_ANY, V_OPEN, get_member_count, NULL, 0 },
};

void bind_cast_commands(Vm *vm) {
	ADD_BUILTINS(vm, SCOPE_GLOBAL, builtins);
	ADD_BUILTINS(vm, VALUE_MEMBER, member_methods);
	ADD_PROPERTIES(vm, SCOPE_GLOBAL, properties);
}
