#include "engines/director/gfx/controller.h"

enum { BUTTON_WIDTH = 16, THUMB_WIDTH = 8, SYMBOL_INSET = 4, GROOVE_INSET = 6, STROKE = 2 };

#define FACE_COLOR 0xffccccccU
#define GROOVE_COLOR 0xff777777U

static Rect part_area(Rect bar, ControllerPart part) {
	int32_t index = (int32_t)part;
	if (part == CONTROLLER_SLIDER)
		return rect_inset(bar, index * BUTTON_WIDTH, 0);
	int32_t left = part < CONTROLLER_SLIDER
	                   ? bar.left + index * BUTTON_WIDTH
	                   : bar.right - (CONTROLLER_PART_COUNT - index) * BUTTON_WIDTH;
	return rect_at(left, bar.top, BUTTON_WIDTH, CONTROLLER_HEIGHT);
}

ControllerPart controller_part_at(Rect bar, Point point) {
	ControllerPart part = CONTROLLER_SOUND;
	while (part < CONTROLLER_STEP_ON && !rect_contains(part_area(bar, part), point))
		part++;
	return part;
}

static int32_t thumb_travel(Rect bar) {
	return int_max(rect_width(part_area(bar, CONTROLLER_SLIDER)) - THUMB_WIDTH, 1);
}

double controller_progress_at(Rect bar, int32_t x) {
	int32_t moved = x - part_area(bar, CONTROLLER_SLIDER).left - THUMB_WIDTH / 2;
	return (double)int_clamp(moved, 0, thumb_travel(bar)) / thumb_travel(bar);
}

int32_t controller_thumb_left(const Controller *controller) {
	return part_area(controller->bar, CONTROLLER_SLIDER).left +
	       (int32_t)(controller->progress * thumb_travel(controller->bar));
}

static void fill_black(const Canvas *canvas, Rect area) {
	canvas_fill(canvas, area, paint_rgb(COLOR_BLACK));
}

static void draw_box(const Canvas *canvas, Rect area, Color face) {
	fill_black(canvas, area);
	canvas_fill(canvas, rect_inset(area, 1, 1), paint_rgb(face));
}

/* Its upright side is the column at `base`, and it points in `direction`, 1 or -1. */
static void draw_arrow(const Canvas *canvas, Rect symbol, int32_t base, int32_t direction) {
	for (int32_t i = 0; i < rect_height(symbol) / 2; i++) {
		int32_t x = base + i * direction;
		fill_black(canvas, (Rect){ x, symbol.top + i, x + 1, symbol.bottom - i });
	}
}

static void draw_stroke(const Canvas *canvas, Rect symbol, int32_t left) {
	fill_black(canvas, (Rect){ left, symbol.top, left + STROKE, symbol.bottom });
}

static void draw_symbol(const Canvas *canvas, const Controller *controller, ControllerPart part) {
	Rect symbol = rect_inset(part_area(controller->bar, part), SYMBOL_INSET, SYMBOL_INSET);
	int32_t middle = (symbol.left + symbol.right) / 2, last_stroke = symbol.right - STROKE;
	if (part == CONTROLLER_SOUND) {
		draw_arrow(canvas, symbol, middle, -1);
		if (!controller->muted)
			draw_stroke(canvas, rect_inset(symbol, 0, STROKE), last_stroke);
	} else if (part == CONTROLLER_PLAY && controller->playing) {
		draw_stroke(canvas, symbol, symbol.left + 1);
		draw_stroke(canvas, symbol, last_stroke - 1);
	} else if (part == CONTROLLER_PLAY) {
		draw_arrow(canvas, symbol, middle - STROKE, 1);
	} else if (part == CONTROLLER_STEP_BACK) {
		draw_arrow(canvas, symbol, middle - 1, -1);
		draw_stroke(canvas, symbol, last_stroke);
	} else if (part == CONTROLLER_STEP_ON) {
		draw_stroke(canvas, symbol, symbol.left);
		draw_arrow(canvas, symbol, middle, 1);
	}
}

void controller_draw(const Canvas *canvas, const Controller *controller) {
	Rect bar = controller->bar;
	Canvas clipped = *canvas;
	clipped.clip = rect_intersect(canvas->clip, bar);
	for (ControllerPart part = 0; part < CONTROLLER_PART_COUNT; part++) {
		draw_box(&clipped, part_area(bar, part), FACE_COLOR);
		draw_symbol(&clipped, controller, part);
	}
	clipped.clip = rect_intersect(clipped.clip, part_area(bar, CONTROLLER_SLIDER));
	canvas_fill(&clipped, rect_inset(part_area(bar, CONTROLLER_SLIDER), SYMBOL_INSET, GROOVE_INSET),
	            paint_rgb(GROOVE_COLOR));
	Rect thumb =
	    rect_at(controller_thumb_left(controller), bar.top, THUMB_WIDTH, CONTROLLER_HEIGHT);
	draw_box(&clipped, rect_inset(thumb, 0, STROKE), COLOR_WHITE);
}
