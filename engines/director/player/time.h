/* Movie time, in nanoseconds since the player started. */
#ifndef DIRECTOR_PLAYER_TIME_H
#define DIRECTOR_PLAYER_TIME_H

#include <stdint.h>

#define NS_PER_US UINT64_C(1000)
#define NS_PER_MS UINT64_C(1000000)
#define NS_PER_SECOND UINT64_C(1000000000)
#define TIME_NEVER UINT64_MAX

enum { TICKS_PER_SECOND = 60 };

static inline uint64_t time_min(uint64_t a, uint64_t b) {
	return a < b ? a : b;
}

static inline uint64_t time_max(uint64_t a, uint64_t b) {
	return a > b ? a : b;
}

static inline uint64_t time_from_us(uint64_t us) {
	return us < TIME_NEVER / NS_PER_US ? us * NS_PER_US : TIME_NEVER;
}

/* Rounded up, so that time_to_ticks gives the count back. A negative count is no time. */
static inline uint64_t time_from_ticks(int32_t ticks) {
	return ticks > 0 ? ((uint64_t)ticks * NS_PER_SECOND + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND
	                 : 0;
}

static inline int32_t time_to_ticks(uint64_t time) {
	return (int32_t)(time / NS_PER_SECOND * TICKS_PER_SECOND +
	                 time % NS_PER_SECOND * TICKS_PER_SECOND / NS_PER_SECOND);
}

/* What it costs to look for a file, so that a loop of such calls takes movie time. */
#define FILE_SEARCH_NS (20 * NS_PER_US)

#endif
