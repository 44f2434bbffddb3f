#include "engines/director/gfx/quad.h"

#include <math.h>

/* In pixels. Rotation leaves errors far below this in a parallelogram's corners. */
#define NEGLIGIBLE 1e-6

enum { FIXED_BITS = 28 };
#define FIXED_ONE ((double)(1 << FIXED_BITS))

static Vector difference(Vector a, Vector b) {
	return (Vector){ a.x - b.x, a.y - b.y };
}

static double cross(Vector a, Vector b) {
	return a.x * b.y - a.y * b.x;
}

Vector vector_on_stage(double x, double y) {
	return (Vector){ fmin(fmax(x, INT16_MIN), INT16_MAX), fmin(fmax(y, INT16_MIN), INT16_MAX) };
}

Quad quad_of_rect(Rect rect) {
	return (Quad){ { { rect.left, rect.top },
		             { rect.right, rect.top },
		             { rect.right, rect.bottom },
		             { rect.left, rect.bottom } } };
}

Quad quad_offset(const Quad *quad, double x, double y) {
	Quad moved;
	for (int i = 0; i < QUAD_CORNERS; i++)
		moved.corners[i] = (Vector){ quad->corners[i].x + x, quad->corners[i].y + y };
	return moved;
}

Rect quad_bounds(const Quad *quad) {
	Rect bounds = { INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN };
	for (int i = 0; i < QUAD_CORNERS; i++) {
		int32_t x = (int32_t)floor(quad->corners[i].x + 0.5);
		int32_t y = (int32_t)floor(quad->corners[i].y + 0.5);
		bounds = (Rect){ int_min(bounds.left, x), int_min(bounds.top, y), int_max(bounds.right, x),
			             int_max(bounds.bottom, y) };
	}
	return bounds;
}

QuadMap quad_map(const Quad *quad) {
	const Vector *corners = quad->corners;
	QuadMap map = { .origin = corners[QUAD_TOP_LEFT] };
	map.across = difference(corners[QUAD_TOP_RIGHT], map.origin);
	map.down = difference(corners[QUAD_BOTTOM_LEFT], map.origin);
	map.twist =
	    difference(difference(corners[QUAD_BOTTOM_RIGHT], corners[QUAD_BOTTOM_LEFT]), map.across);
	map.is_parallelogram = fabs(map.twist.x) + fabs(map.twist.y) < NEGLIGIBLE;
	return map;
}

Vector quad_map_forward(const QuadMap *map, Vector unit) {
	double both = unit.x * unit.y;
	return (Vector){
		map->origin.x + map->across.x * unit.x + map->down.x * unit.y + map->twist.x * both,
		map->origin.y + map->across.y * unit.x + map->down.y * unit.y + map->twist.y * both
	};
}

/* The infinities and NaNs of a quad with no area fail this too. */
static bool is_inside(Vector unit) {
	return unit.x >= 0 && unit.x < 1 && unit.y >= 0 && unit.y < 1;
}

/* Where `offset` lies along the line across the quad at `v`. */
static bool locate_across(const QuadMap *map, Vector offset, double v, Vector *unit) {
	Vector line = { map->across.x + map->twist.x * v, map->across.y + map->twist.y * v };
	double u = fabs(line.x) > fabs(line.y) ? (offset.x - map->down.x * v) / line.x
	                                       : (offset.y - map->down.y * v) / line.y;
	*unit = (Vector){ u, v };
	return is_inside(*unit);
}

/* v solves a quadratic, in the form that stays exact as the square term vanishes. */
bool quad_map_back(const QuadMap *map, Vector point, Vector *unit) {
	Vector offset = difference(point, map->origin);
	double square = cross(map->twist, map->down), constant = cross(offset, map->across);
	double linear = cross(map->across, map->down) + cross(offset, map->twist);
	double discriminant = linear * linear - 4 * square * constant;
	if (discriminant < 0)
		return false;
	double half = -(linear + copysign(sqrt(discriminant), linear)) / 2;
	return locate_across(map, offset, constant / half, unit) ||
	       locate_across(map, offset, half / square, unit);
}

static Point source_of(Vector unit, Point size) {
	return (Point){ (int32_t)(unit.x * size.x), (int32_t)(unit.y * size.y) };
}

/* Negative numbers wrap round, and so lie far outside any picture. */
static uint64_t to_fixed(double scaled) {
	return (uint64_t)llround(fmin(fmax(scaled, -0x1p62), 0x1p62));
}

void quad_map_row(const QuadMap *map, Point start, int32_t count, Point size, Point *sources) {
	const Point none = { -1, 0 };
	double y = start.y + 0.5, area = cross(map->across, map->down);
	if (!map->is_parallelogram || fabs(area) < 1) {
		for (int32_t i = 0; i < count; i++) {
			Vector unit;
			bool inside = quad_map_back(map, (Vector){ start.x + i + 0.5, y }, &unit);
			sources[i] = inside ? source_of(unit, size) : none;
		}
		return;
	}
	/* Fixed point, counted from column 0, so that the picture does not depend on the clip. */
	Vector offset = difference((Vector){ 0.5, y }, map->origin);
	Vector scale = { size.x * FIXED_ONE / area, size.y * FIXED_ONE / area };
	double u = cross(offset, map->down) * scale.x, v = cross(map->across, offset) * scale.y;
	uint64_t step_u = to_fixed(map->down.y * scale.x), step_v = to_fixed(-map->across.y * scale.y);
	uint64_t at_u = to_fixed(u) + step_u * (uint64_t)start.x;
	uint64_t at_v = to_fixed(v) + step_v * (uint64_t)start.x;
	for (int32_t i = 0; i < count; i++, at_u += step_u, at_v += step_v) {
		uint64_t column = at_u >> FIXED_BITS, row = at_v >> FIXED_BITS;
		bool inside = column < (uint64_t)size.x && row < (uint64_t)size.y;
		sources[i] = inside ? (Point){ (int32_t)column, (int32_t)row } : none;
	}
}
