/* A movie's casts, and making members in them. */
#include <stdlib.h>

#include "common/text_match.h"
#include "engines/director/bindings/binding.h"

Cast *value_to_cast(Vm *vm, Value designator) {
	const CastSet *casts = &current_movie(vm)->casts;
	int32_t number = 0;
	if (value_is_string(designator))
		return cast_set_cast_named(casts, string_bytes(designator));
	lingo_to_integer(vm, designator, &number);
	return cast_set_cast(casts, number);
}

static Cast *subject(Vm *vm, const Call *call) {
	Value given = call->args[0];
	int32_t number;
	bool is_first = !value_is_string(given) && lingo_to_integer(vm, given, &number) && number == 0;
	Cast *cast = value_to_cast(vm, is_first ? value_integer(CAST_DEFAULT) : given);
	if (!cast)
		vm_fail(vm, "Cast not found");
	return cast;
}

static Step cast_lib(Vm *vm, Call *call) {
	const Cast *cast = subject(vm, call);
	return cast ? call_return(call, value_immediate(VALUE_CAST_LIB, cast->table.number))
	            : STEP_ERROR;
}

typedef enum {
	CAST_FILE_NAME,
	CAST_MEMBER_COUNT,
	CAST_NAME,
	CAST_NUMBER,
	CAST_PRELOAD_MODE
} CastProperty;

static Step get_property(Vm *vm, Call *call) {
	Cast *cast = subject(vm, call);
	if (!cast)
		return STEP_ERROR;
	switch ((CastProperty)call->variant) {
	case CAST_FILE_NAME:
		return call_return(call, *cast->path ? string_from_path(vm, cast->path, false)
		                                     : string_of(vm, ""));
	case CAST_MEMBER_COUNT:
		return return_integer(call, cast_last_number(cast));
	case CAST_NAME:
		return return_bytes(vm, call, buffer_bytes(&cast->name));
	case CAST_NUMBER:
		return return_integer(call, cast->table.number);
	default:
		return return_integer(call, cast->preload_mode);
	}
}

static Step set_file_name(Vm *vm, Call *call) {
	Cast *cast = subject(vm, call);
	if (!cast)
		return STEP_ERROR;
	budget_charge(vm, FILE_SEARCH_NS);
	char *path = value_to_movie_file(vm, new_value(call), "Cast");
	if (!path)
		return STEP_ERROR;
	/* The cast's own set, and not the copy of it that a film loop has while it plays. */
	cast_set_link(cast->set, cast, path);
	player_current_window(vm)->background_drawn = false; /* The same numbers are other members. */
	free(path);
	return STEP_DONE;
}

static Step set_name(Vm *vm, Call *call) {
	Cast *cast = subject(vm, call);
	return step_of(cast && store_text(vm, new_value(call), NAME_SIZE_LIMIT, &cast->name));
}

static Step set_preload_mode(Vm *vm, Call *call) {
	Cast *cast = subject(vm, call);
	return step_of(cast && lingo_to_integer(vm, new_value(call), &cast->preload_mode));
}

static Step get_cast_count(Vm *vm, Call *call) {
	return return_integer(call, (int32_t)current_movie(vm)->casts.own.count);
}

/* What a name that no member has gives. */
enum { UNKNOWN_IS_MINUS_ONE, UNKNOWN_IS_VOID };

static Step member(Vm *vm, Call *call) {
	MemberRef ref;
	if (!value_to_member_ref_in(vm, call->args[0], call_argument(call, 1), &ref))
		return STEP_ERROR;
	bool is_void =
	    call->variant == UNKNOWN_IS_VOID && ref.number < 0 && value_is_string(call->args[0]);
	return call_return(call, is_void ? VOID_VALUE : member_ref_value(ref));
}

/* `castLib(1).member[2]` and `castLib(1).member.count` */
static Step index_members(Vm *vm, Call *call) {
	MemberRef ref;
	return value_to_member_ref_in(vm, call->args[2], call->args[0], &ref)
	           ? call_return(call, member_ref_value(ref))
	           : STEP_ERROR;
}

static bool create(Member *slot, Bytes type) {
	const MemberKind *kind = member_kind_named(type);
	MemberType plain = MEMBER_EMPTY;
	for (MemberType each = MEMBER_BITMAP; each < MEMBER_XTRA; each++) {
		if (text_is(type, member_type_name(each)))
			plain = each;
	}
	if (kind || plain != MEMBER_EMPTY)
		member_create(slot, plain, kind);
	return kind || plain != MEMBER_EMPTY;
}

/* `new(#type [, castLib or member])` */
static Step new_member(Vm *vm, Call *call) {
	const CastSet *casts = &current_movie(vm)->casts;
	Value where = call_argument(call, 1);
	MemberRef ref = { CAST_DEFAULT, 1 };
	if (!value_is_symbol(call->args[0]))
		return vm_error(vm, "Symbol expected");
	if (value_type(where) == VALUE_CAST_LIB)
		ref.cast = value_as_integer(where);
	else if (!value_is_void(where) && !value_to_member_ref(vm, where, &ref))
		return STEP_ERROR;
	if (value_is_void(where) || value_type(where) == VALUE_CAST_LIB)
		ref.number = cast_set_next_vacancy(casts, ref);
	Member *slot = cast_set_slot(casts, ref);
	if (!slot)
		return vm_error(vm, "There is no cast position %d", ref.number);
	Atom type = value_as_symbol(call->args[0]);
	if (!create(slot, atom_bytes(vm, type))) {
		vm_unsupported(vm, "member", type);
		member_create(slot, MEMBER_XTRA, NULL);
	}
	return call_return(call, member_ref_value(ref));
}

static const Builtin builtins[] = {
	{ "castLib", 500, V_OPEN, 1, 1, cast_lib, 0 },
	{ "member", 500, 1000, 1, 2, member, UNKNOWN_IS_MINUS_ONE },
	{ "member", 1000, V_OPEN, 1, 2, member, UNKNOWN_IS_VOID },
	{ "new", 500, V_OPEN, 1, 2, new_member, 0 },
	{ "newMember", 1000, V_OPEN, 1, 2, new_member, 0 },
};

static const Builtin methods[] = {
	{ "getProp", 700, V_OPEN, 3, 3, index_members, 0 },
	{ "getPropRef", 700, V_OPEN, 3, 3, index_members, 0 },
	{ "count", 700, V_OPEN, 1, 2, get_property, CAST_MEMBER_COUNT },
};

static const Property properties[] = {
	{ "fileName", 500, V_OPEN, get_property, set_file_name, CAST_FILE_NAME },
	{ "name", 500, V_OPEN, get_property, set_name, CAST_NAME },
	{ "number", 500, V_OPEN, get_property, NULL, CAST_NUMBER },
	{ "number of castMembers", 500, V_OPEN, get_property, NULL, CAST_MEMBER_COUNT },
	{ "preLoadMode", 500, V_OPEN, get_property, set_preload_mode, CAST_PRELOAD_MODE },
};

static const Property global_properties[] = {
	{ "number of castLibs", 500, V_OPEN, get_cast_count, NULL, 0 },
};

void bind_cast_libs(Vm *vm) {
	ADD_BUILTINS(vm, SCOPE_GLOBAL, builtins);
	ADD_BUILTINS(vm, VALUE_CAST_LIB, methods);
	ADD_PROPERTIES(vm, VALUE_CAST_LIB, properties);
	ADD_PROPERTIES(vm, SCOPE_GLOBAL, global_properties);
}
