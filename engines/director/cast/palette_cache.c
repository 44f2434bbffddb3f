#include "engines/director/cast/palette_cache.h"

#include "engines/director/format/members/bitmap.h"
#include "engines/director/gfx/builtin_palette.h"

static void forget(CachedPalette *entry) {
	blob_release(entry->media);
	color_lookup_free(entry->colors);
	*entry = (CachedPalette){ 0 };
}

ColorLookup *palette_cache_find(PaletteCache *cache, Blob *media, int32_t builtin, uint8_t depth) {
	CachedPalette *oldest = cache->entries;
	depth = (uint8_t)int_min(depth, 8);
	for (CachedPalette *entry = oldest; entry < cache->entries + PALETTE_CACHE_SIZE; entry++) {
		if (entry->colors && entry->media == media && entry->depth == depth &&
		    (media || entry->builtin == builtin)) {
			entry->last_use = ++cache->uses;
			return entry->colors;
		}
		oldest = entry->last_use < oldest->last_use ? entry : oldest;
	}
	Palette palette;
	if (media ? clut_decode(blob_bytes(media), &palette) == 0
	          : !builtin_palette(builtin, depth, &palette))
		return NULL;
	for (size_t i = depth == 1 ? 1 : (size_t)1 << depth; i < PALETTE_SIZE; i++)
		palette.colors[i] = COLOR_BLACK;
	forget(oldest);
	*oldest = (CachedPalette){ blob_retain(media), builtin, depth, ++cache->uses,
		                       color_lookup_new_exact(&palette) };
	return oldest->colors;
}

void palette_cache_free(PaletteCache *cache) {
	for (size_t i = 0; i < PALETTE_CACHE_SIZE; i++)
		forget(&cache->entries[i]);
}
