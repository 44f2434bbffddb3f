#include "engines/director/gfx/matte.h"

#include <stdlib.h>

#include "common/memory.h"
#include "engines/director/gfx/color_lookup.h"
#include "engines/director/gfx/pixels.h"
#include "engines/director/gfx/stretch.h"

enum {
	OUTSIDE = 0,
	UNREACHED = 1,
	INSIDE = 255,
	/* Overlaps with longer sides are sampled, which bounds the work for absurd sprites. */
	OVERLAP_SAMPLES = 2048,
};

typedef struct {
	uint8_t *pixels;
	int32_t width, height;
	ARRAY(Point) seeds;
} Flood;

static uint8_t *flood_row(const Flood *flood, int32_t y) {
	return flood->pixels + (size_t)y * (size_t)flood->width;
}

/* Adds one seed for each run of white in this part of a row. */
static void seed_runs(Flood *flood, int32_t left, int32_t right, int32_t y) {
	if (y < 0 || y >= flood->height)
		return;
	const uint8_t *row = flood_row(flood, y);
	for (int32_t x = left; x < right; x++) {
		if (row[x] == UNREACHED && (x == left || row[x - 1] != UNREACHED))
			ARRAY_PUSH(flood->seeds, (Point){ x, y });
	}
}

static void flood_from_seeds(Flood *flood) {
	while (flood->seeds.count > 0) {
		Point seed = flood->seeds.items[--flood->seeds.count];
		uint8_t *row = flood_row(flood, seed.y);
		if (row[seed.x] != UNREACHED)
			continue;
		int32_t left = seed.x, right = seed.x + 1;
		while (left > 0 && row[left - 1] == UNREACHED)
			left--;
		while (right < flood->width && row[right] == UNREACHED)
			right++;
		memset(row + left, OUTSIDE, (size_t)(right - left));
		seed_runs(flood, left, right, seed.y - 1);
		seed_runs(flood, left, right, seed.y + 1);
	}
}

static bool is_white(const Surface *picture, size_t at) {
	const void *pixels = picture->pixels->data;
	if (picture->format == PIXEL_COLOR)
		return (((const Color *)pixels)[at] | COLOR_BLACK) == COLOR_WHITE;
	return ((const uint8_t *)pixels)[at] == INDEX_WHITE;
}

Surface matte_new(const Surface *picture) {
	Surface matte = surface_new(picture->width, picture->height, PIXEL_INDEXED);
	size_t size = matte.pixels->size;
	if (size == 0)
		return matte;
	Flood flood = { surface_edit_row(&matte, 0), matte.width, matte.height, { 0 } };
	for (size_t i = 0; i < size; i++)
		flood.pixels[i] = is_white(picture, i) ? UNREACHED : INSIDE;
	seed_runs(&flood, 0, flood.width, 0);
	seed_runs(&flood, 0, flood.width, flood.height - 1);
	for (int32_t y = 0; y < flood.height; y++) {
		seed_runs(&flood, 0, 1, y);
		seed_runs(&flood, flood.width - 1, flood.width, y);
	}
	flood_from_seeds(&flood);
	free(flood.seeds.items);
	for (size_t i = 0; i < size; i++)
		flood.pixels[i] = flood.pixels[i] == OUTSIDE ? OUTSIDE : INSIDE;
	return matte;
}

Surface matte_of_region(const Surface *picture, Point start) {
	Surface matte = surface_new(picture->width, picture->height, PIXEL_INDEXED);
	Flood flood = { surface_edit_row(&matte, 0), matte.width, matte.height, { 0 } };
	uint32_t color = pixels_get(picture, start);
	for (Point at = { 0, 0 }; at.y < matte.height; at.y++) {
		for (at.x = 0; at.x < matte.width; at.x++)
			flood_row(&flood, at.y)[at.x] = pixels_get(picture, at) == color ? UNREACHED : INSIDE;
	}
	ARRAY_PUSH(flood.seeds, start);
	flood_from_seeds(&flood);
	free(flood.seeds.items);
	for (size_t i = 0; i < matte.pixels->size; i++)
		flood.pixels[i] = flood.pixels[i] == OUTSIDE ? INSIDE : OUTSIDE;
	return matte;
}

static bool contains(const Silhouette *silhouette, Point point) {
	const Surface *matte = silhouette->matte;
	Rect area = silhouette->area;
	if (!rect_contains(area, point) || (matte && rect_is_empty(surface_bounds(matte))))
		return false;
	Point size = matte ? (Point){ matte->width, matte->height } : (Point){ 1, 1 };
	Point at = { stretch_source(point.x - area.left, rect_width(area), size.x),
		         stretch_source(point.y - area.top, rect_height(area), size.y) };
	if (silhouette->warped)
		quad_map_row(&silhouette->map, point, 1, size, &at);
	if (at.x < 0 || !matte)
		return at.x >= 0;
	uint32_t pixel = pixels_get(matte, at);
	return matte->format == PIXEL_COLOR ? color_alpha(pixel) >= silhouette->least_alpha
	                                    : pixel != OUTSIDE;
}

bool silhouette_contains(Silhouette silhouette, Point point) {
	return contains(&silhouette, point);
}

/* Whether `area` has a point of `a` that is in `b`, or with `in_b` false one that is not. */
static bool has_point(Rect area, Silhouette a, Silhouette b, bool in_b) {
	Point step = { 1 + rect_width(area) / OVERLAP_SAMPLES,
		           1 + rect_height(area) / OVERLAP_SAMPLES };
	for (Point at = { 0, area.top }; at.y < area.bottom; at.y += step.y) {
		for (at.x = area.left; at.x < area.right; at.x += step.x) {
			if (contains(&a, at) && contains(&b, at) == in_b)
				return true;
		}
	}
	return false;
}

bool silhouette_intersects(Silhouette a, Silhouette b) {
	return has_point(rect_intersect(a.area, b.area), a, b, true);
}

bool silhouette_within(Silhouette inner, Silhouette outer) {
	if (rect_is_empty(inner.area))
		return false;
	bool box_within = rect_equal(rect_intersect(inner.area, outer.area), inner.area);
	if (box_within ? !outer.matte : !inner.matte)
		return box_within;
	return !has_point(inner.area, inner, outer, false);
}
