/* QuickDraw's ways to store rows of pixels, which PICTs and Director's bitmaps share. */
#ifndef DIRECTOR_FORMAT_MEDIA_PACKED_PIXELS_H
#define DIRECTOR_FORMAT_MEDIA_PACKED_PIXELS_H

#include "common/surface.h"

/* No byte of PackBits gives more bytes than this, which bounds what a small file can ask for. */
enum { PACK_BITS_RUN_LIMIT = 128 };

/* Runs count units of this many bytes. Returns how much of `out` was filled. */
size_t pack_bits_decode(Bytes packed, size_t unit, uint8_t *out, size_t size);
void pack_bits_encode(Bytes plain, Buffer *out);

/* Gives a byte for each pixel of 1, 2, 4 or 8 bits. */
void pixel_row_unpack(const uint8_t *row, unsigned depth, size_t width, uint8_t *indices);

static inline uint8_t pixel_widen(unsigned five_bits) {
	five_bits &= 0x1f;
	return (uint8_t)(five_bits << 3 | five_bits >> 2);
}

/* A 16-bit pixel. */
static inline Color pixel_color_of_bytes(uint8_t high, uint8_t low) {
	unsigned word = (unsigned)high << 8 | low;
	return color_rgb(pixel_widen(word >> 10), pixel_widen(word >> 5), pixel_widen(word));
}

#endif
