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
} Placement;

static inline Spot spot_placed(Spot spot, const Placement *placement) {
	return (Spot){ spot.x * placement->scale.x + spot.y * placement->slant + placement->shift.x,
		           spot.y * placement->scale.y + placement->shift.y };
}

static inline OutlineStep outline_step_placed(OutlineStep step, const Placement *placement) {
	return (OutlineStep){ step.verb, spot_placed(step.to, placement),
		                  spot_placed(step.leaving, placement),
		                  spot_placed(step.arriving, placement) };
}

#endif
