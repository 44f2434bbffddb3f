#include "engines/director/cast/name_index.h"

#include <stdlib.h>

static uint32_t hash_of(Bytes name) {
	return hash_ignoring_case(name) | 1U << 31;
}

static Namesakes *find_group(const NameIndex *index, uint32_t hash) {
	size_t number = map_get(&index->group_numbers, hash);
	return number ? &index->groups.items[number - 1] : NULL;
}

static void join_group(NameIndex *index, uint32_t number) {
	uint32_t hash = index->hashes.items[number];
	Namesakes *group = find_group(index, hash);
	if (!group) {
		ARRAY_PUSH(index->groups, (Namesakes){ 1, number });
		map_put(&index->group_numbers, hash, index->groups.count);
	} else if (group->count++ == 0 || number < group->start) {
		group->start = number;
	}
}

static void drop_empty_groups(NameIndex *index) {
	map_free(&index->group_numbers);
	index->groups.count = 0;
	for (uint32_t number = 1; number < index->hashes.count; number++) {
		if (index->hashes.items[number] != 0)
			join_group(index, number);
	}
}

void name_index_set(NameIndex *index, size_t number, Bytes name) {
	while (index->hashes.count <= number)
		ARRAY_PUSH(index->hashes, 0);
	if (index->hashes.items[number] != 0)
		find_group(index, index->hashes.items[number])->count--;
	index->hashes.items[number] = hash_of(name);
	join_group(index, (uint32_t)number);
	if (index->groups.count > 2 * index->hashes.count)
		drop_empty_groups(index);
}

size_t name_index_next(NameIndex *index, Bytes name, size_t after) {
	uint32_t hash = hash_of(name);
	Namesakes *group = find_group(index, hash);
	if (!group || group->count == 0)
		return 0;
	while (index->hashes.items[group->start] != hash)
		group->start++;
	if (after < group->start)
		return group->start;
	for (size_t number = after + 1; group->count > 1 && number < index->hashes.count; number++) {
		if (index->hashes.items[number] == hash)
			return number;
	}
	return 0;
}

void name_index_free(NameIndex *index) {
	free(index->hashes.items);
	free(index->groups.items);
	map_free(&index->group_numbers);
	*index = (NameIndex){ 0 };
}
