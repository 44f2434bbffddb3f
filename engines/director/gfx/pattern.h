/* What shapes are filled with. */
#ifndef DIRECTOR_GFX_PATTERN_H
#define DIRECTOR_GFX_PATTERN_H

#include "common/surface.h"

enum { PATTERN_SOLID = 1, PATTERN_FIRST_TILE = 57, PATTERN_TILE_COUNT = 8 };

static inline bool pattern_is_tile(int32_t number) {
	return number >= PATTERN_FIRST_TILE && number < PATTERN_FIRST_TILE + PATTERN_TILE_COUNT;
}

/* One repeat: 1-bit for a pattern, and in the Mac's system palette for a tile. An unknown number
 * is solid. */
Surface pattern_new(int32_t number);
/* What `area` shows where the part `repeat` of `source` is laid edge to edge from the origin.
 * `repeat` must lie within the source and not be empty, and `area` must not be negative. */
Surface pattern_spread(const Surface *source, Rect repeat, Rect area);

#endif
