#include "engines/director/gfx/text/field.h"

#include "engines/director/gfx/pixels.h"
#include "engines/director/gfx/shape.h"

enum { BAR_WIDTH = 16, ARROW_ROWS = 5, PATTERN_LIGHT_GRAY = 10 };

typedef struct {
	Rect whole, up, down, track;
	Rect thumb; /* Empty where there is nothing to scroll, or no room. */
} ScrollBar;

static int32_t bounded_size(int32_t size) {
	return int_clamp(size, 0, SURFACE_SIDE_LIMIT);
}

/* Above and below the text there is half the margin, as TEXTWRAP's screenshot shows. */
static Rect text_area(const FieldBox *box) {
	return rect_at(box->border + box->margin, box->border + box->margin / 2,
	               bounded_size(box->width), bounded_size(box->height));
}

/* All but the shadow. */
static Rect frame_area(const FieldBox *box) {
	Rect text = text_area(box);
	int32_t beside = box->scroll_bar ? box->margin + BAR_WIDTH : text.left;
	return (Rect){ 0, 0, text.right + beside, text.bottom + text.top };
}

static Rect shadow_area(const FieldBox *box) {
	return rect_offset(frame_area(box), box->box_shadow, box->box_shadow);
}

Point field_outer_size(const FieldBox *box) {
	Rect shadow = shadow_area(box);
	return (Point){ shadow.right, shadow.bottom };
}

Point field_text_origin(const FieldBox *box) {
	Rect text = text_area(box);
	return (Point){ text.left, text.top - int_clamp(box->scroll_top, 0, COORDINATE_LIMIT) };
}

int32_t field_scroll_limit(const FieldBox *box, const TextLayout *layout) {
	return int_max(text_layout_height(layout) - bounded_size(box->height), 0);
}

static ScrollBar scroll_bar_of(const FieldBox *box, const TextLayout *layout) {
	ScrollBar bar = { .whole = frame_area(box) };
	bar.whole.left = bar.whole.right - BAR_WIDTH;
	bar.up = bar.down = bar.track = bar.whole;
	int32_t arrow = int_min(BAR_WIDTH, rect_height(bar.whole) / 2);
	bar.up.bottom = bar.track.top = bar.whole.top + arrow;
	bar.down.top = bar.track.bottom = bar.whole.bottom - arrow;
	int32_t limit = field_scroll_limit(box, layout), travel = rect_height(bar.track) - BAR_WIDTH;
	if (limit > 0 && travel >= 0) {
		int32_t moved = (int32_t)((int64_t)int_clamp(box->scroll_top, 0, limit) * travel / limit);
		bar.thumb = rect_at(bar.whole.left, bar.track.top + moved, BAR_WIDTH, BAR_WIDTH);
	}
	return bar;
}

FieldPart field_part_at(const FieldBox *box, const TextLayout *layout, Point point) {
	ScrollBar bar = scroll_bar_of(box, layout);
	if (!box->scroll_bar || !rect_contains(bar.whole, point))
		return FIELD_PART_TEXT;
	if (point.y < bar.track.top)
		return FIELD_PART_LINE_UP;
	if (point.y >= bar.track.bottom)
		return FIELD_PART_LINE_DOWN;
	if (point.y < bar.thumb.top)
		return FIELD_PART_PAGE_UP;
	return point.y < bar.thumb.bottom ? FIELD_PART_THUMB : FIELD_PART_PAGE_DOWN;
}

int32_t field_scroll_for_thumb(const FieldBox *box, const TextLayout *layout, int32_t y) {
	Rect track = scroll_bar_of(box, layout).track;
	int32_t travel = int_max(rect_height(track) - BAR_WIDTH, 1);
	int64_t moved = int_clamp(y - track.top - BAR_WIDTH / 2, 0, travel);
	return (int32_t)(moved * field_scroll_limit(box, layout) / travel);
}

static void draw_frame(const Canvas *canvas, Rect area, int32_t thickness) {
	shape_paint(canvas, (Shape){ .line_width = thickness }, area, paint_index(INDEX_BLACK));
}

static void draw_bar_box(const Canvas *canvas, Rect area) {
	canvas_fill(canvas, area, paint_index(INDEX_WHITE));
	draw_frame(canvas, area, 1);
}

static void draw_arrow(const Canvas *canvas, Rect area, bool points_up) {
	draw_bar_box(canvas, area);
	int32_t middle = area.left + BAR_WIDTH / 2,
	        top = area.top + (rect_height(area) - ARROW_ROWS) / 2;
	for (int32_t row = 0; row < ARROW_ROWS; row++) {
		int32_t reach = points_up ? row + 1 : ARROW_ROWS - row;
		Rect stripe = rect_at(middle - reach, top + row, 2 * reach, 1);
		canvas_fill(canvas, rect_intersect(stripe, area), paint_index(INDEX_BLACK));
	}
}

static void draw_scroll_bar(const Canvas *canvas, ScrollBar bar) {
	draw_bar_box(canvas, bar.whole);
	if (!rect_is_empty(bar.thumb)) {
		Shape gray = { .filled = true, .pattern = PATTERN_LIGHT_GRAY };
		Paint paint = { INK_COPY, paint_index(INDEX_BLACK), paint_index(INDEX_WHITE), 0 };
		shape_draw(canvas, &gray, rect_inset(bar.track, 1, 0), &paint);
		draw_bar_box(canvas, bar.thumb);
	}
	draw_arrow(canvas, bar.up, true);
	draw_arrow(canvas, bar.down, false);
}

/* On a transparent background there is nothing to invert, so a mark is laid under the text. */
static void mark(const Canvas *canvas, const FieldBox *box, const TextLayout *layout, Rect area) {
	enum { HIGHLIGHT = 0xb5d5ff };
	if (!box->clear)
		canvas_invert(canvas, area, NULL);
	else if (box->selection_end > box->selection_start)
		canvas_fill(canvas, area, paint_rgb(COLOR_BLACK | HIGHLIGHT));
	else
		canvas_fill(canvas, area, text_layout_color_at(layout, box->selection_start));
}

/* A selection that goes on past a line's end fills that line to the edge. */
static void draw_selection(const Canvas *canvas, const FieldBox *box, const TextLayout *layout) {
	Point origin = field_text_origin(box);
	Rect text = text_area(box);
	Rect first =
	    rect_offset(text_layout_character_box(layout, box->selection_start), origin.x, origin.y);
	Rect last =
	    rect_offset(text_layout_character_box(layout, box->selection_end), origin.x, origin.y);
	if (box->selection_end <= box->selection_start) {
		int32_t left = int_max(int_min(first.left, text.right) - 1, text.left);
		mark(canvas, box, layout, (Rect){ left, first.top, left + 1, first.bottom });
	} else if (first.top == last.top) {
		mark(canvas, box, layout, (Rect){ first.left, first.top, last.left, last.bottom });
	} else {
		mark(canvas, box, layout, (Rect){ first.left, first.top, text.right, first.bottom });
		mark(canvas, box, layout, (Rect){ text.left, first.bottom, text.right, last.top });
		mark(canvas, box, layout, (Rect){ text.left, last.top, last.left, last.bottom });
	}
}

static void draw_text(Canvas canvas, const FieldBox *box, const TextLayout *layout) {
	canvas.clip = text_area(box);
	Point origin = field_text_origin(box);
	if (box->text_shadow > 0) {
		PaintColor black = paint_index(INDEX_BLACK);
		Point shadow = { origin.x + box->text_shadow, origin.y + box->text_shadow };
		text_layout_draw(layout, &canvas, shadow, &black);
	}
	if (box->shows_selection && box->clear)
		draw_selection(&canvas, box, layout);
	text_layout_draw(layout, &canvas, origin, NULL);
	if (box->shows_selection && !box->clear)
		draw_selection(&canvas, box, layout);
}

Surface field_render(const Canvas *stage, const FieldBox *box, const TextLayout *layout) {
	Point size = field_outer_size(box);
	Surface picture = surface_new(size.x, size.y, stage->surface->format);
	Canvas canvas = canvas_over(stage, &picture);
	if (box->box_shadow > 0) {
		canvas_fill(&canvas, canvas.clip, paint_index(INDEX_WHITE));
		canvas_fill(&canvas, shadow_area(box), paint_index(INDEX_BLACK));
	}
	if (box->clear) /* The colour still shows where a script turns an image's alpha off. */
		pixels_fill(&picture, canvas.clip,
		            color_with_alpha(canvas_pixel(&canvas, box->background), 0));
	else
		canvas_fill(&canvas, frame_area(box), box->background);
	draw_text(canvas, box, layout);
	draw_frame(&canvas, frame_area(box), box->border);
	if (box->scroll_bar)
		draw_scroll_bar(&canvas, scroll_bar_of(box, layout));
	return picture;
}

Surface field_coverage(const FieldBox *box) {
	if (box->box_shadow == 0)
		return (Surface){ 0 };
	Point size = field_outer_size(box);
	Surface coverage = surface_new(size.x, size.y, PIXEL_INDEXED);
	Canvas canvas = { .surface = &coverage, .clip = surface_bounds(&coverage) };
	canvas_fill(&canvas, frame_area(box), paint_index(INDEX_BLACK));
	canvas_fill(&canvas, shadow_area(box), paint_index(INDEX_BLACK));
	return coverage;
}
