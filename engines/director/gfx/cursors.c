#include "engines/director/gfx/cursors.h"

#include "common/memory.h"
#include "engines/director/gfx/color_lookup.h"
#include "engines/director/gfx/pixels.h"

enum { MIDDLE = CURSOR_SIDE / 2, LEFT_BIT = 1 << (CURSOR_SIDE - 1) };

/* Outlines for the cursors that hosts lack. White is added around them. */
/* clang-format off */
static const uint16_t crossbar[CURSOR_SIDE] = {
	0, 0, 0x03c0, 0x0240, 0x0240, 0x0240, 0x3e7c, 0x2004,
	0x2004, 0x3e7c, 0x0240, 0x0240, 0x0240, 0x03c0,
};
static const uint16_t up_and_down[CURSOR_SIDE] = {
	0, 0x0080, 0x01c0, 0x03e0, 0x07f0, 0x0080, 0x0080, 0x0080,
	0x0080, 0x0080, 0x0080, 0x07f0, 0x03e0, 0x01c0, 0x0080,
};
static const uint16_t left_and_right[CURSOR_SIDE] = {
	0, 0, 0, 0, 0, 0x0810, 0x1818, 0x381c, 0x7ffe, 0x381c, 0x1818, 0x0810,
};
static const uint16_t four_ways[CURSOR_SIDE] = {
	0, 0, 0x0080, 0x01c0, 0x03e0, 0x0080, 0x0888, 0x188c,
	0x3ffe, 0x188c, 0x0888, 0x0080, 0x03e0, 0x01c0, 0x0080,
};
static const uint16_t mouse_up[CURSOR_SIDE] = {
	0, 0x0ff0, 0x1008, 0x17e8, 0x1428, 0x1428, 0x17e8, 0x1008,
	0x1008, 0x1008, 0x1008, 0x1008, 0x1008, 0x1008, 0x0ff0,
};
static const uint16_t mouse_down[CURSOR_SIDE] = {
	0, 0x0ff0, 0x1008, 0x17e8, 0x17e8, 0x17e8, 0x17e8, 0x1008,
	0x1008, 0x1008, 0x1008, 0x1008, 0x1008, 0x1008, 0x0ff0,
};
/* clang-format on */

/* The authoring tools' cursors (pencil, lasso and so on) get the nearest that a host has. */
static const struct {
	int16_t first, last;
	CursorShape shape;
	const uint16_t *outline;
} builtins[] = {
	{ -1, 0, CURSOR_ARROW, NULL },
	{ 1, 1, CURSOR_I_BEAM, NULL },
	{ 2, 2, CURSOR_CROSSHAIR, NULL },
	{ 3, 3, CURSOR_PICTURE, crossbar },
	{ 4, 4, CURSOR_WAIT, NULL },
	{ 5, 5, CURSOR_PICTURE, four_ways },
	{ 6, 6, CURSOR_PICTURE, up_and_down },
	{ 200, 200, CURSOR_HIDDEN, NULL },
	{ 254, 254, CURSOR_ARROW, NULL },
	{ 256, 259, CURSOR_CROSSHAIR, NULL },
	{ 260, 260, CURSOR_HAND, NULL },
	{ 261, 272, CURSOR_CROSSHAIR, NULL },
	{ 280, 280, CURSOR_HAND, NULL },
	{ 281, 281, CURSOR_CROSSHAIR, NULL },
	{ 282, 282, CURSOR_PICTURE, mouse_up },
	{ 283, 283, CURSOR_PICTURE, mouse_down },
	{ 284, 284, CURSOR_PICTURE, up_and_down },
	{ 285, 285, CURSOR_PICTURE, left_and_right },
	{ 286, 286, CURSOR_PICTURE, four_ways },
	{ 290, 292, CURSOR_HAND, NULL },
	{ 293, 293, CURSOR_ARROW, NULL },
	{ 294, 295, CURSOR_CROSSHAIR, NULL },
	{ 296, 296, CURSOR_PICTURE, left_and_right },
	{ 297, 297, CURSOR_PICTURE, up_and_down },
	{ 298, 299, CURSOR_PICTURE, four_ways },
	{ 300, 306, CURSOR_CROSSHAIR, NULL },
};

/* A row from its first set bit to its last. */
static uint32_t solid_row(uint32_t row) {
	uint32_t rightwards = row;
	for (int shift = 1; shift < CURSOR_SIDE; shift *= 2)
		rightwards |= rightwards >> shift;
	return rightwards & (row | -row);
}

static void trace_outline(Cursor *cursor, const uint16_t *outline) {
	cursor->hot_spot = (Point){ MIDDLE, MIDDLE };
	for (int32_t y = 0; y < CURSOR_SIDE; y++) {
		uint32_t near =
		    outline[int_max(y - 1, 0)] | outline[y] | outline[int_min(y + 1, CURSOR_SIDE - 1)];
		cursor->black[y] = outline[y];
		cursor->mask[y] = (uint16_t)solid_row(near | near << 1 | near >> 1);
	}
}

bool cursor_from_number(int32_t number, Cursor *out) {
	*out = (Cursor){ .shape = CURSOR_ARROW };
	for (size_t i = 0; i < COUNT_OF(builtins); i++) {
		if (number < builtins[i].first || number > builtins[i].last)
			continue;
		out->shape = builtins[i].shape;
		if (builtins[i].outline)
			trace_outline(out, builtins[i].outline);
		return true;
	}
	return false;
}

/* A bit for each pixel that is not white. */
static uint16_t row_bits(const Surface *surface, int32_t y) {
	if (y >= surface->height || surface->width == 0)
		return 0;
	uint32_t white = surface->format == PIXEL_COLOR ? COLOR_WHITE : INDEX_WHITE, bits = 0;
	for (int32_t x = 0; x < int_min(surface->width, CURSOR_SIDE); x++) {
		if (pixels_get(surface, (Point){ x, y }) != white)
			bits |= (uint32_t)LEFT_BIT >> x;
	}
	return (uint16_t)bits;
}

Cursor cursor_from_picture(const Surface *picture, const Surface *mask, Point hot_spot) {
	bool inside = rect_contains((Rect){ 0, 0, CURSOR_SIDE, CURSOR_SIDE }, hot_spot);
	Cursor cursor = { .shape = CURSOR_PICTURE,
		              .hot_spot = inside ? hot_spot : (Point){ MIDDLE, MIDDLE } };
	for (int32_t y = 0; y < CURSOR_SIDE; y++) {
		cursor.black[y] = row_bits(picture, y);
		cursor.mask[y] = row_bits(mask ? mask : picture, y);
	}
	return cursor;
}

Cursor cursor_from_colors(const Surface *picture, const Palette *palette, int32_t side,
                          bool masks_white) {
	Cursor cursor = { .shape = CURSOR_COLORS };
	int32_t span = int_max(side, int_max(picture->width, picture->height));
	for (int32_t y = 0; y < side && y * span / side < picture->height; y++) {
		for (int32_t x = 0; x < side && x * span / side < picture->width; x++) {
			Color *color = &cursor.colors[y][x];
			surface_to_colors(picture, palette, rect_at(x * span / side, y * span / side, 1, 1),
			                  color, 1);
			*color |= COLOR_BLACK;
			if (masks_white && *color == COLOR_WHITE)
				*color = 0;
		}
	}
	return cursor;
}
