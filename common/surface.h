/* Pixels in memory, with rows packed end to end. Copies of a surface share their pixels until one
 * is drawn on. A zeroed Surface is empty. */
#ifndef COMMON_SURFACE_H
#define COMMON_SURFACE_H

#include "common/blob.h"
#include "common/geometry.h"

enum { RGB_SIZE = 3 };
enum { PALETTE_SIZE = 256, SURFACE_SIDE_LIMIT = 16384, SURFACE_PIXEL_LIMIT = 1 << 26 };

typedef uint32_t Color; /* 0xAARRGGBB */

typedef struct {
	Color colors[PALETTE_SIZE];
} Palette;

typedef enum {
	PIXEL_INDEXED, /* One byte: a palette index, or a mask's coverage. */
	PIXEL_COLOR,   /* One Color. */
	PIXEL_FORMAT_COUNT
} PixelFormat;

typedef struct {
	int32_t width, height;
	PixelFormat format;
	Blob *pixels;
} Surface;

static inline Color color_rgb(uint8_t red, uint8_t green, uint8_t blue) {
	return 0xff000000U | (Color)red << 16 | (Color)green << 8 | blue;
}

static inline Color color_with_alpha(Color color, uint8_t alpha) {
	return (color & 0xffffffU) | (Color)alpha << 24;
}

static inline uint8_t color_alpha(Color color) {
	return (uint8_t)(color >> 24);
}

static inline uint8_t color_red(Color color) {
	return (uint8_t)(color >> 16);
}

static inline uint8_t color_green(Color color) {
	return (uint8_t)(color >> 8);
}

static inline uint8_t color_blue(Color color) {
	return (uint8_t)color;
}

bool surface_size_allowed(int32_t width, int32_t height);
/* Zeroed pixels; an empty surface where the size is not allowed. */
Surface surface_new(int32_t width, int32_t height, PixelFormat format);
Surface surface_share(const Surface *surface);
void surface_free(Surface *surface);
/* Writes `area` as opaque colours. `out` is its top left pixel; `pitch` counts pixels. */
void surface_to_colors(const Surface *surface, const Palette *palette, Rect area, Color *out,
                       size_t pitch);
/* Writes one row as red, green and blue bytes. */
void surface_row_to_rgb(const Surface *surface, const Palette *palette, int32_t y, uint8_t *out);

static inline Rect surface_bounds(const Surface *surface) {
	return (Rect){ 0, 0, surface->width, surface->height };
}

static inline size_t surface_pitch(const Surface *surface) {
	return (size_t)surface->width * (surface->format == PIXEL_COLOR ? sizeof(Color) : 1);
}

static inline const void *surface_row(const Surface *surface, int32_t y) {
	return surface->pixels->data + (size_t)y * surface_pitch(surface);
}

static inline void *surface_edit_row(Surface *surface, int32_t y) {
	return blob_edit(&surface->pixels) + (size_t)y * surface_pitch(surface);
}

#endif
