/* A palette, with the way back from colours to its indices. This is a cache: it is never saved. */
#ifndef DIRECTOR_GFX_COLOR_LOOKUP_H
#define DIRECTOR_GFX_COLOR_LOOKUP_H

#include "common/span.h"

enum { INDEX_WHITE = 0, INDEX_BLACK = PALETTE_SIZE - 1 };

#define COLOR_WHITE 0xffffffffU
#define COLOR_BLACK 0xff000000U

typedef struct ColorLookup ColorLookup;

ColorLookup *color_lookup_new(const Palette *palette);
/* One for an image, where computed colours get the closest entry too, so that greys stay exact. */
ColorLookup *color_lookup_new_exact(const Palette *palette);
void color_lookup_free(ColorLookup *lookup);
/* Cheap, whether or not the palette differs: tables are rebuilt when next needed. */
void color_lookup_set_palette(ColorLookup *lookup, const Palette *palette);
const Palette *color_lookup_palette(const ColorLookup *lookup);
/* What draws in this palette: the fastest, unless a test or a benchmark has chosen others. */
const SpanKernels *color_lookup_kernels(const ColorLookup *lookup);
void color_lookup_set_kernels(ColorLookup *lookup, const SpanKernels *kernels);

/* The entry that is closest to `color`: for a colour that a script or a text run names. */
uint8_t color_lookup_nearest(ColorLookup *lookup, Color color);
/* The same for each colour of another palette. The table lasts until the next call. */
const uint8_t *color_lookup_remap(ColorLookup *lookup, const Palette *from);
/* The entries that Director picks for colours that it has computed, which are not always the
 * closest. docs/graphics.md has the rule. */
void color_lookup_span(ColorLookup *lookup, const Color *colors, uint8_t *indices, size_t count);

#endif
