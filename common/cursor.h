/* The mouse pointer that a game asks for. */
#ifndef COMMON_CURSOR_H
#define COMMON_CURSOR_H

#include "common/surface.h"

enum { CURSOR_SIDE = 16, COLOR_CURSOR_SIDE = 32 };

typedef enum {
	CURSOR_ARROW,
	CURSOR_I_BEAM,
	CURSOR_CROSSHAIR,
	CURSOR_WAIT,
	CURSOR_HAND,
	CURSOR_HIDDEN,
	CURSOR_PICTURE,
	CURSOR_COLORS,
} CursorShape;

typedef struct {
	CursorShape shape;
	/* For CURSOR_PICTURE: one row a word, the leftmost pixel in the top bit. Where `mask` is set a
	 * pixel is black or white; elsewhere `black` inverts the screen. */
	uint16_t black[CURSOR_SIDE], mask[CURSOR_SIDE];
	Color colors[COLOR_CURSOR_SIDE][COLOR_CURSOR_SIDE]; /* For CURSOR_COLORS, with alpha. */
	Point hot_spot;
} Cursor;

#endif
