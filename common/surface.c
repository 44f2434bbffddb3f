#include "common/surface.h"

bool surface_size_allowed(int32_t width, int32_t height) {
	return width >= 0 && height >= 0 && width <= SURFACE_SIDE_LIMIT &&
	       height <= SURFACE_SIDE_LIMIT && width * height <= SURFACE_PIXEL_LIMIT;
}

Surface surface_new(int32_t width, int32_t height, PixelFormat format) {
	if (!surface_size_allowed(width, height))
		width = height = 0;
	Surface surface = { .width = width, .height = height, .format = format };
	surface.pixels = blob_new(surface_pitch(&surface) * (size_t)height);
	return surface;
}

Surface surface_share(const Surface *surface) {
	blob_retain(surface->pixels);
	return *surface;
}

void surface_free(Surface *surface) {
	blob_release(surface->pixels);
	*surface = (Surface){ 0 };
}

void surface_to_colors(const Surface *surface, const Palette *palette, Rect area, Color *out,
                       size_t pitch) {
	const Color opaque = color_rgb(0, 0, 0);
	for (int32_t y = area.top; y < area.bottom; y++, out += pitch) {
		if (surface->format == PIXEL_COLOR) {
			const Color *row = surface_row(surface, y);
			for (int32_t x = area.left; x < area.right; x++)
				out[x - area.left] = row[x] | opaque;
		} else {
			const uint8_t *row = surface_row(surface, y);
			for (int32_t x = area.left; x < area.right; x++)
				out[x - area.left] = palette->colors[row[x]] | opaque;
		}
	}
}

void surface_row_to_rgb(const Surface *surface, const Palette *palette, int32_t y, uint8_t *out) {
	const Color *colors = surface->format == PIXEL_COLOR ? surface_row(surface, y) : NULL;
	const uint8_t *indices = surface_row(surface, y);
	for (int32_t x = 0, width = surface->width; x < width; x++) {
		Color color = colors ? colors[x] : palette->colors[indices[x]];
		*out++ = color_red(color);
		*out++ = color_green(color);
		*out++ = color_blue(color);
	}
}
