#include "backends/sdl/sdl.h"

enum { SCALE_LIMIT = 8 };

/* One bit a pixel, the leftmost in the top bit of a byte. */
static uint8_t *enlarge_bits(const uint16_t rows[CURSOR_SIDE], int scale) {
	int side = CURSOR_SIDE * scale;
	uint8_t *bits = memory_new((size_t)side, (size_t)side / 8);
	for (int y = 0; y < side; y++) {
		for (int x = 0; x < side; x++) {
			if (rows[y / scale] & 0x8000 >> x / scale)
				bits[(y * side + x) / 8] |= (uint8_t)(0x80 >> x % 8);
		}
	}
	return bits;
}

static SDL_Cursor *create_in_color(const Cursor *cursor, int scale) {
	int side = COLOR_CURSOR_SIDE * scale;
	SDL_Surface *picture =
	    SDL_CreateRGBSurfaceWithFormat(0, side, side, 32, SDL_PIXELFORMAT_ARGB8888);
	if (!picture)
		return NULL;
	for (int y = 0; y < COLOR_CURSOR_SIDE; y++) {
		for (int x = 0; x < COLOR_CURSOR_SIDE; x++)
			SDL_FillRect(picture, &(SDL_Rect){ x * scale, y * scale, scale, scale },
			             cursor->colors[y][x]);
	}
	SDL_Cursor *created = SDL_CreateColorCursor(
	    picture, int_clamp(cursor->hot_spot.x, 0, COLOR_CURSOR_SIDE - 1) * scale,
	    int_clamp(cursor->hot_spot.y, 0, COLOR_CURSOR_SIDE - 1) * scale);
	SDL_FreeSurface(picture);
	return created;
}

static SDL_Cursor *create(const Cursor *cursor, int scale) {
	static const SDL_SystemCursor shapes[CURSOR_PICTURE] = {
		[CURSOR_ARROW] = SDL_SYSTEM_CURSOR_ARROW,         [CURSOR_I_BEAM] = SDL_SYSTEM_CURSOR_IBEAM,
		[CURSOR_CROSSHAIR] = SDL_SYSTEM_CURSOR_CROSSHAIR, [CURSOR_WAIT] = SDL_SYSTEM_CURSOR_WAIT,
		[CURSOR_HAND] = SDL_SYSTEM_CURSOR_HAND,
	};
	if (cursor->shape == CURSOR_COLORS)
		return create_in_color(cursor, scale);
	if (cursor->shape != CURSOR_PICTURE)
		return SDL_CreateSystemCursor(shapes[cursor->shape]);
	uint8_t *black = enlarge_bits(cursor->black, scale), *mask = enlarge_bits(cursor->mask, scale);
	SDL_Cursor *created =
	    SDL_CreateCursor(black, mask, CURSOR_SIDE * scale, CURSOR_SIDE * scale,
	                     int_clamp(cursor->hot_spot.x, 0, CURSOR_SIDE - 1) * scale,
	                     int_clamp(cursor->hot_spot.y, 0, CURSOR_SIDE - 1) * scale);
	free(black);
	free(mask);
	return created;
}

bool sdl_cursors_equal(const Cursor *a, const Cursor *b) {
	return a->shape == b->shape && a->hot_spot.x == b->hot_spot.x &&
	       a->hot_spot.y == b->hot_spot.y && memcmp(a->black, b->black, sizeof a->black) == 0 &&
	       memcmp(a->mask, b->mask, sizeof a->mask) == 0 &&
	       memcmp(a->colors, b->colors, sizeof a->colors) == 0;
}

void sdl_cursor_set(SdlCursor *cursor, const Cursor *wanted, int scale) {
	scale = int_min(scale, SCALE_LIMIT);
	if (scale == cursor->scale && sdl_cursors_equal(wanted, &cursor->wanted))
		return;
	SDL_Cursor *created = create(wanted, scale);
	SDL_SetCursor(created);
	SDL_ShowCursor(wanted->shape != CURSOR_HIDDEN);
	sdl_cursor_free(cursor);
	*cursor = (SdlCursor){ *wanted, scale, created };
}

void sdl_cursor_free(SdlCursor *cursor) {
	SDL_FreeCursor(cursor->shown);
	*cursor = (SdlCursor){ 0 };
}
