#include "engines/director/lingo/prop_list.h"

#include "engines/director/lingo/key_index.h"
#include "engines/director/lingo/operations.h"

/* Keys of these types match only themselves. */
#define EXACT_KEY_TYPES (TYPE_BIT(VALUE_INTEGER) | TYPE_BIT(VALUE_SYMBOL))
#define TEXT_KEY_TYPES (TYPE_BIT(VALUE_STRING) | TYPE_BIT(VALUE_SYMBOL))

enum {
	RECORD_BIT_COUNT = 64,
	RECORD_COUNT_LIMIT = 64,
	/* An index costs about as much to build as this many searches without one, so a list that is
	 * reordered between searches does better to wait. */
	SEARCHES_BEFORE_INDEXING = 8,
};

static const uint64_t EMPTY_RECORD = (uint64_t)1 << (RECORD_BIT_COUNT - 1);

PropList *prop_list_new(Vm *vm, uint32_t capacity) {
	size_t size = sizeof(PropList) + row_embedded_size(capacity, sizeof(PropEntry));
	PropList *list = container_allocate(vm, VALUE_PROP_LIST, size);
	list->row = row_new(vm, capacity, sizeof(PropEntry), list + 1);
	list->record_bits = EMPTY_RECORD;
	list->index = NULL;
	list->key_types = list->searches = 0;
	return list;
}

void prop_list_reordered(Vm *vm, PropList *list) {
	key_index_drop(vm, list);
}

static inline uint64_t record_bit(Value symbol) {
	return (uint64_t)1 << value_as_symbol(symbol) % RECORD_BIT_COUNT;
}

static inline PropEntry *search_exactly(const PropList *list, Value key) {
	for (PropEntry *entry = list->entries, *end = entry + list->count; entry < end; entry++) {
		if (value_same(entry->key, key))
			return entry;
	}
	return NULL;
}

/* Before the key is added. */
static inline void note_key(PropList *list, Value key) {
	list->key_types |= TYPE_BIT(value_type(key));
	bool is_record = list->record_bits && value_is_symbol(key) &&
	                 list->count < RECORD_COUNT_LIMIT &&
	                 !(list->record_bits & record_bit(key) && search_exactly(list, key));
	list->record_bits = is_record ? list->record_bits | record_bit(key) : 0;
}

void prop_list_append(Vm *vm, PropList *list, Value key, Value value) {
	note_key(list, key);
	if (list->count == list->capacity)
		row_grow(vm, &list->row, sizeof(PropEntry));
	list->entries[list->count++] = (PropEntry){ key, value };
}

void prop_list_insert(Vm *vm, PropList *list, uint32_t index, Value key, Value value) {
	note_key(list, key);
	if (index < list->count)
		prop_list_reordered(vm, list);
	row_open(vm, &list->row, sizeof(PropEntry), index);
	list->entries[index] = (PropEntry){ key, value };
}

void prop_list_remove(Vm *vm, PropList *list, uint32_t index) {
	PropEntry entry = list->entries[index];
	if (list->index)
		key_index_remove(vm, list, index);
	row_close(vm, &list->row, sizeof entry, index);
	value_release(vm, entry.key);
	value_release(vm, entry.value);
}

void prop_list_clear(Vm *vm, PropList *list) {
	key_index_drop(vm, list);
	while (list->count)
		prop_list_remove(vm, list, list->count - 1);
	list->key_types = 0;
	list->record_bits = EMPTY_RECORD;
}

/* Strings that match have the same size and hash, which rules most others out at a glance. */
static PropEntry *search_loosely(Vm *vm, const PropList *list, Value key) {
	for (PropEntry *entry = list->entries, *end = entry + list->count; entry < end; entry++) {
		if (value_is_string(key) && value_is_string(entry->key)) {
			if (value_same(entry->key, key))
				return entry;
			if (string_bytes(key).size != string_bytes(entry->key).size ||
			    string_hash(key) != string_hash(entry->key))
				continue;
		}
		if (lingo_keys_match(vm, entry->key, key))
			return entry;
	}
	return NULL;
}

static inline bool keys_hash(uint32_t types) {
	return !(types & ~EXACT_KEY_TYPES) || !(types & ~TEXT_KEY_TYPES);
}

/* `key_types` remembers keys that have gone, so only those that were passed say for sure that no
 * index could have served. */
static PropEntry *search_at_length(Vm *vm, const PropList *list, Value key) {
	PropEntry *found = search_loosely(vm, list, key);
	size_t passed = found ? (size_t)(found - list->entries) : list->count;
	uint32_t types = TYPE_BIT(value_type(key));
	for (size_t i = 0; passed > FREE_WORK && i < passed && keys_hash(types); i++)
		types |= TYPE_BIT(value_type(list->entries[i].key));
	if (!keys_hash(types))
		budget_charge_work(vm, passed);
	return found;
}

static __attribute__((noinline)) PropEntry *search_long_list(Vm *vm, PropList *list, Value key) {
	uint32_t types = list->key_types | TYPE_BIT(value_type(key));
	bool exact = !(types & ~EXACT_KEY_TYPES), hashes = keys_hash(types);
	if (list->index && hashes)
		return key_index_find(vm, list, key, exact);
	/* Halving is so quick that an index takes much longer to pay. */
	PropEntry *entry;
	if (++list->searches < list->count && lingo_find_sorted_key(vm, list, key, &entry))
		return entry;
	if (hashes && list->searches >= SEARCHES_BEFORE_INDEXING)
		return key_index_find(vm, list, key, exact);
	return exact ? search_exactly(list, key) : search_at_length(vm, list, key);
}

PropEntry *prop_list_find(Vm *vm, PropList *list, Value key) {
	if (list->record_bits && value_is_symbol(key) && !(list->record_bits & record_bit(key)))
		return NULL;
	if (list->record_bits && value_is_symbol(key) && list->count <= 2 * PROP_LIST_SHORT)
		return search_exactly(list, key);
	if (list->count > PROP_LIST_SHORT)
		return search_long_list(vm, list, key);
	bool exact = !((list->key_types | TYPE_BIT(value_type(key))) & ~EXACT_KEY_TYPES);
	return exact ? search_exactly(list, key) : search_loosely(vm, list, key);
}

Value prop_list_of(Vm *vm, const NamedValue *entries, uint32_t count) {
	PropList *list = prop_list_new(vm, count);
	for (uint32_t i = 0; i < count; i++)
		prop_list_append(vm, list, value_symbol(atom_of(vm, entries[i].name)), entries[i].value);
	return value_of(list);
}
