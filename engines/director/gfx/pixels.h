/* Reading, filling and copying a surface's pixels as they are: no ink, palette or clip. */
#ifndef DIRECTOR_GFX_PIXELS_H
#define DIRECTOR_GFX_PIXELS_H

#include "common/surface.h"

/* Where coverage that must be all or nothing counts as all. */
enum { HALF_COVERED = 128 };

/* An index or a Color. The point must be inside. */
static inline uint32_t pixels_get(const Surface *pixels, Point at) {
	const void *row = surface_row(pixels, at.y);
	return pixels->format == PIXEL_COLOR ? ((const Color *)row)[at.x]
	                                     : ((const uint8_t *)row)[at.x];
}

void pixels_set(Surface *pixels, Point at, uint32_t pixel);

/* Of an indexed matte or mask, which covers nothing outside itself. */
static inline uint8_t pixels_coverage(const Surface *coverage, Point at) {
	if (!rect_contains(surface_bounds(coverage), at))
		return 0;
	return ((const uint8_t *)surface_row(coverage, at.y))[at.x];
}

/* `area` must be within the surface. */
void pixels_fill(Surface *pixels, Rect area, uint32_t pixel);
/* Empty where the size is not allowed. */
Surface pixels_new_filled(Point size, PixelFormat format, uint32_t pixel);
/* Fills `area` from `from` on. Both must be within their surfaces, which have one format. */
void pixels_copy(Surface *target, Rect area, const Surface *source, Point from);

#endif
