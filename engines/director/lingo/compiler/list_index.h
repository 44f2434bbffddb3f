/* Shortens searches in a list that only grows, such as a script's names or constants, so that
 * compiling takes time in proportion to the source. A zeroed index is ready. */
#ifndef DIRECTOR_LINGO_COMPILER_LIST_INDEX_H
#define DIRECTOR_LINGO_COMPILER_LIST_INDEX_H

#include "engines/director/lingo/map.h"

typedef struct {
	Map first_places; /* From 1, by hash. */
	size_t count;     /* Of the items that it has seen. */
} ListIndex;

typedef uint32_t (*HashAt)(const void *list, size_t place);

/* Where to start looking for an item with this hash: none before has it. May give `count`. */
size_t list_index_start(ListIndex *index, const void *list, size_t count, HashAt hash_at,
                        uint32_t hash);
void list_index_free(ListIndex *index);

#endif
