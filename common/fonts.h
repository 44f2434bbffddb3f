/* The fonts that a game names: its own, or stand-ins. */
#ifndef COMMON_FONTS_H
#define COMMON_FONTS_H

#include "common/host.h"

enum { FONT_SIZE_LIMIT = 512 };

typedef struct {
	const char *name; /* As the game has it, in UTF-8: "Geneva", "MS Sans Serif". */
	int32_t size;     /* Pixels to the em, from 1 to FONT_SIZE_LIMIT. */
	bool bold, italic;
	bool smooth; /* Anti-aliased. Bitmap fonts ignore it. */
} FontRequest;

typedef struct {
	/* From the pen to the first pixel; `top` counts upwards from the baseline. */
	int32_t left, top;
	int32_t width, height;
	int32_t advance;
	/* One byte of coverage each, with rows packed end to end. Only a smooth font has values other
	 * than 0 and 255. */
	const uint8_t *pixels;
} Glyph;

/* Fonts and their glyphs last as long as the service. */
typedef struct Font Font;
struct Font {
	int32_t ascent, descent, leading;
	/* Never NULL. `character` is a Unicode value. */
	const Glyph *(*glyph)(Font *font, uint32_t character);
	/* What to add to the first character's advance. NULL for a font with no such pairs. */
	int32_t (*kerning)(Font *font, uint32_t left, uint32_t right);
};

struct Fonts {
	/* Never NULL: an unknown name gets the default stand-in, and a host without that one gives
	 * blank glyphs. */
	Font *(*find)(Fonts *fonts, FontRequest request);
};

#endif
