/* The palettes that pictures were lately drawn in, each with the way back to its indices. */
#ifndef DIRECTOR_CAST_PALETTE_CACHE_H
#define DIRECTOR_CAST_PALETTE_CACHE_H

#include "engines/director/gfx/color_lookup.h"

enum { PALETTE_CACHE_SIZE = 48 };

typedef struct {
	Blob *media;     /* A palette member's. It is held, so that no other gets its address. */
	int32_t builtin; /* Or else the palette's number. */
	uint8_t depth;
	uint64_t last_use;
	ColorLookup *colors;
} CachedPalette;

/* Zeroed, it is empty. */
typedef struct {
	CachedPalette entries[PALETTE_CACHE_SIZE];
	uint64_t uses;
} PaletteCache;

/* A palette member's media, or with NULL a built-in palette, in its form for pictures of `depth`
 * bits: black beyond their indices. NULL for an unknown one. The result outlasts the next few. */
ColorLookup *palette_cache_find(PaletteCache *cache, Blob *media, int32_t builtin, uint8_t depth);
void palette_cache_free(PaletteCache *cache);

#endif
