/* Contours of lines and cubic curves, as glyphs and vector shapes have them. */
#ifndef DIRECTOR_FORMAT_OUTLINE_H
#define DIRECTOR_FORMAT_OUTLINE_H

#include "common/memory.h"

/* A place or a distance that need not be in whole pixels. */
typedef struct {
	double x, y;
} Vector;

typedef enum { OUTLINE_MOVE, OUTLINE_LINE, OUTLINE_CURVE } OutlineVerb;

typedef struct {
	OutlineVerb verb;
	Vector to;
	Vector leaving, arriving; /* A curve's control points. */
} OutlineStep;

/* The first step is a move. */
typedef ARRAY(OutlineStep) Outline;

/* Scales, then slants, then shifts. */
typedef struct {
	Vector scale, shift;
	double slant; /* Added to x for each unit of the unscaled y. */
} Transform;

static inline Vector vector_transformed(Vector spot, const Transform *transform) {
	return (Vector){ spot.x * transform->scale.x + spot.y * transform->slant + transform->shift.x,
		             spot.y * transform->scale.y + transform->shift.y };
}

static inline OutlineStep outline_step_transformed(OutlineStep step, const Transform *transform) {
	return (OutlineStep){ step.verb, vector_transformed(step.to, transform),
		                  vector_transformed(step.leaving, transform),
		                  vector_transformed(step.arriving, transform) };
}

#endif
