/* Finds numbered things by name, in any case, at a cost that does not grow with their number. It
 * keeps only hashes, so the caller compares the names. A zeroed index is empty. */
#ifndef DIRECTOR_CAST_NAME_INDEX_H
#define DIRECTOR_CAST_NAME_INDEX_H

#include "common/memory.h"
#include "engines/director/lingo/map.h"

typedef struct {
	uint32_t count; /* Of the numbers that have a hash. */
	uint32_t start; /* None of them is lower. */
} Namesakes;

typedef struct {
	ARRAY(uint32_t) hashes; /* By number; 0 for one that was never named. */
	ARRAY(Namesakes) groups;
	Map group_numbers; /* From 1, by hash. */
} NameIndex;

/* Numbers count from 1. The name takes the place of the number's last. */
void name_index_set(NameIndex *index, size_t number, Bytes name);
/* The lowest number above `after` that may have this name, or 0. */
size_t name_index_next(NameIndex *index, Bytes name, size_t after);
/* Leaves it empty. */
void name_index_free(NameIndex *index);

#endif
