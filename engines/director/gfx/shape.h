/* Shape members, as QuickDraw drew them. */
#ifndef DIRECTOR_GFX_SHAPE_H
#define DIRECTOR_GFX_SHAPE_H

#include "engines/director/gfx/ink.h"
#include "engines/director/gfx/pattern.h"

typedef enum {
	FIGURE_RECTANGLE,
	FIGURE_ROUND_RECTANGLE,
	FIGURE_OVAL,
	FIGURE_LINE_DOWN, /* From top left to bottom right. */
	FIGURE_LINE_UP,   /* From bottom left to top right. */
} Figure;

typedef struct {
	Figure figure;
	bool filled;
	int32_t line_width; /* In pixels; with 0 an outline or a line does not show. */
	int32_t pattern;    /* 1 to 56, or a tile from 57 to 64. Any other number is solid. */
	/* The movie's own picture for that tile and the part of it that repeats, or NULL. */
	const Picture *tile;
	Rect tile_area;
	int32_t corner; /* The diameter of round corners; 0 for that of shape members. */
} Shape;

/* Patterns and tiles are anchored to the canvas's top left corner. */
void shape_draw(const Canvas *canvas, const Shape *shape, Rect area, const Paint *paint);
/* The same in one colour, with copy ink. */
void shape_paint(const Canvas *canvas, Shape shape, Rect area, PaintColor color);
/* The pixels that the shape covers at this size, as a matte. */
Surface shape_matte(const Shape *shape, int32_t width, int32_t height);

#endif
