/* Matinee's own shapes, pictures and text, for the launcher and the panels over a game. The surface
 * is one of colours, and a colour's alpha blends it. */
#ifndef BASE_PAINT_H
#define BASE_PAINT_H

#include "common/fonts.h"
#include "common/surface.h"

typedef struct {
	Surface *surface;
	Rect clip; /* Within the surface. */
} Sheet;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE } Alignment;

typedef struct {
	Font *font;
	Color color;
	Alignment alignment;
} Lettering;

/* `radius` rounds the corners. */
void paint_fill(Sheet sheet, Rect rect, int32_t radius, Color color);
void paint_picture(Sheet sheet, const Surface *picture, Point corner);
/* The largest size of the picture's shape within `room`, and the picture at another size. */
Point paint_fitted_size(const Surface *picture, Point room);
Surface paint_scaled(const Surface *picture, Point size);

int32_t paint_line_height(const Font *font);
/* Any bytes are drawn as text. Lines wrap, as many as the box holds and at least one, and what does
 * not fit becomes an ellipsis. Gives the size that the text took. */
Point paint_text(Sheet sheet, Rect box, Lettering style, const char *text);
Point paint_measure_text(Point room, Font *font, const char *text);

#endif
