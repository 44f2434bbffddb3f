#include "test/support/drawing.h"

#include <stdlib.h>

#include "common/memory.h"
#include "test/support/test.h"

Canvas test_canvas_new(int32_t width, int32_t height, PixelFormat format, BuiltinPalette palette) {
	Palette colors;
	assert_true(builtin_palette(palette, 8, &colors));
	Surface surface = surface_new(width, height, format);
	Canvas canvas = { memory_copy(&surface, 1, sizeof surface), color_lookup_new(&colors),
		              surface_bounds(&surface), COLORING_TINT };
	canvas_fill(&canvas, canvas.clip, paint_index(INDEX_WHITE));
	return canvas;
}

void test_canvas_free(Canvas *canvas) {
	surface_free(canvas->surface);
	free(canvas->surface);
	color_lookup_free(canvas->colors);
}

Paint test_paint(Ink ink) {
	return (Paint){ ink, paint_index(INDEX_BLACK), paint_index(INDEX_WHITE), 0 };
}

uint32_t test_pixel(const Surface *surface, int32_t x, int32_t y) {
	assert_true(rect_contains(surface_bounds(surface), (Point){ x, y }));
	const void *row = surface_row(surface, y);
	return surface->format == PIXEL_COLOR ? ((const Color *)row)[x] : ((const uint8_t *)row)[x];
}

Surface test_picture(const char *rows) {
	int32_t width = (int32_t)strcspn(rows, "|");
	Surface picture = surface_new(width, (int32_t)strlen(rows) / (width + 1), PIXEL_INDEXED);
	uint8_t *pixel = surface_edit_row(&picture, 0);
	for (const char *mark = rows; *mark; mark++) {
		if (*mark != '|')
			*pixel++ = *mark == '.'   ? INDEX_WHITE
			           : *mark == '#' ? INDEX_BLACK
			                          : (uint8_t)(*mark - '0');
	}
	return picture;
}

void assert_area(const Surface *surface, Rect area, const char *rows) {
	Buffer marks = { 0 };
	for (int32_t y = area.top; y < area.bottom; y++) {
		for (int32_t x = area.left; x < area.right; x++) {
			uint32_t index = test_pixel(surface, x, y);
			int mark = index == INDEX_BLACK ? '#' : index < 10 ? ".123456789"[index] : '?';
			buffer_append_byte(&marks, (uint8_t)mark);
		}
		buffer_append_byte(&marks, '|');
	}
	assert_string_equal(buffer_text(&marks), rows);
	buffer_free(&marks);
}

void assert_picture(const Surface *surface, const char *rows) {
	assert_area(surface, surface_bounds(surface), rows);
}
