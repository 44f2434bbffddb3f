#include "engines/director/player/window_frame.h"

#include "engines/director/player/chrome.h"
#include "engines/director/player/player.h"
#include "engines/director/player/signature.h"
#include "engines/director/player/window_stack.h"

enum {
	TITLE_HEIGHT = 19,
	PALETTE_TITLE_HEIGHT = 11, /* Too low for a title. */
	THIN_BORDER = 1,
	THICK_BORDER = 5,
	BOX_MARGIN = 8,
	TITLE_MARGIN = 6,
	STRIPE_MARGIN = 4,
	GRIP_SIDE = 16,
	SMALLEST_SIDE = 48,
};

enum { HAS_CLOSE_BOX = 1, HAS_ZOOM_BOX = 2, HAS_SIZE_BOX = 4, HAS_SHADOW = 8 };

typedef struct {
	int32_t title_height, border;
	uint32_t parts; /* HAS_ bits. */
} FrameStyle;

/* The numbers of `the windowType` are those of the Mac's window definitions. */
static FrameStyle style_of_type(int32_t type) {
	static const struct {
		int32_t type;
		FrameStyle style;
	} styles[] = {
		{ 1, { 0, THICK_BORDER, 0 } },
		{ 2, { 0, 0, 0 } },
		{ 3, { 0, THIN_BORDER, HAS_SHADOW } },
		{ 4, { TITLE_HEIGHT, THIN_BORDER, HAS_CLOSE_BOX } },
		{ 5, { TITLE_HEIGHT, THICK_BORDER, 0 } },
		{ 8, { TITLE_HEIGHT, THICK_BORDER, HAS_CLOSE_BOX | HAS_ZOOM_BOX | HAS_SIZE_BOX } },
		{ 12, { TITLE_HEIGHT, THIN_BORDER, HAS_CLOSE_BOX | HAS_ZOOM_BOX } },
		{ 16, { TITLE_HEIGHT, THIN_BORDER, HAS_CLOSE_BOX } },
		{ 49, { PALETTE_TITLE_HEIGHT, THIN_BORDER, HAS_CLOSE_BOX } },
	};
	for (size_t i = 0; i < COUNT_OF(styles); i++) {
		if (styles[i].type == type)
			return styles[i].style;
	}
	return (FrameStyle){ TITLE_HEIGHT, THICK_BORDER, HAS_CLOSE_BOX | HAS_SIZE_BOX };
}

static Value setting(Vm *vm, Value list, const char *name) {
	const PropEntry *entry =
	    value_is_prop_list(list)
	        ? prop_list_find(vm, value_as_prop_list(list), value_symbol(atom_of(vm, name)))
	        : NULL;
	return entry ? entry->value : VOID_VALUE;
}

static uint32_t unless_off(Vm *vm, Value list, const char *name, uint32_t part) {
	return value_same(setting(vm, list, name), value_boolean(false)) ? 0 : part;
}

static bool setting_is(Vm *vm, Value list, const char *name, const char *symbol) {
	return value_same(setting(vm, list, name), value_symbol(atom_of(vm, symbol)));
}

/* Scripts change MX 2004's lists in place, so they are read each time. */
static FrameStyle style_of_settings(Vm *vm, Value settings) {
	Value title_bar = setting(vm, settings, "titlebarOptions");
	if (!unless_off(vm, title_bar, "visible", true)) {
		Value appearance = setting(vm, settings, "appearanceOptions");
		return (FrameStyle){ .border =
			                     setting_is(vm, appearance, "border", "none") ? 0 : THIN_BORDER };
	}
	uint32_t parts = unless_off(vm, title_bar, "closeBox", HAS_CLOSE_BOX) |
	                 unless_off(vm, settings, "resizable", HAS_SIZE_BOX);
	if (setting_is(vm, settings, "type", "document"))
		parts |= unless_off(vm, title_bar, "maximizeBox", HAS_ZOOM_BOX);
	return (FrameStyle){ setting_is(vm, settings, "type", "tool") ? PALETTE_TITLE_HEIGHT
		                                                          : TITLE_HEIGHT,
		                 parts & HAS_SIZE_BOX ? THICK_BORDER : THIN_BORDER, parts };
}

static FrameStyle style_of(const Window *window) {
	if (window->context == CONTEXT_STAGE || !window->visible || rect_is_empty(window->rect))
		return (FrameStyle){ 0 };
	FrameStyle style = window->type < 0 && value_is_prop_list(window->settings)
	                       ? style_of_settings(window->player->vm, window->settings)
	                       : style_of_type(window->type);
	return style.title_height > 0 && !window->title_visible ? (FrameStyle){ 0 } : style;
}

/* A part that the window lacks is empty. */
typedef struct {
	Rect content, bounds, shadow, title_bar, close_box, zoom_box, size_box;
} FrameLayout;

static FrameLayout layout_of(const Window *window) {
	FrameStyle style = style_of(window);
	FrameLayout layout = { .content = screen_window_area(window) };
	Rect bounds = rect_inset(layout.content, -style.border, -style.border);
	if (style.title_height > 0) {
		bounds.top = layout.content.top - style.title_height;
		layout.title_bar = rect_at(bounds.left, bounds.top, rect_width(bounds), style.title_height);
	}
	layout.bounds = bounds;
	int32_t side = style.title_height / 2 + 2, top = bounds.top + (style.title_height - side) / 2;
	if (style.parts & HAS_CLOSE_BOX)
		layout.close_box = rect_at(bounds.left + BOX_MARGIN, top, side, side);
	if (style.parts & HAS_ZOOM_BOX)
		layout.zoom_box = rect_at(bounds.right - BOX_MARGIN - side, top, side, side);
	if (style.parts & HAS_SIZE_BOX)
		layout.size_box =
		    rect_at(bounds.right - GRIP_SIDE, bounds.bottom - GRIP_SIDE, GRIP_SIDE, GRIP_SIDE);
	if (style.parts & HAS_SHADOW)
		layout.shadow = rect_offset(bounds, 2, 2);
	return layout;
}

Rect window_frame_bounds(const Window *window) {
	return layout_of(window).bounds;
}

static Caption title_of(const Window *window) {
	return (Caption){ .text = value_is_string(window->title) ? string_bytes(window->title)
		                                                     : (Bytes){ 0 } };
}

/* The kind of press that is being held over its own box. */
static PressKind held_box(const Window *window) {
	const Press *press = &window->player->press;
	return press_is_on_frame(press) && press->window == window->context && press->inside
	           ? press->kind
	           : PRESS_NONE;
}

static void draw_box(const Canvas *canvas, Rect box, bool held) {
	if (rect_is_empty(box))
		return;
	canvas_fill(canvas, rect_inset(box, -1, 0), paint_index(INDEX_WHITE));
	chrome_box(canvas, box);
	if (held)
		canvas_fill(canvas, box, paint_index(INDEX_BLACK));
}

/* The front window's has stripes. */
static void draw_title_bar(const Window *window, const Canvas *whole, const FrameLayout *layout) {
	const Player *player = window->player;
	Rect bar = layout->title_bar;
	Canvas canvas = *whole;
	canvas.clip = rect_intersect(whole->clip, bar);
	chrome_box(&canvas, bar);
	bool is_front = window == screen_front_window(player);
	for (int32_t y = bar.top + STRIPE_MARGIN; is_front && y <= bar.bottom - STRIPE_MARGIN; y += 2)
		canvas_fill(&canvas, (Rect){ bar.left + 2, y, bar.right - 2, y + 1 },
		            paint_index(INDEX_BLACK));
	int32_t width = int_min(chrome_text_width(player, title_of(window)),
	                        rect_width(bar) - 2 * (TITLE_HEIGHT + BOX_MARGIN));
	if (width > 0 && rect_height(bar) == TITLE_HEIGHT) {
		Rect text =
		    rect_at(bar.left + (rect_width(bar) - width) / 2, bar.top + 1, width, TITLE_HEIGHT - 2);
		canvas_fill(&canvas, rect_inset(text, -TITLE_MARGIN, 0), paint_index(INDEX_WHITE));
		chrome_text(player, &canvas, title_of(window), text);
	}
	Rect zoom = layout->zoom_box;
	draw_box(&canvas, layout->close_box, held_box(window) == PRESS_CLOSE_BOX);
	draw_box(&canvas, zoom, held_box(window) == PRESS_ZOOM_BOX);
	chrome_box(&canvas,
	           rect_at(zoom.left, zoom.top, rect_width(zoom) * 2 / 3, rect_height(zoom) * 2 / 3));
}

void window_frame_draw(const Window *window, const Canvas *canvas) {
	FrameLayout layout = layout_of(window);
	if (rect_equal(layout.bounds, layout.content))
		return;
	canvas_fill(canvas, layout.shadow, paint_index(INDEX_BLACK));
	chrome_box(canvas, layout.bounds);
	chrome_box(canvas, layout.size_box);
	canvas_fill(canvas, rect_inset(layout.content, -1, -1), paint_index(INDEX_BLACK));
	if (!rect_is_empty(layout.title_bar))
		draw_title_bar(window, canvas, &layout);
}

uint64_t window_frame_signature(const Window *window) {
	FrameStyle style = style_of(window);
	const uint32_t parts[] = { (uint32_t)style.title_height, (uint32_t)style.border, style.parts,
		                       held_box(window), window->modal };
	uint64_t signature = 0;
	for (size_t i = 0; i < COUNT_OF(parts); i++)
		signature = signature_add(signature, parts[i]);
	return signature_add_bytes(signature, title_of(window).text);
}

/* The border drags it too, as the title bar may lie above the stage. */
static PressKind part_at(const FrameLayout *layout, Point point) {
	return rect_contains(layout->close_box, point)  ? PRESS_CLOSE_BOX
	       : rect_contains(layout->zoom_box, point) ? PRESS_ZOOM_BOX
	       : rect_contains(layout->size_box, point) ? PRESS_SIZE_BOX
	       : !rect_is_empty(layout->title_bar)      ? PRESS_TITLE_BAR
	                                                : PRESS_NONE;
}

/* The press keeps the window's rect, and where the mouse was. */
bool window_frame_press(Window *window, Point point) {
	FrameLayout layout = layout_of(window);
	if (!rect_contains(layout.bounds, point) || rect_contains(layout.content, point))
		return false;
	Press *press = &window->player->press;
	*press = (Press){ .kind = part_at(&layout, point),
		              .window = window->context,
		              .bounds = window->rect,
		              .grab = point,
		              .tracked = point,
		              .inside = true,
		              .click_on = press->click_on };
	return true;
}

static Rect within_limits(Rect rect) {
	return (Rect){ sprite_coordinate(rect.left), sprite_coordinate(rect.top),
		           sprite_coordinate(rect.right), sprite_coordinate(rect.bottom) };
}

/* The part that is held stays on the stage, where it can be reached again. */
void window_frame_follow(Window *window, Point point) {
	Press *press = &window->player->press;
	const Surface *stage = &player_stage(window->player)->surface;
	FrameLayout layout = layout_of(window);
	press->tracked = point;
	press->inside = part_at(&layout, point) == press->kind;
	int32_t across = int_clamp(point.x, 0, stage->width - 1) - press->grab.x;
	int32_t down = int_clamp(point.y, 0, stage->height - 1) - press->grab.y;
	Rect was = press->bounds;
	if (press->kind == PRESS_TITLE_BAR)
		window->rect = within_limits(rect_offset(was, across, down));
	if (press->kind == PRESS_SIZE_BOX)
		window->rect = within_limits(
		    rect_at(was.left, was.top,
		            int_max(rect_width(was) + across, int_min(rect_width(was), SMALLEST_SIDE)),
		            int_max(rect_height(was) + down, int_min(rect_height(was), SMALLEST_SIDE))));
}

void window_frame_zoom(Window *window, bool fills_stage) {
	if (fills_stage != rect_is_empty(window->unzoomed_rect) || window->context == CONTEXT_STAGE)
		return;
	FrameStyle style = style_of(window);
	Rect full = rect_inset(player_stage(window->player)->rect, style.border, style.border);
	full.top += int_max(style.title_height - style.border, 0);
	Rect was = window->rect;
	window->rect = fills_stage ? full : window->unzoomed_rect;
	window->unzoomed_rect = fills_stage ? was : (Rect){ 0 };
}

Step window_frame_release(Window *window, Point point) {
	Press *press = &window->player->press;
	window_frame_follow(window, point);
	PressKind kind = press->kind;
	press->kind = PRESS_NONE;
	if (kind == PRESS_CLOSE_BOX)
		return press->inside ? window_close(window) : STEP_DONE;
	if (kind == PRESS_ZOOM_BOX && press->inside) {
		window_frame_zoom(window, rect_is_empty(window->unzoomed_rect));
		return window_notify(window, "zoomWindow");
	}
	if (kind == PRESS_ZOOM_BOX || rect_equal(window->rect, press->bounds))
		return STEP_DONE;
	window->unzoomed_rect = (Rect){ 0 };
	return window_notify(window, kind == PRESS_TITLE_BAR ? "moveWindow" : "resizeWindow");
}
