#include "engines/director/lingo/atom.h"

#include <stdlib.h>

#include "engines/director/lingo/operations.h"

enum { FIRST_BUCKET_COUNT = 2048, ATOM_WEIGHT = 96 };

/* The empty name is not in the buckets, so that ATOM_NONE can mark an empty one. */
static Atom *find_bucket(const AtomTable *table, Bytes name, uint32_t hash) {
	for (size_t i = hash;; i++) {
		Atom *bucket = &table->buckets[i & (table->bucket_count - 1)];
		const AtomEntry *entry = &table->entries.items[*bucket];
		if (*bucket == ATOM_NONE ||
		    (entry->hash == hash &&
		     bytes_equal_ignoring_case((Bytes){ entry->text, entry->size }, name)))
			return bucket;
	}
}

static void rehash(AtomTable *table, size_t bucket_count) {
	free(table->buckets);
	table->buckets = memory_new(bucket_count, sizeof *table->buckets);
	table->bucket_count = bucket_count;
	for (Atom atom = 1; atom < table->entries.count; atom++) {
		const AtomEntry *entry = &table->entries.items[atom];
		*find_bucket(table, (Bytes){ entry->text, entry->size }, entry->hash) = atom;
	}
}

static Atom add_entry(AtomTable *table, Bytes name, uint32_t hash) {
	uint8_t *text = memory_new(name.size + 1, 1);
	if (name.size)
		memcpy(text, name.data, name.size);
	ARRAY_PUSH(table->entries,
	           (AtomEntry){ .text = text, .size = (uint32_t)name.size, .hash = hash });
	return (Atom)table->entries.count - 1;
}

void atom_table_init(Vm *vm) {
	add_entry(&vm->atoms, (Bytes){ 0 }, 0);
	rehash(&vm->atoms, FIRST_BUCKET_COUNT);
#define X(name, text) atom_of(vm, text);
	FIXED_ATOMS(X)
#undef X
}

void atom_table_free(AtomTable *table) {
	for (size_t i = 0; i < table->entries.count; i++)
		free(table->entries.items[i].text);
	free(table->entries.items);
	free(table->buckets);
}

Atom atom_intern(Vm *vm, Bytes name) {
	AtomTable *table = &vm->atoms;
	uint32_t hash = hash_ignoring_case(name);
	Atom *bucket = find_bucket(table, name, hash);
	if (*bucket != ATOM_NONE || name.size == 0)
		return *bucket;
	Atom atom = *bucket = add_entry(table, name, hash);
	budget_weigh(vm, &table->weight, table->weight + ATOM_WEIGHT + name.size);
	if (table->entries.count * 2 > table->bucket_count)
		rehash(table, table->bucket_count * 2);
	blob_release(vm->packed_atoms);
	vm->packed_atoms = NULL;
	return atom;
}

void atom_forget_newest(Vm *vm, size_t kept) {
	AtomTable *table = &vm->atoms;
	if (table->entries.count <= kept)
		return;
	library_forget(vm);
	/* No older name was ever placed past a newer one, so the newest can simply be taken out. */
	while (table->entries.count > kept) {
		AtomEntry *entry = &table->entries.items[table->entries.count - 1];
		*find_bucket(table, (Bytes){ entry->text, entry->size }, entry->hash) = ATOM_NONE;
		budget_weigh(vm, &table->weight, table->weight - ATOM_WEIGHT - entry->size);
		free(entry->text);
		table->entries.count--;
	}
	blob_release(vm->packed_atoms);
	vm->packed_atoms = NULL;
}

Atom atom_of(Vm *vm, const char *name) {
	return atom_intern(vm, bytes_of_text(name));
}

Atom atom_find(const Vm *vm, Bytes name) {
	return *find_bucket(&vm->atoms, name, hash_ignoring_case(name));
}

Bytes atom_bytes(const Vm *vm, Atom atom) {
	const AtomEntry *entry = &vm->atoms.entries.items[atom];
	return (Bytes){ entry->text, entry->size };
}

const char *atom_text(const Vm *vm, Atom atom) {
	return (const char *)vm->atoms.entries.items[atom].text;
}
