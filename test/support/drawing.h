/* Stages to draw on, and pictures written as text: one string, with '|' after each row. '.' is
 * white, '#' is black, and a digit is that palette index. */
#ifndef TEST_SUPPORT_DRAWING_H
#define TEST_SUPPORT_DRAWING_H

#include "engines/director/gfx/builtin_palette.h"
#include "engines/director/gfx/ink.h"

/* White, unclipped, and coloured by COLORING_TINT. */
Canvas test_canvas_new(int32_t width, int32_t height, PixelFormat format, BuiltinPalette palette);
void test_canvas_free(Canvas *canvas);

/* Opaque, black on white. */
Paint test_paint(Ink ink);

/* An index or a Color. */
uint32_t test_pixel(const Surface *surface, int32_t x, int32_t y);

Surface test_picture(const char *rows);
/* Compares part of an indexed surface. */
void assert_area(const Surface *surface, Rect area, const char *rows);
void assert_picture(const Surface *surface, const char *rows);

#endif
