#include "engines/director/lingo/vm.h"

#include <stdlib.h>

#include "engines/director/lingo/operations.h"
#include "engines/director/lingo/packed.h"
#include "engines/director/lingo/probe.h"
#include "engines/director/lingo/vm/builtins.h"
#include "engines/director/lingo/vm/code.h"

enum { DEFAULT_FLOAT_PRECISION = 4 };

static const LingoHost no_host = { 0 };

Vm *vm_new(LingoProfile profile, Console *console, const LingoHost *host_ops, void *host) {
	Vm *vm = memory_new(1, sizeof *vm);
	vm->profile = profile;
	vm->console = console;
	vm->host_ops = host_ops ? host_ops : &no_host;
	vm->host = host;
	vm->random_state = 1;
	vm->float_precision = DEFAULT_FLOAT_PRECISION;
	vm->budget.limit = HOLDING_LIMIT;
	heap_init(&vm->heap);
	atom_table_init(vm);
	vm->item_delimiter = string_of(vm, ",");
	library_register(vm);
	builtins_register(vm);
	return vm;
}

void vm_free(Vm *vm) {
	if (!vm)
		return;
	if (vm->probe)
		vm->probe->leave(vm->probe, vm);
	vm_clear_globals(vm);
	value_release(vm, vm->item_delimiter);
	value_release(vm, vm->result);
	value_release(vm, vm->library_cache);
	packed_forget(vm, true);
	heap_collect(vm); /* Host objects may still want strings as they go. */
	value_release(vm, vm->empty_string);
	for (size_t i = 0; i < CHARACTER_COUNT; i++)
		value_release(vm, vm->characters[i]);
	heap_free(vm);
	atom_table_free(&vm->atoms);
	free(vm->packed_names.items);
	free(vm->packed_strings.items);
	blob_release(vm->packed_atoms);
	map_free(&vm->builtins);
	map_free(&vm->properties);
	buffer_free(&vm->scratch);
	free(vm->globals.items);
	free(vm->rows.items);
	free(vm->classes.items);
	free(vm->natives.items);
	free(vm->request.args.items);
	free(vm);
}

static uint64_t row_key(uint32_t scope, Atom name) {
	return (uint64_t)scope << 32 | name;
}

static void add_row(Vm *vm, Map *table, uint32_t scope, const char *name, const void *row) {
	ARRAY_PUSH(vm->rows, row);
	map_put(table, row_key(scope, name ? atom_of(vm, name) : ATOM_NONE), vm->rows.count);
	vm_relink(vm);
}

static const void *find_row(const Vm *vm, const Map *table, uint32_t scope, Atom name) {
	size_t place = map_get(table, row_key(scope, name));
	return place ? vm->rows.items[place - 1] : NULL;
}

void vm_add_builtins(Vm *vm, uint32_t scope, const Builtin *rows, size_t count) {
	for (size_t i = 0; i < count; i++) {
		if (version_within(vm->profile.version, rows[i].since, rows[i].until))
			add_row(vm, &vm->builtins, scope, rows[i].name, &rows[i]);
	}
}

void vm_add_properties(Vm *vm, uint32_t scope, const Property *rows, size_t count) {
	for (size_t i = 0; i < count; i++) {
		if (version_within(vm->profile.version, rows[i].since, rows[i].until))
			add_row(vm, &vm->properties, scope, rows[i].name, &rows[i]);
	}
}

const Builtin *vm_find_builtin(const Vm *vm, uint32_t scope, Atom name) {
	return find_row(vm, &vm->builtins, scope, name);
}

const Property *vm_find_property(const Vm *vm, uint32_t scope, Atom name) {
	return find_row(vm, &vm->properties, scope, name);
}

void vm_add_native(Vm *vm, const Native *native) {
	ARRAY_PUSH(vm->natives, native);
}

uint32_t vm_add_class(Vm *vm, const HostClass *class) {
	uint32_t index = 0;
	while (index < vm->classes.count && vm->classes.items[index] != class)
		index++;
	uint32_t scope = SCOPE_FIRST_CLASS + index;
	if (index == vm->classes.count) {
		ARRAY_PUSH(vm->classes, class);
		vm_add_builtins(vm, scope, class->methods, class->method_count);
		vm_add_properties(vm, scope, class->properties, class->property_count);
	}
	return scope;
}

void *host_object_new(Vm *vm, const HostClass *class) {
	HostObject *object = container_new(vm, VALUE_HOST_OBJECT, class->size);
	object->class = class;
	object->id = vm_next_object_id(vm);
	object->scope = vm_add_class(vm, class);
	return object;
}

void host_object_weigh(Vm *vm, HostObject *object, size_t weight) {
	budget_weigh(vm, &object->weight, weight);
}

void vm_relink(Vm *vm) {
	vm->link_generation += LINK_GENERATION_STEP;
}

Value vm_global(const Vm *vm, Atom name) {
	return vm->atoms.entries.items[name].global;
}

void vm_declare_global(Vm *vm, Atom name) {
	AtomEntry *entry = &vm->atoms.entries.items[name];
	if (!entry->is_global)
		ARRAY_PUSH(vm->globals, name);
	entry->is_global = true;
}

void vm_set_global(Vm *vm, Atom name, Value value) {
	vm_declare_global(vm, name);
	vm_changed(vm);
	value_store(vm, &vm->atoms.entries.items[name].global, value);
}

void vm_clear_globals(Vm *vm) {
	for (size_t i = 0; i < vm->globals.count; i++)
		vm_set_global(vm, vm->globals.items[i], VOID_VALUE);
}

void vm_print(Vm *vm, Bytes line) {
	Buffer converted = { 0 };
	budget_charge_work(vm, line.size);
	encoding_convert(vm->profile.encoding, ENCODING_UTF8, line, &converted);
	vm->console->print(vm->console, buffer_bytes(&converted));
	buffer_free(&converted);
}

void vm_unsupported(Vm *vm, const char *kind, Atom name) {
	char *text = encoding_to_utf8(vm->profile.encoding, atom_bytes(vm, name));
	vm->console->unsupported(vm->console, kind, text);
	free(text);
}
