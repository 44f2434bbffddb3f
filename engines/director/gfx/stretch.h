/* The one rule by which pictures and mattes are stretched, so that hit tests agree with drawing. */
#ifndef DIRECTOR_GFX_STRETCH_H
#define DIRECTOR_GFX_STRETCH_H

#include <stdint.h>

/* The source pixel under the middle of pixel `at`, where `source_size` is shown as `size`. */
static inline int32_t stretch_source(int32_t at, int32_t size, int32_t source_size) {
	if (size == source_size)
		return at;
	return (int32_t)((2 * (int64_t)at + 1) * source_size / (2 * (int64_t)size));
}

#endif
