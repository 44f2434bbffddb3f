/* Seeded choices, the same on every machine. Lingo's `random` has Director's own generator. */
#ifndef COMMON_RANDOM_H
#define COMMON_RANDOM_H

#include <stdint.h>

/* Knuth's MMIX generator, of which only the high bits are good. Any state will do as a seed. */
static inline uint32_t random_next(uint64_t *state) {
	*state = *state * 6364136223846793005U + 1442695040888963407U;
	return (uint32_t)(*state >> 32);
}

#endif
