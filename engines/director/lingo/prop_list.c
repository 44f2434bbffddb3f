#include "engines/director/lingo/prop_list.h"

#include "engines/director/lingo/operations.h"

PropList *prop_list_new(Vm *vm, uint32_t capacity) {
	PropList *list = container_new(vm, VALUE_PROP_LIST, sizeof *list);
	list->capacity = list_first_capacity(capacity);
	list->entries = heap_allocate(vm, list->capacity * sizeof *list->entries);
	return list;
}

void prop_list_reordered(Vm *vm, PropList *list) {
	heap_deallocate(vm, list->index, list->index_size * sizeof *list->index);
	list->index = NULL;
	list->index_size = list->indexed = list->searches = 0;
}

void prop_list_append(Vm *vm, PropList *list, Value key, Value value) {
	if (list->count == list->capacity) {
		size_t size = list->capacity * sizeof *list->entries;
		list->entries = heap_reallocate(vm, list->entries, size, size * 2);
		list->capacity *= 2;
	}
	list->entries[list->count++] = (PropEntry){ key, value };
	list->key_types |= TYPE_BIT(value_type(key));
}

void prop_list_insert(Vm *vm, PropList *list, uint32_t index, Value key, Value value) {
	uint32_t following = list->count - index;
	prop_list_append(vm, list, key, value);
	if (following == 0)
		return;
	memmove(list->entries + index + 1, list->entries + index, following * sizeof *list->entries);
	list->entries[index] = (PropEntry){ key, value };
	prop_list_reordered(vm, list);
}

void prop_list_remove(Vm *vm, PropList *list, uint32_t index) {
	PropEntry entry = list->entries[index];
	list->count--;
	memmove(list->entries + index, list->entries + index + 1, (list->count - index) * sizeof entry);
	prop_list_reordered(vm, list);
	value_release(vm, entry.key);
	value_release(vm, entry.value);
}

void prop_list_clear(Vm *vm, PropList *list) {
	while (list->count)
		prop_list_remove(vm, list, list->count - 1);
	list->key_types = 0;
}

/* Keys of these types match only themselves. */
#define EXACT_KEY_TYPES (TYPE_BIT(VALUE_INTEGER) | TYPE_BIT(VALUE_SYMBOL))

/* An index costs about as much to build as this many searches without one, so a list that is
 * reordered between searches does better to wait. */
enum { SEARCHES_BEFORE_INDEXING = 8 };

static inline uint32_t hash_key(Value key) {
	return value_is_string(key) ? hash_ignoring_case(string_bytes(key)) : hash_bits(key.bits);
}

/* Entries go in in order, so of equal keys the first is met first. */
static void update_index(Vm *vm, PropList *list) {
	if (!list->index || list->count * 2 > list->index_size) {
		prop_list_reordered(vm, list);
		for (list->index_size = PROP_LIST_SHORT; list->index_size < list->count * 4;)
			list->index_size *= 2;
		size_t size = list->index_size * sizeof *list->index;
		list->index = memset(heap_allocate(vm, size), 0, size);
	}
	uint32_t mask = list->index_size - 1;
	while (list->indexed < list->count) {
		uint32_t i = hash_key(list->entries[list->indexed].key);
		while (list->index[i & mask])
			i++;
		list->index[i & mask] = ++list->indexed;
	}
}

static inline bool keys_match(Vm *vm, Value key, Value wanted, bool exact) {
	return exact ? value_same(key, wanted) : lingo_keys_match(vm, key, wanted);
}

static inline PropEntry *search_index(Vm *vm, PropList *list, Value key, bool exact) {
	uint32_t mask = list->index_size - 1;
	for (uint32_t i = hash_key(key); list->index[i & mask]; i++) {
		PropEntry *entry = &list->entries[list->index[i & mask] - 1];
		if (keys_match(vm, entry->key, key, exact))
			return entry;
	}
	return NULL;
}

static inline PropEntry *search_in_order(Vm *vm, PropList *list, Value key, bool exact) {
	PropEntry *entry;
	if (list->count > PROP_LIST_SHORT && lingo_find_sorted_key(vm, list, key, &entry))
		return entry;
	for (uint32_t i = 0; i < list->count; i++) {
		if (keys_match(vm, list->entries[i].key, key, exact))
			return &list->entries[i];
	}
	return NULL;
}

static inline bool prepare_index(Vm *vm, PropList *list) {
	if (!list->index &&
	    (list->count <= PROP_LIST_SHORT || ++list->searches < SEARCHES_BEFORE_INDEXING))
		return false;
	if (list->indexed < list->count)
		update_index(vm, list);
	return true;
}

PropEntry *prop_list_find(Vm *vm, PropList *list, Value key) {
	uint32_t types = list->key_types | TYPE_BIT(value_type(key));
	if (!(types & ~EXACT_KEY_TYPES))
		return prepare_index(vm, list) ? search_index(vm, list, key, true)
		                               : search_in_order(vm, list, key, true);
	if (types == TYPE_BIT(VALUE_STRING) && prepare_index(vm, list))
		return search_index(vm, list, key, false);
	return search_in_order(vm, list, key, false);
}

Value prop_list_of(Vm *vm, const NamedValue *entries, uint32_t count) {
	PropList *list = prop_list_new(vm, count);
	for (uint32_t i = 0; i < count; i++)
		prop_list_append(vm, list, value_symbol(atom_of(vm, entries[i].name)), entries[i].value);
	return value_of(list);
}
