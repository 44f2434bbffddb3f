/* The palettes that Director carries. In each, index 0 is white and the last index black. */
#ifndef DIRECTOR_GFX_BUILTIN_PALETTE_H
#define DIRECTOR_GFX_BUILTIN_PALETTE_H

#include "common/surface.h"

/* Numbered as Lingo numbers them. */
typedef enum {
	BUILTIN_PALETTE_SYSTEM_MAC = -1,
	BUILTIN_PALETTE_RAINBOW = -2,
	BUILTIN_PALETTE_GRAYSCALE = -3,
	BUILTIN_PALETTE_PASTELS = -4,
	BUILTIN_PALETTE_VIVID = -5,
	BUILTIN_PALETTE_NTSC = -6,
	BUILTIN_PALETTE_METALLIC = -7,
	BUILTIN_PALETTE_WEB_216 = -8,
	BUILTIN_PALETTE_VGA = -9,
	BUILTIN_PALETTE_SYSTEM_WINDOWS_4 = -101,
	BUILTIN_PALETTE_SYSTEM_WINDOWS = -102,
} BuiltinPalette;

/* The form for pictures of `depth` bits: 2 and 4 have their own, padded with black, and any other
 * depth gets the 256 colours. Returns false, leaving `out` alone, for an unknown number. */
bool builtin_palette(int32_t number, int32_t depth, Palette *out);

#endif
