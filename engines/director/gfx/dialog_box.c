#include "engines/director/gfx/dialog_box.h"

#include <stdlib.h>

#include "engines/director/gfx/shape.h"

enum {
	WIDEST = 320,
	GAP = 8,
	ROW_HEIGHT = 16,
	MOST_ROWS = 8,
	BUTTON_WIDTH = 68,
	BUTTON_HEIGHT = 20,
	TEXT_INSET = 4,
	FONT_SIZE = 12,
};

typedef struct {
	Rect frame, text, list, name, buttons[DIALOG_BUTTON_LIMIT];
	int32_t page_rows, first_row;
} Layout;

typedef struct {
	Canvas canvas;
	Fonts *fonts;
	PaintColor ink, paper;
} Pen;

void dialog_box_free(DialogBox *box) {
	buffer_free(&box->text);
	for (size_t i = 0; i < box->rows.count; i++)
		free(box->rows.items[i]);
	free(box->rows.items);
	buffer_free(&box->name);
	for (size_t i = 0; i < DIALOG_BUTTON_LIMIT; i++)
		buffer_free(&box->buttons[i]);
}

void dialog_box_sync(Serializer *s, DialogBox *box) {
	sync_buffer(s, &box->text);
	sync_bool(s, &box->has_list);
	SYNC_ARRAY_SIZE(s, box->rows);
	for (size_t i = 0; i < box->rows.count; i++) {
		sync_text(s, &box->rows.items[i]);
		sync_check(s, box->rows.items[i] && i < DIALOG_ROW_LIMIT, "a dialog's list");
	}
	box->selected = sync_ranged(s, box->selected, DIALOG_NO_ROW, (int32_t)box->rows.count - 1);
	sync_buffer(s, &box->name);
	box->button_count = sync_ranged(s, box->button_count, 1, DIALOG_BUTTON_LIMIT);
	for (int32_t i = 0; i < box->button_count; i++)
		sync_buffer(s, &box->buttons[i]);
	box->usual_button = sync_ranged(s, box->usual_button, 0, box->button_count - 1);
}

static TextLayout *lay_out_text(Fonts *fonts, Bytes text, int32_t width, bool wraps) {
	const TextSpan span = { .font = "Arial", .size = FONT_SIZE };
	return text_layout_new(fonts, &(TextSource){ .text = text,
	                                             .encoding = ENCODING_UTF8,
	                                             .spans = &span,
	                                             .span_count = 1,
	                                             .width = width,
	                                             .no_wrap = !wraps });
}

static int32_t height_of_text(const DialogBox *box, Fonts *fonts, int32_t width) {
	if (box->has_list)
		return ROW_HEIGHT; /* So that an input script finds each part whatever the fonts are. */
	TextLayout *text = lay_out_text(fonts, buffer_bytes(&box->text), width, true);
	int32_t height = text_layout_height(text);
	text_layout_free(text);
	return height;
}

static Layout lay_out(const DialogBox *box, Fonts *fonts, Rect stage) {
	int32_t width = int_clamp(rect_width(stage), 4 * GAP, WIDEST), inner = width - 2 * GAP;
	int32_t fixed = 3 * GAP + BUTTON_HEIGHT + (box->has_list ? 2 * GAP + BUTTON_HEIGHT : 0);
	int32_t room = int_max(rect_height(stage) - fixed, ROW_HEIGHT);
	int32_t text_height = int_min(height_of_text(box, fonts, inner), room);
	Layout layout = { .page_rows = int_clamp((room - text_height) / ROW_HEIGHT, 1, MOST_ROWS) };
	layout.first_row = int_max(box->selected, 0) / layout.page_rows * layout.page_rows;
	int32_t list_height = box->has_list ? layout.page_rows * ROW_HEIGHT : 0;
	int32_t height = fixed + text_height + list_height;
	layout.frame =
	    rect_at((rect_width(stage) - width) / 2, (rect_height(stage) - height) / 2, width, height);
	int32_t left = layout.frame.left + GAP;
	layout.text = rect_at(left, layout.frame.top + GAP, inner, text_height);
	layout.list = rect_at(left, layout.text.bottom + GAP, inner, list_height);
	layout.name = rect_at(left, layout.list.bottom + GAP, inner, BUTTON_HEIGHT);
	int32_t pitch = int_min(BUTTON_WIDTH + GAP, (inner + GAP) / box->button_count);
	for (int32_t i = 0; i < box->button_count; i++)
		layout.buttons[i] =
		    rect_at(layout.frame.right - (box->button_count - i) * pitch,
		            layout.frame.bottom - GAP - BUTTON_HEIGHT, pitch - GAP, BUTTON_HEIGHT);
	return layout;
}

/* Empty where the list has one page. */
static Rect scroll_bar(const DialogBox *box, const Layout *layout) {
	Rect list = layout->list;
	return (int32_t)box->rows.count > layout->page_rows
	           ? (Rect){ list.right - ROW_HEIGHT, list.top, list.right, list.bottom }
	           : (Rect){ 0 };
}

DialogHit dialog_box_hit(const DialogBox *box, Fonts *fonts, Rect stage, Point point) {
	Layout layout = lay_out(box, fonts, stage);
	for (int32_t i = 0; i < box->button_count; i++) {
		if (rect_contains(layout.buttons[i], point))
			return (DialogHit){ DIALOG_PART_BUTTON, i };
	}
	int32_t down = point.y - layout.list.top, row = layout.first_row + down / ROW_HEIGHT;
	if (rect_contains(scroll_bar(box, &layout), point)) {
		int32_t pages = down < rect_height(layout.list) / 2 ? -1 : 1;
		return (DialogHit){ DIALOG_PART_SCROLL, layout.first_row + pages * layout.page_rows };
	}
	bool on_row = rect_contains(layout.list, point) && row < (int32_t)box->rows.count;
	return (DialogHit){ on_row ? DIALOG_PART_ROW : DIALOG_PART_NONE, row };
}

static void draw_outline(const Pen *pen, Figure figure, Rect area, int32_t thickness) {
	shape_paint(&pen->canvas, (Shape){ .figure = figure, .line_width = thickness, .corner = GAP },
	            area, pen->ink);
}

typedef enum { PLACE_WRAPPED, PLACE_LEFT, PLACE_CENTRED, PLACE_TYPED } TextPlace;

static void draw_text(const Pen *pen, Bytes text, Rect area, TextPlace place, PaintColor color) {
	Canvas canvas = pen->canvas;
	canvas.clip = rect_intersect(canvas.clip, area);
	TextLayout *layout = lay_out_text(pen->fonts, text, rect_width(area), place == PLACE_WRAPPED);
	int32_t width = text_layout_character_box(layout, text.size).left;
	Point origin = { area.left, area.top };
	if (place != PLACE_WRAPPED) {
		int32_t spare = rect_width(area) - width;
		origin.x += place == PLACE_CENTRED ? spare / 2 : int_min(TEXT_INSET, spare - TEXT_INSET);
		origin.y += (rect_height(area) - text_layout_height(layout)) / 2;
	}
	text_layout_draw(layout, &canvas, origin, &color);
	if (place == PLACE_TYPED)
		canvas_fill(&canvas, rect_at(origin.x + width + 1, area.top + 2, 1, rect_height(area) - 4),
		            color);
	text_layout_free(layout);
}

static void draw_arrows(const Pen *pen, Rect bar) {
	canvas_fill(&pen->canvas, bar, pen->paper);
	draw_outline(pen, FIGURE_RECTANGLE, rect_inset(bar, -1, -1), 1);
	int32_t middle = bar.left + ROW_HEIGHT / 2;
	for (int32_t i = 0; i < TEXT_INSET; i++) {
		canvas_fill(&pen->canvas, rect_at(middle - i, bar.top + 2 + i, 2 * i + 1, 1), pen->ink);
		canvas_fill(&pen->canvas, rect_at(middle - i, bar.bottom - 3 - i, 2 * i + 1, 1), pen->ink);
	}
}

static void draw_list(const Pen *pen, const DialogBox *box, const Layout *layout) {
	Rect list = layout->list, bar = scroll_bar(box, layout);
	int32_t end = int_min(layout->first_row + layout->page_rows, (int32_t)box->rows.count);
	for (int32_t row = layout->first_row; row < end; row++) {
		Rect area = rect_at(list.left, list.top + (row - layout->first_row) * ROW_HEIGHT,
		                    rect_width(list) - rect_width(bar), ROW_HEIGHT);
		if (row == box->selected)
			canvas_fill(&pen->canvas, area, pen->ink);
		draw_text(pen, bytes_of_text(box->rows.items[row]), area, PLACE_LEFT,
		          row == box->selected ? pen->paper : pen->ink);
	}
	if (!rect_is_empty(bar))
		draw_arrows(pen, bar);
	draw_outline(pen, FIGURE_RECTANGLE, rect_inset(list, -1, -1), 1);
	draw_text(pen, buffer_bytes(&box->name), layout->name, PLACE_TYPED, pen->ink);
	draw_outline(pen, FIGURE_RECTANGLE, rect_inset(layout->name, -1, 0), 1);
}

static PaintColor nearest(const Canvas *canvas, ColorLookup *colors, Color color) {
	return canvas->surface->format == PIXEL_INDEXED
	           ? paint_index(color_lookup_nearest(colors, color))
	           : paint_rgb(color);
}

void dialog_box_draw(const DialogBox *box, Fonts *fonts, const Canvas *canvas,
                     const Palette *palette) {
	ColorLookup *colors = color_lookup_new(palette);
	const Pen pen = { *canvas, fonts, nearest(canvas, colors, color_rgb(0, 0, 0)),
		              nearest(canvas, colors, color_rgb(UINT8_MAX, UINT8_MAX, UINT8_MAX)) };
	color_lookup_free(colors);
	Layout layout = lay_out(box, fonts, surface_bounds(canvas->surface));
	canvas_fill(canvas, layout.frame, pen.paper);
	draw_outline(&pen, FIGURE_RECTANGLE, rect_inset(layout.frame, 1, 1), 2);
	draw_text(&pen, buffer_bytes(&box->text), layout.text, PLACE_WRAPPED, pen.ink);
	if (box->has_list)
		draw_list(&pen, box, &layout);
	for (int32_t i = 0; i < box->button_count; i++) {
		draw_outline(&pen, FIGURE_ROUND_RECTANGLE, layout.buttons[i],
		             i == box->usual_button ? 2 : 1);
		draw_text(&pen, buffer_bytes(&box->buttons[i]), layout.buttons[i], PLACE_CENTRED, pen.ink);
	}
}
