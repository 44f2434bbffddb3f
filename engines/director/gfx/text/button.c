#include "engines/director/gfx/text/button.h"

#include "engines/director/gfx/shape.h"

/* The first two are what scores add to a label's rectangle for the sprite's. */
enum { PUSH_PADDING = 2, MARK_COLUMN = 16, PUSH_CORNER = 12, MARK_SIDE = 12, MARK_INSET = 3 };

Point button_outer_size(const ButtonFace *face) {
	int32_t width = int_clamp(face->width, 0, SURFACE_SIDE_LIMIT);
	int32_t height = int_clamp(face->height, 0, SURFACE_SIDE_LIMIT);
	if (face->control == CONTROL_PUSH_BUTTON)
		return (Point){ width + 2 * PUSH_PADDING, height + 2 * PUSH_PADDING };
	return (Point){ width + MARK_COLUMN, int_max(height, MARK_SIDE) };
}

static void draw_push_button(const Canvas *canvas, const ButtonFace *face,
                             const TextLayout *label) {
	Shape outline = { .figure = FIGURE_ROUND_RECTANGLE, .corner = PUSH_CORNER, .line_width = 1 };
	Shape body = outline;
	body.filled = true;
	Rect area = canvas->clip;
	canvas_fill(canvas, area, paint_index(INDEX_WHITE));
	shape_paint(canvas, body, area, face->background);
	text_layout_draw(label, canvas, (Point){ PUSH_PADDING, PUSH_PADDING }, NULL);
	if (face->hilite != face->pressed) {
		Paint reverse = { INK_REVERSE, paint_index(INDEX_BLACK), paint_index(INDEX_WHITE), 0 };
		body.pattern = PATTERN_SOLID;
		shape_draw(canvas, &body, area, &reverse);
	}
	shape_paint(canvas, outline, area, paint_index(INDEX_BLACK));
}

static void draw_check(const Canvas *canvas, const ButtonFace *face, Figure figure, Rect mark) {
	PaintColor black = paint_index(INDEX_BLACK);
	if (face->control == CONTROL_CHECK_BOX && face->check_mark == CHECK_MARK_CROSS) {
		shape_paint(canvas, (Shape){ .figure = FIGURE_LINE_DOWN, .line_width = 1 }, mark, black);
		shape_paint(canvas, (Shape){ .figure = FIGURE_LINE_UP, .line_width = 1 }, mark, black);
		return;
	}
	bool fills = face->control == CONTROL_CHECK_BOX && face->check_mark == CHECK_MARK_FILLED;
	int32_t inset = fills ? 0 : MARK_INSET;
	shape_paint(canvas, (Shape){ .figure = figure, .filled = true }, rect_inset(mark, inset, inset),
	            black);
}

/* The mark stands beside the first line, and its frame thickens while it is pressed. */
static void draw_marked_button(const Canvas *canvas, const ButtonFace *face,
                               const TextLayout *label) {
	int32_t line_height = int_min(text_layout_line(label, 0).box.bottom, canvas->clip.bottom);
	Rect mark = rect_at(1, int_max(line_height - MARK_SIDE, 0) / 2, MARK_SIDE, MARK_SIDE);
	Figure figure = face->control == CONTROL_RADIO_BUTTON ? FIGURE_OVAL : FIGURE_RECTANGLE;
	canvas_fill(canvas, canvas->clip, face->background);
	text_layout_draw(label, canvas, (Point){ MARK_COLUMN, 0 }, NULL);
	shape_paint(canvas, (Shape){ .figure = figure, .line_width = face->pressed ? 2 : 1 }, mark,
	            paint_index(INDEX_BLACK));
	if (face->hilite)
		draw_check(canvas, face, figure, mark);
}

Surface button_render(const Canvas *stage, const ButtonFace *face, const TextLayout *label) {
	Point size = button_outer_size(face);
	Surface picture = surface_new(size.x, size.y, stage->surface->format);
	Canvas canvas = canvas_over(stage, &picture);
	if (face->control == CONTROL_PUSH_BUTTON)
		draw_push_button(&canvas, face, label);
	else
		draw_marked_button(&canvas, face, label);
	return picture;
}
