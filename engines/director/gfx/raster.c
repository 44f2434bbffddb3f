#include "engines/director/gfx/raster.h"

#include <math.h>
#include <stdlib.h>

/* Smooth coverage is sampled on SMOOTH_LINES lines a row, and is exact to a SUBPIXEL along them. */
enum { SMOOTH_LINES = 16, SUBPIXELS = 64 };
enum { CURVE_PIECE_LIMIT = 64, STEP_LIMIT = 1 << 20, CROSSING_LIMIT = 1 << 22 };

static double distance(Vector a, Vector b) {
	return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

static Vector between(Vector a, Vector b, double share) {
	return (Vector){ a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share };
}

static void add_corner(Outline *flat, OutlineVerb verb, Vector to) {
	to.x = fmax(-COORDINATE_LIMIT, fmin(to.x, COORDINATE_LIMIT));
	to.y = fmax(-COORDINATE_LIMIT, fmin(to.y, COORDINATE_LIMIT));
	if (flat->count < STEP_LIMIT)
		ARRAY_PUSH(*flat, (OutlineStep){ .verb = verb, .to = to });
}

static void add_curve(Outline *flat, Vector from, const OutlineStep *curve) {
	/* How far the control points pull it from a straight line; the error falls with the square of
	 * the number of pieces, and this keeps it near a twentieth of a pixel. */
	double bend = fmax(distance(curve->leaving, between(from, curve->arriving, 0.5)),
	                   distance(curve->arriving, between(curve->leaving, curve->to, 0.5)));
	int32_t pieces = (int32_t)fmin(ceil(sqrt(bend * 30)), CURVE_PIECE_LIMIT);
	for (int32_t i = 1; i < pieces; i++) {
		double share = (double)i / pieces;
		Vector middle = between(curve->leaving, curve->arriving, share);
		add_corner(flat, OUTLINE_LINE,
		           between(between(between(from, curve->leaving, share), middle, share),
		                   between(middle, between(curve->arriving, curve->to, share), share),
		                   share));
	}
}

Outline outline_flatten(const Outline *outline, const Transform *transform) {
	Outline flat = { 0 };
	Vector pen = { 0 };
	for (size_t i = 0; i < outline->count; i++) {
		OutlineStep step = outline_step_transformed(outline->items[i], transform);
		if (step.verb == OUTLINE_CURVE)
			add_curve(&flat, pen, &step);
		add_corner(&flat, step.verb == OUTLINE_MOVE ? OUTLINE_MOVE : OUTLINE_LINE, step.to);
		pen = step.to;
	}
	return flat;
}

Rect outline_bounds(const Outline *flat) {
	Vector lowest = flat->count > 0 ? flat->items[0].to : (Vector){ 0 }, highest = lowest;
	for (size_t i = 1; i < flat->count; i++) {
		Vector spot = flat->items[i].to;
		lowest = (Vector){ fmin(lowest.x, spot.x), fmin(lowest.y, spot.y) };
		highest = (Vector){ fmax(highest.x, spot.x), fmax(highest.y, spot.y) };
	}
	return (Rect){ (int32_t)floor(lowest.x), (int32_t)floor(lowest.y), (int32_t)ceil(highest.x),
		           (int32_t)ceil(highest.y) };
}

/* A line with half a disc at each end. All wind the same way, so that they add up. */
static void add_capsule(Outline *stroke, Vector from, Vector to, double radius) {
	static const double cosines[] = { 1,         0.923880,  0.707107,  0.382683, 0,
		                              -0.382683, -0.707107, -0.923880, -1 };
	const int32_t quarter = COUNT_OF(cosines) / 2;
	double length = distance(from, to);
	Vector ahead = { radius, 0 };
	if (length > 0)
		ahead = (Vector){ (to.x - from.x) / length * radius, (to.y - from.y) / length * radius };
	for (int32_t end = 0; end < 2; end++) {
		Vector centre = end == 0 ? to : from;
		for (int32_t i = 0; i <= 2 * quarter; i++) {
			double aside = cosines[i], along = cosines[abs(quarter - i)];
			add_corner(stroke, end == 0 && i == 0 ? OUTLINE_MOVE : OUTLINE_LINE,
			           (Vector){ centre.x + ahead.x * along + ahead.y * aside,
			                     centre.y + ahead.y * along - ahead.x * aside });
		}
		ahead = (Vector){ -ahead.x, -ahead.y };
	}
}

Outline outline_stroke(const Outline *flat, double width) {
	Outline stroke = { 0 };
	for (size_t i = 1; i < flat->count; i++) {
		if (flat->items[i].verb != OUTLINE_MOVE)
			add_capsule(&stroke, flat->items[i - 1].to, flat->items[i].to, width / 2);
	}
	return stroke;
}

/* Where an edge crosses a sampling line, packed so that the numbers sort by line and then by x. */
typedef uint64_t Crossing;

typedef struct {
	Rect area;
	int32_t lines; /* To a row. */
	ARRAY(Crossing) crossings;
} Scan;

static void add_edge(Scan *scan, Vector from, Vector to) {
	double first = (fmin(from.y, to.y) - scan->area.top) * scan->lines;
	double last = (fmax(from.y, to.y) - scan->area.top) * scan->lines;
	int32_t end = int_min((int32_t)ceil(last - 0.5), rect_height(scan->area) * scan->lines);
	for (int32_t line = int_max((int32_t)ceil(first - 0.5), 0);
	     line < end && scan->crossings.count < CROSSING_LIMIT; line++) {
		double y = scan->area.top + (line + 0.5) / scan->lines;
		double x = between(from, to, (y - from.y) / (to.y - from.y)).x - scan->area.left;
		x = fmax(0, fmin(x, rect_width(scan->area)));
		double subpixel = scan->lines == 1 ? ceil(x - 0.5) * SUBPIXELS : round(x * SUBPIXELS);
		ARRAY_PUSH(scan->crossings,
		           (Crossing)line << 32 | (Crossing)fmax(subpixel, 0) << 1 | (to.y > from.y));
	}
}

static void add_contours(Scan *scan, const Outline *flat) {
	for (size_t i = 0, start = 0; i < flat->count; i++) {
		bool closes = i + 1 == flat->count || flat->items[i + 1].verb == OUTLINE_MOVE;
		add_edge(scan, flat->items[i].to, flat->items[closes ? start : i + 1].to);
		start = closes ? i + 1 : start;
	}
}

static int compare_crossings(const void *a, const void *b) {
	Crossing first = *(const Crossing *)a, second = *(const Crossing *)b;
	return (first > second) - (first < second);
}

/* Notes in `changes` how coverage differs from each pixel to the next, for the crossings from
 * `next` to the end of a row. Returns the first of the row after. */
static size_t sweep_row(const Scan *scan, size_t next, int32_t row, FillRule rule,
                        int32_t *changes) {
	Crossing end = (Crossing)((row + 1) * scan->lines) << 32;
	int32_t winding = 0, inside = 0;
	for (; next < scan->crossings.count && scan->crossings.items[next] < end; next++) {
		uint32_t crossing = (uint32_t)scan->crossings.items[next];
		winding += crossing & 1 ? 1 : -1;
		int32_t change = (rule == FILL_NONZERO ? winding != 0 : winding & 1) - inside;
		int32_t x = (int32_t)(crossing >> 1);
		changes[x / SUBPIXELS] += change * (SUBPIXELS - x % SUBPIXELS);
		changes[x / SUBPIXELS + 1] += change * (x % SUBPIXELS);
		inside += change;
	}
	return next;
}

Surface outline_fill(const Outline *flat, Rect area, FillRule rule, bool smooth) {
	Surface coverage = surface_new(rect_width(area), rect_height(area), PIXEL_INDEXED);
	if (rect_is_empty(surface_bounds(&coverage)))
		return coverage;
	Scan scan = { .area = area, .lines = smooth ? SMOOTH_LINES : 1 };
	add_contours(&scan, flat);
	if (scan.crossings.count > 0)
		qsort(scan.crossings.items, scan.crossings.count, sizeof(Crossing), compare_crossings);
	size_t next = 0, change_count = (size_t)coverage.width + 2;
	int32_t *changes = memory_new(change_count, sizeof *changes);
	for (int32_t y = 0; y < coverage.height && next < scan.crossings.count; y++) {
		memset(changes, 0, change_count * sizeof *changes);
		next = sweep_row(&scan, next, y, rule, changes);
		uint8_t *row = surface_edit_row(&coverage, y);
		int32_t boost = SMOOTH_LINES / scan.lines;
		for (int32_t x = 0, covered = 0; x < coverage.width; x++) {
			covered += changes[x];
			row[x] = (uint8_t)int_clamp(covered * boost * 256 / (SMOOTH_LINES * SUBPIXELS), 0, 255);
		}
	}
	free(changes);
	free(scan.crossings.items);
	return coverage;
}
