/* Drawing a picture through one of Director's inks. docs/graphics.md has the rules. */
#ifndef DIRECTOR_GFX_INK_H
#define DIRECTOR_GFX_INK_H

#include "engines/director/gfx/canvas.h"
#include "engines/director/gfx/quad.h"

/* Numbered as in the score and in Lingo. Any other number draws as INK_COPY. */
typedef enum {
	INK_COPY,
	INK_TRANSPARENT,
	INK_REVERSE,
	INK_GHOST,
	INK_NOT_COPY,
	INK_NOT_TRANSPARENT,
	INK_NOT_REVERSE,
	INK_NOT_GHOST,
	INK_MATTE,
	INK_MASK,
	INK_BLEND = 32,
	INK_ADD_PIN,
	INK_ADD,
	INK_SUBTRACT_PIN,
	INK_BACKGROUND_TRANSPARENT,
	INK_LIGHTEST,
	INK_SUBTRACT,
	INK_DARKEST,
	INK_LIGHTEN,
	INK_DARKEN,
} Ink;

typedef struct {
	Ink ink;
	PaintColor fore, back; /* Black and white leave a picture's colours alone. */
	/* The blend, as the score stores it: 0 is opaque and 255 invisible. It counts with every ink,
	 * so give 0 where a movie's version ignores it. */
	uint8_t transparency;
} Paint;

/* What the top byte of a picture's colours means. */
typedef enum {
	ALPHA_NONE,    /* It is 255 everywhere. */
	ALPHA_BLENDS,  /* Opacity, not premultiplied. */
	ALPHA_IGNORED, /* It may be anything, and the picture is opaque. */
} Alpha;

typedef struct {
	const Surface *pixels;
	/* The palette that indexed pixels are in. NULL means the canvas's, so that an 8-bit stage takes
	 * the indices as they are; with a palette it remaps them. */
	const Palette *palette;
	bool one_bit; /* Every pixel is INDEX_WHITE or INDEX_BLACK. */
	/* A matte or mask, indexed: where it is 0 or absent nothing is drawn. NULL draws everything. */
	const Surface *coverage;
	Point coverage_origin; /* Where its top left corner lies in `pixels`. */
	bool graded;           /* The coverage is an opacity, from 0 to 255. */
	Alpha alpha;
	Rect part; /* Of `pixels`, and within them: all that is drawn. Empty stands for the whole. */
} Picture;

/* Whether a bitmap drawn with this ink takes its matte as coverage. (INK_MASK takes the next cast
 * member.) */
bool ink_uses_matte(Ink ink, bool one_bit);

/* Draws the whole picture stretched over `area`. To draw a canvas on itself, share its surface. */
void ink_draw(const Canvas *canvas, const Picture *picture, Rect area, const Paint *paint);
void ink_draw_quad(const Canvas *canvas, const Picture *picture, const Quad *quad,
                   const Paint *paint);

/* What ink_draw can change. It is `area`, except that up to Director 4 for Windows a mask that is
 * larger than its picture shows in full. */
Rect ink_reach(Coloring coloring, const Picture *picture, Rect area, Ink ink);

#endif
