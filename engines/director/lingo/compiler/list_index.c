#include "engines/director/lingo/compiler/list_index.h"

/* A line for `do` should not pay for a hash table. */
enum { LONGEST_UNINDEXED = 16 };

size_t list_index_start(ListIndex *index, const void *list, size_t count, HashAt hash_at,
                        uint32_t hash) {
	if (count <= LONGEST_UNINDEXED)
		return 0;
	for (; index->count < count; index->count++) {
		uint32_t added = hash_at(list, index->count);
		if (!map_get(&index->first_places, added))
			map_put(&index->first_places, added, index->count + 1);
	}
	size_t place = map_get(&index->first_places, hash);
	return place ? place - 1 : count;
}

void list_index_free(ListIndex *index) {
	map_free(&index->first_places);
}
