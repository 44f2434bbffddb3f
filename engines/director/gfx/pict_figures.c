/* A PICT's regions, figures, lines and text. Each becomes a stencil, which is then painted. */
#include <math.h>
#include <stdlib.h>

#include "engines/director/format/font_map.h"
#include "engines/director/format/record_parts.h"
#include "engines/director/gfx/pict_port.h"
#include "engines/director/gfx/raster.h"
#include "engines/director/gfx/text/text_layout.h"

enum { POINT_SIZE = 4, FULL_TURN = 360, DEFAULT_TEXT_SIZE = 12 };

static uint8_t *stencil_at(Stencil *stencil, Point at) {
	uint8_t *row = surface_edit_row(&stencil->pixels, at.y - stencil->area.top);
	return row + at.x - stencil->area.left;
}

/* A region lists corners, each of which turns over all that lies below it and to its right. */
Stencil pict_region(PictPort *port, Bytes region) {
	Reader r = reader_big_endian(region);
	Rect bounds = port_rect(port, record_read_rect(&r));
	if (reader_left(&r) == 0)
		return (Stencil){ .area = bounds };
	Stencil stencil = port_stencil(port, bounds);
	Rect area = stencil.area;
	for (Point corner; (corner.y = reader_i16(&r)) != INT16_MAX && !r.failed;) {
		while ((corner.x = reader_i16(&r)) != INT16_MAX && !r.failed) {
			Point at = port_point(port, corner);
			at = (Point){ int_max(at.x, area.left), int_max(at.y, area.top) };
			if (rect_contains(area, at))
				*stencil_at(&stencil, at) ^= 1;
		}
	}
	for (int32_t y = 0; y < stencil.pixels.height; y++) {
		uint8_t *row = surface_edit_row(&stencil.pixels, y), turned = 0;
		for (int32_t x = 0; x < stencil.pixels.width; x++) {
			turned ^= row[x];
			row[x] = turned ^ (y > 0 ? row[x - stencil.pixels.width] : 0);
		}
	}
	return stencil;
}

/* A pen or a corner at the picture's scale. What had any size keeps some. */
static Point scaled_size(const PictPort *port, Point size) {
	Point scaled = port_point(port, (Point){ port->space.left + size.x, port->space.top + size.y });
	return (Point){ size.x > 0 ? int_max(scaled.x, 1) : 0, size.y > 0 ? int_max(scaled.y, 1) : 0 };
}

/* A rectangle whose corners are quarters of an oval of this size. */
static bool is_inside(Rect rect, Point oval, Point at) {
	if (!rect_contains(rect, at) || oval.x <= 0 || oval.y <= 0)
		return rect_contains(rect, at);
	double across = int_min(oval.x, rect_width(rect)) / 2.0;
	double down = int_min(oval.y, rect_height(rect)) / 2.0;
	double x = fmax(across - 0.5 - int_min(at.x - rect.left, rect.right - 1 - at.x), 0) / across;
	double y = fmax(down - 0.5 - int_min(at.y - rect.top, rect.bottom - 1 - at.y), 0) / down;
	return x * x + y * y <= 1;
}

typedef struct {
	int32_t start, sweep; /* Degrees clockwise from the top; 45 points at the corner. */
} Arc;

static bool is_within_arc(Rect rect, Arc arc, Point at) {
	if (abs(arc.sweep) >= FULL_TURN)
		return true;
	double x = (2.0 * at.x + 1 - rect.left - rect.right) / rect_width(rect);
	double y = (2.0 * at.y + 1 - rect.top - rect.bottom) / rect_height(rect);
	double turned = atan2(x, -y) * FULL_TURN / (2 * M_PI) - (arc.start + int_min(arc.sweep, 0));
	return turned - floor(turned / FULL_TURN) * FULL_TURN < abs(arc.sweep);
}

static Stencil rounded_figure(PictPort *port, PictOpcode figure, Arc arc, bool framed) {
	Rect rect = port_rect(port, port->last_rect);
	if (figure == PICT_RECT && !framed)
		return (Stencil){ .area = rect };
	Point oval = figure == PICT_RECT         ? (Point){ 0 }
	             : figure == PICT_ROUND_RECT ? scaled_size(port, port->oval_size)
	                                         : (Point){ rect_width(rect), rect_height(rect) };
	Point pen = scaled_size(port, port->pen_size);
	Rect hole = framed ? rect_inset(rect, pen.x, pen.y) : (Rect){ 0 };
	Point hole_oval = { oval.x - 2 * pen.x, oval.y - 2 * pen.y };
	Stencil stencil = port_stencil(port, rect);
	for (Point at = { 0, stencil.area.top }; at.y < stencil.area.bottom; at.y++) {
		for (at.x = stencil.area.left; at.x < stencil.area.right; at.x++)
			*stencil_at(&stencil, at) = is_inside(rect, oval, at) &&
			                            !is_inside(hole, hole_oval, at) &&
			                            is_within_arc(rect, arc, at);
	}
	return stencil;
}

/* The pen hangs below and to the right of the line. */
static void draw_line(PictPort *port, Point start, Point end) {
	Point from = port_point(port, start), to = port_point(port, end);
	Point pen = scaled_size(port, port->pen_size);
	Stencil stencil =
	    port_stencil(port, (Rect){ int_min(from.x, to.x), int_min(from.y, to.y),
	                               int_max(from.x, to.x) + pen.x, int_max(from.y, to.y) + pen.y });
	int32_t steps = int_max(abs(to.x - from.x), abs(to.y - from.y));
	for (int32_t step = 0; step <= steps && port->work_left >= 0; step++) {
		double part = (double)step / int_max(steps, 1);
		Rect dot = rect_intersect(
		    stencil.area, rect_at(from.x + (int32_t)lround((to.x - from.x) * part),
		                          from.y + (int32_t)lround((to.y - from.y) * part), pen.x, pen.y));
		port->work_left -= 1 + (int64_t)rect_width(dot) * rect_height(dot);
		for (int32_t y = dot.top; y < dot.bottom; y++)
			memset(stencil_at(&stencil, (Point){ dot.left, y }), 1, (size_t)rect_width(dot));
	}
	port_paint(port, &stencil, BRUSH_PEN, port->pen_mode);
}

void pict_draw_line(PictPort *port, uint16_t code, Bytes operands) {
	Reader r = reader_big_endian(operands);
	Point from = code == PICT_LINE || code == PICT_SHORT_LINE ? record_read_point(&r) : port->pen;
	if (code == PICT_LINE || code == PICT_LINE_FROM) {
		port->pen = record_read_point(&r);
	} else {
		port->pen.x = (int16_t)(from.x + reader_i8(&r));
		port->pen.y = (int16_t)(from.y + reader_i8(&r));
	}
	draw_line(port, from, port->pen);
}

static void frame_polygon(PictPort *port) {
	Reader r = reader_big_endian(port->last_polygon);
	record_read_rect(&r);
	for (Point from = record_read_point(&r); reader_left(&r) >= POINT_SIZE; from = port->pen) {
		port->pen = record_read_point(&r);
		draw_line(port, from, port->pen);
	}
}

static Stencil polygon(PictPort *port) {
	Reader r = reader_big_endian(port->last_polygon);
	Stencil stencil = port_stencil(port, port_rect(port, record_read_rect(&r)));
	Outline outline = { 0 };
	while (reader_left(&r) >= POINT_SIZE) {
		Point at = port_point(port, record_read_point(&r));
		OutlineStep step = { .verb = outline.count ? OUTLINE_LINE : OUTLINE_MOVE,
			                 .to = { at.x, at.y } };
		ARRAY_PUSH(outline, step);
	}
	port->work_left -= (int64_t)outline.count * rect_height(stencil.area);
	if (outline.count > 0 && !rect_is_empty(stencil.area) && port->work_left >= 0) {
		surface_free(&stencil.pixels);
		stencil.pixels = outline_fill(&outline, stencil.area, FILL_EVEN_ODD, false);
	}
	free(outline.items);
	return stencil;
}

/* What is within a pen's size of the outside. Takes `region`. */
static Stencil region_frame(PictPort *port, Stencil *region) {
	Point pen = scaled_size(port, port->pen_size);
	Stencil frame = port_stencil(port, region->area);
	for (Point at = { 0, frame.area.top }; at.y < frame.area.bottom; at.y++) {
		for (at.x = frame.area.left; at.x < frame.area.right; at.x++) {
			bool is_deep = true;
			for (int corner = 0; corner < 4; corner++)
				is_deep =
				    is_deep && stencil_has(region, (Point){ at.x + (corner & 1 ? pen.x : -pen.x),
				                                            at.y + (corner & 2 ? pen.y : -pen.y) });
			*stencil_at(&frame, at) = stencil_has(region, at) && !is_deep;
		}
	}
	surface_free(&region->pixels);
	return frame;
}

void pict_draw_figure(PictPort *port, uint16_t code, Bytes operands) {
	static const Brush brushes[PICT_VERB_COUNT] = { BRUSH_PEN, BRUSH_PEN, BRUSH_BACK, BRUSH_SOLID,
		                                            BRUSH_FILL };
	PictOpcode figure = code & PICT_FIGURE_MASK;
	PictVerb verb = code & PICT_VERB_MASK;
	bool is_new = !(code & PICT_SAME);
	if (verb >= PICT_VERB_COUNT)
		return;
	Stencil stencil;
	if (figure == PICT_POLYGON) {
		port->last_polygon = is_new ? operands : port->last_polygon;
		if (verb == PICT_FRAME) {
			frame_polygon(port);
			return;
		}
		stencil = polygon(port);
	} else if (figure == PICT_REGION) {
		port->last_region = is_new ? operands : port->last_region;
		stencil = pict_region(port, port->last_region);
		stencil = verb == PICT_FRAME ? region_frame(port, &stencil) : stencil;
	} else {
		Reader r = reader_big_endian(operands);
		port->last_rect = is_new ? record_read_rect(&r) : port->last_rect;
		Arc arc = { reader_i16(&r), FULL_TURN };
		arc.sweep = figure == PICT_ARC ? reader_i16(&r) : FULL_TURN;
		stencil = rounded_figure(port, figure, arc, verb == PICT_FRAME);
	}
	uint16_t mode = verb == PICT_INVERT  ? TRANSFER_XOR
	                : verb <= PICT_PAINT ? port->pen_mode
	                                     : TRANSFER_COPY;
	port_paint(port, &stencil, brushes[verb], mode);
}

static TextLayout *lay_out(const PictPort *port, Bytes text) {
	size_t slot = port->font % PICT_FONT_LIMIT;
	Bytes name = port->fonts[slot].number == port->font ? port->fonts[slot].name : (Bytes){ 0 };
	if (name.size == 0)
		name = font_map_resolve(&(FontMap){ .platform = PLATFORM_MAC }, port->font, 0, PLATFORM_MAC)
		           .name;
	char *font = encoding_to_utf8(ENCODING_MAC_ROMAN, name);
	int32_t size = port->text_size ? port->text_size : DEFAULT_TEXT_SIZE;
	const TextSpan span = { .font = font,
		                    .size = int_min(scaled_size(port, (Point){ size, size }).y,
		                                    FONT_SIZE_LIMIT),
		                    .face = port->face,
		                    .color = paint_index(INDEX_BLACK) };
	TextLayout *layout =
	    text_layout_new(port->options->fonts, &(TextSource){ .text = text,
	                                                         .encoding = ENCODING_MAC_ROMAN,
	                                                         .spans = &span,
	                                                         .span_count = 1,
	                                                         .width = SURFACE_SIDE_LIMIT,
	                                                         .no_wrap = true });
	free(font);
	return layout;
}

void pict_draw_text(PictPort *port, uint16_t code, Bytes operands) {
	Reader r = reader_big_endian(operands);
	Point *position = &port->text_position;
	if (code == PICT_LONG_TEXT)
		*position = record_read_point(&r);
	if (code == PICT_TEXT_ACROSS || code == PICT_TEXT_ACROSS_DOWN)
		position->x = (int16_t)(position->x + reader_u8(&r));
	if (code == PICT_TEXT_DOWN || code == PICT_TEXT_ACROSS_DOWN)
		position->y = (int16_t)(position->y + reader_u8(&r));
	TextLayout *layout = lay_out(port, reader_pascal(&r));
	TextLine line = text_layout_line(layout, 0);
	Point origin = port_point(port, *position);
	origin = (Point){ origin.x - line.box.left, origin.y - line.baseline };
	Rect box = rect_offset(line.box, origin.x, origin.y);
	port->work_left -= (int64_t)rect_width(box) * rect_height(box);
	if (port->text_mode == TRANSFER_COPY)
		port_paint(port, &(Stencil){ .area = box }, BRUSH_SOLID, TRANSFER_CLEAR);

	/* Italics lean out of their box. */
	Stencil stencil = port_stencil(port, rect_inset(box, -rect_height(box) / 2, 0));
	Canvas canvas = { .surface = &stencil.pixels, .clip = surface_bounds(&stencil.pixels) };
	text_layout_draw(layout, &canvas,
	                 (Point){ origin.x - stencil.area.left, origin.y - stencil.area.top }, NULL);
	text_layout_free(layout);
	bool inverts_or_clears = port->text_mode == TRANSFER_XOR || port->text_mode == TRANSFER_CLEAR;
	port_paint(port, &stencil, BRUSH_SOLID, inverts_or_clears ? port->text_mode : TRANSFER_OR);
}
