#include "engines/director/gfx/vector_shape.h"

#include <math.h>
#include <stdlib.h>

#include "engines/director/gfx/pixels.h"
#include "engines/director/gfx/raster.h"

enum { PERCENT = 100, HALF_TURN = 180, OPAQUE = 255 };

static const Transform unchanged = { .scale = { 1, 1 } };

static Vector spot_of(Point place, Point handle) {
	return (Vector){ place.x + handle.x, place.y + handle.y };
}

static void add_segment(Outline *outline, const Vertex *from, const Vertex *to) {
	bool is_straight = !from->leaving.x && !from->leaving.y && !to->arriving.x && !to->arriving.y;
	ARRAY_PUSH(*outline,
	           (OutlineStep){ is_straight ? OUTLINE_LINE : OUTLINE_CURVE,
	                          spot_of(to->place, (Point){ 0 }), spot_of(from->place, from->leaving),
	                          spot_of(to->place, to->arriving) });
}

static Outline flat_outline(VectorShape shape, const Transform *transform) {
	Outline outline = { 0 };
	const Vertex *first = NULL;
	for (size_t i = 0; i < shape.vertices->count; i++) {
		const Vertex *vertex = &shape.vertices->items[i];
		if (vertex->starts_curve) {
			first = NULL;
		} else if (!first) {
			first = vertex;
			ARRAY_PUSH(outline,
			           (OutlineStep){ OUTLINE_MOVE, .to = spot_of(vertex->place, (Point){ 0 }) });
		} else {
			add_segment(&outline, vertex - 1, vertex);
			bool is_last = i + 1 == shape.vertices->count || vertex[1].starts_curve;
			if (is_last && asset_integer(shape.settings, ASSET_CLOSED))
				add_segment(&outline, vertex, first);
		}
	}
	Outline flat = outline_flatten(&outline, transform);
	free(outline.items);
	return flat;
}

/* Director leaves a whole stroke's width around every point but the one where the pen goes down. */
Rect vector_shape_bounds(VectorShape shape) {
	Outline flat = flat_outline(shape, &unchanged), corners = { 0 };
	for (size_t i = 0; i < flat.count; i++) {
		Vector spot = flat.items[i].to;
		double room = i == 0 ? 0 : shape.settings->values[ASSET_STROKE_WIDTH];
		ARRAY_PUSH(corners, (OutlineStep){ .to = { spot.x - room, spot.y - room } });
		ARRAY_PUSH(corners, (OutlineStep){ .to = { spot.x + room, spot.y + room } });
	}
	Rect bounds = outline_bounds(&corners);
	free(corners.items);
	free(flat.items);
	return bounds;
}

static Vector fitting_scale(AssetScaling mode, Point own, Point size) {
	Vector fit = { (double)size.x / int_max(own.x, 1), (double)size.y / int_max(own.y, 1) };
	if (mode == ASSET_EXACT_FIT || mode == ASSET_AUTO_SIZE)
		return fit;
	double both = mode == ASSET_SHOW_ALL    ? fmin(fit.x, fit.y)
	              : mode == ASSET_NO_BORDER ? fmax(fit.x, fit.y)
	                                        : 1;
	return (Vector){ both, both };
}

/* From the vertices to a sprite: the member's origin, moved by the view, goes to the sprite's. */
static Transform view_transform(const AssetSettings *settings, Rect bounds, Point size) {
	const double *values = settings->values;
	Point own = asset_point(settings, ASSET_WIDTH);
	/* A saved size may have a pixel more on each side, from rounding the curves for Flash. */
	bounds =
	    rect_inset(bounds, (rect_width(bounds) - own.x) / 2, (rect_height(bounds) - own.y) / 2);
	Vector scale =
	    fitting_scale((AssetScaling)asset_integer(settings, ASSET_SCALE_MODE), own, size);
	double zoom = values[ASSET_SCALE] / values[ASSET_VIEW_SCALE];
	scale = (Vector){ scale.x * zoom, scale.y * zoom };
	Vector origin = { own.x / 2.0, own.y / 2.0 }, target = { size.x / 2.0, size.y / 2.0 };
	if (asset_integer(settings, ASSET_ORIGIN_MODE) == ASSET_ORIGIN_TOP_LEFT)
		origin = target = (Vector){ 0 };
	else if (asset_integer(settings, ASSET_ORIGIN_MODE) == ASSET_ORIGIN_POINT)
		origin = (Vector){ origin.x + values[ASSET_ORIGIN_X], origin.y + values[ASSET_ORIGIN_Y] };
	return (Transform){
		.scale = scale,
		.shift = { target.x - (bounds.left + origin.x + values[ASSET_VIEW_X]) * scale.x,
		           target.y - (bounds.top + origin.y + values[ASSET_VIEW_Y]) * scale.y },
	};
}

typedef struct {
	Color first, second;
	int32_t cycles; /* 0 for the first colour alone. */
	bool radial;
	Vector centre, reach, direction; /* In the sprite's pixels. */
} Brush;

static Brush fill_brush(const AssetSettings *settings, Rect bounds, const Transform *view) {
	const double *values = settings->values;
	Brush brush = { .first = (Color)asset_integer(settings, ASSET_FILL_COLOR) };
	if (asset_integer(settings, ASSET_FILL_MODE) != ASSET_FILL_GRADIENT)
		return brush;
	brush.second = (Color)asset_integer(settings, ASSET_END_COLOR);
	brush.cycles = asset_integer(settings, ASSET_FILL_CYCLES);
	brush.radial = asset_integer(settings, ASSET_GRADIENT_TYPE) == ASSET_GRADIENT_RADIAL;
	brush.centre =
	    vector_transformed((Vector){ (bounds.left + bounds.right) / 2.0 + values[ASSET_FILL_X],
	                                 (bounds.top + bounds.bottom) / 2.0 + values[ASSET_FILL_Y] },
	                       view);
	double spread = values[ASSET_FILL_SCALE] / PERCENT;
	brush.reach = (Vector){ fmax(rect_width(bounds) * spread * view->scale.x, 1),
		                    fmax(rect_height(bounds) * spread * view->scale.y, 1) };
	double angle = values[ASSET_FILL_DIRECTION] * M_PI / HALF_TURN;
	brush.direction = (Vector){ cos(angle), sin(angle) };
	return brush;
}

/* `share` of `whole` parts are the second colour's. The result has no alpha. */
static Color mix(Color first, Color second, uint32_t share, uint32_t whole) {
	Color mixed = 0;
	for (uint32_t shift = 0; shift < 8 * RGB_SIZE; shift += 8) {
		uint32_t sum =
		    (first >> shift & UINT8_MAX) * (whole - share) + (second >> shift & UINT8_MAX) * share;
		mixed |= (sum + whole / 2) / whole << shift;
	}
	return mixed;
}

/* Each cycle runs from one colour to the other, and the next runs back. */
static Color brush_color(const Brush *brush, int32_t x, int32_t y) {
	if (brush->cycles == 0)
		return brush->first;
	double across = (x + 0.5 - brush->centre.x) / brush->reach.x;
	double down = (y + 0.5 - brush->centre.y) / brush->reach.y;
	double along = brush->radial ? sqrt(across * across + down * down)
	                             : 0.5 + across * brush->direction.x + down * brush->direction.y;
	int32_t level =
	    (int32_t)(fmax(0, fmin(along, 1)) * brush->cycles * OPAQUE + 0.5) % (2 * OPAQUE);
	return mix(brush->first, brush->second, (uint32_t)(OPAQUE - abs(OPAQUE - level)), OPAQUE);
}

static void paint(Surface *picture, const Outline *flat, FillRule rule, bool smooth,
                  const Brush *brush) {
	Surface coverage = outline_fill(flat, surface_bounds(picture), rule, smooth);
	for (int32_t y = 0; y < coverage.height; y++) {
		const uint8_t *levels = surface_row(&coverage, y);
		Color *row = surface_edit_row(picture, y);
		for (int32_t x = 0; x < coverage.width; x++) {
			uint32_t level = levels[x];
			if (level == 0)
				continue;
			uint32_t alpha = level + (row[x] >> 24) * (OPAQUE - level) / OPAQUE;
			row[x] = alpha << 24 | mix(row[x], brush_color(brush, x, y), level, alpha);
		}
	}
	surface_free(&coverage);
}

Surface vector_shape_render(VectorShape shape, Point size, bool background) {
	const AssetSettings *settings = shape.settings;
	Color under = (Color)asset_integer(settings, ASSET_BACKGROUND_COLOR);
	Surface picture =
	    pixels_new_filled(size, PIXEL_COLOR, background ? under | color_rgb(0, 0, 0) : under);
	Rect bounds = vector_shape_bounds(shape);
	Transform view = view_transform(settings, bounds, size);
	Outline flat = flat_outline(shape, &view);
	bool smooth = asset_integer(settings, ASSET_ANTI_ALIAS);
	if (asset_integer(settings, ASSET_CLOSED) &&
	    asset_integer(settings, ASSET_FILL_MODE) != ASSET_FILL_NONE) {
		Brush brush = fill_brush(settings, bounds, &view);
		paint(&picture, &flat, FILL_EVEN_ODD, smooth, &brush);
	}
	double width = settings->values[ASSET_STROKE_WIDTH] * (view.scale.x + view.scale.y) / 2;
	if (width > 0) {
		Outline stroke = outline_stroke(&flat, fmax(width, 1));
		Brush brush = { .first = (Color)asset_integer(settings, ASSET_STROKE_COLOR) };
		paint(&picture, &stroke, FILL_NONZERO, smooth, &brush);
		free(stroke.items);
	}
	free(flat.items);
	return picture;
}
