/* One font at one size and style, which draws each glyph when it is first asked for. */
#ifndef BACKENDS_FONTS_SIZED_FONT_H
#define BACKENDS_FONTS_SIZED_FONT_H

#include <ft2build.h>
#include FT_FREETYPE_H

#include "backends/fonts/mac_strike.h"
#include "common/fonts.h"

/* What is drawn from, and how. With neither a face nor a strike all glyphs are blank. */
typedef struct {
	FT_Face face;
	const MacStrike *strike;
	int32_t size;         /* As asked for. */
	int32_t pixel_size;   /* A face is drawn at this size, and a strike was made for it. */
	bool design_widths;   /* Advances are rounded from the outlines, not hinted. */
	bool embolden, slant; /* What the source lacks of the style. */
	bool smooth;
} FontLook;

/* What all the sized fonts of a service share. */
typedef struct {
	Fonts *fonts; /* Asked for the characters that a face lacks. */
	size_t pixels_held;
} FontPool;

Font *sized_font_new(FontPool *pool, const FontLook *look, FontRequest request)
    __attribute__((returns_nonnull));
bool sized_font_has_look(const Font *font, const FontLook *look);
void sized_font_free(Font *font);

#endif
