/* Property lists: ordered pairs, in which a key may occur more than once. Indices count from 0
 * and must be in range. As with List, the library keeps `sorted` true. */
#ifndef DIRECTOR_LINGO_PROP_LIST_H
#define DIRECTOR_LINGO_PROP_LIST_H

#include "engines/director/lingo/list.h"

typedef struct {
	Value key, value;
} PropEntry;

typedef struct {
	Collectable container;
	/* May be read, and a value changed with value_store. Call prop_list_reordered after moving
	 * entries. */
	PropEntry *entries;
	uint32_t count, capacity;
	uint32_t key_types; /* The TYPE_BIT of every key that it has had. */
	bool sorted;
	/* A cache for long lists: a hash table of the first `indexed` entries' positions plus one. */
	uint32_t *index;
	uint32_t index_size, indexed;
	uint32_t searches; /* Made without an index since the entries last moved. */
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

/* As prop_list_find, but quicker where a record's field is found by its symbol. */
static inline PropEntry *prop_list_find_quickly(Vm *vm, PropList *list, Value key) {
	if (list->count <= PROP_LIST_SHORT && list->key_types == TYPE_BIT(VALUE_SYMBOL)) {
		for (PropEntry *entry = list->entries, *end = entry + list->count; entry < end; entry++) {
			if (value_same(entry->key, key))
				return entry;
		}
	}
	return prop_list_find(vm, list, key);
}

static inline bool value_is_prop_list(Value value) {
	return value_tag(value) == TAG_PROP_LIST;
}

static inline PropList *value_as_prop_list(Value value) {
	return value_as_object(value);
}

#endif
