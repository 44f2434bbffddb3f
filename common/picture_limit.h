/* Compressed pictures may state any size and then end. This keeps their cost in step with their
 * files. */
#ifndef COMMON_PICTURE_LIMIT_H
#define COMMON_PICTURE_LIMIT_H

#include "common/surface.h"

/* How many pixels a file of this size may give. A GIF of one colour has under 3,000 a byte; the
 * rest is for animations, whose frames repeat their background for nothing. */
static inline int64_t picture_pixel_limit(size_t file_size) {
	enum { FREE_PIXELS = 1 << 20, PIXELS_A_BYTE = 1 << 14 };
	if (file_size >= (SURFACE_PIXEL_LIMIT - FREE_PIXELS) / PIXELS_A_BYTE)
		return SURFACE_PIXEL_LIMIT;
	return FREE_PIXELS + (int64_t)file_size * PIXELS_A_BYTE;
}

static inline bool picture_size_allowed(int32_t width, int32_t height, size_t file_size) {
	return surface_size_allowed(width, height) &&
	       (int64_t)width * height <= picture_pixel_limit(file_size);
}

#endif
