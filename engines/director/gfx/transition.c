#include "engines/director/gfx/transition.h"

#include "common/span.h"
#include "engines/director/gfx/pixels.h"

typedef enum {
	STYLE_CUT,
	/* These slide a picture along the direction. */
	STYLE_COVER,
	STYLE_PUSH,
	STYLE_REVEAL,
	/* In these each pixel stays in its place, and has its moment to change. */
	STYLE_WIPE,
	STYLE_CENTER_OUT,
	STYLE_EDGES_IN,
	STYLE_BLINDS,
	STYLE_CHECKERBOARD,
	STYLE_STRIPS_ACROSS, /* Upright strips that grow along y, each after its neighbour along x. */
	STYLE_STRIPS_DOWN,   /* The same with x and y exchanged. */
	STYLE_RANDOM,        /* Cells as long as the area where the direction is 0. */
	STYLE_BOXES,
	STYLE_PATTERNS,
} Style;

typedef struct {
	Style style;
	int8_t x, y;
} Motion;

static const Motion motions[TRANSITION_TYPE_COUNT + 1] = {
	[1] = { STYLE_WIPE, 1, 0 },
	[2] = { STYLE_WIPE, -1, 0 },
	[3] = { STYLE_WIPE, 0, 1 },
	[4] = { STYLE_WIPE, 0, -1 },
	[5] = { STYLE_CENTER_OUT, 1, 0 },
	[6] = { STYLE_EDGES_IN, 1, 0 },
	[7] = { STYLE_CENTER_OUT, 0, 1 },
	[8] = { STYLE_EDGES_IN, 0, 1 },
	[9] = { STYLE_CENTER_OUT, 1, 1 },
	[10] = { STYLE_EDGES_IN, 1, 1 },
	[11] = { STYLE_PUSH, -1, 0 },
	[12] = { STYLE_PUSH, 1, 0 },
	[13] = { STYLE_PUSH, 0, 1 },
	[14] = { STYLE_PUSH, 0, -1 },
	[15] = { STYLE_REVEAL, 0, -1 },
	[16] = { STYLE_REVEAL, 1, -1 },
	[17] = { STYLE_REVEAL, 1, 0 },
	[18] = { STYLE_REVEAL, 1, 1 },
	[19] = { STYLE_REVEAL, 0, 1 },
	[20] = { STYLE_REVEAL, -1, 1 },
	[21] = { STYLE_REVEAL, -1, 0 },
	[22] = { STYLE_REVEAL, -1, -1 },
	[23] = { STYLE_RANDOM, 1, 1 },
	[24] = { STYLE_BOXES, 1, 0 },
	[25] = { STYLE_BOXES, 1, 1 },
	[26] = { STYLE_PATTERNS, 1, 1 },
	[27] = { STYLE_RANDOM, 0, 1 },
	[28] = { STYLE_RANDOM, 1, 0 },
	[29] = { STYLE_COVER, 0, 1 },
	[30] = { STYLE_COVER, -1, 1 },
	[31] = { STYLE_COVER, 1, 1 },
	[32] = { STYLE_COVER, -1, 0 },
	[33] = { STYLE_COVER, 1, 0 },
	[34] = { STYLE_COVER, 0, -1 },
	[35] = { STYLE_COVER, -1, -1 },
	[36] = { STYLE_COVER, 1, -1 },
	[37] = { STYLE_BLINDS, 0, 1 },
	[38] = { STYLE_CHECKERBOARD, 0, 1 },
	[39] = { STYLE_STRIPS_ACROSS, -1, -1 },
	[40] = { STYLE_STRIPS_ACROSS, 1, -1 },
	[41] = { STYLE_STRIPS_DOWN, 1, 1 },
	[42] = { STYLE_STRIPS_DOWN, 1, -1 },
	[43] = { STYLE_STRIPS_DOWN, -1, 1 },
	[44] = { STYLE_STRIPS_DOWN, -1, -1 },
	[45] = { STYLE_STRIPS_ACROSS, -1, 1 },
	[46] = { STYLE_STRIPS_ACROSS, 1, 1 },
	[47] = { STYLE_CENTER_OUT, 1, 1 },
	[48] = { STYLE_EDGES_IN, 1, 1 },
	[49] = { STYLE_BLINDS, 1, 0 },
	[50] = { STYLE_RANDOM, 1, 1 },
	[51] = { STYLE_RANDOM, 1, 1 },
	[52] = { STYLE_RANDOM, 1, 1 },
};

enum {
	BLIND_COUNT = 12,
	STRIP_COUNT = 16,
	CHECKER_COUNT = 16,
	LAST_MOMENT = TRANSITION_COMPLETE - 1
};

typedef struct {
	Motion motion;
	int32_t chunk;
	Point size;
} Layout;

/* How far along `length` a place is, in whole chunks, going with `direction`. */
static int32_t along(int32_t place, int32_t length, int32_t direction, int32_t chunk) {
	int32_t distance = direction < 0 ? length - 1 - place : place;
	return direction == 0
	           ? 0
	           : (int32_t)((int64_t)(distance / chunk * chunk) * TRANSITION_COMPLETE / length);
}

static int32_t from_center(int32_t place, int32_t length, int32_t direction, int32_t chunk) {
	int32_t half = (length + 1) / 2;
	return along(place < half ? half - 1 - place : place - length / 2, half, direction, chunk);
}

static int32_t in_band(int32_t place, int32_t band, int32_t direction, int32_t chunk) {
	return along(place % band, band, direction, chunk);
}

/* The same cells change in the same order every time, as in the original. */
static int32_t scattered(int32_t column, int32_t row) {
	uint32_t bits = (uint32_t)column * 0x9E3779B1U + (uint32_t)row * 0x85EBCA77U;
	bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
	return (int32_t)((bits ^ bits >> 13) * 0x297A2D39U >> 16);
}

/* An ordered dither of 8 by 8. */
static int32_t patterned(int32_t x, int32_t y) {
	enum { BITS = 3 };
	int32_t rank = 0;
	for (int bit = 0; bit < BITS; bit++)
		rank = rank << 2 | ((x ^ y) >> bit & 1) << 1 | (y >> bit & 1);
	return rank * (TRANSITION_COMPLETE >> 2 * BITS);
}

static int32_t in_strips(int32_t across, int32_t breadth, int32_t order, int32_t growth) {
	int32_t strip = (breadth + STRIP_COUNT - 1) / STRIP_COUNT;
	return (along(across, breadth, order, strip) + growth) / 2;
}

/* The progress after which the pixel shows the new picture. */
static int32_t moment_of(const Layout *layout, int32_t x, int32_t y) {
	Motion motion = layout->motion;
	int32_t width = layout->size.x, height = layout->size.y, chunk = layout->chunk;
	switch (motion.style) {
	case STYLE_WIPE:
		return along(x, width, motion.x, chunk) + along(y, height, motion.y, chunk);
	case STYLE_CENTER_OUT:
	case STYLE_EDGES_IN: {
		int32_t moment = int_max(from_center(x, width, motion.x, chunk),
		                         from_center(y, height, motion.y, chunk));
		return motion.style == STYLE_CENTER_OUT ? moment : LAST_MOMENT - moment;
	}
	case STYLE_BLINDS:
		return in_band(x, (width + BLIND_COUNT - 1) / BLIND_COUNT, motion.x, chunk) +
		       in_band(y, (height + BLIND_COUNT - 1) / BLIND_COUNT, motion.y, chunk);
	case STYLE_CHECKERBOARD: {
		int32_t side = (int_max(width, height) + CHECKER_COUNT - 1) / CHECKER_COUNT;
		return in_band(y + x / side % 2 * side, 2 * side, motion.y, chunk);
	}
	case STYLE_STRIPS_ACROSS:
		return in_strips(x, width, motion.x, along(y, height, motion.y, chunk));
	case STYLE_STRIPS_DOWN:
		return in_strips(y, height, motion.y, along(x, width, motion.x, chunk));
	case STYLE_RANDOM:
		return scattered(motion.x * x / chunk, motion.y * y / chunk);
	case STYLE_BOXES: /* Squares, or else rectangles of the area's shape. */
		return scattered(x / (motion.y ? chunk : int_max(chunk * width / height, 1)), y / chunk);
	default:
		return patterned(x, y);
	}
}

static void keep_waiting_pixels(Surface *out, const Surface *from, Rect area, const Layout *layout,
                                int32_t progress) {
	size_t size = span_pixel_size(out->format);
	for (int32_t y = 0; y < layout->size.y; y++) {
		uint8_t *row = (uint8_t *)surface_edit_row(out, area.top + y) + (size_t)area.left * size;
		const uint8_t *old =
		    (const uint8_t *)surface_row(from, area.top + y) + (size_t)area.left * size;
		for (int32_t x = 0; x < layout->size.x; x++) {
			if (moment_of(layout, x, y) >= progress)
				memcpy(row + (size_t)x * size, old + (size_t)x * size, size);
		}
	}
}

/* Lays the picture's part in `area` there again, moved, and cut to the area. */
static void lay(Surface *out, const Surface *picture, Rect area, int32_t x, int32_t y) {
	Rect target = rect_intersect(area, rect_offset(area, x, y));
	pixels_copy(out, target, picture, (Point){ target.left - x, target.top - y });
}

static void slide(Surface *out, const Surface *from, const Surface *to, Rect area,
                  const Layout *layout, int32_t progress) {
	Motion motion = layout->motion;
	int32_t chunk = layout->chunk;
	int32_t x = layout->size.x * progress / TRANSITION_COMPLETE / chunk * chunk * motion.x;
	int32_t y = layout->size.y * progress / TRANSITION_COMPLETE / chunk * chunk * motion.y;
	bool old_moves = motion.style != STYLE_COVER;
	lay(out, from, area, old_moves ? x : 0, old_moves ? y : 0);
	if (motion.style != STYLE_REVEAL)
		lay(out, to, area, x - layout->size.x * motion.x, y - layout->size.y * motion.y);
}

Surface transition_picture(const Transition *transition, const Surface *from, const Surface *to,
                           int32_t progress) {
	Surface out = surface_share(to);
	Rect area = rect_intersect(transition->area, surface_bounds(to));
	bool known = transition->type >= 1 && transition->type <= TRANSITION_TYPE_COUNT;
	if (!known || progress >= TRANSITION_COMPLETE || rect_is_empty(area))
		return out;
	Layout layout = { motions[transition->type],
		              int_max(transition->chunk_size, 1),
		              { rect_width(area), rect_height(area) } };
	if (layout.motion.style <= STYLE_REVEAL)
		slide(&out, from, to, area, &layout, progress);
	else
		keep_waiting_pixels(&out, from, area, &layout, progress);
	return out;
}
