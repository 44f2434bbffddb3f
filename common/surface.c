#include "common/surface.h"

#include "common/span.h"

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
	const SpanKernels *spans = span_kernels();
	size_t count = (size_t)int_max(rect_width(area), 0);
	for (int32_t y = area.top; y < area.bottom; y++, out += pitch) {
		const void *row = surface_row(surface, y);
		if (surface->format == PIXEL_COLOR)
			spans->make_opaque(out, (const Color *)row + area.left, count);
		else
			spans->look_up(PIXEL_COLOR, out, (const uint8_t *)row + area.left, palette->colors,
			               count);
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
