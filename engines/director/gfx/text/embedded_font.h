/* A movie's own font at one size and style. */
#ifndef DIRECTOR_GFX_TEXT_EMBEDDED_FONT_H
#define DIRECTOR_GFX_TEXT_EMBEDDED_FONT_H

#include "common/encoding.h"
#include "common/fonts.h"
#include "engines/director/format/media/pfr.h"

typedef struct {
	const PfrFont *source;
	Encoding encoding; /* Of its codes, where they are not Unicode. */
	int32_t size;
	bool smooth;
	bool thickened, slanted; /* For a style that the source lacks. */
	Font *stand_in;          /* For the characters that were not embedded. */
} EmbeddedStyle;

/* The source and the stand-in must outlast it. */
Font *embedded_font_new(const EmbeddedStyle *style) __attribute__((returns_nonnull));
const EmbeddedStyle *embedded_font_style(const Font *font);
void embedded_font_free(Font *base);

#endif
