#include "engines/director/gfx/color_lookup.h"

#include <stdlib.h>

#include "common/memory.h"

enum {
	AXES = 3, /* Blue, green, red: the order in which boxes grow. */
	LEVELS = 1 << SPAN_CUBE_BITS,
	MEMO_BITS = 10,
	REMAP_COUNT = 8,
};

typedef struct {
	Palette from;
	uint8_t indices[PALETTE_SIZE];
} Remap;

struct ColorLookup {
	const SpanKernels *kernels;
	Palette palette;
	bool exact, has_cells;
	uint8_t cells[SPAN_CUBE_CELLS]; /* The inverse table. */
	struct {
		Color color; /* 0 while unused; any other is opaque. */
		uint8_t index;
	} memo[1 << MEMO_BITS];
	Remap remaps[REMAP_COUNT]; /* The latest, in a ring. */
	size_t remaps_made;
};

/* The cells that one palette entry has reached. Index 0 is the low side and 1 the high one. */
typedef struct {
	int32_t side[AXES][2];
	bool stopped[AXES][2];
} Box;

typedef struct {
	Box boxes[PALETTE_SIZE];
	bool claimed[SPAN_CUBE_CELLS];
	uint8_t *cells;
} Growth;

ColorLookup *color_lookup_new(const Palette *palette) {
	ColorLookup *lookup = memory_new(1, sizeof *lookup);
	lookup->kernels = span_kernels();
	lookup->palette = *palette;
	return lookup;
}

ColorLookup *color_lookup_new_exact(const Palette *palette) {
	ColorLookup *lookup = color_lookup_new(palette);
	lookup->exact = true;
	return lookup;
}

void color_lookup_free(ColorLookup *lookup) {
	free(lookup);
}

void color_lookup_set_palette(ColorLookup *lookup, const Palette *palette) {
	if (memcmp(&lookup->palette, palette, sizeof *palette) == 0)
		return;
	lookup->palette = *palette;
	lookup->has_cells = false;
	lookup->remaps_made = 0;
	memset(lookup->memo, 0, sizeof lookup->memo);
}

const Palette *color_lookup_palette(const ColorLookup *lookup) {
	return &lookup->palette;
}

const SpanKernels *color_lookup_kernels(const ColorLookup *lookup) {
	return lookup->kernels;
}

void color_lookup_set_kernels(ColorLookup *lookup, const SpanKernels *kernels) {
	lookup->kernels = kernels;
}

static int32_t squared_distance(Color a, Color b) {
	int32_t red = color_red(a) - color_red(b), green = color_green(a) - color_green(b),
	        blue = color_blue(a) - color_blue(b);
	return red * red + green * green + blue * blue;
}

/* The last entry wins a tie, because inks know black by its index and palettes repeat it. */
static uint8_t search_nearest(const Palette *palette, Color color) {
	size_t best = INDEX_BLACK;
	int32_t least = squared_distance(color, palette->colors[best]);
	for (size_t i = 0; i < INDEX_BLACK; i++) {
		int32_t distance = squared_distance(color, palette->colors[i]);
		if (distance < least) {
			least = distance;
			best = i;
		}
	}
	return (uint8_t)best;
}

uint8_t color_lookup_nearest(ColorLookup *lookup, Color color) {
	color |= COLOR_BLACK;
	uint32_t slot = color * 0x9e3779b1U >> (32 - MEMO_BITS);
	if (lookup->memo[slot].color != color) {
		lookup->memo[slot].color = color;
		lookup->memo[slot].index = search_nearest(&lookup->palette, color);
	}
	return lookup->memo[slot].index;
}

const uint8_t *color_lookup_remap(ColorLookup *lookup, const Palette *from) {
	for (size_t i = 0; i < REMAP_COUNT && i < lookup->remaps_made; i++) {
		if (memcmp(&lookup->remaps[i].from, from, sizeof *from) == 0)
			return lookup->remaps[i].indices;
	}
	Remap *remap = &lookup->remaps[lookup->remaps_made++ % REMAP_COUNT];
	remap->from = *from;
	for (size_t i = 0; i < PALETTE_SIZE; i++)
		remap->indices[i] = color_lookup_nearest(lookup, from->colors[i]);
	return remap->indices;
}

static inline int32_t cell_at(int32_t blue, int32_t green, int32_t red) {
	return (red * LEVELS + green) * LEVELS + blue;
}

/* Gives `index` the cells of the box that are still free; false where there were none. */
static bool claim(Growth *growth, const Box *box, uint8_t index) {
	bool gained = false;
	for (int32_t red = box->side[2][0]; red <= box->side[2][1]; red++) {
		for (int32_t green = box->side[1][0]; green <= box->side[1][1]; green++) {
			for (int32_t blue = box->side[0][0]; blue <= box->side[0][1]; blue++) {
				int32_t cell = cell_at(blue, green, red);
				if (!growth->claimed[cell]) {
					growth->claimed[cell] = gained = true;
					growth->cells[cell] = index;
				}
			}
		}
	}
	return gained;
}

/* A side that gains nothing stays where it has moved to, and never moves again. */
static bool push_side(Growth *growth, uint8_t index, size_t axis, size_t end) {
	Box *box = &growth->boxes[index];
	int32_t level = box->side[axis][end] + (end ? 1 : -1);
	if (box->stopped[axis][end] || level < 0 || level >= LEVELS)
		return false;
	box->side[axis][end] = level;
	Box face = *box;
	face.side[axis][!end] = level;
	bool gained = claim(growth, &face, index);
	box->stopped[axis][end] = !gained;
	return gained;
}

static bool grow_boxes(Growth *growth) {
	bool gained = false;
	for (size_t index = 0; index < PALETTE_SIZE; index++) {
		for (size_t axis = 0; axis < AXES; axis++) {
			gained |= push_side(growth, (uint8_t)index, axis, 0);
			gained |= push_side(growth, (uint8_t)index, axis, 1);
		}
	}
	return gained;
}

/* Every detail here is needed to match the original's screenshot of INK8COL. */
static void build_cells(ColorLookup *lookup) {
	Growth *growth = memory_new(1, sizeof *growth);
	growth->cells = lookup->cells;
	for (size_t index = 0; index < PALETTE_SIZE; index++) {
		Box *box = &growth->boxes[index];
		for (size_t axis = 0; axis < AXES; axis++) {
			box->side[axis][0] = box->side[axis][1] =
			    (int32_t)(span_cube_cell(lookup->palette.colors[index]) >> SPAN_CUBE_BITS * axis) %
			    LEVELS;
		}
		claim(growth, box, (uint8_t)index);
	}
	while (grow_boxes(growth)) {
	}
	/* With some palettes every box stops short of a few cells. */
	for (uint32_t cell = 0; cell < SPAN_CUBE_CELLS; cell++) {
		uint32_t levels =
		    (cell / LEVELS / LEVELS) << 16 | (cell / LEVELS % LEVELS) << 8 | cell % LEVELS;
		if (!growth->claimed[cell])
			lookup->cells[cell] = search_nearest(&lookup->palette, levels << (8 - SPAN_CUBE_BITS));
	}
	free(growth);
	lookup->has_cells = true;
}

void color_lookup_span(ColorLookup *lookup, const Color *colors, uint8_t *indices, size_t count) {
	if (lookup->exact) {
		for (size_t i = 0; i < count; i++)
			indices[i] = color_lookup_nearest(lookup, colors[i]);
		return;
	}
	if (!lookup->has_cells)
		build_cells(lookup);
	lookup->kernels->look_up_cube(indices, colors, lookup->cells, count);
}
