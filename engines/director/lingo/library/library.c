#include "engines/director/lingo/library/internal.h"

static void visit_library(HostObject *object, Visitor visitor, void *context) {
	Library *library = (Library *)object;
	for (size_t i = 0; i < COMPILED_TEXT_COUNT; i++) {
		visitor(context, &library->compiled[i].source);
		visitor(context, &library->compiled[i].script);
	}
}

static void free_library(Vm *vm, HostObject *object) {
	(void)vm;
	buffer_free(&((Library *)object)->text);
}

static const HostClass LIBRARY_CLASS = {
	.name = "library",
	.size = sizeof(Library),
	.visit = visit_library,
	.free = free_library,
};

void library_add_methods(Vm *vm, uint32_t types, const Builtin *rows, size_t count) {
	for (uint32_t type = 0; type < VALUE_TYPE_COUNT; type++) {
		if (types & TYPE_BIT(type))
			vm_add_builtins(vm, type, rows, count);
	}
}

void library_register(Vm *vm) {
	Library *library = host_object_new(vm, &LIBRARY_CLASS);
	vm->library_cache = value_of(library);
	collation_init(&library->collation, vm->profile.version, vm->profile.encoding);
	calls_register(vm);
	colors_register(vm);
	dates_register(vm);
	evaluation_register(vm);
	geometry_register(vm);
	lists_register(vm);
	maths_register(vm);
	objects_register(vm);
	prop_lists_register(vm);
	strings_register(vm);
	url_encoding_register(vm);
	system_register(vm);
	timecode_register(vm);
	types_register(vm);
}

void library_forget(Vm *vm) {
	Library *library = library_of(vm);
	for (size_t i = 0; i < COMPILED_TEXT_COUNT; i++) {
		value_release(vm, value_take(&library->compiled[i].source));
		value_release(vm, value_take(&library->compiled[i].script));
	}
	memset(library->type_names, 0, sizeof library->type_names);
}
