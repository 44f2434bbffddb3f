#include "engines/director/xtras/own_library.h"

#include <stdlib.h>

#include "common/file_walk.h"
#include "common/text_match.h"
#include "engines/director/bindings/binding.h"
#include "engines/director/lingo/sync.h"
#include "engines/director/player/system/machine.h"
#include "engines/director/xtras/xtras.h"

/* Director looked through five levels of folders. */
enum { FOLDER_DEPTH_LIMIT = 5, LIBRARY_LIMIT = 1024 };

typedef struct {
	HostObject object;
	Atom name;
	Value methods; /* A property list from symbols to each one's MethodKind. */
	bool is_xtra;
} StandIn;

static const HostClass stand_in_class;

static StandIn *self(const Call *call) {
	return value_as_host_object(call->args[0], &stand_in_class);
}

/* VOID where it has no such method. */
static Value kind_of_method(Vm *vm, const StandIn *stand_in, Atom name) {
	const PropEntry *entry =
	    value_is_prop_list(stand_in->methods)
	        ? prop_list_find(vm, value_as_prop_list(stand_in->methods), value_symbol(name))
	        : NULL;
	return entry ? entry->value : VOID_VALUE;
}

static Step any_method(Vm *vm, Call *call) {
	vm_unsupported(vm, "xtra", self(call)->name);
	if (call->name == ATOM_M_NEW || call->name == ATOM_NEW)
		return call_return(call, value_retain(call->args[0]));
	Value kind = kind_of_method(vm, self(call), call->name);
	if (value_same(kind, value_integer(METHOD_GIVES_NOTHING)))
		return STEP_DONE;
	bool is_string = value_same(kind, value_integer(METHOD_GIVES_STRING));
	return call_return(call, is_string ? string_of(vm, "") : value_integer(0));
}

static Step get_name(Vm *vm, Call *call) {
	return return_bytes(vm, call, atom_bytes(vm, self(call)->name));
}

static Step responds(Vm *vm, Call *call) {
	Value name = lingo_to_string(vm, call->args[1]);
	Value kind = kind_of_method(vm, self(call), atom_find(vm, string_bytes(name)));
	value_release(vm, name);
	return return_integer(call, !value_is_void(kind));
}

static Step list_methods(Vm *vm, Call *call) {
	Value methods = self(call)->methods;
	Buffer text = { 0 };
	for (uint32_t i = 0; value_is_prop_list(methods) && i < value_as_prop_list(methods)->count;
	     i++) {
		lingo_append_text(vm, value_as_prop_list(methods)->entries[i].key, &text);
		buffer_append_byte(&text, '\r');
	}
	return return_buffer(vm, call, &text);
}

static void stand_in_visit(HostObject *object, Visitor visitor, void *context) {
	visitor(context, &((StandIn *)object)->methods);
}

static void stand_in_sync(Vm *vm, Serializer *s, HostObject *object) {
	StandIn *stand_in = (StandIn *)object;
	atom_sync(vm, s, &stand_in->name);
	value_sync(vm, s, &stand_in->methods);
	sync_bool(s, &stand_in->is_xtra);
}

static const Builtin methods[] = {
	{ "new", V_XTRAS, V_OPEN, 1, 1, any_method, 0 }, /* Or else the builtin would be found first. */
	{ "interface", V_XTRAS, V_OPEN, 1, 1, list_methods, 0 },
	{ "mInstanceRespondsTo", V_ANY, V_OPEN, 2, 2, responds, 0 },
	{ "mMessageList", V_ANY, V_OPEN, 1, 1, list_methods, 0 },
	{ "mName", V_ANY, V_OPEN, 1, 1, get_name, 0 },
	{ "mRespondsTo", V_ANY, V_OPEN, 2, 2, responds, 0 },
	{ NULL, V_ANY, V_OPEN, 1, ARGS_ANY, any_method, 0 },
};

static const Property properties[] = {
	{ "name", V_XTRAS, V_OPEN, get_name, NULL, 0 },
};

static const HostClass stand_in_class = { XOBJECT_CLASS("own library", StandIn, methods),
	                                      .properties = properties,
	                                      .property_count = COUNT_OF(properties),
	                                      .visit = stand_in_visit, .sync = stand_in_sync };

void own_library_register(Vm *vm) {
	vm_add_class(vm, &stand_in_class);
}

Value own_library_stand_in(Vm *vm, Bytes name, const MethodTable *table) {
	PropList *kinds = prop_list_new(vm, 0);
	for (size_t i = 0; i < table->methods.count; i++)
		prop_list_append(vm, kinds, value_symbol(atom_intern(vm, table->methods.items[i].name)),
		                 value_integer((int32_t)table->methods.items[i].kind));
	StandIn *stand_in = host_object_new(vm, &stand_in_class);
	stand_in->name = atom_intern(vm, name);
	stand_in->methods = value_of(kinds);
	return value_of(stand_in);
}

static StandIn *stand_in_at(const List *libraries, uint32_t index) {
	return value_as_host_object(libraries->items[index], &stand_in_class);
}

static void add_library(Vm *vm, List *libraries, const MethodTable *table, bool is_xtra) {
	for (uint32_t i = 0; i < libraries->count; i++) {
		const StandIn *known = stand_in_at(libraries, i);
		if (known && known->name == atom_find(vm, table->name))
			return;
	}
	if (table->name.size == 0 || libraries->count >= LIBRARY_LIMIT)
		return;
	list_append(vm, libraries, own_library_stand_in(vm, table->name, table));
	stand_in_at(libraries, libraries->count - 1)->is_xtra = is_xtra;
}

/* A Macintosh Xtra has its code in either fork. */
static bool add_xtra(Vm *vm, List *libraries, const char *path) {
	FileSystem *files = sandbox_files(((Player *)vm->host)->sandbox);
	bool found = false;
	for (Fork fork = 0; fork < FORK_COUNT && !found; fork++) {
		Error error;
		Blob *code = file_system_read_range(files, path, fork, 0, SIZE_MAX, &error);
		MethodTable table = method_table_of_xtra(blob_bytes(code));
		found = table.methods.count > 0;
		if (found && !xtra_is_built_in(table.name))
			add_library(vm, libraries, &table, true);
		method_table_free(&table);
		blob_release(code);
	}
	return found;
}

bool own_library_is_xtra_name(const char *path) {
	Bytes extension = bytes_of_text(path_extension(path));
	return text_is(extension, "x32") || text_is(extension, "x16");
}

static bool is_xtra_file(FileSystem *files, const char *path) {
	FileDetails info = { 0 };
	return own_library_is_xtra_name(path) ||
	       (file_system_info(files, path, &info) && info.type == FOURCC('X', 't', 'r', 'a'));
}

typedef struct {
	Vm *vm;
	FileSystem *files;
	List *libraries;
} Search;

static WalkStep add_entry(void *context, WalkEntry entry) {
	const Search *search = context;
	if (entry.is_folder) {
		bool holds_xtras = entry.depth > 0 || text_same(path_name(entry.path), "Xtras");
		return holds_xtras && entry.depth < FOLDER_DEPTH_LIMIT ? WALK_ON : WALK_PAST_FOLDER;
	}
	if (is_xtra_file(search->files, entry.path))
		add_xtra(search->vm, search->libraries, entry.path);
	return WALK_ON;
}

/* The Xtras are looked for on first need: beside the game's start, and in the folders above it, as
 * a movie may have been started without its projector. */
static List *libraries_of(Vm *vm) {
	const Player *player = vm->host;
	Value *slot = &player->machine->values[MACHINE_LIBRARIES];
	if (value_is_list(*slot))
		return value_as_list(*slot);
	List *libraries = list_new(vm, VALUE_LIST, 0);
	value_store(vm, slot, value_of(libraries));
	Search search = { vm, player->host.files, libraries };
	char *path = memory_copy_text(locator_start(player->environment.locator));
	while (*path && vm->profile.version >= V_XTRAS) {
		path[path_name(path) == path ? 0 : path_name(path) - path - 1] = '\0';
		file_walk_visit(search.files, path, WALK_AS_LISTED, add_entry, &search);
	}
	free(path);
	return libraries;
}

bool own_library_add_xtra(Vm *vm, const char *path) {
	return add_xtra(vm, libraries_of(vm), path);
}

void own_library_add_commands(Vm *vm, const ResourceFork *resources) {
	for (size_t i = 0; i < resources->resources.count; i++) {
		const Resource *resource = &resources->resources.items[i];
		MethodRecord command = { resource->name, METHOD_IS_GLOBAL };
		if (resource->type == FOURCC('X', 'C', 'M', 'D') ||
		    resource->type == FOURCC('X', 'F', 'C', 'N'))
			add_library(vm, libraries_of(vm), &(MethodTable){ command.name, { &command, 1, 1 } },
			            false);
	}
}

static StandIn *xtra_at(Vm *vm, uint32_t index) {
	const List *libraries = libraries_of(vm);
	for (uint32_t i = 0; i < libraries->count; i++) {
		StandIn *stand_in = stand_in_at(libraries, i);
		if (stand_in && stand_in->is_xtra && index-- == 0)
			return stand_in;
	}
	return NULL;
}

Value own_library_find_xtra(Vm *vm, Value wanted, int32_t built_in_count) {
	StandIn *xtra;
	for (uint32_t i = 0; (xtra = xtra_at(vm, i)); i++) {
		if (value_is_word(vm, wanted, atom_text(vm, xtra->name)) ||
		    value_same(wanted, value_integer(built_in_count + 1 + (int32_t)i)))
			return value_retain(value_of(xtra));
	}
	return VOID_VALUE;
}

Atom own_library_xtra_name(Vm *vm, uint32_t index) {
	const StandIn *xtra = xtra_at(vm, index);
	return xtra ? xtra->name : ATOM_NONE;
}

bool own_library_has_handler(Vm *vm, Atom name) {
	const List *libraries = libraries_of(vm);
	for (uint32_t i = 0; i < libraries->count; i++) {
		const StandIn *library = stand_in_at(libraries, i);
		if (library &&
		    value_same(kind_of_method(vm, library, name), value_integer(METHOD_IS_GLOBAL))) {
			vm_unsupported(vm, "xtra", library->name);
			return true;
		}
	}
	return false;
}
