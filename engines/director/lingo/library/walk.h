/* A descent into nested lists. A list can hold itself, or hold another so often that a few make a
 * vast tree, so both the depth and the work are limited. */
#ifndef DIRECTOR_LINGO_LIBRARY_WALK_H
#define DIRECTOR_LINGO_LIBRARY_WALK_H

#include "engines/director/lingo/vm.h"

typedef struct {
	Vm *vm;
	uint32_t depth;
	uint64_t work;
	bool failed;
} Walk;

enum {
	WALK_DEPTH_LIMIT = 1000,
	WALK_WORK_LIMIT = 1 << 27, /* Looking at an item is one unit. */
	WALK_NEW_ITEM_WORK = WALK_WORK_LIMIT / LIST_COUNT_LIMIT - 1,
	WALK_NEW_LIST_WORK = 64,
};

/* Both raise the error and give false once a limit is passed. Only a successful enter is left. */
bool walk_spend(Walk *walk, uint64_t work);
bool walk_enter(Walk *walk, uint64_t work);

static inline bool walk_enter_copy(Walk *walk, uint32_t count) {
	return walk_enter(walk, WALK_NEW_LIST_WORK + (uint64_t)count * WALK_NEW_ITEM_WORK);
}

static inline void walk_leave(Walk *walk) {
	walk->depth--;
}

#endif
