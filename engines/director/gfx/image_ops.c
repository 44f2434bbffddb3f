#include "engines/director/gfx/image_ops.h"

#include <stdlib.h>

#include "common/memory.h"

bool image_depth_exists(int32_t depth) {
	return depth > 0 && depth <= 32 && (depth & (depth - 1)) == 0;
}

static size_t pixel_count(const Surface *pixels) {
	return (size_t)pixels->width * (size_t)pixels->height;
}

Surface image_blank(int32_t width, int32_t height, uint8_t depth) {
	return depth > 8 ? pixels_new_filled((Point){ width, height }, PIXEL_COLOR, COLOR_WHITE)
	                 : pixels_new_filled((Point){ width, height }, PIXEL_INDEXED, INDEX_WHITE);
}

Color image_color_at_depth(Color color, uint8_t depth) {
	return depth == 16 ? COLOR_BLACK | (color & 0xf8f8f8) | (color >> 5 & 0x070707) : color;
}

void image_settle(Surface *pixels, uint8_t depth, Rect area) {
	if (depth != (pixels->format == PIXEL_COLOR ? 16 : 1))
		return;
	area = rect_intersect(area, surface_bounds(pixels));
	for (int32_t y = area.top; y < area.bottom; y++) {
		Color *colors = surface_edit_row(pixels, y);
		uint8_t *indices = (uint8_t *)colors;
		for (int32_t x = area.left; depth == 16 && x < area.right; x++)
			colors[x] = image_color_at_depth(colors[x], 16);
		for (int32_t x = area.left; depth == 1 && x < area.right; x++)
			indices[x] = indices[x] ? INDEX_BLACK : INDEX_WHITE;
	}
}

uint32_t image_pixel_number(uint32_t pixel, uint8_t depth) {
	if (depth == 16)
		return (pixel >> 9 & 0x7c00) | (pixel >> 6 & 0x3e0) | (pixel >> 3 & 0x1f);
	return depth < 8 && pixel >> depth ? (1U << depth) - 1 : pixel;
}

uint32_t image_pixel_of_number(uint32_t number, uint8_t depth) {
	if (depth == 16)
		return image_color_at_depth(
		    (number & 0x7c00) << 9 | (number & 0x3e0) << 6 | (number & 0x1f) << 3, depth);
	if (depth == 1)
		return number & 1 ? INDEX_BLACK : INDEX_WHITE;
	return depth <= 8 ? number & ((1U << depth) - 1) : number;
}

Surface image_crop(const Surface *pixels, Rect area) {
	Surface part =
	    image_blank(rect_width(area), rect_height(area), pixels->format == PIXEL_COLOR ? 32 : 8);
	Rect both = rect_intersect(rect_offset(surface_bounds(&part), area.left, area.top),
	                           surface_bounds(pixels));
	pixels_copy(&part, rect_offset(both, -area.left, -area.top), pixels,
	            (Point){ both.left, both.top });
	return part;
}

static Color color_at(const Picture *picture, Point at) {
	uint32_t pixel = pixels_get(picture->pixels, at);
	return picture->pixels->format == PIXEL_COLOR ? pixel : picture->palette->colors[pixel];
}

Rect image_content(const Picture *picture) {
	const Surface *pixels = picture->pixels;
	Rect content = { 0 };
	bool by_alpha = picture->alpha == ALPHA_BLENDS && image_has_alpha(pixels);
	for (Point at = { 0, 0 }; at.y < pixels->height; at.y++) {
		for (at.x = 0; at.x < pixels->width; at.x++) {
			Color color = color_at(picture, at);
			if (by_alpha ? color_alpha(color) != 0 : (color | COLOR_BLACK) != COLOR_WHITE)
				content = rect_union(content, rect_at(at.x, at.y, 1, 1));
		}
	}
	return content;
}

bool image_has_alpha(const Surface *pixels) {
	if (pixels->format != PIXEL_COLOR)
		return false;
	const Color *colors = surface_row(pixels, 0);
	Color common = COLOR_WHITE;
	for (size_t i = 0, count = pixel_count(pixels); i < count; i++)
		common &= colors[i];
	return color_alpha(common) != UINT8_MAX;
}

Surface image_extract_alpha(const Surface *pixels) {
	Surface alpha = surface_new(pixels->width, pixels->height, PIXEL_INDEXED);
	const Color *colors = surface_row(pixels, 0);
	uint8_t *levels = surface_edit_row(&alpha, 0);
	for (size_t i = 0, count = pixel_count(pixels); i < count; i++)
		levels[i] = color_alpha(colors[i]);
	return alpha;
}

void image_set_alpha(Surface *pixels, const Surface *alpha) {
	Color *colors = surface_edit_row(pixels, 0);
	const uint8_t *levels = surface_row(alpha, 0);
	for (size_t i = 0, count = pixel_count(pixels); i < count; i++)
		colors[i] = color_with_alpha(colors[i], levels[i]);
}

void image_fill_alpha(Surface *pixels, uint8_t alpha) {
	Color *colors = surface_edit_row(pixels, 0);
	for (size_t i = 0, count = pixel_count(pixels); i < count; i++)
		colors[i] = color_with_alpha(colors[i], alpha);
}

Surface image_darkness(const Picture *picture) {
	Surface darkness = surface_new(picture->pixels->width, picture->pixels->height, PIXEL_INDEXED);
	uint8_t *out = surface_edit_row(&darkness, 0);
	for (Point at = { 0, 0 }; at.y < darkness.height; at.y++) {
		for (at.x = 0; at.x < darkness.width; at.x++) {
			Color color = color_at(picture, at);
			int light = 77 * color_red(color) + 150 * color_green(color) + 29 * color_blue(color);
			*out++ = (uint8_t)(UINT8_MAX - light / 256);
		}
	}
	return darkness;
}

/* What is owed to each channel of a pixel, in sixteenths. */
typedef int32_t Debt[RGB_SIZE];

/* Floyd and Steinberg's weights. `here` and `below` have neighbours on both sides. */
static uint8_t dither_pixel(ColorLookup *colors, DitherSearch search, Color color, Debt *here,
                            Debt *below) {
	int32_t wanted[RGB_SIZE];
	Color sought = 0;
	for (int i = 0; i < RGB_SIZE; i++) {
		wanted[i] = int_clamp((uint8_t)(color >> 8 * i) + here[0][i] / 16, 0, UINT8_MAX);
		sought |= (Color)wanted[i] << 8 * i;
	}
	/* White stays clean, for the inks that leave it out. */
	if ((color | COLOR_BLACK) == COLOR_WHITE)
		return color_lookup_nearest(colors, color);
	uint8_t index;
	if (search == DITHER_BY_TABLE)
		color_lookup_span(colors, &sought, &index, 1);
	else
		index = color_lookup_nearest(colors, sought);
	Color found = color_lookup_palette(colors)->colors[index];
	for (int i = 0; i < RGB_SIZE; i++) {
		int32_t error = wanted[i] - (uint8_t)(found >> 8 * i);
		here[1][i] += 7 * error;
		below[-1][i] += 3 * error;
		below[0][i] += 5 * error;
		below[1][i] += error;
	}
	return index;
}

Surface image_dither(const Surface *pixels, ColorLookup *colors, DitherSearch search) {
	Surface indexed = surface_new(pixels->width, pixels->height, PIXEL_INDEXED);
	size_t length = (size_t)pixels->width + 2;
	Debt *debts = memory_new(2 * length, sizeof *debts);
	for (int32_t y = 0; y < pixels->height; y++) {
		Debt *here = debts + (y % 2 ? length : 0), *below = debts + (y % 2 ? 0 : length);
		memset(below, 0, length * sizeof *below);
		const Color *row = surface_row(pixels, y);
		uint8_t *out = surface_edit_row(&indexed, y);
		for (int32_t x = 0; x < pixels->width; x++)
			out[x] = dither_pixel(colors, search, row[x], here + x + 1, below + x + 1);
	}
	free(debts);
	return indexed;
}

void image_dither_picture(Picture *picture, Surface *pixels, ColorLookup *colors) {
	if (pixels->format != PIXEL_COLOR || picture->alpha == ALPHA_BLENDS)
		return;
	Rect part = rect_is_empty(picture->part) ? surface_bounds(pixels) : picture->part;
	Surface cropped = image_crop(pixels, part);
	surface_free(pixels);
	*pixels = image_dither(&cropped, colors, DITHER_BY_DISTANCE);
	surface_free(&cropped);
	picture->coverage_origin.x -= part.left;
	picture->coverage_origin.y -= part.top;
	picture->part = (Rect){ 0 };
	picture->palette = NULL;
}
