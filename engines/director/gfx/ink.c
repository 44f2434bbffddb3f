/* Carries out an ink's plan, a span at a time: fetch the source in the canvas's format, combine
 * it with what lies under it, blend, and store what is covered. */
#include "engines/director/gfx/ink.h"

#include <math.h>

#include "engines/director/gfx/ink_plan.h"
#include "engines/director/gfx/pixels.h"
#include "engines/director/gfx/stretch.h"

enum { SPAN_LIMIT = 2048 };

/* Room for a span in either format. */
typedef Color Span[SPAN_LIMIT];

/* What is done to a picture besides stretching it over its area. */
typedef struct {
	bool mirrors_x, mirrors_y;
	const QuadMap *map; /* For anything else. */
} Warp;

typedef struct {
	const Canvas *canvas;
	const SpanKernels *spans;
	const Picture *picture;
	const Color *canvas_colors;
	PixelFormat format; /* The canvas's. */
	Rect area, part;
	Warp warp;
	InkPlan plan;
	uint8_t transparency;
	bool only_copies;
	bool uses_table;
	uint32_t table[PALETTE_SIZE]; /* From an indexed picture's pixels to the canvas's. */

	/* The strip of the canvas being drawn, and the picture's columns under it. */
	size_t count;
	int32_t columns[SPAN_LIMIT];
	bool stretched;
	Point sources[SPAN_LIMIT]; /* With a map: the pixels under it, counted within the part. */

	Span gathered, converted, result, over, under;
	uint8_t covered[SPAN_LIMIT];
} Blitter;

static void tint(const Blitter *blitter, Color *colors, size_t count) {
	const InkPlan *plan = &blitter->plan;
	blitter->spans->tint(colors, plan->dark.rgb, plan->light.rgb, count);
	if (plan->lift)
		blitter->spans->lift(colors, plan->lift, count);
}

static void fill_tinted_table(Blitter *blitter, const Palette *palette) {
	Palette tinted = *palette;
	tint(blitter, tinted.colors, PALETTE_SIZE);
	if (blitter->format == PIXEL_COLOR) {
		memcpy(blitter->table, tinted.colors, sizeof blitter->table);
		return;
	}
	uint8_t indices[PALETTE_SIZE];
	color_lookup_span(blitter->canvas->colors, tinted.colors, indices, PALETTE_SIZE);
	for (size_t i = 0; i < PALETTE_SIZE; i++) {
		Color color = palette->colors[i] | COLOR_BLACK;
		blitter->table[i] = blitter->plan.lift     ? indices[i]
		                    : color == COLOR_BLACK ? blitter->plan.dark.pixel
		                    : color == COLOR_WHITE ? blitter->plan.light.pixel
		                                           : indices[i];
	}
}

/* Returns false where the picture's indices serve as they are. */
static bool fill_table(Blitter *blitter) {
	const InkPlan *plan = &blitter->plan;
	const Palette *current = color_lookup_palette(blitter->canvas->colors);
	const Palette *palette = blitter->picture->palette ? blitter->picture->palette : current;
	bool indexed = blitter->format == PIXEL_INDEXED;
	if (blitter->picture->one_bit && !plan->lift) {
		if (indexed && !plan->tints)
			return false;
		span_kernels()->fill(PIXEL_COLOR, blitter->table,
		                     plan->tints ? plan->dark.pixel : COLOR_BLACK, PALETTE_SIZE);
		blitter->table[INDEX_WHITE] = plan->tints ? plan->light.pixel : COLOR_WHITE;
	} else if (plan->tints) {
		fill_tinted_table(blitter, palette);
	} else if (indexed && (palette == current || memcmp(palette, current, sizeof *palette) == 0)) {
		return false;
	} else if (indexed) {
		const uint8_t *indices = color_lookup_remap(blitter->canvas->colors, palette);
		for (size_t i = 0; i < PALETTE_SIZE; i++)
			blitter->table[i] = indices[i];
	} else {
		blitter->spans->make_opaque(blitter->table, palette->colors, PALETTE_SIZE);
	}
	return true;
}

static const void *convert_colors(Blitter *blitter, const Color *colors) {
	if (blitter->plan.tints || blitter->picture->alpha != ALPHA_NONE) {
		blitter->spans->make_opaque(blitter->gathered, colors, blitter->count);
		colors = blitter->gathered;
	}
	if (blitter->plan.tints)
		tint(blitter, blitter->gathered, blitter->count);
	if (blitter->format == PIXEL_COLOR)
		return colors;
	color_lookup_span(blitter->canvas->colors, colors, (uint8_t *)blitter->converted,
	                  blitter->count);
	return blitter->converted;
}

static const void *fetch_pixels(Blitter *blitter, int32_t row) {
	const Surface *pixels = blitter->picture->pixels;
	const uint8_t *line = surface_row(pixels, row);
	if (!blitter->stretched)
		return line + (size_t)blitter->columns[0] * span_pixel_size(pixels->format);
	blitter->spans->gather(pixels->format, blitter->gathered, line, blitter->columns,
	                       blitter->count);
	return blitter->gathered;
}

/* Brings the picture's pixels into the canvas's format. */
static const void *convert(Blitter *blitter, const void *pixels) {
	if (blitter->picture->pixels->format == PIXEL_COLOR)
		return convert_colors(blitter, pixels);
	if (!blitter->uses_table)
		return pixels;
	blitter->spans->look_up(blitter->format, blitter->converted, pixels, blitter->table,
	                        blitter->count);
	return blitter->converted;
}

/* NULL where the coverage has no such row. */
static const uint8_t *fetch_coverage(Blitter *blitter, int32_t row) {
	const Surface *coverage = blitter->picture->coverage;
	Point origin = blitter->picture->coverage_origin;
	if (row < origin.y || row - origin.y >= coverage->height || coverage->width == 0)
		return NULL;
	const uint8_t *line = surface_row(coverage, row - origin.y);
	int32_t first = blitter->columns[0] - origin.x;
	if (!blitter->stretched && first >= 0 && first + (int32_t)blitter->count <= coverage->width)
		return line + first;
	for (size_t i = 0; i < blitter->count; i++) {
		int32_t x = blitter->stretched ? blitter->columns[i] - origin.x : first + (int32_t)i;
		blitter->covered[i] = x >= 0 && x < coverage->width ? line[x] : 0;
	}
	return blitter->covered;
}

static void expand(const Blitter *blitter, Color *colors, const uint8_t *indices) {
	blitter->spans->look_up(PIXEL_COLOR, colors, indices, blitter->canvas_colors, blitter->count);
}

static void combine(Blitter *blitter, void *out, const void *source) {
	for (size_t i = 0; i < blitter->plan.step_count; i++) {
		InkStep step = blitter->plan.steps[i];
		SpanKernel *kernel = blitter->spans->operations[step.operation][blitter->format];
		if (kernel) {
			kernel(out, source, blitter->count, step.values);
			continue;
		}
		/* Arithmetic on an 8-bit stage goes through the palette and back. */
		expand(blitter, blitter->over, source);
		expand(blitter, blitter->under, out);
		blitter->spans->operations[step.operation][PIXEL_COLOR](blitter->under, blitter->over,
		                                                        blitter->count, step.values);
		color_lookup_span(blitter->canvas->colors, blitter->under, out, blitter->count);
	}
}

static void blend(Blitter *blitter, void *result, const void *under) {
	if (blitter->format == PIXEL_COLOR) {
		blitter->spans->blend(result, under, blitter->transparency, blitter->count);
		return;
	}
	expand(blitter, blitter->over, result);
	expand(blitter, blitter->under, under);
	blitter->spans->blend(blitter->over, blitter->under, blitter->transparency, blitter->count);
	/* Where the ink changed nothing the index stays, though another may have the same colour. */
	uint8_t *indices = result, *blended = (uint8_t *)blitter->under;
	color_lookup_span(blitter->canvas->colors, blitter->over, blended, blitter->count);
	blitter->spans->replace_changed(indices, blended, under, blitter->count);
}

/* Gathers coverage, alpha and the blend into `covered`. */
static void weigh(Blitter *blitter, const void *pixels, const uint8_t *coverage) {
	const Picture *picture = blitter->picture;
	uint8_t *opacities = blitter->covered;
	size_t count = blitter->count;
	if (!coverage) {
		memset(opacities, UINT8_MAX, count);
	} else if (picture->graded) {
		memmove(opacities, coverage, count);
	} else {
		for (size_t i = 0; i < count; i++)
			opacities[i] = coverage[i] ? UINT8_MAX : 0;
	}
	if (picture->alpha == ALPHA_BLENDS && picture->pixels->format == PIXEL_COLOR)
		blitter->spans->weigh_by_alpha(opacities, pixels, count);
	if (blitter->transparency != 0)
		blitter->spans->weigh(opacities, (uint8_t)~blitter->transparency, count);
}

static void mix_indices(Blitter *blitter, uint8_t *out, const uint8_t *source) {
	const uint8_t *opacities = blitter->covered;
	uint8_t *mixed = (uint8_t *)blitter->over;
	expand(blitter, blitter->over, source);
	expand(blitter, blitter->under, out);
	blitter->spans->mix(blitter->under, blitter->over, opacities, blitter->count);
	color_lookup_span(blitter->canvas->colors, blitter->under, mixed, blitter->count);
	/* All are read before any choice, or the loop would not be vectorised. */
	for (size_t i = 0, count = blitter->count; i < count; i++) {
		uint8_t opacity = opacities[i], over = source[i], under = out[i], between = mixed[i];
		between = opacity == UINT8_MAX ? over : between;
		between = over == under ? under : between;
		out[i] = opacity == 0 ? under : between;
	}
}

static void draw_graded_span(Blitter *blitter, void *out, const void *pixels,
                             const uint8_t *coverage) {
	weigh(blitter, pixels, coverage);
	const void *source = convert(blitter, pixels);
	if (!blitter->only_copies) {
		memcpy(blitter->result, out, blitter->count * span_pixel_size(blitter->format));
		combine(blitter, blitter->result, source);
		source = blitter->result;
	}
	if (blitter->format == PIXEL_COLOR)
		blitter->spans->mix(out, source, blitter->covered, blitter->count);
	else
		mix_indices(blitter, out, source);
}

/* The common cases that need only one pass. Returns false for any other. */
static bool copy_at_once(Blitter *blitter, void *out, const void *pixels) {
	const Picture *picture = blitter->picture;
	bool opaque = blitter->transparency == 0, in_color = blitter->format == PIXEL_COLOR;
	if (picture->alpha == ALPHA_BLENDS) {
		if (!opaque || !in_color || picture->pixels->format != PIXEL_COLOR || blitter->plan.tints)
			return false;
		blitter->spans->lay_over(out, pixels, blitter->count);
	} else if (opaque && blitter->uses_table) {
		blitter->spans->look_up(blitter->format, out, pixels, blitter->table, blitter->count);
	} else if (!opaque && in_color) {
		blitter->spans->blend(out, convert(blitter, pixels), (uint8_t)~blitter->transparency,
		                      blitter->count);
	} else {
		return false;
	}
	return true;
}

static void draw_span(Blitter *blitter, void *out, const void *pixels, const uint8_t *coverage) {
	if (blitter->only_copies && !coverage && copy_at_once(blitter, out, pixels))
		return;
	if (blitter->picture->alpha == ALPHA_BLENDS ||
	    (coverage && blitter->picture->graded &&
	     blitter->spans->has_shades(coverage, blitter->count))) {
		draw_graded_span(blitter, out, pixels, coverage);
		return;
	}
	const void *source = convert(blitter, pixels);
	if (!coverage && blitter->transparency == 0) {
		combine(blitter, out, source);
		return;
	}
	size_t size = blitter->count * span_pixel_size(blitter->format);
	if (!blitter->only_copies || blitter->transparency != 0) {
		memcpy(blitter->result, out, size);
		combine(blitter, blitter->result, source);
		if (blitter->transparency != 0)
			blend(blitter, blitter->result, out);
		source = blitter->result;
	}
	if (coverage)
		blitter->spans->copy_covered(blitter->format, out, source, coverage, blitter->count);
	else
		memcpy(out, source, size);
}

static void draw_row(Blitter *blitter, void *out, int32_t y) {
	Rect area = blitter->area, part = blitter->part;
	int32_t down = blitter->warp.mirrors_y ? area.bottom - 1 - y : y - area.top;
	int32_t row = part.top + stretch_source(down, rect_height(area), rect_height(part));
	const uint8_t *coverage = blitter->picture->coverage ? fetch_coverage(blitter, row) : NULL;
	if (coverage || !blitter->picture->coverage)
		draw_span(blitter, out, fetch_pixels(blitter, row), coverage);
}

/* The columns count on from the picture's first row, so that one gathering serves any angle. */
static void draw_mapped_row(Blitter *blitter, void *out, Point start) {
	const Picture *picture = blitter->picture;
	Rect part = blitter->part;
	quad_map_row(blitter->warp.map, start, (int32_t)blitter->count,
	             (Point){ rect_width(part), rect_height(part) }, blitter->sources);
	int32_t width = picture->pixels->width, first = part.top * width + part.left;
	for (size_t i = 0, count = blitter->count; i < count; i++) {
		Point at = blitter->sources[i];
		blitter->columns[i] = first + at.y * width + int_max(at.x, 0);
		blitter->covered[i] = at.x < 0 ? 0 : UINT8_MAX;
	}
	Point shift = { part.left - picture->coverage_origin.x, part.top - picture->coverage_origin.y };
	for (size_t i = 0; picture->coverage && i < blitter->count; i++) {
		Point at = { blitter->sources[i].x + shift.x, blitter->sources[i].y + shift.y };
		blitter->covered[i] &= pixels_coverage(picture->coverage, at);
	}
	draw_span(blitter, out, fetch_pixels(blitter, 0), blitter->covered);
}

static void draw_strip(Blitter *blitter, Rect strip) {
	Rect area = blitter->area, part = blitter->part;
	blitter->count = (size_t)rect_width(strip);
	for (int32_t i = 0; i < (blitter->stretched ? rect_width(strip) : 1); i++) {
		int32_t x = strip.left + i;
		int32_t across = blitter->warp.mirrors_x ? area.right - 1 - x : x - area.left;
		blitter->columns[i] =
		    part.left + stretch_source(across, rect_width(area), rect_width(part));
	}
	Surface *target = blitter->canvas->surface;
	uint8_t *out = surface_edit_row(target, strip.top);
	out += (size_t)strip.left * span_pixel_size(blitter->format);
	for (int32_t y = strip.top; y < strip.bottom; y++) {
		uint8_t *row = out + (size_t)(y - strip.top) * surface_pitch(target);
		if (blitter->warp.map)
			draw_mapped_row(blitter, row, (Point){ strip.left, y });
		else
			draw_row(blitter, row, y);
	}
}

/* The commonest case by far. */
static bool is_plain_copy(const Blitter *blitter) {
	const Picture *picture = blitter->picture;
	return blitter->only_copies && blitter->transparency == 0 && !blitter->plan.tints &&
	       !blitter->uses_table && !picture->coverage && picture->alpha == ALPHA_NONE &&
	       picture->pixels->format == blitter->format && !blitter->stretched &&
	       !blitter->warp.mirrors_y && rect_height(blitter->area) == rect_height(blitter->part);
}

static void blit(const Canvas *canvas, const Picture *picture, Rect area, Warp warp,
                 const Paint *paint) {
	Rect visible = canvas_visible(canvas, area);
	if (rect_is_empty(visible) || rect_is_empty(surface_bounds(picture->pixels)) ||
	    paint->transparency == UINT8_MAX)
		return;
	Blitter blitter; /* Too large to clear for every sprite. */
	blitter.canvas = canvas;
	blitter.spans = color_lookup_kernels(canvas->colors);
	blitter.picture = picture;
	blitter.canvas_colors = color_lookup_palette(canvas->colors)->colors;
	blitter.format = canvas->surface->format;
	blitter.area = area;
	blitter.part = rect_is_empty(picture->part) ? surface_bounds(picture->pixels) : picture->part;
	blitter.warp = warp;
	blitter.plan = ink_plan(canvas, paint, picture->one_bit);
	blitter.transparency = paint->transparency;
	blitter.only_copies =
	    blitter.plan.step_count == 1 && blitter.plan.steps[0].operation == SPAN_COPY;
	blitter.uses_table = picture->pixels->format == PIXEL_INDEXED && fill_table(&blitter);
	blitter.stretched = warp.map || warp.mirrors_x || rect_width(area) != rect_width(blitter.part);
	if (is_plain_copy(&blitter)) {
		pixels_copy(canvas->surface, visible, picture->pixels,
		            (Point){ blitter.part.left + visible.left - area.left,
		                     blitter.part.top + visible.top - area.top });
		return;
	}
	for (Rect strip = visible; strip.left < visible.right; strip.left += SPAN_LIMIT) {
		strip.right = int_min(strip.left + SPAN_LIMIT, visible.right);
		draw_strip(&blitter, strip);
	}
}

/* Where an edge of the picture's own pixels falls when they are shown from `start` at `size`. */
static int32_t stretched_edge(int32_t edge, int32_t start, int32_t size, int32_t source_size) {
	int64_t at = start + (int64_t)edge * size / source_size;
	return (int32_t)(at < -COORDINATE_LIMIT  ? -COORDINATE_LIMIT
	                 : at > COORDINATE_LIMIT ? COORDINATE_LIMIT
	                                         : at);
}

/* The picture with its mask, in the picture's own pixels. */
static Rect masked_bounds(const Picture *picture) {
	Point origin = picture->coverage_origin;
	return rect_union(surface_bounds(picture->pixels),
	                  rect_offset(surface_bounds(picture->coverage), origin.x, origin.y));
}

Rect ink_reach(Coloring coloring, const Picture *picture, Rect area, Ink ink) {
	const Surface *pixels = picture->pixels;
	if (ink != INK_MASK || coloring != COLORING_SELECT || !picture->coverage ||
	    rect_is_empty(surface_bounds(pixels)) || rect_is_empty(area))
		return area;
	Rect bounds = masked_bounds(picture);
	return (Rect){ stretched_edge(bounds.left, area.left, rect_width(area), pixels->width),
		           stretched_edge(bounds.top, area.top, rect_height(area), pixels->height),
		           stretched_edge(bounds.right, area.left, rect_width(area), pixels->width),
		           stretched_edge(bounds.bottom, area.top, rect_height(area), pixels->height) };
}

/* The picture goes on in white under the rest of its mask, as the INK8B screenshots show. */
static void blit_padded(const Canvas *canvas, Picture picture, Rect reach, const Paint *paint) {
	Rect bounds = masked_bounds(&picture);
	PixelFormat format = picture.pixels->format;
	Surface padded = pixels_new_filled((Point){ rect_width(bounds), rect_height(bounds) }, format,
	                                   format == PIXEL_COLOR ? COLOR_WHITE : INDEX_WHITE);
	if (padded.width > 0) {
		pixels_copy(&padded, rect_offset(surface_bounds(picture.pixels), -bounds.left, -bounds.top),
		            picture.pixels, (Point){ 0, 0 });
		picture.pixels = &padded;
		picture.coverage_origin.x -= bounds.left;
		picture.coverage_origin.y -= bounds.top;
		blit(canvas, &picture, reach, (Warp){ 0 }, paint);
	}
	surface_free(&padded);
}

void ink_draw(const Canvas *canvas, const Picture *picture, Rect area, const Paint *paint) {
	Rect reach = ink_reach(canvas->coloring, picture, area, paint->ink);
	if (rect_equal(reach, area))
		blit(canvas, picture, area, (Warp){ 0 }, paint);
	else
		blit_padded(canvas, *picture, reach, paint);
}

void ink_draw_quad(const Canvas *canvas, const Picture *picture, const Quad *quad,
                   const Paint *paint) {
	QuadMap map = quad_map(quad);
	Rect area = quad_bounds(quad);
	bool fills_area = map.is_parallelogram && map.across.y == 0 && map.down.x == 0 &&
	                  fabs(map.across.x) == rect_width(area) &&
	                  fabs(map.down.y) == rect_height(area);
	blit(canvas, picture, area,
	     fills_area ? (Warp){ map.across.x < 0, map.down.y < 0, NULL } : (Warp){ .map = &map },
	     paint);
}
