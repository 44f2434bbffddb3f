#include "engines/director/lingo/packed.h"

#include <stdlib.h>

enum { LONG_STRING_SIZE = 1024 };

void packed_forget(Vm *vm, bool everything) {
	for (size_t i = vm->packed_names.count; i-- > 0;) {
		PackedNames *entry = &vm->packed_names.items[i];
		if (everything || entry->table->holders == 1 || entry->count != entry->table->names.count) {
			name_table_release(entry->table);
			blob_release(entry->packed);
			*entry = vm->packed_names.items[--vm->packed_names.count];
		}
	}
	for (size_t i = vm->packed_strings.count; i-- > 0;) {
		PackedString *entry = &vm->packed_strings.items[i];
		if (everything || value_as_string(entry->string)->object.holders == 1) {
			value_release(vm, entry->string);
			blob_release(entry->packed);
			*entry = vm->packed_strings.items[--vm->packed_strings.count];
		}
	}
}

/* A blob's contents are described with a serializer of their own. */
static Serializer open_blob(Serializer *s, Snapshot *inner) {
	Blob *blob = NULL;
	sync_blob(s, &blob);
	Bytes bytes = blob_bytes(blob);
	*inner = (Snapshot){ 0 };
	Serializer reading = serializer_loading(inner);
	reading.reader = reader_big_endian(bytes);
	blob_release(blob); /* The snapshot that is being loaded still holds it. */
	return reading;
}

static void load_atoms(Vm *vm, Serializer *s) {
	Snapshot inner;
	Serializer reading = open_blob(s, &inner);
	for (size_t count = sync_count(&reading, 0); count > 0; count--) {
		Bytes name = sync_bytes(&reading, (Bytes){ 0 });
		Atom atom = atom_intern(vm, name);
		if (name.size)
			memcpy(vm->atoms.entries.items[atom].text, name.data, name.size);
		ARRAY_PUSH(vm->sync->atoms, atom);
	}
	sync_check(s, !reading.failed, "Lingo's symbols");
}

void packed_sync_atoms(Vm *vm, Serializer *s) {
	if (s->loading) {
		load_atoms(vm, s);
		return;
	}
	if (!vm->packed_atoms) {
		Snapshot inner = { 0 };
		Serializer writing = serializer_saving(&inner);
		sync_count(&writing, vm->atoms.entries.count);
		for (Atom atom = 0; atom < vm->atoms.entries.count; atom++)
			sync_bytes(&writing, atom_bytes(vm, atom));
		vm->packed_atoms = blob_from_buffer(&inner.fields);
	}
	sync_blob(s, &vm->packed_atoms);
}

static Blob *pack_string(Vm *vm, Value string) {
	size_t place = map_get(&vm->sync->long_strings, string.bits);
	if (place)
		return vm->packed_strings.items[place - 1].packed;
	Blob *packed = blob_copy(string_bytes(string));
	ARRAY_PUSH(vm->packed_strings, (PackedString){ value_retain(string), packed });
	return packed;
}

Value packed_sync_string(Vm *vm, Serializer *s, Value string) {
	Bytes bytes = s->loading ? (Bytes){ 0 } : string_bytes(string);
	Blob *blob = bytes.size >= LONG_STRING_SIZE ? pack_string(vm, string) : NULL;
	sync_blob(s, &blob);
	bytes = blob ? blob_bytes(blob) : sync_bytes(s, bytes);
	if (!s->loading)
		return string;
	/* Released states may hold longer strings than a script can now make. */
	enum { SAVED_SIZE_LIMIT = 1 << 28 };
	bool valid = sync_check(s, bytes.size <= SAVED_SIZE_LIMIT, "a string's size");
	string = valid ? string_new(vm, bytes) : VOID_VALUE;
	blob_release(blob);
	return string;
}

static void sync_names(Serializer *s, NameTable *table) {
	SYNC_ARRAY_SIZE(s, table->names);
	for (size_t i = 0; i < table->names.count; i++)
		sync_buffer(s, &table->names.items[i]);
}

static Blob *pack_names(Vm *vm, NameTable *table) {
	for (size_t i = 0; i < vm->packed_names.count; i++) {
		if (vm->packed_names.items[i].table == table)
			return vm->packed_names.items[i].packed;
	}
	Snapshot inner = { 0 };
	Serializer writing = serializer_saving(&inner);
	sync_names(&writing, table);
	Blob *packed = blob_from_buffer(&inner.fields);
	ARRAY_PUSH(vm->packed_names,
	           (PackedNames){ name_table_retain(table), table->names.count, packed });
	return packed;
}

static void save_table(Vm *vm, Serializer *s, NameTable *table) {
	SyncSession *session = vm->sync;
	size_t known = map_get(&session->numbers, (uintptr_t)table);
	uint32_t number = (uint32_t)(known ? known - 1 : session->tables.count);
	sync_u32(s, &number);
	if (known)
		return;
	ARRAY_PUSH(session->tables, name_table_retain(table));
	map_put(&session->numbers, (uintptr_t)table, session->tables.count);
	Blob *packed = pack_names(vm, table);
	sync_blob(s, &packed);
}

/* Borrowed, and never NULL. */
static NameTable *load_table(Vm *vm, Serializer *s) {
	SyncSession *session = vm->sync;
	uint32_t number = 0;
	sync_u32(s, &number);
	if (number < session->tables.count)
		return session->tables.items[number];
	NameTable *table = name_table_new();
	Snapshot inner;
	Serializer reading = open_blob(s, &inner);
	sync_names(&reading, table);
	sync_check(s, !reading.failed && number == session->tables.count, "a script's names");
	ARRAY_PUSH(session->tables, table);
	return table;
}

static void sync_name_list(Serializer *s, NameList *list) {
	SYNC_ARRAY_SIZE(s, *list);
	for (size_t i = 0; i < list->count; i++)
		sync_u16(s, &list->items[i]);
}

static void sync_handler(Serializer *s, HandlerRecord *handler) {
	sync_u16(s, &handler->name);
	sync_buffer(s, &handler->code);
	sync_name_list(s, &handler->arguments);
	sync_name_list(s, &handler->locals);
	sync_name_list(s, &handler->globals);
	sync_buffer(s, &handler->line_sizes);
	sync_u32(s, &handler->source_offset);
	sync_u16(s, &handler->source_line);
	SYNC_ARRAY_SIZE(s, handler->line_marks);
	for (size_t i = 0; i < handler->line_marks.count; i++) {
		sync_u32(s, &handler->line_marks.items[i].offset);
		sync_u32(s, &handler->line_marks.items[i].line);
	}
}

/* Factories are left out: by now each is a Script of its own. The code is verified when it runs. */
static void sync_record(Serializer *s, ScriptRecord *record) {
	sync_u16(s, &record->version);
	sync_u32(s, &record->flags);
	sync_bool(s, &record->is_javascript);
	sync_u16(s, &record->member);
	sync_u16(s, &record->factory_name);
	sync_name_list(s, &record->properties);
	sync_name_list(s, &record->globals);
	SYNC_ARRAY_SIZE(s, record->literals);
	for (size_t i = 0; i < record->literals.count; i++) {
		Literal *literal = &record->literals.items[i];
		SYNC_ENUM(s, literal->type, LITERAL_FLOAT + 1);
		if (literal->type == LITERAL_FLOAT)
			sync_double(s, &literal->real);
		else if (literal->type == LITERAL_INTEGER)
			sync_i32(s, &literal->integer);
		else
			sync_buffer(s, &literal->string);
	}
	SYNC_ARRAY_SIZE(s, record->handlers);
	for (size_t i = 0; i < record->handlers.count; i++)
		sync_handler(s, &record->handlers.items[i]);
}

static Value load_script(Vm *vm, Serializer *s) {
	ScriptRecord *record = script_record_new(VERSION_OLDEST, load_table(vm, s));
	Snapshot inner;
	Serializer reading = open_blob(s, &inner);
	sync_record(&reading, record);
	Bytes name = sync_bytes(s, (Bytes){ 0 });
	bool valid = sync_check(s, !reading.failed, "a script");
	Value script = valid ? value_of(script_new(vm, record, name, VOID_VALUE)) : VOID_VALUE;
	script_record_release(record);
	return script;
}

Value packed_sync_script(Vm *vm, Serializer *s, Script *script) {
	if (s->loading)
		return load_script(vm, s);
	if (!script->packed) {
		Snapshot inner = { 0 };
		Serializer writing = serializer_saving(&inner);
		sync_record(&writing, script->record);
		script->packed = blob_from_buffer(&inner.fields);
	}
	save_table(vm, s, script->record->names);
	sync_blob(s, &script->packed);
	sync_bytes(s, string_bytes(script->name));
	return value_of(script);
}
