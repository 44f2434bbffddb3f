/* Glyphs with QuickDraw's underline, outline and shadow. */
#include "engines/director/gfx/span.h"
#include "engines/director/gfx/text_cells.h"

/* Text may cover a canvas so many times over, which bounds huge letters on tiny lines. */
enum { OVERDRAW_LIMIT = 16, GLYPH_REACH = 2 * FONT_SIZE_LIMIT };

static bool glyph_has(const Glyph *glyph, int32_t x, int32_t y) {
	return x >= 0 && y >= 0 && x < glyph->width && y < glyph->height &&
	       glyph->pixels[y * glyph->width + x];
}

/* With a halo the glyph itself is hollow, and what lies around it is drawn. */
static bool is_inked(const Glyph *glyph, int32_t halo, int32_t x, int32_t y) {
	if (halo == 0 || glyph_has(glyph, x, y))
		return halo == 0 && glyph_has(glyph, x, y);
	for (int32_t dy = -halo; dy <= 1; dy++) {
		for (int32_t dx = -halo; dx <= 1; dx++) {
			if (glyph_has(glyph, x + dx, y + dy))
				return true;
		}
	}
	return false;
}

/* Returns how many pixels it looked at. */
static int64_t draw_cell(const Canvas *canvas, const TextCell *cell, Point pen, PaintColor color) {
	const Glyph *glyph = cell->glyph;
	int32_t halo = face_halo(cell->style->face), margin = halo > 0;
	Point corner = { pen.x + glyph->left, pen.y - glyph->top };
	Rect visible = canvas_visible(canvas, (Rect){ corner.x - margin, corner.y - margin,
	                                              corner.x + glyph->width + halo,
	                                              corner.y + glyph->height + halo });
	PixelFormat format = canvas->surface->format;
	uint32_t pixel = canvas_pixel(canvas, color);
	for (int32_t y = visible.top; y < visible.bottom; y++) {
		uint8_t *row = surface_edit_row(canvas->surface, y);
		for (int32_t x = visible.left; x < visible.right; x++) {
			if (is_inked(glyph, halo, x - corner.x, y - corner.y))
				span_fill(format, row + (size_t)x * span_pixel_size(format), pixel, 1);
		}
	}
	if (cell->style->face & FACE_UNDERLINE)
		canvas_fill(canvas, rect_at(pen.x, pen.y + 1, cell->advance, 1), color);
	return (int64_t)rect_width(visible) * rect_height(visible);
}

void text_layout_draw(const TextLayout *layout, const Canvas *canvas, Point origin,
                      const PaintColor *color) {
	Rect visible = canvas_visible(canvas, canvas->clip);
	int64_t budget = (int64_t)OVERDRAW_LIMIT * rect_width(visible) * rect_height(visible);
	size_t first = text_layout_line_at(layout, visible.top - origin.y - GLYPH_REACH);
	size_t last = text_layout_line_at(layout, visible.bottom - origin.y + GLYPH_REACH);
	for (size_t number = first; number <= last; number++) {
		const TextRow *row = &layout->rows.items[number];
		for (size_t i = row->first_cell; i < row->end_cell && budget > 0; i++) {
			const TextCell *cell = &layout->cells.items[i];
			Point pen = { origin.x + cell->left, origin.y + row->line.baseline };
			if (cell->glyph)
				budget -= draw_cell(canvas, cell, pen, color ? *color : cell->style->color);
		}
	}
}
