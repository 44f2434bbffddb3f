#include "engines/director/tools/pack/median_cut.h"

#include <stdlib.h>

enum { CHANNELS = 3 };

/* A run of the pixels, and the channel in which they lie furthest apart. */
typedef struct {
	Color *pixels;
	size_t count;
	unsigned channel;
	int32_t spread;
} Box;

static uint8_t level(Color color, unsigned channel) {
	return (uint8_t)(color >> 8 * channel);
}

static Box box_of(Color *pixels, size_t count) {
	Box box = { .count = count };
	box.pixels = pixels;
	for (unsigned channel = 0; channel < CHANNELS; channel++) {
		int32_t lowest = UINT8_MAX, highest = 0;
		for (size_t i = 0; i < count; i++) {
			lowest = int_min(lowest, level(pixels[i], channel));
			highest = int_max(highest, level(pixels[i], channel));
		}
		if (highest - lowest > box.spread) {
			box.spread = highest - lowest;
			box.channel = channel;
		}
	}
	return box;
}

/* The level that half the pixels are at or below, but short of the highest, so that both sides of
 * the cut have some. */
static uint8_t median_level(const Box *box) {
	size_t counts[UINT8_MAX + 1] = { 0 };
	for (size_t i = 0; i < box->count; i++)
		counts[level(box->pixels[i], box->channel)]++;
	uint8_t median = 0;
	for (size_t below = counts[0];
	     below * 2 < box->count && below + counts[median + 1] < box->count;)
		below += counts[++median];
	return median;
}

/* Leaves the lower half in `box` and returns the upper. */
static Box cut(Box *box) {
	uint8_t median = median_level(box);
	size_t lower = 0;
	for (size_t i = 0; i < box->count; i++) {
		Color color = box->pixels[i];
		if (level(color, box->channel) <= median) {
			box->pixels[i] = box->pixels[lower];
			box->pixels[lower++] = color;
		}
	}
	Box upper = box_of(box->pixels + lower, box->count - lower);
	*box = box_of(box->pixels, lower);
	return upper;
}

static Color average(const Box *box) {
	Color color = color_rgb(0, 0, 0);
	for (unsigned channel = 0; channel < CHANNELS && box->count > 0; channel++) {
		uint64_t sum = box->count / 2;
		for (size_t i = 0; i < box->count; i++)
			sum += level(box->pixels[i], channel);
		color |= (Color)(sum / box->count) << 8 * channel;
	}
	return color;
}

static int compare_descending(const void *left, const void *right) {
	Color a = *(const Color *)left, b = *(const Color *)right;
	return (a < b) - (a > b);
}

size_t median_cut(Color *pixels, size_t count, Color *chosen, size_t most) {
	if (count == 0 || most == 0)
		return 0;
	Box boxes[PALETTE_SIZE] = { box_of(pixels, count) };
	size_t used = 1;
	while (used < most) {
		Box *widest = boxes;
		for (size_t i = 1; i < used; i++) {
			if (boxes[i].spread > widest->spread)
				widest = &boxes[i];
		}
		if (widest->spread == 0)
			break;
		boxes[used++] = cut(widest);
	}
	for (size_t i = 0; i < used; i++)
		chosen[i] = average(&boxes[i]);
	qsort(chosen, used, sizeof *chosen, compare_descending);
	return used;
}
