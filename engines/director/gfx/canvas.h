/* Where drawing goes, and the ink and colours that a sprite draws with. */
#ifndef DIRECTOR_GFX_CANVAS_H
#define DIRECTOR_GFX_CANVAS_H

#include "engines/director/gfx/color_lookup.h"

/* What a foreground and a background other than black and white do to a picture with colours. */
typedef enum {
	COLORING_TINT,   /* Every pixel moves towards them: the Mac, and Windows from Director 5. */
	COLORING_SELECT, /* Only black and white pixels take them: Windows up to Director 4. */
} Coloring;

typedef struct {
	Surface *surface;    /* PIXEL_INDEXED for an 8-bit stage, PIXEL_COLOR for a 32-bit one. */
	ColorLookup *colors; /* The current palette, at either depth. */
	Rect clip;           /* Nothing outside it changes. It may reach beyond the surface. */
	Coloring coloring;
} Canvas;

/* A colour as a movie gives it: an index into the current palette, or red, green and blue. */
typedef struct {
	bool is_rgb;
	uint8_t index;
	Color rgb;
} PaintColor;

static inline PaintColor paint_index(uint8_t index) {
	return (PaintColor){ .index = index };
}

static inline PaintColor paint_rgb(Color rgb) {
	return (PaintColor){ .is_rgb = true, .rgb = rgb };
}

/* The part of `area` that drawing can reach. */
Rect canvas_visible(const Canvas *canvas, Rect area);
/* The colour as the canvas stores it: an index or a Color. */
uint32_t canvas_pixel(const Canvas *canvas, PaintColor color);
void canvas_fill(const Canvas *canvas, Rect area, PaintColor color);
/* Auto-hilite. `matte`, stretched over `area`, limits it; NULL inverts all of the area. */
void canvas_invert(const Canvas *canvas, Rect area, const Surface *matte);

/* A canvas like `model` over the whole of another surface. */
static inline Canvas canvas_over(const Canvas *model, Surface *surface) {
	return (Canvas){ surface, model->colors, surface_bounds(surface), model->coloring };
}

#endif
