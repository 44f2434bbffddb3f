/* The four-cornered place of a flipped, rotated, skewed or distorted picture. */
#ifndef DIRECTOR_GFX_QUAD_H
#define DIRECTOR_GFX_QUAD_H

#include "common/geometry.h"
#include "engines/director/format/outline.h"

enum { QUAD_TOP_LEFT, QUAD_TOP_RIGHT, QUAD_BOTTOM_RIGHT, QUAD_BOTTOM_LEFT, QUAD_CORNERS };

/* Where the picture's corners go, each within COORDINATE_LIMIT. Between them it is spread evenly,
 * without perspective. */
typedef struct {
	Vector corners[QUAD_CORNERS];
} Quad;

/* A quad as origin + across * u + down * v + twist * u * v, for u and v from 0 to 1. */
typedef struct {
	Vector origin, across, down, twist;
	bool is_parallelogram;
} QuadMap;

/* Kept within the 16 bits that Director has for a place. */
Vector vector_on_stage(double x, double y);

Quad quad_of_rect(Rect rect);
Quad quad_offset(const Quad *quad, double x, double y);
/* The corners' extent, rounded: it has every pixel whose middle is in the quad. */
Rect quad_bounds(const Quad *quad);

QuadMap quad_map(const Quad *quad);
Vector quad_map_forward(const QuadMap *map, Vector unit);
/* False where the point is outside. */
bool quad_map_back(const QuadMap *map, Vector point, Vector *unit);
/* For `count` pixels from `start` rightwards, the pixel of a picture of `size` that shows in each;
 * x is negative where none does. */
void quad_map_row(const QuadMap *map, Point start, int32_t count, Point size, Point *sources);

#endif
