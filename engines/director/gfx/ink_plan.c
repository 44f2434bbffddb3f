/* The rules of the inks. The evidence is the original's screenshots of INK1B and INK8B. */
#include "engines/director/gfx/ink_plan.h"

typedef struct {
	const Canvas *canvas;
	InkColor black, white, fore, back;
	bool one_bit;
	bool selects; /* COLORING_SELECT, with colours other than black on white. */
	InkPlan plan;
} Planner;

bool ink_uses_matte(Ink ink, bool one_bit) {
	/* Habbo darkens with 1-bit shadows, and their white surroundings do not show. */
	if (ink == INK_MATTE || ink == INK_LIGHTEN || ink == INK_DARKEN)
		return true;
	bool negative = ink >= INK_NOT_COPY && ink <= INK_NOT_GHOST;
	bool arithmetic = ink >= INK_BLEND && ink < INK_LIGHTEN && ink != INK_BACKGROUND_TRANSPARENT;
	return !one_bit && (negative || arithmetic);
}

/* The first and last indices mean white and black whatever a palette has there. */
static InkColor resolve(const Canvas *canvas, PaintColor color) {
	Color rgb = color.is_rgb                 ? color.rgb
	            : color.index == INDEX_WHITE ? COLOR_WHITE
	            : color.index == INDEX_BLACK
	                ? COLOR_BLACK
	                : color_lookup_palette(canvas->colors)->colors[color.index];
	rgb |= COLOR_BLACK;
	return (InkColor){ canvas->surface->format == PIXEL_COLOR ? rgb : canvas_pixel(canvas, color),
		               rgb };
}

static void add_step(Planner *planner, SpanOperation operation, uint32_t key, uint32_t color) {
	planner->plan.steps[planner->plan.step_count++] = (InkStep){ operation, { key, color } };
}

static void tint(Planner *planner, InkColor dark, InkColor light) {
	planner->plan.tints = dark.pixel != planner->black.pixel || light.pixel != planner->white.pixel;
	planner->plan.dark = dark;
	planner->plan.light = light;
}

/* Black becomes `dark` and white `light`. Selecting drops other colours unless told not to. */
static void plan_copy(Planner *planner, InkColor dark, InkColor light, bool keeps_colors) {
	if (!planner->selects) {
		tint(planner, dark, light);
		add_step(planner, SPAN_COPY, 0, 0);
		return;
	}
	if (keeps_colors)
		add_step(planner, SPAN_COPY, 0, 0);
	add_step(planner, SPAN_PAINT_WHERE, planner->black.pixel, dark.pixel);
	add_step(planner, SPAN_PAINT_WHERE, planner->white.pixel, light.pixel);
}

/* Paints `color` through the picture's black, or through its white where `negative`. */
static void plan_stencil(Planner *planner, bool negative, InkColor color) {
	uint32_t open = negative ? planner->white.pixel : planner->black.pixel;
	uint32_t shut = negative ? planner->black.pixel : planner->white.pixel;
	if (planner->selects)
		add_step(planner, SPAN_PAINT_WHERE, open, color.pixel);
	else
		add_step(planner, SPAN_STENCIL, shut, color.pixel);
}

static void plan_mask(Planner *planner) {
	if (planner->selects) /* It ignores the foreground, and toggles the background's bits. */
		add_step(planner, SPAN_COPY_TOGGLED, planner->back.pixel ^ planner->white.pixel, 0);
	else
		plan_copy(planner, planner->fore, planner->back, false);
}

static void plan_background_transparent(Planner *planner) {
	if (planner->one_bit) {
		plan_stencil(planner, false, planner->fore);
		return;
	}
	add_step(planner, SPAN_COPY_UNLESS, planner->back.pixel, 0);
	if (!planner->selects && planner->fore.pixel != planner->black.pixel &&
	    planner->back.pixel != planner->black.pixel)
		add_step(planner, SPAN_PAINT_WHERE, planner->black.pixel, planner->fore.pixel);
}

static void plan_arithmetic(Planner *planner, SpanOperation operation) {
	if (!planner->selects)
		tint(planner, planner->fore, planner->back);
	add_step(planner, operation, 0, 0);
}

/* The background is a filter over the picture, or over its negative; the foreground is added. */
static void plan_filter(Planner *planner, bool lightens) {
	InkPlan *plan = &planner->plan;
	plan->dark =
	    lightens ? resolve(planner->canvas, paint_rgb(~planner->back.rgb)) : planner->black;
	plan->light = lightens ? planner->white : planner->back;
	plan->lift = planner->fore.rgb & ~COLOR_BLACK;
	plan->tints = plan->lift != 0 || planner->back.rgb != COLOR_WHITE;
	add_step(planner, SPAN_COPY, 0, 0);
}

static void plan_ink(Planner *planner, Ink ink) {
	static const SpanOperation arithmetic[] = {
		[INK_BLEND] = SPAN_COPY,        [INK_ADD_PIN] = SPAN_ADD_PIN,
		[INK_ADD] = SPAN_ADD,           [INK_SUBTRACT_PIN] = SPAN_SUBTRACT_PIN,
		[INK_LIGHTEST] = SPAN_LIGHTEST, [INK_SUBTRACT] = SPAN_SUBTRACT,
		[INK_DARKEST] = SPAN_DARKEST,
	};
	switch (ink) {
	case INK_NOT_COPY:
		plan_copy(planner, planner->back, planner->fore, true);
		break;
	case INK_TRANSPARENT:
	case INK_NOT_TRANSPARENT:
		plan_stencil(planner, ink == INK_NOT_TRANSPARENT, planner->fore);
		break;
	case INK_GHOST:
	case INK_NOT_GHOST:
		plan_stencil(planner, ink == INK_NOT_GHOST, planner->back);
		break;
	case INK_REVERSE:
		add_step(planner, SPAN_TOGGLE, planner->white.pixel, 0);
		break;
	case INK_NOT_REVERSE:
		add_step(planner, SPAN_TOGGLE, planner->black.pixel, 0);
		break;
	case INK_MASK:
		plan_mask(planner);
		break;
	case INK_BACKGROUND_TRANSPARENT:
		plan_background_transparent(planner);
		break;
	case INK_LIGHTEN:
	case INK_DARKEN:
		plan_filter(planner, ink == INK_LIGHTEN);
		break;
	default:
		if (ink >= INK_BLEND && ink <= INK_DARKEST)
			plan_arithmetic(planner, arithmetic[ink]);
		else
			plan_copy(planner, planner->fore, planner->back, false);
	}
}

InkPlan ink_plan(const Canvas *canvas, const Paint *paint, bool one_bit) {
	Planner planner = {
		.canvas = canvas,
		.black = resolve(canvas, paint_index(INDEX_BLACK)),
		.white = resolve(canvas, paint_index(INDEX_WHITE)),
		.fore = resolve(canvas, paint->fore),
		.back = resolve(canvas, paint->back),
		.one_bit = one_bit,
	};
	bool colored =
	    planner.fore.pixel != planner.black.pixel || planner.back.pixel != planner.white.pixel;
	planner.selects = colored && canvas->coloring == COLORING_SELECT;
	plan_ink(&planner, paint->ink);
	return planner.plan;
}
