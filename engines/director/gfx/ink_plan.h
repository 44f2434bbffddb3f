/* What an ink comes to for one sprite, decided before any pixel is touched. */
#ifndef DIRECTOR_GFX_INK_PLAN_H
#define DIRECTOR_GFX_INK_PLAN_H

#include "common/span.h"
#include "engines/director/gfx/ink.h"

enum { INK_STEP_LIMIT = 3 };

/* A colour in both of the forms that a plan needs. */
typedef struct {
	uint32_t pixel; /* As the canvas stores it. */
	Color rgb;
} InkColor;

typedef struct {
	SpanOperation operation;
	SpanValues values;
} InkStep;

typedef struct {
	/* First, the picture's black becomes `dark` and its white `light`. */
	bool tints;
	InkColor dark, light;
	Color lift; /* Added to each channel after that. */
	/* Then these combine it with the canvas, in order. */
	InkStep steps[INK_STEP_LIMIT];
	size_t step_count;
} InkPlan;

InkPlan ink_plan(const Canvas *canvas, const Paint *paint, bool one_bit);

#endif
