/* The built-in palettes that follow no rule, as 0xRRGGBB. */
#ifndef DIRECTOR_GFX_PALETTE_TABLES_H
#define DIRECTOR_GFX_PALETTE_TABLES_H

#include "common/surface.h"

enum { SMALL_PALETTE_SIZE = 16 };

typedef enum {
	SMALL_PALETTE_MAC,
	SMALL_PALETTE_RAINBOW,
	SMALL_PALETTE_GRAYSCALE,
	SMALL_PALETTE_PASTELS,
	SMALL_PALETTE_VIVID,
	SMALL_PALETTE_NTSC,
	SMALL_PALETTE_VGA,
	SMALL_PALETTE_WINDOWS,
	SMALL_PALETTE_COUNT
} SmallPalette;

extern const uint32_t palette_table_pastels[PALETTE_SIZE];
extern const uint32_t palette_table_vivid[PALETTE_SIZE];
extern const uint32_t palette_table_ntsc[PALETTE_SIZE];
extern const uint32_t palette_table_metallic[PALETTE_SIZE];
extern const uint32_t palette_tables_4_bit[SMALL_PALETTE_COUNT][SMALL_PALETTE_SIZE];

#endif
