/* A Macintosh bitmap font of one size: an 'NFNT' or 'FONT' resource. */
#ifndef BACKENDS_FONTS_MAC_STRIKE_H
#define BACKENDS_FONTS_MAC_STRIKE_H

#include "common/bytes.h"

/* It borrows from the resource. */
typedef struct {
	int32_t ascent, descent, leading;
	int32_t first, last; /* Character codes. */
	int32_t height, most_kerning;
	size_t pitch;
	Bytes image; /* All the glyphs side by side, a bit a pixel. */
	Bytes columns, widths;
} MacStrike;

typedef struct {
	int32_t column, width; /* In the image. */
	int32_t left, advance;
} MacGlyph;

/* False for a damaged font and for one in colour. */
bool mac_strike_read(Bytes resource, MacStrike *strike);
/* The font's own mark for a missing character where it lacks this one. */
MacGlyph mac_strike_glyph(const MacStrike *strike, int32_t code);

#endif
