/* `_movie`, `_player`, `_system`, `_mouse`, `_key`, `_sound` and `_global`. MX 2004 sorted the old
 * commands and `the` properties among these objects; here each of them answers to all. */
#include "engines/director/bindings/binding.h"

typedef enum { OBJECT_MOVIE, OBJECT_SOUND, OBJECT_GLOBALS, OBJECT_OTHER, OBJECT_COUNT } TopLevel;

typedef struct {
	HostObject object;
	TopLevel which;
} TopLevelObject;

static const HostClass top_level_class;

static const struct {
	TopLevel which;
	const char *name, *old_name;
} renamed[] = {
	{ OBJECT_MOVIE, "name", "movieName" },
	{ OBJECT_SOUND, "channel", "sound" },
	{ OBJECT_MOVIE, "goToFrame", "go" },
};

static TopLevel subject(const Call *call) {
	const TopLevelObject *object = value_as_host_object(call->args[0], &top_level_class);
	return object->which;
}

static Atom old_name(Vm *vm, TopLevel which, Atom name) {
	for (size_t i = 0; i < COUNT_OF(renamed); i++) {
		if (renamed[i].which == which && value_is_word(vm, value_symbol(name), renamed[i].name))
			return atom_of(vm, renamed[i].old_name);
	}
	return name;
}

static void drop_arguments(Call *call, uint32_t count) {
	call->args += count;
	call->argc -= count;
}

static Step call_old(Vm *vm, Call *call, TopLevel which, Atom name) {
	call->name = old_name(vm, which, name);
	const Builtin *row = vm_find_builtin(vm, SCOPE_GLOBAL, call->name);
	if (row)
		return use_builtin(vm, call, row);
	const Property *property = vm_find_property(vm, SCOPE_GLOBAL, call->name);
	return property ? use_row(vm, call, property, false)
	                : vm_call_name(vm, call->name, call->args, call->argc);
}

static Step call_method(Vm *vm, Call *call) {
	TopLevel which = subject(call);
	drop_arguments(call, 1);
	return call_old(vm, call, which, call->name);
}

static Step use_property(Vm *vm, Call *call) {
	TopLevel which = subject(call);
	bool sets = call->argc > 1;
	if (which == OBJECT_GLOBALS && sets)
		vm_set_global(vm, call->name, value_retain(new_value(call)));
	if (which == OBJECT_GLOBALS)
		return call_return(call, sets ? VOID_VALUE : value_retain(vm_global(vm, call->name)));
	drop_arguments(call, 1);
	call->name = old_name(vm, which, call->name);
	return use_row(vm, call, vm_find_property(vm, SCOPE_GLOBAL, call->name), sets);
}

/* `_movie.member["door"]` is `member("door")`, but `_movie.actorList[1]` is an item of a list. */
static Step index_step(Vm *vm, Call *call) {
	if (call->argc < 3 || !value_is_symbol(call->args[2]) || !value_is_symbol(call->args[0]))
		return STEP_DONE;
	if (call->phase++ == 0)
		return vm_get_property(vm, call->args[1], value_as_symbol(call->args[2]));
	if (call->phase == 2)
		return vm_call_method(vm, call->returned, value_as_symbol(call->args[0]), call->args + 3,
		                      call->argc - 3);
	call->phase = 2;
	return call_return(call, value_retain(call->returned));
}

static const Native indexing = { "topLevelIndex", 0, 3, BOUNDARY_NONE, index_step };

static Step index_collection(Vm *vm, Call *call) {
	TopLevel which = subject(call);
	if (!value_is_symbol(call->args[1]))
		return vm_error(vm, "Symbol expected");
	Atom name = old_name(vm, which, value_as_symbol(call->args[1]));
	if (call->variant == ATOM_COUNT && value_is_word(vm, call->args[1], "castLib"))
		return return_integer(call, (int32_t)current_movie(vm)->casts.own.count);
	if (which != OBJECT_GLOBALS && call->variant == ATOM_GET_AT &&
	    !vm_find_property(vm, SCOPE_GLOBAL, name)) {
		drop_arguments(call, 2);
		return call_old(vm, call, which, name);
	}
	const Value arguments[] = { value_symbol((Atom)call->variant), call->args[0], call->args[1],
		                        call_argument(call, 2), call_argument(call, 3) };
	return vm_start(vm, &indexing, arguments, call->argc + 1);
}

static Step get_object(Vm *vm, Call *call) {
	TopLevelObject *object = host_object_new(vm, &top_level_class);
	object->which = (TopLevel)call->variant;
	return call_return(call, value_of(object));
}

static void top_level_sync(Vm *vm, Serializer *s, HostObject *object) {
	(void)vm;
	SYNC_ENUM(s, ((TopLevelObject *)object)->which, OBJECT_COUNT);
}

static const Builtin methods[] = {
	{ "getProp", 1000, V_OPEN, 3, 3, index_collection, ATOM_GET_AT },
	{ "getPropRef", 1000, V_OPEN, 3, 3, index_collection, ATOM_GET_AT },
	{ "setProp", 1000, V_OPEN, 4, 4, index_collection, ATOM_SET_AT },
	{ "count", 1000, V_OPEN, 2, 2, index_collection, ATOM_COUNT },
	{ NULL, 1000, V_OPEN, 1, ARGS_ANY, call_method, 0 },
};

static const Property properties[] = {
	{ NULL, 1000, V_OPEN, use_property, use_property, 0 },
};

static const HostClass top_level_class = { .name = "object",
	                                       .size = sizeof(TopLevelObject),
	                                       .methods = methods,
	                                       .method_count = COUNT_OF(methods),
	                                       .properties = properties,
	                                       .property_count = COUNT_OF(properties),
	                                       .sync = top_level_sync };

static const Property objects[] = {
	{ "_global", 1000, V_OPEN, get_object, NULL, OBJECT_GLOBALS },
	{ "_key", 1000, V_OPEN, get_object, NULL, OBJECT_OTHER },
	{ "_mouse", 1000, V_OPEN, get_object, NULL, OBJECT_OTHER },
	{ "_movie", 1000, V_OPEN, get_object, NULL, OBJECT_MOVIE },
	{ "_player", 1000, V_OPEN, get_object, NULL, OBJECT_OTHER },
	{ "_sound", 1000, V_OPEN, get_object, NULL, OBJECT_SOUND },
	{ "_system", 1000, V_OPEN, get_object, NULL, OBJECT_OTHER },
};

void bind_top_level(Vm *vm) {
	vm_add_class(vm, &top_level_class);
	vm_add_native(vm, &indexing);
	ADD_PROPERTIES(vm, SCOPE_GLOBAL, objects);
}
