/* Contours of lines and cubic curves, as glyphs and vector shapes have them. */
#ifndef DIRECTOR_FORMAT_OUTLINE_H
#define DIRECTOR_FORMAT_OUTLINE_H

#include "common/memory.h"

typedef struct {
	double x, y;
} Spot;

typedef enum { OUTLINE_MOVE, OUTLINE_LINE, OUTLINE_CURVE } OutlineVerb;

typedef struct {
	OutlineVerb verb;
	Spot to;
	Spot leaving, arriving; /* A curve's control points. */
} OutlineStep;

/* The first step is a move. */
typedef ARRAY(OutlineStep) Outline;

/* Scales, then slants, then shifts. */
typedef struct {
	Spot scale, shift;
	double slant; /* Added to x for each unit of the unscaled y. */
} Transform;

static inline Spot spot_transformed(Spot spot, const Transform *transform) {
	return (Spot){ spot.x * transform->scale.x + spot.y * transform->slant + transform->shift.x,
		           spot.y * transform->scale.y + transform->shift.y };
}

static inline OutlineStep outline_step_transformed(OutlineStep step, const Transform *transform) {
	return (OutlineStep){ step.verb, spot_transformed(step.to, transform),
		                  spot_transformed(step.leaving, transform),
		                  spot_transformed(step.arriving, transform) };
}

#endif
