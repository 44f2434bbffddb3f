/* Carries out an ink's plan, a span at a time: fetch the source in the canvas's format, combine
 * it with what lies under it, blend, and store what is covered. */
#include "engines/director/gfx/ink.h"

#include "engines/director/gfx/ink_plan.h"
#include "engines/director/gfx/stretch.h"

enum { SPAN_LIMIT = 2048 };

/* Room for a span in either format. */
typedef Color Span[SPAN_LIMIT];

typedef struct {
	const Canvas *canvas;
	const Picture *picture;
	const Color *canvas_colors;
	PixelFormat format; /* The canvas's. */
	Rect area;
	InkPlan plan;
	uint8_t transparency;
	bool only_copies;
	bool uses_table;
	uint32_t table[PALETTE_SIZE]; /* From an indexed picture's pixels to the canvas's. */

	/* The strip of the canvas being drawn, and the picture's columns under it. */
	size_t count;
	int32_t columns[SPAN_LIMIT];
	bool stretched;

	Span gathered, converted, result, over, under;
	uint8_t covered[SPAN_LIMIT];
} Blitter;

static void fill_tinted_table(Blitter *blitter, const Palette *palette) {
	Palette tinted = *palette;
	span_tint(tinted.colors, blitter->plan.dark.rgb, blitter->plan.light.rgb, PALETTE_SIZE);
	if (blitter->format == PIXEL_COLOR) {
		memcpy(blitter->table, tinted.colors, sizeof blitter->table);
		return;
	}
	uint8_t indices[PALETTE_SIZE];
	color_lookup_span(blitter->canvas->colors, tinted.colors, indices, PALETTE_SIZE);
	for (size_t i = 0; i < PALETTE_SIZE; i++) {
		Color color = palette->colors[i] | COLOR_BLACK;
		blitter->table[i] = color == COLOR_BLACK   ? blitter->plan.dark.pixel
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
	if (blitter->picture->one_bit) {
		if (indexed && !plan->tints)
			return false;
		span_fill(PIXEL_COLOR, blitter->table, plan->tints ? plan->dark.pixel : COLOR_BLACK,
		          PALETTE_SIZE);
		blitter->table[INDEX_WHITE] = plan->tints ? plan->light.pixel : COLOR_WHITE;
	} else if (plan->tints) {
		fill_tinted_table(blitter, palette);
	} else if (indexed && (palette == current || memcmp(palette, current, sizeof *palette) == 0)) {
		return false;
	} else {
		for (size_t i = 0; i < PALETTE_SIZE; i++) {
			blitter->table[i] =
			    indexed ? color_lookup_nearest(blitter->canvas->colors, palette->colors[i])
			            : palette->colors[i] | COLOR_BLACK;
		}
	}
	return true;
}

static const void *convert_colors(Blitter *blitter, const Color *colors) {
	if (blitter->plan.tints) {
		memmove(blitter->gathered, colors, blitter->count * sizeof(Color));
		span_tint(blitter->gathered, blitter->plan.dark.rgb, blitter->plan.light.rgb,
		          blitter->count);
		colors = blitter->gathered;
	}
	if (blitter->format == PIXEL_COLOR)
		return colors;
	color_lookup_span(blitter->canvas->colors, colors, (uint8_t *)blitter->converted,
	                  blitter->count);
	return blitter->converted;
}

static const void *fetch_source(Blitter *blitter, int32_t row) {
	const Surface *pixels = blitter->picture->pixels;
	const void *source = surface_row(pixels, row);
	if (blitter->stretched) {
		span_gather(pixels->format, blitter->gathered, source, blitter->columns, blitter->count);
		source = blitter->gathered;
	} else {
		source =
		    (const uint8_t *)source + (size_t)blitter->columns[0] * span_pixel_size(pixels->format);
	}
	if (pixels->format == PIXEL_COLOR)
		return convert_colors(blitter, source);
	if (!blitter->uses_table)
		return source;
	span_look_up(blitter->format, blitter->converted, source, blitter->table, blitter->count);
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
	span_look_up(PIXEL_COLOR, colors, indices, blitter->canvas_colors, blitter->count);
}

static void combine(Blitter *blitter, void *out, const void *source) {
	for (size_t i = 0; i < blitter->plan.step_count; i++) {
		InkStep step = blitter->plan.steps[i];
		SpanKernel *kernel = span_kernel(step.operation, blitter->format);
		if (kernel) {
			kernel(out, source, blitter->count, step.values);
			continue;
		}
		/* Arithmetic on an 8-bit stage goes through the palette and back. */
		expand(blitter, blitter->over, source);
		expand(blitter, blitter->under, out);
		span_kernel(step.operation, PIXEL_COLOR)(blitter->under, blitter->over, blitter->count,
		                                         step.values);
		color_lookup_span(blitter->canvas->colors, blitter->under, out, blitter->count);
	}
}

static void blend(Blitter *blitter, void *result, const void *under) {
	if (blitter->format == PIXEL_COLOR) {
		span_blend(result, under, blitter->transparency, blitter->count);
		return;
	}
	expand(blitter, blitter->over, result);
	expand(blitter, blitter->under, under);
	span_blend(blitter->over, blitter->under, blitter->transparency, blitter->count);
	/* Where the ink changed nothing the index stays, though another may have the same colour. */
	uint8_t *indices = result, *blended = (uint8_t *)blitter->under;
	color_lookup_span(blitter->canvas->colors, blitter->over, blended, blitter->count);
	for (size_t i = 0; i < blitter->count; i++)
		indices[i] = indices[i] == ((const uint8_t *)under)[i] ? indices[i] : blended[i];
}

static void draw_span(Blitter *blitter, void *out, int32_t row) {
	const uint8_t *coverage = NULL;
	if (blitter->picture->coverage) {
		coverage = fetch_coverage(blitter, row);
		if (!coverage)
			return;
	}
	const void *source = fetch_source(blitter, row);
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
		span_copy_covered(blitter->format, out, source, coverage, blitter->count);
	else
		memcpy(out, source, size);
}

static void draw_strip(Blitter *blitter, Rect strip) {
	const Surface *pixels = blitter->picture->pixels;
	Rect area = blitter->area;
	blitter->count = (size_t)rect_width(strip);
	for (int32_t i = 0; i < (blitter->stretched ? rect_width(strip) : 1); i++)
		blitter->columns[i] =
		    stretch_source(strip.left + i - area.left, rect_width(area), pixels->width);
	Surface *target = blitter->canvas->surface;
	uint8_t *out = surface_edit_row(target, strip.top);
	out += (size_t)strip.left * span_pixel_size(blitter->format);
	for (int32_t y = strip.top; y < strip.bottom; y++) {
		draw_span(blitter, out + (size_t)(y - strip.top) * surface_pitch(target),
		          stretch_source(y - area.top, rect_height(area), pixels->height));
	}
}

/* The commonest case by far. Rows that follow each other in both surfaces go in one piece. */
static void copy_rows(Surface *target, Rect visible, const Surface *pixels, Point from) {
	size_t pixel_size = span_pixel_size(target->format);
	size_t size = (size_t)rect_width(visible) * pixel_size, rows = (size_t)rect_height(visible);
	size_t out_pitch = surface_pitch(target), in_pitch = surface_pitch(pixels);
	uint8_t *out =
	    (uint8_t *)surface_edit_row(target, visible.top) + (size_t)visible.left * pixel_size;
	const uint8_t *in = (const uint8_t *)surface_row(pixels, from.y) + (size_t)from.x * pixel_size;
	if (size == out_pitch && size == in_pitch) {
		size *= rows;
		rows = 1;
	}
	for (size_t row = 0; row < rows; row++)
		memcpy(out + row * out_pitch, in + row * in_pitch, size);
}

static bool is_plain_copy(const Blitter *blitter) {
	const Picture *picture = blitter->picture;
	return blitter->only_copies && blitter->transparency == 0 && !blitter->plan.tints &&
	       !blitter->uses_table && !picture->coverage &&
	       picture->pixels->format == blitter->format && !blitter->stretched &&
	       rect_height(blitter->area) == picture->pixels->height;
}

static void blit(const Canvas *canvas, const Picture *picture, Rect area, const Paint *paint) {
	Rect visible = canvas_visible(canvas, area);
	if (rect_is_empty(visible) || rect_is_empty(surface_bounds(picture->pixels)) ||
	    paint->transparency == UINT8_MAX)
		return;
	Blitter blitter; /* Too large to clear for every sprite. */
	blitter.canvas = canvas;
	blitter.picture = picture;
	blitter.canvas_colors = color_lookup_palette(canvas->colors)->colors;
	blitter.format = canvas->surface->format;
	blitter.area = area;
	blitter.plan = ink_plan(canvas, paint, picture->one_bit);
	blitter.transparency = paint->transparency;
	blitter.only_copies =
	    blitter.plan.step_count == 1 && blitter.plan.steps[0].operation == SPAN_COPY;
	blitter.uses_table = picture->pixels->format == PIXEL_INDEXED && fill_table(&blitter);
	blitter.stretched = rect_width(area) != picture->pixels->width;
	if (is_plain_copy(&blitter)) {
		copy_rows(canvas->surface, visible, picture->pixels,
		          (Point){ visible.left - area.left, visible.top - area.top });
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
	Surface padded = surface_new(rect_width(bounds), rect_height(bounds), picture.pixels->format);
	if (padded.width > 0) {
		if (padded.format == PIXEL_COLOR)
			span_fill(PIXEL_COLOR, surface_edit_row(&padded, 0), COLOR_WHITE,
			          padded.pixels->size / sizeof(Color));
		copy_rows(&padded, rect_offset(surface_bounds(picture.pixels), -bounds.left, -bounds.top),
		          picture.pixels, (Point){ 0, 0 });
		picture.pixels = &padded;
		picture.coverage_origin.x -= bounds.left;
		picture.coverage_origin.y -= bounds.top;
		blit(canvas, &picture, reach, paint);
	}
	surface_free(&padded);
}

void ink_draw(const Canvas *canvas, const Picture *picture, Rect area, const Paint *paint) {
	Rect reach = ink_reach(canvas->coloring, picture, area, paint->ink);
	if (rect_equal(reach, area))
		blit(canvas, picture, area, paint);
	else
		blit_padded(canvas, *picture, reach, paint);
}
