/* Entries are numbered from 1 as they are indexed, and keep their numbers when others are removed.
 * A Fenwick tree counts the numbers that have gone, which turns a number into a position. */
#include "engines/director/lingo/key_index.h"

#include "engines/director/lingo/operations.h"

struct KeyIndex {
	uint32_t size;        /* Of `slots`: a power of two. The tree after them has half as many. */
	uint32_t last_number; /* Less than half the size. */
	uint32_t indexed;     /* How many of the list's entries, from the first. */
	uint32_t slots[];     /* Numbers; 0 in an empty slot. */
};

static size_t index_bytes(uint32_t size) {
	return sizeof(KeyIndex) + (size + size / 2) * sizeof(uint32_t);
}

void key_index_drop(Vm *vm, PropList *list) {
	if (list->index)
		heap_deallocate(vm, list->index, index_bytes(list->index->size));
	list->index = NULL;
	list->searches = 0;
}

static inline bool has_removals(const KeyIndex *index) {
	return index->last_number != index->indexed;
}

static inline uint32_t position_of(const KeyIndex *index, uint32_t number) {
	uint32_t position = number - 1;
	for (uint32_t i = has_removals(index) ? number : 0; i > 0; i &= i - 1)
		position -= index->slots[index->size + i];
	return position;
}

/* A symbol matches the string that spells it. */
static inline uint32_t hash_key(const Vm *vm, Value key) {
	if (value_is_symbol(key))
		return vm->atoms.entries.items[value_as_symbol(key)].hash;
	return value_is_string(key) ? string_hash(key) : hash_bits(key.bits);
}

static void start_over(Vm *vm, PropList *list) {
	uint32_t size = PROP_LIST_SHORT;
	while (size < list->count * 4)
		size *= 2;
	key_index_drop(vm, list);
	list->index = memset(heap_allocate(vm, index_bytes(size)), 0, index_bytes(size));
	list->index->size = size;
}

/* Entries go in in order, so of equal keys the first is met first. A list that is no longer losing
 * entries is numbered afresh, once that has been paid for in searches. */
static __attribute__((noinline)) void update(Vm *vm, PropList *list) {
	KeyIndex *index = list->index;
	if (!index || index->last_number + list->count - index->indexed >= index->size / 2 ||
	    (has_removals(index) && ++list->searches > list->count))
		start_over(vm, list);
	for (index = list->index; index->indexed < list->count; index->indexed++) {
		uint32_t i = hash_key(vm, list->entries[index->indexed].key);
		while (index->slots[i & (index->size - 1)])
			i++;
		index->slots[i & (index->size - 1)] = ++index->last_number;
	}
}

PropEntry *key_index_find(Vm *vm, PropList *list, Value key, bool exact) {
	if (!list->index || list->index->indexed < list->count || has_removals(list->index))
		update(vm, list);
	const KeyIndex *index = list->index;
	uint32_t mask = index->size - 1, hash = hash_key(vm, key);
	for (uint32_t i = hash; index->slots[i & mask]; i++) {
		PropEntry *entry = &list->entries[position_of(index, index->slots[i & mask])];
		if (value_same(entry->key, key) ||
		    (!exact && hash_key(vm, entry->key) == hash && lingo_keys_match(vm, entry->key, key)))
			return entry;
	}
	return NULL;
}

/* Those after the hole move up into it, unless that is before where their search begins. */
static void close_slot(const Vm *vm, const PropList *list, uint32_t hole) {
	KeyIndex *index = list->index;
	uint32_t mask = index->size - 1;
	for (uint32_t i = hole + 1; index->slots[i & mask]; i++) {
		uint32_t number = index->slots[i & mask];
		uint32_t home = hash_key(vm, list->entries[position_of(index, number)].key);
		if (((i - home) & mask) >= i - hole) {
			index->slots[hole & mask] = number;
			hole = i;
		}
	}
	index->slots[hole & mask] = 0;
}

void key_index_remove(Vm *vm, PropList *list, uint32_t position) {
	KeyIndex *index = list->index;
	if (position >= index->indexed)
		return;
	uint32_t mask = index->size - 1, slot = hash_key(vm, list->entries[position].key);
	while (position_of(index, index->slots[slot & mask]) != position)
		slot++;
	uint32_t number = index->slots[slot & mask];
	close_slot(vm, list, slot & mask);
	if (number == index->last_number) {
		index->last_number--;
	} else {
		for (uint32_t i = number; i < index->size / 2; i += i & -i)
			index->slots[index->size + i]++;
	}
	index->indexed--;
	list->searches = 0;
}
