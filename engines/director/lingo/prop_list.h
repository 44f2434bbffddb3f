/* Property lists: ordered pairs, in which a key may occur more than once. Indices count from 0
 * and must be in range. As with List, the library keeps `sorted` true. */
#ifndef DIRECTOR_LINGO_PROP_LIST_H
#define DIRECTOR_LINGO_PROP_LIST_H

#include "engines/director/lingo/list.h"

typedef struct {
	Value key, value;
} PropEntry;

typedef struct KeyIndex KeyIndex;

typedef struct {
	Collectable container;
	/* The entries may be read, and a value changed with value_store. Call prop_list_reordered
	 * after moving them. */
	union {
		Row row;
		ROW_FIELDS(PropEntry, entries);
	};
	/* While the list is a record, whose keys are a few different symbols, this has the bit for each
	 * that it has had, and the top bit. Otherwise 0. */
	uint64_t record_bits;
	KeyIndex *index;    /* Or NULL. */
	uint32_t key_types; /* The TYPE_BIT of every key that it has had. */
	uint32_t searches;  /* Made since the entries last moved, until that has led to an index. */
} PropList;

PropList *prop_list_new(Vm *vm, uint32_t capacity) __attribute__((returns_nonnull));

typedef struct {
	const char *name;
	Value value;
} NamedValue;

/* With the names as symbols. Takes the values. */
Value prop_list_of(Vm *vm, const NamedValue *entries, uint32_t count);

/* Both take the key and the value. */
void prop_list_append(Vm *vm, PropList *list, Value key, Value value);
void prop_list_insert(Vm *vm, PropList *list, uint32_t index, Value key, Value value);
void prop_list_remove(Vm *vm, PropList *list, uint32_t index);
void prop_list_clear(Vm *vm, PropList *list);
void prop_list_reordered(Vm *vm, PropList *list);

/* The first entry whose key matches by lingo_keys_match, or NULL. */
PropEntry *prop_list_find(Vm *vm, PropList *list, Value key);

/* Lists up to this long are searched without an index. */
enum { PROP_LIST_SHORT = 8 };

/* As prop_list_find, for a place in a script that may well want the same field of like records
 * each time. `*hint` is the position at which it last found its key. */
static inline PropEntry *prop_list_find_again(Vm *vm, PropList *list, Value key, uint16_t *hint) {
	if (__builtin_expect(list->record_bits && *hint < list->count &&
	                         value_same(list->entries[*hint].key, key),
	                     1))
		return &list->entries[*hint];
	PropEntry *entry = prop_list_find(vm, list, key);
	if (entry)
		*hint = (uint16_t)(entry - list->entries);
	return entry;
}

static inline bool value_is_prop_list(Value value) {
	return value_tag(value) == TAG_PROP_LIST;
}

static inline PropList *value_as_prop_list(Value value) {
	return value_as_object(value);
}

#endif
