/* Glyphs, with QuickDraw's underline, outline and shadow and the effects of text members. */
#include "engines/director/gfx/pixels.h"
#include "engines/director/gfx/text/text_cells.h"

/* Text may cover a canvas so many times over, which bounds huge letters on tiny lines. */
enum { OVERDRAW_LIMIT = 16, GLYPH_REACH = 2 * FONT_SIZE_LIMIT };

enum { ALPHA_SHIFT = 24 };

static uint8_t glyph_coverage(const Glyph *glyph, int32_t x, int32_t y) {
	bool inside = x >= 0 && y >= 0 && x < glyph->width && y < glyph->height;
	return inside ? glyph->pixels[y * glyph->width + x] : 0;
}

/* With a halo the glyph itself is hollow, and what lies around it is drawn. */
static uint8_t coverage_at(const Glyph *glyph, int32_t halo, int32_t x, int32_t y) {
	uint8_t own = glyph_coverage(glyph, x, y);
	if (halo == 0)
		return own;
	int32_t around = 0;
	for (int32_t dy = -halo; dy <= 1; dy++) {
		for (int32_t dx = -halo; dx <= 1; dx++)
			around = int_max(around, glyph_coverage(glyph, x + dx, y + dy));
	}
	return (uint8_t)(around - own);
}

/* `under` may be transparent itself. `coverage` is not 0. */
static Color color_over(Color under, Color color, uint32_t coverage) {
	uint32_t showing = (under >> ALPHA_SHIFT) * (UINT8_MAX - coverage) / UINT8_MAX;
	uint32_t alpha = coverage + showing;
	Color mixed = alpha << ALPHA_SHIFT;
	for (unsigned shift = 0; shift < ALPHA_SHIFT; shift += 8) {
		uint32_t sum =
		    (color >> shift & UINT8_MAX) * coverage + (under >> shift & UINT8_MAX) * showing;
		mixed |= sum / alpha << shift;
	}
	return mixed;
}

static void plot(PixelFormat format, void *row, int32_t x, uint32_t pixel, uint8_t coverage) {
	if (format == PIXEL_COLOR && coverage > 0)
		((Color *)row)[x] = color_over(((Color *)row)[x], pixel, coverage);
	else if (coverage >= HALF_COVERED)
		((uint8_t *)row)[x] = (uint8_t)pixel;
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
		for (int32_t x = visible.left; x < visible.right; x++)
			plot(format, row, x, pixel, coverage_at(glyph, halo, x - corner.x, y - corner.y));
	}
	if (cell->style->effects & EFFECT_STRIKEOUT)
		canvas_fill(canvas, rect_at(pen.x, pen.y - cell->style->font->ascent / 3, cell->advance, 1),
		            color);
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
			Point pen = { origin.x + cell->left,
				          origin.y + row->line.baseline - cell->style->rise };
			if (cell->glyph)
				budget -= draw_cell(canvas, cell, pen, color ? *color : cell->style->color);
		}
	}
}
