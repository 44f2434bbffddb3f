/* What pict_render.c and pict_figures.c share: QuickDraw's state while a picture is drawn. */
#ifndef DIRECTOR_GFX_PICT_PORT_H
#define DIRECTOR_GFX_PICT_PORT_H

#include "engines/director/gfx/pict_render.h"
#include "engines/director/gfx/pixels.h"

/* The low bits of a transfer mode. */
typedef enum { TRANSFER_COPY, TRANSFER_OR, TRANSFER_XOR, TRANSFER_CLEAR } Transfer;

enum { TRANSFER_MASK = 3, TRANSFER_NOT = 4, TRANSFER_ARITHMETIC = 32, TRANSFER_TRANSPARENT = 36 };

typedef enum { BRUSH_BACK, BRUSH_PEN, BRUSH_FILL, BRUSH_SOLID, BRUSH_COUNT } Brush;

/* Some of the picture's pixels: those of `area` that are not 0, or all where `pixels` is empty. */
typedef struct {
	Rect area;
	Surface pixels;
} Stencil;

enum { PICT_FONT_LIMIT = 16 };

typedef struct {
	const PictOptions *options;
	PictPicture *picture;
	Rect space;
	int64_t work_left; /* In pixels. */
	bool has_drawn, has_quicktime;

	Stencil clip;
	Color fore, back;
	PictImage brushes[BRUSH_COUNT];
	Point pen, pen_size, oval_size, text_position;
	uint16_t pen_mode, text_mode, font, text_size;
	uint8_t face;
	struct {
		uint16_t number;
		Bytes name;
	} fonts[PICT_FONT_LIMIT]; /* By the number's remainder. */
	Rect last_rect;
	Bytes last_polygon, last_region;
} PictPort;

/* From the opcodes' coordinates to the picture's. */
Point port_point(const PictPort *port, Point point);
Rect port_rect(const PictPort *port, Rect rect);
/* An empty one, for as much of `area` as is in the picture. None once the work is used up. */
Stencil port_stencil(PictPort *port, Rect area);
/* Takes the stencil. */
void port_paint(PictPort *port, Stencil *stencil, Brush brush, uint16_t mode);

Stencil pict_region(PictPort *port, Bytes region);
void pict_draw_figure(PictPort *port, uint16_t code, Bytes operands);
void pict_draw_line(PictPort *port, uint16_t code, Bytes operands);
void pict_draw_text(PictPort *port, uint16_t code, Bytes operands);

static inline bool stencil_has(const Stencil *stencil, Point at) {
	Point within = { at.x - stencil->area.left, at.y - stencil->area.top };
	return rect_contains(stencil->area, at) &&
	       (!stencil->pixels.pixels || pixels_get(&stencil->pixels, within));
}

#endif
