#include "engines/director/gfx/canvas.h"

#include "engines/director/gfx/ink.h"
#include "engines/director/gfx/pixels.h"

Rect canvas_visible(const Canvas *canvas, Rect area) {
	return rect_intersect(area, rect_intersect(canvas->clip, surface_bounds(canvas->surface)));
}

uint32_t canvas_pixel(const Canvas *canvas, PaintColor color) {
	if (canvas->surface->format == PIXEL_INDEXED)
		return color.is_rgb ? color_lookup_nearest(canvas->colors, color.rgb) : color.index;
	const Palette *palette = color_lookup_palette(canvas->colors);
	return COLOR_BLACK | (color.is_rgb ? color.rgb : palette->colors[color.index]);
}

void canvas_fill(const Canvas *canvas, Rect area, PaintColor color) {
	pixels_fill(canvas->surface, canvas_visible(canvas, area), canvas_pixel(canvas, color));
}

void canvas_invert(const Canvas *canvas, Rect area, const Surface *matte) {
	/* A matte is a 1-bit picture, black inside. */
	uint8_t black = INDEX_BLACK;
	Surface solid = { 1, 1, PIXEL_INDEXED, &(Blob){ .data = &black, .size = 1, .holders = 1 } };
	Paint reverse = { INK_REVERSE, paint_index(INDEX_BLACK), paint_index(INDEX_WHITE), 0 };
	ink_draw(canvas, &(Picture){ .pixels = matte ? matte : &solid, .one_bit = true }, area,
	         &reverse);
}
