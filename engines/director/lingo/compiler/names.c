/* The table of names, and lists of them. As in Director, a name's first spelling stays. */
#include "engines/director/lingo/compiler/generator.h"

enum { LONGEST_NAME = UINT8_MAX }; /* What a movie file has room for. */

typedef struct {
	const NameTable *table;
	const NameList *list; /* NULL for the whole table. */
} Names;

static Bytes name_at(const Names *names, size_t place) {
	return name_table_get(names->table, names->list ? names->list->items[place] : (uint32_t)place);
}

static uint32_t hash_at(const void *names, size_t place) {
	return hash_ignoring_case(name_at(names, place));
}

static int32_t find(Names names, ListIndex *index, Bytes name) {
	size_t count = names.list ? names.list->count : names.table->names.count;
	for (size_t i = list_index_start(index, &names, count, hash_at, hash_ignoring_case(name));
	     i < count; i++) {
		if (bytes_equal_ignoring_case(name_at(&names, i), name))
			return (int32_t)i;
	}
	return -1;
}

int32_t names_find(const Generator *generator, NameScope *scope, Bytes name) {
	return find((Names){ generator->script->names, scope->names }, &scope->index, name);
}

NameId names_intern(Generator *generator, Bytes name) {
	if (name.size > LONGEST_NAME)
		generator_fail(generator, generator->token, "Name too long");
	if (generator->source->failed)
		return NAME_NONE;
	NameTable *table = generator->script->names;
	int32_t known = find((Names){ table, NULL }, &generator->unit->names, name);
	NameId id = known >= 0 ? (NameId)known : name_table_add(table, name);
	if (id == NAME_NONE)
		generator_fail(generator, generator->token, "Too many names");
	return id;
}

void names_declare(Generator *generator, NameScope *scope, Bytes name) {
	if (names_find(generator, scope, name) >= 0)
		return;
	if (scope->names->count >= MOST_VARIABLES)
		generator_fail(generator, generator->token, "Too many variables");
	NameId id = names_intern(generator, name);
	if (id != NAME_NONE)
		ARRAY_PUSH(*scope->names, id);
}
