/* XObjects, which a movie opens by the name of their library. */
#include <stdlib.h>

#include "engines/director/bindings/binding.h"
#include "engines/director/xtras/xtras.h"

/* The class's name is the XObject's, and that of its library file without the extension. */
static const struct {
	const HostClass *class;
	bool is_standard;
} registry[] = {
	{ &file_io_class, true },
	{ &unit_test_class, false },
};

static const HostObject *receiver(const Call *call) {
	return value_as_object(call->args[0]);
}

static Atom method_argument(Vm *vm, const Call *call) {
	Value name = lingo_to_string(vm, call->args[1]);
	Atom method = atom_intern(vm, string_bytes(name));
	value_release(vm, name);
	return method;
}

static Step xobject_name(Vm *vm, Call *call) {
	return call_return(call, string_of(vm, receiver(call)->class->name));
}

static Step xobject_responds(Vm *vm, Call *call) {
	Atom method = method_argument(vm, call);
	return return_integer(call, method != ATOM_NONE &&
	                                vm_find_builtin(vm, receiver(call)->scope, method));
}

static Step xobject_perform(Vm *vm, Call *call) {
	return vm_call_method(vm, call->args[0], method_argument(vm, call), call->args + 2,
	                      call->argc - 2);
}

static Step xobject_message_list(Vm *vm, Call *call) {
	const HostClass *class = receiver(call)->class;
	Value list = string_of(vm, "");
	for (size_t i = 0; i < class->method_count && class->methods[i].name; i++) {
		list = string_append(vm, list, bytes_of_text(class->methods[i].name));
		list = string_append(vm, list, bytes_of_text("\r"));
	}
	return call_return(call, list);
}

/* Director itself answered these for every XObject. */
static const Builtin common_methods[] = {
	{ "mInstanceRespondsTo", V_ANY, V_OPEN, 2, 2, xobject_responds, 0 },
	{ "mMessageList", V_ANY, V_OPEN, 1, 1, xobject_message_list, 0 },
	{ "mName", V_ANY, V_OPEN, 1, 1, xobject_name, 0 },
	{ "mPerform", V_ANY, V_OPEN, 2, ARGS_ANY, xobject_perform, 0 },
	{ "mRespondsTo", V_ANY, V_OPEN, 2, 2, xobject_responds, 0 },
};

/* Most libraries hold one XObject with the file's own name, so a missing one takes that name. */
static void open_xobject(Vm *vm, Atom name) {
	const Player *player = vm->host;
	PropList *open = value_as_prop_list(player->values[PLAYER_XOBJECTS]);
	if (prop_list_find(vm, open, value_symbol(name)))
		return;
	const HostClass *class = NULL;
	for (size_t i = 0; i < COUNT_OF(registry); i++) {
		if (value_is_word(vm, value_symbol(name), registry[i].class->name))
			class = registry[i].class;
	}
	prop_list_append(vm, open, value_symbol(name),
	                 class ? value_of(host_object_new(vm, class)) : missing_xtra_new(vm, name));
	vm_relink(vm);
}

/* Xtras are opened in this way too, but found with `xtra`. */
static bool names_xtra(const char *path) {
	Bytes extension = bytes_of_text(path_extension(path));
	return bytes_equal_ignoring_case(extension, bytes_of_text("x32")) ||
	       bytes_equal_ignoring_case(extension, bytes_of_text("x16"));
}

static Step open_xlib(Vm *vm, Call *call) {
	char *spelling = value_to_utf8(vm, call->args[0]);
	char *path = lingo_path_normalise("", spelling), *stem = path_stem(path);
	stem[strcspn(stem, " ")] = '\0'; /* As in "FileIO XObj". */
	Value name = string_from_utf8(vm, stem);
	if (*stem && !names_xtra(path))
		open_xobject(vm, atom_intern(vm, string_bytes(name)));
	value_release(vm, name);
	free(stem);
	free(path);
	free(spelling);
	return STEP_DONE;
}

static const Builtin builtins[] = {
	{ "openXLib", V_ANY, V_OPEN, 1, 1, open_xlib, 0 },
	/* An open XObject costs nothing here, and its instances may still be in use. */
	{ "closeXLib", V_ANY, V_OPEN, 0, 1, call_does_nothing, 0 },
};

void xobjects_register(Vm *vm) {
	for (size_t i = 0; i < COUNT_OF(registry); i++)
		ADD_BUILTINS(vm, vm_add_class(vm, registry[i].class), common_methods);
	ADD_BUILTINS(vm, SCOPE_GLOBAL, builtins);
}

void xobjects_open_standard(Vm *vm) {
	for (size_t i = 0; i < COUNT_OF(registry); i++) {
		if (registry[i].is_standard)
			open_xobject(vm, atom_of(vm, registry[i].class->name));
	}
}
