#include "test/support/bmp.h"

#include "common/reader.h"

enum { AT_PIXELS = 10, AT_WIDTH = 18, AT_HEIGHT = 22, AT_FORMAT = 28, AT_PALETTE = 54 };

static uint32_t field_at(Bytes file, size_t offset) {
	Bytes field = bytes_slice(file, offset, sizeof(uint32_t));
	Reader reader = { .data = field.data, .size = field.size };
	return reader_u32(&reader);
}

bool bmp_to_surface(Bytes file, Surface *surface) {
	/* The depth, with the low half of the compression above it. */
	if ((uint16_t)field_at(file, 0) != ('M' << 8 | 'B') || field_at(file, AT_FORMAT) != 8)
		return false;
	int32_t width = (int32_t)field_at(file, AT_WIDTH), height = (int32_t)field_at(file, AT_HEIGHT);
	*surface = surface_new(width, height, PIXEL_COLOR);
	size_t pitch = ((size_t)width + 3) / 4 * 4, start = field_at(file, AT_PIXELS);
	for (int32_t y = 0; y < surface->height; y++) {
		Bytes indices = bytes_slice(file, start + (size_t)(height - 1 - y) * pitch, (size_t)width);
		Color *row = surface_edit_row(surface, y);
		for (size_t x = 0; x < indices.size; x++)
			row[x] =
			    color_rgb(0, 0, 0) | field_at(file, AT_PALETTE + indices.data[x] * sizeof *row);
	}
	return surface->pixels != NULL;
}
