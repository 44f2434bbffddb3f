#include "engines/director/gfx/pattern.h"

#include "common/span.h"
#include "engines/director/gfx/color_lookup.h"

enum { PATTERN_SIDE = 8, TILE_SIDE = 16, TILE_SHADES = 4 };

/* The top row is the highest byte, and a row's left pixel its highest bit. */
/* clang-format off */
static const uint64_t patterns[PATTERN_FIRST_TILE - PATTERN_SOLID] = {
	0xffffffffffffffff, 0xddff77ffddff77ff, 0xdd77dd77dd77dd77, 0xeeddbb77eeddbb77,
	0xffaaffaaffaaffaa, 0xaa55aa55aa55aa55, 0x5555555555555555, 0x1122448811224488,
	0xaa00aa00aa00aa00, 0x8822882288228822, 0x0022008800220088, 0x1020408001020408,
	0x8000000008000000, 0x0020000000000000, 0x0000000000000000, 0x8888888888888888,
	0x58df00dfdf585858, 0xb1360660631b1881, 0x08ff010101ff0808, 0x00ff000000ff0000,
	0x808080ff80808080, 0x8010024004200900, 0x8001824438102040, 0xff00ff00ff00ff00,
	0x22ff222222ff2222, 0x0008142a552a1408, 0x81aa140808aa4180, 0x3e1d88d1e3c5885c,
	0xaa00800088008000, 0x0011824428110055, 0x7c101028c7010182, 0xee31f1f1ee131f1f,
	0x0040201000010204, 0x000040a000040a00, 0x2060900906814020, 0x007f435f5f5f7f7f,
	0x010245aaff204080, 0x00440a1111115124, 0x0f0f0f0ff0f0f0f0, 0xf8fcfafcfa542a00,
	0x42c33c3c3c3cc342, 0x10387cfe7d3a1408, 0x0103070f1f3f7fff, 0xcccccccccccccccc,
	0xffff0000ffff0000, 0xbbddae77eeddab77, 0x8040402020180601, 0x0182442810284482,
	0xc0c0c0c0c0c0ffff, 0xe0e0e0e0e0ffffff, 0x1f1f1f1f1f000000, 0xc3870f1e3c78f0e1,
	0xf0f00f0f0ff0f0f0, 0xffffe7c381183c7e, 0x1f8fc7e3c78f1f3e, 0xff2affc8ff65ff9d,
};
/* clang-format on */

typedef enum { MOTIF_DIAGONAL, MOTIF_BEVEL, MOTIF_CHECKS, MOTIF_SPECKLE } Motif;

/* The original's tiles are artwork. These stand in for them, in their colours and manner. */
static const struct {
	Motif motif;
	uint8_t shades[TILE_SHADES]; /* From light to dark. */
} tiles[PATTERN_TILE_COUNT] = {
	{ MOTIF_DIAGONAL, { 199, 205, 206, 207 } }, { MOTIF_DIAGONAL, { 216, 218, 220, 222 } },
	{ MOTIF_BEVEL, { 246, 249, 249, 252 } },    { MOTIF_CHECKS, { 245, 43, 87, 250 } },
	{ MOTIF_BEVEL, { 251, 253, 253, 255 } },    { MOTIF_SPECKLE, { 11, 11, 47, 53 } },
	{ MOTIF_SPECKLE, { 0, 0, 245, 246 } },      { MOTIF_SPECKLE, { 250, 252, 253, 254 } },
};

static uint32_t motif_shade(Motif motif, uint32_t x, uint32_t y) {
	enum { EDGE = 2, HALF = TILE_SIDE / 2 };
	uint32_t noise = (x * 0x9e3779b1U ^ y * 0x85ebca6bU) * 0xc2b2ae35U >> 30;
	switch (motif) {
	case MOTIF_DIAGONAL:
		return (TILE_SIDE - 1 - x + y) * TILE_SHADES / (2 * TILE_SIDE);
	case MOTIF_BEVEL:
		if (x < EDGE || y < EDGE)
			return 0;
		return x >= TILE_SIDE - EDGE || y >= TILE_SIDE - EDGE ? TILE_SHADES - 1 : 1;
	case MOTIF_CHECKS:
		return (x < HALF || y < HALF ? 0 : 2) + noise % 2;
	default:
		return noise;
	}
}

static uint8_t pattern_pixel(int32_t number, uint32_t x, uint32_t y) {
	if (pattern_is_tile(number)) {
		int32_t tile = number - PATTERN_FIRST_TILE;
		return tiles[tile].shades[motif_shade(tiles[tile].motif, x, y)];
	}
	bool known = number >= PATTERN_SOLID && number < PATTERN_FIRST_TILE;
	uint64_t bits = patterns[known ? number - PATTERN_SOLID : 0];
	return bits << (y * PATTERN_SIDE + x) >> 63 ? INDEX_BLACK : INDEX_WHITE;
}

Surface pattern_new(int32_t number) {
	int32_t side = pattern_is_tile(number) ? TILE_SIDE : PATTERN_SIDE;
	Surface pattern = surface_new(side, side, PIXEL_INDEXED);
	for (int32_t y = 0; y < side; y++) {
		uint8_t *row = surface_edit_row(&pattern, y);
		for (int32_t x = 0; x < side; x++)
			row[x] = pattern_pixel(number, (uint32_t)x, (uint32_t)y);
	}
	return pattern;
}

Surface pattern_spread(const Surface *source, Rect repeat, Rect area) {
	Surface spread = surface_new(rect_width(area), rect_height(area), source->format);
	size_t pixel_size = span_pixel_size(source->format);
	for (int32_t y = 0; y < spread.height; y++) {
		uint8_t *to = surface_edit_row(&spread, y);
		if (y >= rect_height(repeat)) {
			memcpy(to, surface_row(&spread, y - rect_height(repeat)), surface_pitch(&spread));
			continue;
		}
		const uint8_t *from =
		    surface_row(source, repeat.top + (area.top + y) % rect_height(repeat));
		for (int32_t x = 0; x < spread.width; x++) {
			int32_t column = repeat.left + (area.left + x) % rect_width(repeat);
			memcpy(to + (size_t)x * pixel_size, from + (size_t)column * pixel_size, pixel_size);
		}
	}
	return spread;
}
