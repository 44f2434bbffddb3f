#include "engines/director/gfx/builtin_palette.h"

#include "common/memory.h"
#include "engines/director/gfx/color_lookup.h"
#include "engines/director/gfx/palette_tables.h"

enum {
	CUBE_SIDE = 6,
	CUBE_SIZE = CUBE_SIDE * CUBE_SIDE * CUBE_SIDE,
	CUBE_STEP = 0x33,
	GRAY = 0x010101,
	WINDOWS_RESERVED = 10, /* Entries that the system keeps at each end. */
};

static void put_colors(Palette *palette, size_t first, const uint32_t *colors, size_t count) {
	for (size_t i = 0; i < count; i++)
		palette->colors[first + i] = COLOR_BLACK | colors[i];
}

/* From white down to black, blue changing fastest. */
static void put_color_cube(Palette *palette, size_t first) {
	for (uint32_t i = 0; i < CUBE_SIZE; i++) {
		uint32_t steps =
		    (i / CUBE_SIDE / CUBE_SIDE) << 16 | (i / CUBE_SIDE % CUBE_SIDE) << 8 | i % CUBE_SIDE;
		palette->colors[first + i] = COLOR_WHITE - steps * CUBE_STEP;
	}
}

/* The cube without its black, then the levels that it lacks of red, green, blue and grey. */
static void make_mac(Palette *palette) {
	static const uint32_t ramps[] = { 0x010000, 0x000100, 0x000001, GRAY };
	put_color_cube(palette, 0);
	size_t next = CUBE_SIZE - 1;
	for (size_t i = 0; i < COUNT_OF(ramps); i++) {
		for (uint32_t level = 0xee; level > 0; level -= 0x11) {
			if (level % CUBE_STEP != 0)
				palette->colors[next++] = COLOR_BLACK | level * ramps[i];
		}
	}
}

/* The last six colours are darker from Director 5 on. */
static void put_windows_reserved(Palette *palette, uint32_t dark_level) {
	static const uint32_t first[WINDOWS_RESERVED] = {
		0xffffff, 0x00ffff, 0xff00ff, 0x0000ff, 0xffff00,
		0x00ff00, 0xff0000, 0x808080, 0xa0a0a4, 0xfffbf0,
	};
	static const uint32_t light[] = { 0xa4c8f0, 0xc0dcc0, 0xc0c0c0 };
	put_colors(palette, 0, first, COUNT_OF(first));
	size_t next = PALETTE_SIZE - WINDOWS_RESERVED;
	put_colors(palette, next, light, COUNT_OF(light));
	next += COUNT_OF(light);
	for (size_t i = 1; next < INDEX_BLACK; i++)
		palette->colors[next++] = COLOR_BLACK | (first[i] & GRAY) * dark_level;
}

/* The Mac's palette, rearranged around the colours that Windows reserves. */
static void make_windows(Palette *palette, uint32_t dark_level) {
	static const uint32_t after_reserved[] = {
		0x333333, 0x996600, 0x336633, 0x003399, 0xcc00ff, 0x880000, 0xffcc66, 0xff99cc, 0xdddddd,
	};
	static const uint32_t before_reserved[] = {
		0x222230, 0xff9999, 0xffccff, 0x99d4ff, 0x99d499, 0xffff99, 0xf0f0f0,
	};
	static const uint32_t dropped[] = { 0xbb0000, 0x00bb00, 0x0000bb };
	/* Colours that the first list repeats were nudged, so that every entry is different. */
	static const struct {
		uint8_t index;
		uint32_t color;
	} nudged[] = {
		{ 66, 0xd408ff },  { 95, 0xa16600 },  { 166, 0x336e33 },
		{ 172, 0x33333b }, { 204, 0x0033a1 }, { 215, 0x900000 },
	};
	enum { FIRST_MAC_ENTRY_KEPT = 17, BEFORE_RESERVED = 239 };

	Palette mac;
	make_mac(&mac);
	put_windows_reserved(palette, dark_level);
	put_colors(palette, WINDOWS_RESERVED, after_reserved, COUNT_OF(after_reserved));
	size_t next = WINDOWS_RESERVED + COUNT_OF(after_reserved);
	for (size_t i = FIRST_MAC_ENTRY_KEPT; next < BEFORE_RESERVED; i++) {
		bool kept = true;
		for (size_t k = 0; k < WINDOWS_RESERVED; k++)
			kept = kept && mac.colors[i] != palette->colors[k];
		for (size_t k = 0; k < COUNT_OF(dropped); k++)
			kept = kept && mac.colors[i] != (COLOR_BLACK | dropped[k]);
		if (kept)
			palette->colors[next++] = mac.colors[i];
	}
	put_colors(palette, BEFORE_RESERVED, before_reserved, COUNT_OF(before_reserved));
	for (size_t i = 0; i < COUNT_OF(nudged); i++)
		put_colors(palette, nudged[i].index, &nudged[i].color, 1);
}

static void make_web(Palette *palette) {
	put_windows_reserved(palette, 0x80);
	put_color_cube(palette, WINDOWS_RESERVED);
	/* Of the entries that are left over, only the last is not black. Junkbot's buttons use it. */
	palette->colors[PALETTE_SIZE - WINDOWS_RESERVED - 1] = COLOR_BLACK | 0xdd * GRAY;
}

static void make_grayscale(Palette *palette) {
	for (uint32_t i = 0; i < PALETTE_SIZE; i++)
		palette->colors[i] = COLOR_WHITE - i * GRAY;
}

/* One channel's level on a circle of hues, 0 being where it stands alone. */
static uint8_t hue_level(int32_t hue) {
	enum { SIXTH = 40, CIRCLE = 6 * SIXTH };
	hue %= CIRCLE;
	int32_t distance = int_min(hue, CIRCLE - hue);
	return (uint8_t)(int_clamp(2 * SIXTH - distance, 0, SIXTH) * 255 / SIXTH);
}

/* A circle of hues from blue through red and green, then sixteen greys. */
static void make_rainbow(Palette *palette) {
	enum { HUES = 240, PURE_BLUE = 17 };
	for (int32_t i = 1; i < HUES; i++) {
		int32_t hue = i - PURE_BLUE + HUES;
		palette->colors[i] =
		    color_rgb(hue_level(hue + HUES * 2 / 3), hue_level(hue + HUES / 3), hue_level(hue));
	}
	/* The hues before blue lie a part of a step off the circle. */
	for (int32_t i = 1; i <= PURE_BLUE; i++)
		palette->colors[i] = color_rgb(0, (uint8_t)(((PURE_BLUE - i) * 51 + 31) / 8), 0xff);
	for (uint32_t i = HUES; i < PALETTE_SIZE; i++)
		palette->colors[i] = COLOR_BLACK | (INDEX_BLACK - i) * 0x10 * GRAY;
	palette->colors[INDEX_WHITE] = COLOR_WHITE;
}

static void make_windows_4(Palette *palette) {
	make_windows(palette, 0xbf);
}

static void make_windows_5(Palette *palette) {
	make_windows(palette, 0x80);
	palette->colors[PALETTE_SIZE - WINDOWS_RESERVED] = color_rgb(0xa6, 0xc8, 0xf0);
}

/* With neither a rule nor a table, a palette has only its sixteen colours. */
typedef struct {
	BuiltinPalette number;
	SmallPalette small;
	void (*make)(Palette *palette);
	const uint32_t *table;
} Recipe;

static const Recipe recipes[] = {
	{ BUILTIN_PALETTE_SYSTEM_MAC, SMALL_PALETTE_MAC, make_mac, NULL },
	{ BUILTIN_PALETTE_RAINBOW, SMALL_PALETTE_RAINBOW, make_rainbow, NULL },
	{ BUILTIN_PALETTE_GRAYSCALE, SMALL_PALETTE_GRAYSCALE, make_grayscale, NULL },
	{ BUILTIN_PALETTE_PASTELS, SMALL_PALETTE_PASTELS, NULL, palette_table_pastels },
	{ BUILTIN_PALETTE_VIVID, SMALL_PALETTE_VIVID, NULL, palette_table_vivid },
	{ BUILTIN_PALETTE_NTSC, SMALL_PALETTE_NTSC, NULL, palette_table_ntsc },
	{ BUILTIN_PALETTE_METALLIC, SMALL_PALETTE_MAC, NULL, palette_table_metallic },
	{ BUILTIN_PALETTE_WEB_216, SMALL_PALETTE_VGA, make_web, NULL },
	{ BUILTIN_PALETTE_VGA, SMALL_PALETTE_VGA, NULL, NULL },
	{ BUILTIN_PALETTE_SYSTEM_WINDOWS_4, SMALL_PALETTE_WINDOWS, make_windows_4, NULL },
	{ BUILTIN_PALETTE_SYSTEM_WINDOWS, SMALL_PALETTE_VGA, make_windows_5, NULL },
};

static void follow_recipe(const Recipe *recipe, int32_t depth, Palette *out) {
	static const uint32_t grays[] = { 0xffffff, 0xacacac, 0x555555 };
	for (size_t i = 0; i < PALETTE_SIZE; i++)
		out->colors[i] = COLOR_BLACK;
	if (depth == 2)
		put_colors(out, 0, grays, COUNT_OF(grays));
	else if (depth != 4 && recipe->make)
		recipe->make(out);
	else if (depth != 4 && recipe->table)
		put_colors(out, 0, recipe->table, PALETTE_SIZE);
	else
		put_colors(out, 0, palette_tables_4_bit[recipe->small], SMALL_PALETTE_SIZE);
}

bool builtin_palette(int32_t number, int32_t depth, Palette *out) {
	for (size_t i = 0; i < COUNT_OF(recipes); i++) {
		if (recipes[i].number == number) {
			follow_recipe(&recipes[i], depth, out);
			return true;
		}
	}
	return false;
}
