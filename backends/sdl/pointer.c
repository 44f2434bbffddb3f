#include "backends/sdl/sdl.h"

enum { ARROW_SCALE = 2 };

static const Color BLACK = 0xff000000, WHITE = 0xffffffff;

/* For the shapes that the desktop would supply. */
static const Cursor ARROW = {
	CURSOR_PICTURE,
	.black = { 0x0000, 0x4000, 0x6000, 0x7000, 0x7800, 0x7c00, 0x7e00, 0x7f00, 0x7f80, 0x7fc0,
	           0x7c00, 0x6c00, 0x4600, 0x0600, 0x0300, 0x0000 },
	.mask = { 0xc000, 0xe000, 0xf000, 0xf800, 0xfc00, 0xfe00, 0xff00, 0xff80, 0xffc0, 0xffe0,
	          0xffe0, 0xfe00, 0xef00, 0xcf00, 0x0780, 0x0380 },
	.hot_spot = { 1, 1 },
};

/* What would invert the screen is black. */
static Color color_at(const Cursor *cursor, int32_t x, int32_t y) {
	if (cursor->shape == CURSOR_COLORS)
		return cursor->colors[y][x];
	unsigned bit = 0x8000U >> x;
	return cursor->black[y] & bit ? BLACK : cursor->mask[y] & bit ? WHITE : 0;
}

static void draw(SdlPointer *pointer, Video *video) {
	const Cursor *wanted = &pointer->drawn.wanted;
	bool is_own = wanted->shape == CURSOR_PICTURE || wanted->shape == CURSOR_COLORS;
	const Cursor *cursor = is_own ? wanted : &ARROW;
	int32_t side = cursor->shape == CURSOR_COLORS ? COLOR_CURSOR_SIDE : CURSOR_SIDE;
	int32_t scale = is_own ? int_max(1, pointer->drawn.scale) : ARROW_SCALE;
	Surface picture = surface_new(side * scale, side * scale, PIXEL_COLOR);
	for (int32_t y = 0; y < picture.height; y++) {
		Color *row = surface_edit_row(&picture, y);
		for (int32_t x = 0; x < picture.width; x++)
			row[x] = color_at(cursor, x / scale, y / scale);
	}
	pointer->hot_spot = (Point){ int_clamp(cursor->hot_spot.x, 0, side - 1) * scale,
		                         int_clamp(cursor->hot_spot.y, 0, side - 1) * scale };
	/* A game that hides the cursor draws its own, or takes no clicks. */
	video->set_panel(video, PANEL_POINTER, wanted->shape == CURSOR_HIDDEN ? NULL : &picture);
	surface_free(&picture);
}

void sdl_pointer_show(SdlPointer *pointer, SdlVideo *video) {
	const SdlCursor *cursor = &video->cursor;
	if (!pointer->is_shown || pointer->drawn.scale != cursor->scale ||
	    !sdl_cursors_equal(&pointer->drawn.wanted, &cursor->wanted)) {
		pointer->drawn = (SdlCursor){ cursor->wanted, .scale = cursor->scale };
		pointer->is_shown = true;
		draw(pointer, &video->video);
		SDL_ShowCursor(SDL_DISABLE);
	}
	Point corner = { (int32_t)pointer->place.x - pointer->hot_spot.x,
		             (int32_t)pointer->place.y - pointer->hot_spot.y };
	if (corner.x != video->pointer_corner.x || corner.y != video->pointer_corner.y)
		video->needs_drawing = true;
	video->pointer_corner = corner;
}

void sdl_pointer_hide(SdlPointer *pointer, SdlVideo *video) {
	if (!pointer->is_shown)
		return;
	pointer->is_shown = false;
	video->video.set_panel(&video->video, PANEL_POINTER, NULL);
	SDL_ShowCursor(video->cursor.wanted.shape != CURSOR_HIDDEN);
}
