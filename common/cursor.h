/* The mouse pointer that a game asks for. */
#ifndef COMMON_CURSOR_H
#define COMMON_CURSOR_H

#include "common/geometry.h"

enum { CURSOR_SIDE = 16 };

typedef enum {
	CURSOR_ARROW,
	CURSOR_I_BEAM,
	CURSOR_CROSSHAIR,
	CURSOR_WAIT,
	CURSOR_HAND,
	CURSOR_HIDDEN,
	CURSOR_PICTURE,
} CursorShape;

typedef struct {
	CursorShape shape;
	/* For CURSOR_PICTURE: one row a word, the leftmost pixel in the top bit. Where `mask` is set a
	 * pixel is black or white; elsewhere `black` inverts the screen. */
	uint16_t black[CURSOR_SIDE], mask[CURSOR_SIDE];
	Point hot_spot;
} Cursor;

#endif
