#include "engines/director/xtras/xtras.h"

#include <stdlib.h>

#include "common/text_match.h"
#include "engines/director/bindings/binding.h"
#include "engines/director/player/system/machine.h"
#include "engines/director/xtras/own_library.h"

/* Their commands are in bindings/, but games look for them by name before they use those. */
static const Xtra net_lingo = { .name = "NetLingo", .since = 600 };
static const Xtra net_file = { .name = "NetFile", .since = 600 };
static const Xtra internet_url = { .name = "INetURL", .since = 600 };

static const Xtra *const registry[] = {
	&file_io_xtra,
	&net_lingo,
	&net_file,
	&internet_url,
	&multiuser_xtra,
	&xml_parser_xtra,
	&buddy_api_xtra,
	&file_xtra,
	&file_xtra_3,
	&file_xtra_4,
	&key_poll_xtra,
	&print_o_matic_xtra,
	&print_o_matic_lite_xtra,
	&set_mouse_xtra,
};

static bool is_available(const Vm *vm, size_t index) {
	return registry[index]->since <= vm->profile.version;
}

typedef struct {
	HostObject object;
	int32_t index;
} XtraReference;

static const HostClass reference_class;

static const Xtra *self(const Call *call) {
	const XtraReference *reference = value_as_host_object(call->args[0], &reference_class);
	return registry[reference->index];
}

enum { WITH_PLAYER, WITHOUT_PLAYER };

static Step find_xtra(Vm *vm, Call *call) {
	Value wanted = call->args[0];
	int32_t number = 0;
	for (size_t i = 0; i < COUNT_OF(registry); i++) {
		if (!is_available(vm, i))
			continue;
		bool usable = call->variant == WITH_PLAYER || registry[i] == &xml_parser_xtra;
		number++;
		if (usable && (value_is_word(vm, wanted, registry[i]->name) ||
		               value_same(wanted, value_integer(number)))) {
			XtraReference *reference = host_object_new(vm, &reference_class);
			reference->index = (int32_t)i;
			return call_return(call, value_of(reference));
		}
	}
	Value own =
	    call->variant == WITH_PLAYER ? own_library_find_xtra(vm, wanted, number) : VOID_VALUE;
	if (!value_is_void(own))
		return call_return(call, own);
	if (!value_is_string(wanted))
		return vm_error(vm, "Xtra not found");
	return call_return(call, missing_xtra_new(vm, atom_intern(vm, string_bytes(wanted))));
}

bool xtra_is_built_in(Bytes name) {
	for (size_t i = 0; i < COUNT_OF(registry); i++) {
		if (text_is(name, registry[i]->name))
			return true;
	}
	return false;
}

static Step new_instance(Vm *vm, Call *call) {
	const HostClass *class = self(call)->instances;
	return call_return(call,
	                   class ? value_of(host_object_new(vm, class)) : value_retain(call->args[0]));
}

static Step describe_interface(Vm *vm, Call *call) {
	const Xtra *xtra = self(call);
	Buffer text = { 0 };
	buffer_printf(&text, "-- xtra %s\rnew object me\r", xtra->name);
	for (size_t i = 0; xtra->instances && i < xtra->instances->method_count; i++) {
		if (xtra->instances->methods[i].name)
			buffer_printf(&text, "%s object me\r", xtra->instances->methods[i].name);
	}
	for (size_t i = 0; i < xtra->global_count; i++)
		buffer_printf(&text, "* %s\r", xtra->globals[i].name);
	return return_buffer(vm, call, &text);
}

static Step get_name(Vm *vm, Call *call) {
	return call_return(call, string_of(vm, self(call)->name));
}

static void reference_sync(Vm *vm, Serializer *s, HostObject *object) {
	(void)vm;
	XtraReference *reference = (XtraReference *)object;
	/* By name, so that an Xtra can be added anywhere in the registry. */
	Bytes name = sync_bytes(s, bytes_of_text(registry[reference->index]->name));
	int32_t found = COUNT_OF(registry) - 1;
	while (found >= 0 && !bytes_equal(name, bytes_of_text(registry[found]->name)))
		found--;
	reference->index = sync_check(s, found >= 0, "an Xtra's name") ? found : 0;
}

static void reference_print(Vm *vm, const HostObject *object, Buffer *out) {
	(void)vm;
	buffer_printf(out, "<Xtra \"%s\" 2 %x>", registry[((const XtraReference *)object)->index]->name,
	              object->id);
}

static const Builtin reference_methods[] = {
	{ "new", V_XTRAS, V_OPEN, 1, 1, new_instance, 0 },
	{ "interface", V_XTRAS, V_OPEN, 1, 1, describe_interface, 0 },
	{ "register", V_XTRAS, V_OPEN, 1, 1, give_variant, true },
	{ "mMessageList", V_XTRAS, V_OPEN, 1, 1, describe_interface, 0 },
};

static const Property reference_properties[] = {
	{ "name", V_XTRAS, V_OPEN, get_name, NULL, 0 },
};

static const HostClass reference_class = { .name = "xtra",
	                                       .size = sizeof(XtraReference),
	                                       .methods = reference_methods,
	                                       .method_count = COUNT_OF(reference_methods),
	                                       .properties = reference_properties,
	                                       .property_count = COUNT_OF(reference_properties),
	                                       .sync = reference_sync,
	                                       .print = reference_print };

Step xtra_instance_ilk(Vm *vm, Call *call) {
	return call_return(call, symbol_of(vm, "instance"));
}

void xtra_instance_print(Vm *vm, const HostObject *object, Buffer *out) {
	(void)vm;
	size_t i = 0;
	while (i + 1 < COUNT_OF(registry) && registry[i]->instances != object->class)
		i++;
	buffer_printf(out, "<Xtra child \"%s\" 1 %x>", registry[i]->name, object->id);
}

const Property xtra_instance_properties[] = {
	{ "ilk", V_XTRAS, V_OPEN, xtra_instance_ilk, NULL, 0 },
};

static Value list_entry(Vm *vm, const char *name) {
	char *version =
	    memory_format("%d.%d", vm->profile.version / 100, vm->profile.version / 10 % 10);
	char *file = memory_format("%s%s", name, vm->profile.platform == PLATFORM_MAC ? "" : ".x32");
	const NamedValue entry[] = { { "name", string_of(vm, name) },
		                         { "fileName", string_of(vm, file) },
		                         { "version", string_of(vm, version) } };
	free(file);
	free(version);
	return prop_list_of(vm, entry, COUNT_OF(entry));
}

enum { GIVES_LIST, GIVES_COUNT };
enum { ENTRY_NS = 256 }; /* To list one. */

/* The built-in ones, and then the game's own. */
static Step get_list(Vm *vm, Call *call) {
	List *list = list_new(vm, VALUE_LIST, COUNT_OF(registry));
	for (size_t i = 0; i < COUNT_OF(registry); i++) {
		if (is_available(vm, i))
			list_append(vm, list, list_entry(vm, registry[i]->name));
	}
	Atom name;
	for (uint32_t i = 0; (name = own_library_xtra_name(vm, i)) != ATOM_NONE; i++)
		list_append(vm, list, list_entry(vm, atom_text(vm, name)));
	budget_charge_media(vm, (uint64_t)list->count * ENTRY_NS);
	if (call->variant == GIVES_LIST)
		return call_return(call, value_of(list));
	int32_t count = (int32_t)list->count;
	value_release(vm, value_of(list));
	return return_integer(call, count);
}

static const Builtin builtins[] = {
	{ "xtra", V_XTRAS, V_OPEN, 1, 1, find_xtra, WITH_PLAYER },
};

static const Property properties[] = {
	{ "number of xtras", V_XTRAS, V_OPEN, get_list, NULL, GIVES_COUNT },
	{ "xtraList", 700, V_OPEN, get_list, NULL, GIVES_LIST },
	{ "scriptingXtraList", 1000, V_OPEN, get_list, NULL, GIVES_LIST },
};

static bool has_handler(Vm *vm, Atom name) {
	return buddy_api_lacks(vm, name) || own_library_has_handler(vm, name);
}

void xtras_register(Vm *vm) {
	static const LibraryHooks hooks = { xobjects_open_carried, has_handler };
	Player *player = vm->host; /* NULL where the rows are only to be listed. */
	if (player)
		player->machine->libraries = &hooks;
	own_library_register(vm);
	print_from_register(vm);
	xobjects_register(vm);
	vm_add_class(vm, &missing_xtra_class);
	vm_add_class(vm, &reference_class);
	for (size_t i = 0; i < COUNT_OF(registry); i++) {
		if (registry[i]->instances)
			vm_add_class(vm, registry[i]->instances);
		vm_add_builtins(vm, SCOPE_GLOBAL, registry[i]->globals, registry[i]->global_count);
	}
	ADD_BUILTINS(vm, SCOPE_GLOBAL, builtins);
	ADD_PROPERTIES(vm, SCOPE_GLOBAL, properties);
}

void xtras_register_without_player(Vm *vm) {
	static const Builtin finder[] = { { "xtra", V_XTRAS, V_OPEN, 1, 1, find_xtra,
		                                WITHOUT_PLAYER } };
	static const Builtin transfers[] = { { "parseURL", V_XTRAS, V_OPEN, 1, 1, call_missing_function,
		                                   0 } };
	vm_add_class(vm, &missing_xtra_class);
	vm_add_class(vm, &reference_class);
	ADD_BUILTINS(vm, vm_add_class(vm, xml_parser_xtra.instances), transfers);
	ADD_BUILTINS(vm, SCOPE_GLOBAL, finder);
}
