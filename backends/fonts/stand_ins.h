/* The fixed table of files that stand in for classic Mac and Windows fonts. */
#ifndef BACKENDS_FONTS_STAND_INS_H
#define BACKENDS_FONTS_STAND_INS_H

#include "common/fonts.h"

enum { FIRST_JAPANESE_CHARACTER = 0x3000 };

typedef struct {
	const char *file;    /* Without a folder. */
	const char *package; /* Debian's, for the warning where it is missing. */
	int32_t pixel_size;
	bool design_widths;   /* Advances are rounded from the outlines, not hinted. */
	bool embolden, slant; /* What the file lacks of the style. */
	bool smooth;
	bool is_japanese; /* Any font for that language is better than none. */
} StandIn;

StandIn stand_in_for(FontRequest request);

#endif
