#include "common/shrink.h"

#include <stdlib.h>

#include "common/memory.h"

static Color mean_of(const Color *colors, size_t count) {
	size_t red = 0, green = 0, blue = 0;
	for (size_t i = 0; i < count; i++) {
		red += color_red(colors[i]);
		green += color_green(colors[i]);
		blue += color_blue(colors[i]);
	}
	if (count == 0)
		return 0;
	return color_rgb((uint8_t)(red / count), (uint8_t)(green / count), (uint8_t)(blue / count));
}

Surface surface_shrink(const Surface *surface, const Palette *palette, int32_t longest) {
	int32_t side = (int_max(1, int_max(surface->width, surface->height)) - 1) / longest + 1;
	Surface small = surface_new(surface->width / side, surface->height / side, PIXEL_COLOR);
	size_t count = (size_t)side * (size_t)side;
	Color *square = memory_new(count, sizeof *square);
	for (int32_t y = 0; y < small.height; y++) {
		Color *row = surface_edit_row(&small, y);
		for (int32_t x = 0; x < small.width; x++) {
			surface_to_colors(surface, palette, rect_at(x * side, y * side, side, side), square,
			                  (size_t)side);
			row[x] = mean_of(square, count);
		}
	}
	free(square);
	return small;
}
