/* XCMDGlue, through which a movie calls one of HyperCard's external commands, and which holds the
 * object that hears the command's callbacks. The command itself cannot run here. */
#include "engines/director/bindings/binding.h"
#include "engines/director/lingo/sync.h"
#include "engines/director/xtras/xtras.h"

typedef struct {
	HostObject object;
	Atom command;
	Value handler;
} Glue;

static Glue *self(const Call *call) {
	return value_as_object(call->args[0]);
}

static Step new_instance(Vm *vm, Call *call) {
	Glue *glue = host_object_new(vm, self(call)->object.class);
	Value name = lingo_to_string(vm, call_argument(call, 1));
	glue->command = atom_intern(vm, string_bytes(name));
	value_release(vm, name);
	return call_return(call, value_of(glue));
}

static Step call_command(Vm *vm, Call *call) {
	vm_unsupported(vm, "xtra", self(call)->command);
	return call_return(call, string_of(vm, ""));
}

static Step set_handler(Vm *vm, Call *call) {
	value_store(vm, &self(call)->handler, value_retain(call->args[1]));
	return STEP_DONE;
}

static Step get_handler(Vm *vm, Call *call) {
	(void)vm;
	return call_return(call, value_retain(self(call)->handler));
}

static void glue_visit(HostObject *object, Visitor visitor, void *context) {
	visitor(context, &((Glue *)object)->handler);
}

static void glue_sync(Vm *vm, Serializer *s, HostObject *object) {
	atom_sync(vm, s, &((Glue *)object)->command);
	value_sync(vm, s, &((Glue *)object)->handler);
}

static const Builtin methods[] = {
	{ "mNew", V_ANY, V_OPEN, 1, 2, new_instance, 0 },
	{ "mDispose", V_ANY, V_OPEN, 1, 1, give_variant, 0 },
	{ "mVerb", V_ANY, V_OPEN, 1, 1, call_command, 0 },
	{ "mVerbDispose", V_ANY, V_OPEN, 1, 1, give_variant, 0 },
	{ "mSetHandler", V_ANY, V_OPEN, 2, 2, set_handler, 0 },
	{ "mGetHandler", V_ANY, V_OPEN, 1, 1, get_handler, 0 },
	{ NULL, V_ANY, V_OPEN, 1, ARGS_ANY, xtra_lacks_method, 0 },
};

static const HostClass class = { XOBJECT_CLASS("XCMDGlue", Glue, methods), .visit = glue_visit,
	                             .sync = glue_sync };

const XObject xcmd_glue_xobject = { .class = &class, .is_standard = true };
