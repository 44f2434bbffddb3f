/* Drawing a PICT. */
#ifndef DIRECTOR_GFX_PICT_RENDER_H
#define DIRECTOR_GFX_PICT_RENDER_H

#include "common/fonts.h"
#include "engines/director/format/media/pict.h"

typedef struct {
	Fonts *fonts;
	Color paper;      /* What is left where it draws nothing. */
	bool keeps_alpha; /* Of 32-bit pixels. QuickDraw ignored it. */
} PictOptions;

typedef struct {
	Surface colors; /* Of the size of its frame. */
	/* Where it is nothing but pixels with one colour table, the same as their indices; else empty.
	 */
	Surface indices;
	Palette palette;
	uint8_t depth;
} PictPicture;

/* After a failure the picture has what was drawn until then, and must still be freed. */
bool pict_render(Bytes bytes, const PictOptions *options, PictPicture *picture, Error *error);
void pict_picture_free(PictPicture *picture);

#endif
