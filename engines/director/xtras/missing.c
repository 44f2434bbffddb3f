/* What stands in for an XObject or an Xtra of which only the name is known. */
#include "engines/director/bindings/binding.h"
#include "engines/director/lingo/sync.h"
#include "engines/director/xtras/xtras.h"

typedef struct {
	HostObject object;
	Atom name;
} Missing;

static Atom name_of(const Call *call) {
	return ((const Missing *)value_as_host_object(call->args[0], &missing_xtra_class))->name;
}

Value missing_xtra_new(Vm *vm, Atom name) {
	Missing *missing = host_object_new(vm, &missing_xtra_class);
	missing->name = name;
	vm_unsupported(vm, "xtra", name);
	return value_of(missing);
}

static Step any_method(Vm *vm, Call *call) {
	vm_unsupported(vm, "xtra", name_of(call));
	bool constructs = call->name == ATOM_M_NEW || call->name == ATOM_NEW;
	return call_return(call, constructs ? value_retain(call->args[0]) : value_integer(0));
}

static Step get_name(Vm *vm, Call *call) {
	return return_bytes(vm, call, atom_bytes(vm, name_of(call)));
}

static void missing_sync(Vm *vm, Serializer *s, HostObject *object) {
	atom_sync(vm, s, &((Missing *)object)->name);
}

static const Builtin methods[] = {
	{ "new", 500, V_OPEN, 1, 1, any_method, 0 }, /* Or else the builtin would be found first. */
	{ NULL, V_ANY, V_OPEN, 1, ARGS_ANY, any_method, 0 },
};

static const Property properties[] = {
	{ "name", 500, V_OPEN, get_name, NULL, 0 },
};

const HostClass missing_xtra_class = { .name = "XObject",
	                                   .size = sizeof(Missing),
	                                   .methods = methods,
	                                   .method_count = COUNT_OF(methods),
	                                   .properties = properties,
	                                   .property_count = COUNT_OF(properties),
	                                   .sync = missing_sync };
