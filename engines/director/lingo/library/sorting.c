/* Sorting, and finding a place in what is sorted. */
#include <stdlib.h>

#include "engines/director/lingo/library/internal.h"

bool sequence_is_sorted(Value sequence) {
	return value_is_prop_list(sequence) ? value_as_prop_list(sequence)->sorted
	                                    : value_as_list(sequence)->sorted;
}

uint32_t sorted_place(Walk *walk, Value sequence, Value key, bool after_equals) {
	uint32_t low = 0, high = sequence_count(sequence);
	while (low < high) {
		uint32_t middle = low + (high - low) / 2;
		Value there = value_is_prop_list(sequence)
		                  ? value_as_prop_list(sequence)->entries[middle].key
		                  : value_as_list(sequence)->items[middle];
		if (quick_order(walk, there, key) < (int)after_equals)
			low = middle + 1;
		else
			high = middle;
	}
	return low;
}

bool lingo_find_sorted_key(Vm *vm, PropList *list, Value key, PropEntry **entry) {
	/* Keys that match though their case differs need not be neighbours. */
	bool matches_exactly = value_is_integer(key) || value_is_symbol(key) ||
	                       (value_is_string(key) && vm->profile.keys_heed_case);
	if (!list->sorted || !matches_exactly || list->key_types != TYPE_BIT(value_type(key)))
		return false;
	Walk walk = { .vm = vm };
	*entry = list->entries + sorted_place(&walk, value_of(list), key, false);
	for (; *entry < list->entries + list->count && quick_order(&walk, (*entry)->key, key) == 0;
	     ++*entry) {
		if (lingo_keys_match(vm, (*entry)->key, key))
			return true;
	}
	*entry = NULL;
	return true;
}

static void merge(Walk *walk, const PropEntry *left, const PropEntry *middle, const PropEntry *end,
                  PropEntry *out) {
	const PropEntry *right = middle;
	if (right < end && quick_order(walk, middle[-1].key, right->key) > 0) {
		while (left < middle && right < end) {
			/* Chosen without a branch, which random data would defeat. */
			bool right_first = quick_order(walk, left->key, right->key) > 0;
			*out++ = *(right_first ? right : left);
			right += right_first;
			left += !right_first;
		}
	}
	while (left < middle)
		*out++ = *left++;
	while (right < end)
		*out++ = *right++;
}

/* Not qsort: Lingo's order of mixed numbers and strings is not transitive, which would leave the
 * result, and even memory safety, to the C library. A merge sort is also stable. */
static void sort_entries(Walk *walk, PropEntry *entries, size_t count) {
	PropEntry *spare = memory_resize(NULL, count, sizeof *spare);
	PropEntry *from = entries, *to = spare;
	for (size_t run = 1; run < count; run *= 2) {
		for (size_t start = 0; start < count; start += 2 * run) {
			size_t middle = start + run < count ? start + run : count;
			size_t end = middle + run < count ? middle + run : count;
			merge(walk, from + start, from + middle, from + end, to + start);
		}
		PropEntry *merged = to;
		to = from;
		from = merged;
	}
	if (from != entries)
		memcpy(entries, from, count * sizeof *entries);
	free(spare);
}

void sequence_sort(Walk *walk, Value sequence) {
	budget_charge_slow_work(walk->vm, sequence_count(sequence), ITEM_WORK);
	if (value_is_prop_list(sequence)) {
		PropList *list = value_as_prop_list(sequence);
		sort_entries(walk, list->entries, list->count);
		prop_list_reordered(walk->vm, list);
		list->sorted = true;
		return;
	}
	List *list = value_as_list(sequence);
	PropEntry *entries = memory_new(list->count, sizeof *entries);
	for (uint32_t i = 0; i < list->count; i++)
		entries[i].key = list->items[i];
	sort_entries(walk, entries, list->count);
	for (uint32_t i = 0; i < list->count; i++)
		list->items[i] = entries[i].key;
	free(entries);
	list->sorted = true;
}
