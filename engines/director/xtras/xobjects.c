/* XObjects, which a movie opens by the name of their library. */
#include <stdlib.h>

#include "engines/director/bindings/binding.h"
#include "engines/director/xtras/own_library.h"
#include "engines/director/xtras/xtras.h"

static const XObject *const registry[] = {
	&apple_audio_cd_xobject, &apple_cd_xobject,        &file_io_xobject,    &fix_palette_xobject,
	&flush_xobject,          &movie_utilities_xobject, &move_mouse_xobject, &print_o_matic_xobject,
	&rear_window_xobject,    &unit_test_xobject,       &xcmd_glue_xobject,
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
	Buffer list = { 0 };
	for (size_t i = 0; i < class->method_count && class->methods[i].name; i++)
		buffer_printf(&list, "%s\r", class->methods[i].name);
	return return_buffer(vm, call, &list);
}

/* Director itself answered these for every XObject. */
static const Builtin common_methods[] = {
	{ "mDescribe", V_ANY, V_OPEN, 1, 1, xobject_message_list, 0 },
	{ "mInstanceRespondsTo", V_ANY, V_OPEN, 2, 2, xobject_responds, 0 },
	{ "mMessageList", V_ANY, V_OPEN, 1, 1, xobject_message_list, 0 },
	{ "mName", V_ANY, V_OPEN, 1, 1, xobject_name, 0 },
	{ "mPerform", V_ANY, V_OPEN, 2, ARGS_ANY, xobject_perform, 0 },
	{ "mRespondsTo", V_ANY, V_OPEN, 2, 2, xobject_responds, 0 },
};

static bool is_among(Bytes name, const char *names) {
	while (names && *names) {
		size_t size = strcspn(names, "|");
		if (bytes_equal_ignoring_case(name, (Bytes){ (const uint8_t *)names, size }))
			return true;
		names += size + (names[size] == '|');
	}
	return false;
}

static const XObject *built_in_named(Bytes name) {
	for (size_t i = 0; i < COUNT_OF(registry); i++) {
		if (is_among(name, registry[i]->class->name) || is_among(name, registry[i]->libraries))
			return registry[i];
	}
	return NULL;
}

static PropList *open_xobjects(const Vm *vm) {
	return value_as_prop_list(((const Player *)vm->host)->values[PLAYER_XOBJECTS]);
}

static bool is_open(Vm *vm, Bytes name) {
	return name.size == 0 ||
	       prop_list_find(vm, open_xobjects(vm), value_symbol(atom_intern(vm, name)));
}

/* Takes the object. */
static void add_open(Vm *vm, Bytes name, Value object) {
	prop_list_append(vm, open_xobjects(vm), value_symbol(atom_intern(vm, name)), object);
	vm_relink(vm);
}

static void open_built_in(Vm *vm, const XObject *xobject, Bytes name) {
	const Bytes names[] = { bytes_of_text(xobject->class->name), name };
	for (size_t i = 0; i < COUNT_OF(names); i++) {
		if (!is_open(vm, names[i]))
			add_open(vm, names[i], value_of(host_object_new(vm, xobject->class)));
	}
}

/* Opens the built-in XObject of this name, or else a stand-in. */
static void open_described(Vm *vm, Bytes name, const MethodTable *table) {
	const XObject *xobject = built_in_named(name);
	if (xobject)
		open_built_in(vm, xobject, name);
	else if (!is_open(vm, name))
		add_open(vm, name, own_library_stand_in(vm, name, table));
}

/* Returns how many XObjects they hold. */
static size_t open_resources(Vm *vm, const ResourceFork *resources) {
	size_t count;
	const Resource *code = resource_fork_list(resources, FOURCC('X', 'C', 'O', 'D'), &count);
	for (size_t i = 0; i < count; i++) {
		MethodTable table = method_table_of_xobject(code[i].contents);
		open_described(vm, code[i].name, &table);
		method_table_free(&table);
	}
	own_library_add_commands(vm, resources);
	return count;
}

static size_t open_resources_of(Vm *vm, const char *path) {
	ResourceFork resources;
	locator_read_resources(((const Player *)vm->host)->environment.locator, path, &resources);
	size_t count = open_resources(vm, &resources);
	resource_fork_free(&resources);
	return count;
}

/* Most Windows libraries hold one XObject with the file's own name. */
static bool open_library(Vm *vm, const char *path, Bytes stem) {
	if (open_resources_of(vm, path) > 0 || own_library_add_xtra(vm, path))
		return true;
	Error error;
	Blob *file = locator_read(((const Player *)vm->host)->environment.locator, path, &error);
	MethodTable table = method_table_of_xobject(blob_bytes(file));
	bool has_table = table.methods.count > 0;
	if (has_table) {
		open_described(vm, table.name, &table);
		const XObject *xobject = built_in_named(table.name);
		if (xobject)
			open_built_in(vm, xobject, stem);
		else
			open_described(vm, stem, &table);
	}
	method_table_free(&table);
	blob_release(file);
	return has_table;
}

/* The name without an extension, and without a word such as that of "FileIO XObj". */
static Value library_stem(Vm *vm, const char *path) {
	char *stem = path_stem(path);
	stem[strcspn(stem, " ")] = '\0';
	Value name = string_from_utf8(vm, stem);
	free(stem);
	return name;
}

static Step open_xlib(Vm *vm, Call *call) {
	char *text = value_to_utf8(vm, call->args[0]), *name = lingo_path_normalise("", text);
	Value stem = library_stem(vm, name);
	char *path = value_to_file(vm, call->args[0]);
	bool is_xtra = own_library_is_xtra_name(name);
	const XObject *xobject = is_xtra ? NULL : built_in_named(string_bytes(stem));
	if (xobject)
		open_built_in(vm, xobject, string_bytes(stem));
	bool described = path && open_library(vm, path, string_bytes(stem));
	if (!described && !is_xtra && !is_open(vm, string_bytes(stem)) &&
	    !xtra_is_built_in(string_bytes(stem)))
		add_open(vm, string_bytes(stem), missing_xtra_new(vm, atom_intern(vm, string_bytes(stem))));
	value_release(vm, stem);
	free(path);
	free(name);
	free(text);
	return STEP_DONE;
}

/* Director listed those of one library. A script looks for a name among them, so all will do. */
static Step list_xobjects(Vm *vm, Call *call) {
	const PropList *open = open_xobjects(vm);
	Buffer names = { 0 };
	for (uint32_t i = 0; i < open->count; i++) {
		lingo_append_text(vm, open->entries[i].key, &names);
		buffer_append_byte(&names, '\r');
	}
	return return_buffer(vm, call, &names);
}

static const Builtin builtins[] = {
	{ "openXLib", V_ANY, V_OPEN, 1, 1, open_xlib, 0 },
	/* An open XObject costs nothing here, and its instances may still be in use. */
	{ "closeXLib", V_ANY, V_OPEN, 0, 1, call_does_nothing, 0 },
	{ "xFactoryList", V_ANY, V_OPEN, 0, 1, list_xobjects, 0 },
};

void xobjects_register(Vm *vm) {
	for (size_t i = 0; i < COUNT_OF(registry); i++) {
		ADD_BUILTINS(vm, vm_add_class(vm, registry[i]->class), common_methods);
		if (registry[i]->operation)
			vm_add_native(vm, registry[i]->operation);
	}
	ADD_BUILTINS(vm, SCOPE_GLOBAL, builtins);
}

void xobjects_open_standard(Vm *vm) {
	for (size_t i = 0; i < COUNT_OF(registry); i++) {
		if (registry[i]->is_standard)
			open_built_in(vm, registry[i], (Bytes){ 0 });
	}
	open_resources(vm,
	               locator_projector_resources(((const Player *)vm->host)->environment.locator));
}

void xobjects_open_carried(Player *player, const char *movie_path) {
	open_resources_of(player->vm, movie_path);
	char *shared = player->profile.has_shared_casts
	                   ? locator_find_shared_cast(player->environment.locator, movie_path)
	                   : NULL;
	if (shared)
		open_resources_of(player->vm, shared);
	free(shared);
}
