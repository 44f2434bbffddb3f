#include "engines/director/gfx/pixels.h"

#include "common/span.h"

static uint8_t *edit_at(Surface *pixels, Point at) {
	return (uint8_t *)surface_edit_row(pixels, at.y) +
	       (size_t)at.x * span_pixel_size(pixels->format);
}

void pixels_set(Surface *pixels, Point at, uint32_t pixel) {
	void *row = surface_edit_row(pixels, at.y);
	if (pixels->format == PIXEL_COLOR)
		((Color *)row)[at.x] = pixel;
	else
		((uint8_t *)row)[at.x] = (uint8_t)pixel;
}

void pixels_fill(Surface *pixels, Rect area, uint32_t pixel) {
	for (int32_t y = area.top; y < area.bottom; y++)
		span_kernels()->fill(pixels->format, edit_at(pixels, (Point){ area.left, y }), pixel,
		                     (size_t)rect_width(area));
}

Surface pixels_new_filled(Point size, PixelFormat format, uint32_t pixel) {
	Surface pixels = surface_new(size.x, size.y, format);
	if (pixel != 0)
		pixels_fill(&pixels, surface_bounds(&pixels), pixel);
	return pixels;
}

/* Rows that follow each other in both surfaces go in one piece. */
void pixels_copy(Surface *target, Rect area, const Surface *source, Point from) {
	if (rect_is_empty(area))
		return;
	size_t pixel_size = span_pixel_size(target->format);
	size_t size = (size_t)rect_width(area) * pixel_size, rows = (size_t)rect_height(area);
	size_t out_pitch = surface_pitch(target), in_pitch = surface_pitch(source);
	uint8_t *out = edit_at(target, (Point){ area.left, area.top });
	const uint8_t *in = (const uint8_t *)surface_row(source, from.y) + (size_t)from.x * pixel_size;
	if (size == out_pitch && size == in_pitch) {
		size *= rows;
		rows = 1;
	}
	for (size_t row = 0; row < rows; row++)
		memcpy(out + row * out_pitch, in + row * in_pitch, size);
}
