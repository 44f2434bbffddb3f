/* What can be asked of any value: its type, and its text. */
#include "common/text_match.h"
#include "engines/director/lingo/library/internal.h"

enum { OBJECT_TYPES = ALL_TYPES & ~SCALAR_TYPES };

static const char *const TYPE_NAMES[VALUE_TYPE_COUNT] = {
	[VALUE_VOID] = "void",         [VALUE_INTEGER] = "integer",
	[VALUE_SYMBOL] = "symbol",     [VALUE_SPRITE] = "sprite",
	[VALUE_CAST_LIB] = "castLib",  [VALUE_SOUND_CHANNEL] = "instance",
	[VALUE_MEMBER] = "member",     [VALUE_FLOAT] = "float",
	[VALUE_STRING] = "string",     [VALUE_LIST] = "list",
	[VALUE_POINT] = "point",       [VALUE_RECT] = "rect",
	[VALUE_COLOR] = "color",       [VALUE_DATE] = "date",
	[VALUE_REFERENCE] = "string",  [VALUE_PROP_LIST] = "propList",
	[VALUE_INSTANCE] = "instance", [VALUE_SCRIPT] = "script",
};

/* The other names that `ilk(value, name)` accepts. */
static const struct {
	const char *name;
	uint32_t types;
} TYPE_GROUPS[] = {
	{ "list", SEQUENCE_TYPES },
	{ "linearList", TYPE_BIT(VALUE_LIST) },
	{ "number", TYPE_BIT(VALUE_INTEGER) | TYPE_BIT(VALUE_FLOAT) },
	{ "sound", TYPE_BIT(VALUE_SOUND_CHANNEL) },
	{ "object", OBJECT_TYPES & ~(SEQUENCE_TYPES | RECORD_TYPES) },
};

static Step ilk(Vm *vm, Call *call);

static Value type_symbol(Vm *vm, const Call *call) {
	Value value = call->args[0];
	if (value_type(value) != VALUE_HOST_OBJECT) {
		Atom *name = &library_of(vm)->type_names[value_type(value)];
		if (*name == ATOM_NONE)
			*name = atom_of(vm, TYPE_NAMES[value_type(value)]);
		return value_symbol(*name);
	}
	const HostObject *object = value_as_object(value);
	const Property *own = vm_find_property(vm, object->scope, atom_of(vm, "ilk"));
	if (own && own->get && own->get != ilk) {
		Call asking = { .host = call->host, .args = &value, .argc = 1, .variant = own->variant };
		if (own->get(vm, &asking) == STEP_DONE)
			return asking.result;
	}
	return value_symbol(atom_of(vm, object->class->name));
}

static bool is_in_group(const Vm *vm, Value value, Value group) {
	for (size_t i = 0; value_is_symbol(group) && i < COUNT_OF(TYPE_GROUPS); i++) {
		Bytes name = atom_bytes(vm, value_as_symbol(group));
		if (text_is(name, TYPE_GROUPS[i].name))
			return value_is_among(value, TYPE_GROUPS[i].types);
	}
	return false;
}

static Step ilk(Vm *vm, Call *call) {
	Value type = type_symbol(vm, call);
	if (call->argc == 1)
		return call_return(call, type);
	return call_return(call, value_boolean(value_same(type, call->args[1]) ||
	                                       is_in_group(vm, call->args[0], call->args[1])));
}

/* The variant is a set of types. */
static Step is_among(Vm *vm, Call *call) {
	(void)vm;
	Value value = call->args[0];
	bool disposed = value_is_instance(value) && value_as_instance(value)->disposed;
	return call_return(call,
	                   value_boolean(!disposed && value_is_among(value, (uint32_t)call->variant)));
}

static Step is_picture(Vm *vm, Call *call) {
	Value picture = value_symbol(atom_of(vm, "picture"));
	return call_return(call, value_boolean(value_same(type_symbol(vm, call), picture)));
}

static Step to_string(Vm *vm, Call *call) {
	return call_return(call, lingo_to_string(vm, call->args[0]));
}

static Step give_void(Vm *vm, Call *call) {
	(void)vm;
	return call_return(call, VOID_VALUE);
}

static const Builtin BUILTINS[] = {
	{ "ilk", V_LISTS, V_OPEN, 1, 2, ilk, 0 },
	{ "floatP", V_ANY, V_OPEN, 1, 1, is_among, TYPE_BIT(VALUE_FLOAT) },
	{ "integerP", V_ANY, V_OPEN, 1, 1, is_among, TYPE_BIT(VALUE_INTEGER) },
	{ "listP", V_LISTS, V_OPEN, 1, 1, is_among, SEQUENCE_TYPES },
	{ "objectP", V_ANY, V_OPEN, 1, 1, is_among, OBJECT_TYPES },
	{ "stringP", V_ANY, V_OPEN, 1, 1, is_among, TYPE_BIT(VALUE_STRING) },
	{ "symbolP", V_ANY, V_OPEN, 1, 1, is_among, TYPE_BIT(VALUE_SYMBOL) },
	{ "voidP", V_ANY, V_OPEN, 1, 1, is_among, TYPE_BIT(VALUE_VOID) },
	{ "pictureP", V_ANY, V_OPEN, 1, 1, is_picture, 0 },
	{ "string", V_ANY, V_OPEN, 1, 1, to_string, 0 },
	{ "void", V_ANY, V_OPEN, 0, 0, give_void, 0 },
	{ "nothing", V_ANY, V_OPEN, 0, 0, give_void, 0 },
};

/* The VM reads `x.name` as `name(x)`, except where any name can be a property. */
enum {
	OPEN_TYPES = TYPE_BIT(VALUE_PROP_LIST) | TYPE_BIT(VALUE_SPRITE) | TYPE_BIT(VALUE_MEMBER) |
	             TYPE_BIT(VALUE_CAST_LIB) | TYPE_BIT(VALUE_SOUND_CHANNEL) |
	             TYPE_BIT(VALUE_HOST_OBJECT),
};

static const Property PROPERTIES[] = {
	{ "ilk", V_LISTS, V_OPEN, ilk, NULL, 0 },
	{ "listP", V_DOTS, V_OPEN, is_among, NULL, SEQUENCE_TYPES },
	{ "objectP", V_DOTS, V_OPEN, is_among, NULL, OBJECT_TYPES },
	{ "string", V_DOTS, V_OPEN, to_string, NULL, 0 },
	{ "voidP", V_DOTS, V_OPEN, is_among, NULL, TYPE_BIT(VALUE_VOID) },
};

void types_register(Vm *vm) {
	for (uint32_t type = 0; type < VALUE_TYPE_COUNT; type++) {
		if (OPEN_TYPES & TYPE_BIT(type))
			ADD_PROPERTIES(vm, type, PROPERTIES);
	}
	ADD_BUILTINS(vm, SCOPE_GLOBAL, BUILTINS);
}
