#include "engines/director/gfx/shape.h"

#include <math.h>

#include "engines/director/gfx/builtin_palette.h"

enum { MEMBER_CORNER = 24 };

/* The columns from `left` up to `right`. */
typedef struct {
	int32_t left, right;
} Run;

typedef enum { PART_BORDER, PART_INTERIOR, PART_WHOLE } Part;

/* Row `y` of a box whose corners are the quarters of an oval of this size. */
static Run rounded_run(Rect box, Point oval, int32_t y) {
	if (rect_is_empty(box) || y < box.top || y >= box.bottom)
		return (Run){ 0, 0 };
	oval = (Point){ int_min(oval.x, rect_width(box)), int_min(oval.y, rect_height(box)) };
	int32_t from_edge = int_min(y - box.top, box.bottom - 1 - y);
	int32_t inset = 0;
	if (oval.x > 0 && 2 * from_edge + 1 < oval.y) {
		double rise = 1 - (2.0 * from_edge + 1) / oval.y;
		inset = (int32_t)(oval.x * (1 - sqrt(1 - rise * rise)) / 2 + 0.5);
	}
	return (Run){ box.left + inset, box.right - inset };
}

/* The columns that a one-pixel line through `size` columns and rows has in one row. */
static Run thin_line_run(Point size, int64_t row) {
	if (size.x > size.y)
		return (Run){ (int32_t)(row * size.x / size.y), (int32_t)((row + 1) * size.x / size.y) };
	int32_t column = (int32_t)((2 * row + 1) * size.x / (2 * (int64_t)size.y));
	return (Run){ column, column + 1 };
}

/* QuickDraw's pen is a square, which here stays inside the area. */
static Run line_run(Rect area, int32_t pen, bool rises, int32_t y) {
	if (pen == 0)
		return (Run){ 0, 0 };
	Point travel = { int_max(rect_width(area) - pen, 0) + 1,
		             int_max(rect_height(area) - pen, 0) + 1 };
	int32_t row = rises ? area.bottom - 1 - y : y - area.top;
	int32_t left = thin_line_run(travel, int_max(row - pen + 1, 0)).left;
	int32_t right = thin_line_run(travel, int_min(row, travel.y - 1)).right + pen - 1;
	return (Run){ area.left + left, int_min(area.left + right, area.right) };
}

static bool is_line(const Shape *shape) {
	return shape->figure == FIGURE_LINE_DOWN || shape->figure == FIGURE_LINE_UP;
}

static Point corner_oval(const Shape *shape, Rect area) {
	if (shape->figure == FIGURE_OVAL)
		return (Point){ rect_width(area), rect_height(area) };
	if (shape->figure != FIGURE_ROUND_RECTANGLE)
		return (Point){ 0, 0 };
	int32_t corner = shape->corner > 0 ? shape->corner : MEMBER_CORNER;
	return (Point){ corner, corner };
}

static void fill_part(const Canvas *canvas, const Shape *shape, Rect area, Part part,
                      PaintColor color) {
	int32_t pen = int_clamp(shape->line_width, 0, SURFACE_SIDE_LIMIT);
	Point oval = corner_oval(shape, area);
	Point inner_oval = { oval.x - 2 * pen, oval.y - 2 * pen };
	Rect visible = canvas_visible(canvas, area);
	for (int32_t y = visible.top; y < visible.bottom; y++) {
		Run outer = is_line(shape) ? line_run(area, pen, shape->figure == FIGURE_LINE_UP, y)
		                           : rounded_run(area, oval, y);
		Run inner =
		    is_line(shape) ? (Run){ 0, 0 } : rounded_run(rect_inset(area, pen, pen), inner_oval, y);
		if (part == PART_INTERIOR)
			outer = inner;
		if (part == PART_BORDER && inner.left < inner.right) {
			canvas_fill(canvas, (Rect){ outer.left, y, inner.left, y + 1 }, color);
			outer.left = inner.right;
		}
		canvas_fill(canvas, (Rect){ outer.left, y, outer.right, y + 1 }, color);
	}
}

/* The coverage of a part within `window`. */
static Surface part_matte(const Shape *shape, Rect area, Part part, Rect window) {
	Surface matte = surface_new(rect_width(window), rect_height(window), PIXEL_INDEXED);
	Canvas canvas = { .surface = &matte, .clip = surface_bounds(&matte) };
	fill_part(&canvas, shape, rect_offset(area, -window.left, -window.top), part,
	          paint_index(INDEX_BLACK));
	return matte;
}

void shape_paint(const Canvas *canvas, Shape shape, Rect area, PaintColor color) {
	fill_part(canvas, &shape, area, shape.filled ? PART_WHOLE : PART_BORDER, color);
}

Surface shape_matte(const Shape *shape, int32_t width, int32_t height) {
	Rect area = { 0, 0, width, height };
	if (!surface_size_allowed(width, height))
		area = (Rect){ 0 };
	return part_matte(shape, area, shape->filled ? PART_WHOLE : PART_BORDER, area);
}

/* The usual way to make an unseen button: white on white, with a transparent background. */
static bool is_all_background(const Canvas *canvas, const Paint *paint) {
	return paint->ink == INK_BACKGROUND_TRANSPARENT &&
	       canvas_pixel(canvas, paint->fore) == canvas_pixel(canvas, paint->back);
}

static void draw_repeated(const Canvas *canvas, const Shape *shape, Rect area, Part part,
                          Picture picture, Rect repeat, Paint paint) {
	Rect visible = canvas_visible(canvas, area);
	Surface pixels = pattern_spread(picture.pixels, repeat, visible);
	Surface coverage = part_matte(shape, area, part, visible);
	picture = (Picture){ .pixels = &pixels,
		                 .palette = picture.palette,
		                 .one_bit = picture.one_bit,
		                 .coverage = &coverage };
	if (!picture.one_bit) {
		paint.fore = paint_index(INDEX_BLACK);
		paint.back = paint_index(INDEX_WHITE);
	}
	/* A shape has its colours with every ink, on both platforms. */
	Canvas tinting = *canvas;
	tinting.coloring = COLORING_TINT;
	ink_draw(&tinting, &picture, visible, &paint);
	surface_free(&coverage);
	surface_free(&pixels);
}

static void draw_patterned(const Canvas *canvas, const Shape *shape, Rect area, Part part,
                           int32_t number, const Paint *paint) {
	Surface pattern = pattern_new(number);
	Picture picture = { .pixels = &pattern, .one_bit = !pattern_is_tile(number) };
	Palette mac;
	if (!picture.one_bit && builtin_palette(BUILTIN_PALETTE_SYSTEM_MAC, 8, &mac))
		picture.palette = &mac;
	draw_repeated(canvas, shape, area, part, picture, surface_bounds(&pattern), *paint);
	surface_free(&pattern);
}

static void draw_solid(const Canvas *canvas, const Shape *shape, Rect area, Part part,
                       const Paint *paint) {
	Ink ink = paint->ink;
	bool only_paints = ink == INK_COPY || ink == INK_MATTE || ink == INK_TRANSPARENT ||
	                   ink == INK_BACKGROUND_TRANSPARENT;
	if (only_paints && paint->transparency == 0)
		fill_part(canvas, shape, area, part, paint->fore);
	else
		draw_patterned(canvas, shape, area, part, PATTERN_SOLID, paint);
}

void shape_draw(const Canvas *canvas, const Shape *shape, Rect area, const Paint *paint) {
	bool has_interior = shape->filled && !is_line(shape);
	bool tiled = has_interior && pattern_is_tile(shape->pattern);
	if (rect_is_empty(canvas_visible(canvas, area)) || (!tiled && is_all_background(canvas, paint)))
		return;
	if (has_interior && shape->pattern == PATTERN_SOLID) {
		draw_solid(canvas, shape, area, PART_WHOLE, paint);
		return;
	}
	if (shape->line_width > 0)
		draw_solid(canvas, shape, area, PART_BORDER, paint);
	if (!has_interior)
		return;
	Rect repeat = { 0 };
	if (tiled && shape->tile)
		repeat = rect_intersect(shape->tile_area, surface_bounds(shape->tile->pixels));
	if (rect_is_empty(repeat))
		draw_patterned(canvas, shape, area, PART_INTERIOR, shape->pattern, paint);
	else
		draw_repeated(canvas, shape, area, PART_INTERIOR, *shape->tile, repeat, *paint);
}
