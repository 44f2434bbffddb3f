/* Points and rectangles in pixels. A rectangle includes its left and top, not its right and
 * bottom. Callers keep coordinates within COORDINATE_LIMIT, so sums here cannot overflow. */
#ifndef COMMON_GEOMETRY_H
#define COMMON_GEOMETRY_H

#include <stdbool.h>
#include <stdint.h>

enum { COORDINATE_LIMIT = 1 << 20 };

typedef struct {
	int32_t x, y;
} Point;

typedef struct {
	int32_t left, top, right, bottom;
} Rect;

static inline int32_t int_min(int32_t a, int32_t b) {
	return a < b ? a : b;
}

static inline int32_t int_max(int32_t a, int32_t b) {
	return a > b ? a : b;
}

static inline int32_t int_clamp(int32_t value, int32_t lowest, int32_t highest) {
	return int_max(lowest, int_min(value, highest));
}

static inline Rect rect_at(int32_t left, int32_t top, int32_t width, int32_t height) {
	return (Rect){ left, top, left + width, top + height };
}

static inline int32_t rect_width(Rect rect) {
	return rect.right - rect.left;
}

static inline int32_t rect_height(Rect rect) {
	return rect.bottom - rect.top;
}

static inline bool rect_is_empty(Rect rect) {
	return rect.right <= rect.left || rect.bottom <= rect.top;
}

static inline bool rect_equal(Rect a, Rect b) {
	return a.left == b.left && a.top == b.top && a.right == b.right && a.bottom == b.bottom;
}

static inline bool rect_contains(Rect rect, Point point) {
	return point.x >= rect.left && point.x < rect.right && point.y >= rect.top &&
	       point.y < rect.bottom;
}

static inline Rect rect_offset(Rect rect, int32_t x, int32_t y) {
	return (Rect){ rect.left + x, rect.top + y, rect.right + x, rect.bottom + y };
}

static inline Rect rect_inset(Rect rect, int32_t x, int32_t y) {
	return (Rect){ rect.left + x, rect.top + y, rect.right - x, rect.bottom - y };
}

/* All zero where they do not meet. */
static inline Rect rect_intersect(Rect a, Rect b) {
	Rect both = { int_max(a.left, b.left), int_max(a.top, b.top), int_min(a.right, b.right),
		          int_min(a.bottom, b.bottom) };
	return rect_is_empty(both) ? (Rect){ 0 } : both;
}

static inline bool rect_overlaps(Rect a, Rect b) {
	return !rect_is_empty(rect_intersect(a, b));
}

/* An empty rectangle adds nothing. */
static inline Rect rect_union(Rect a, Rect b) {
	if (rect_is_empty(a))
		return b;
	if (rect_is_empty(b))
		return a;
	return (Rect){ int_min(a.left, b.left), int_min(a.top, b.top), int_max(a.right, b.right),
		           int_max(a.bottom, b.bottom) };
}

#endif
