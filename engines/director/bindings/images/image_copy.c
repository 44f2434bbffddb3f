/* copyPixels. */
#include "engines/director/bindings/images/image.h"
#include "engines/director/gfx/image_ops.h"

enum { FULL_BLEND = 100 };

typedef struct {
	ImageView target, source;
	Rect part; /* Of the source. */
	bool has_quad;
	Rect area;
	Quad quad;
	Paint paint;
	ImageView mask; /* Zeroed for none. */
	Point mask_offset;
	bool dithers;
} Copy;

static bool read_ink(Vm *vm, Value value, Ink *ink) {
	static const char *const names[] = {
		[INK_COPY] = "copy",
		[INK_TRANSPARENT] = "transparent",
		[INK_REVERSE] = "reverse",
		[INK_GHOST] = "ghost",
		[INK_NOT_COPY] = "notCopy",
		[INK_NOT_TRANSPARENT] = "notTransparent",
		[INK_NOT_REVERSE] = "notReverse",
		[INK_NOT_GHOST] = "notGhost",
		[INK_MATTE] = "matte",
		[INK_MASK] = "mask",
		[INK_BLEND] = "blend",
		[INK_ADD_PIN] = "addPin",
		[INK_ADD] = "add",
		[INK_SUBTRACT_PIN] = "subtractPin",
		[INK_BACKGROUND_TRANSPARENT] = "backgroundTransparent",
		[INK_LIGHTEST] = "lightest",
		[INK_SUBTRACT] = "subtract",
		[INK_DARKEST] = "darkest",
		[INK_LIGHTEN] = "lighten",
		[INK_DARKEN] = "darken",
	};
	int32_t number;
	if (value_is_symbol(value))
		number = int_max(value_choice(vm, value, names, COUNT_OF(names)), INK_COPY);
	else if (!lingo_to_integer(vm, value, &number))
		return false;
	*ink = value_is_word(vm, value, "blendTransparent") ? INK_BACKGROUND_TRANSPARENT
	                                                    : (Ink)(uint8_t)number;
	return true;
}

static bool read_blend(Vm *vm, Value value, int32_t full, uint8_t *transparency) {
	int32_t level;
	if (!lingo_to_integer(vm, value, &level))
		return false;
	*transparency = (uint8_t)(((full - int_clamp(level, 0, full)) * UINT8_MAX + full / 2) / full);
	return true;
}

/* Scripts pass lists that hold other things too. #useFastQuads is among those here, since the
 * quick way is taken whenever it is exact. */
static bool read_option(Vm *vm, const PropEntry *option, Copy *copy) {
	Value key = option->key, value = option->value;
	if (value_is_void(value))
		return true;
	if (value_is_word(vm, key, "ink"))
		return read_ink(vm, value, &copy->paint.ink);
	if (value_is_word(vm, key, "color"))
		return value_to_paint(vm, value, &copy->paint.fore);
	if (value_is_word(vm, key, "bgColor"))
		return value_to_paint(vm, value, &copy->paint.back);
	if (value_is_word(vm, key, "maskImage"))
		return !value_is_image(value) || value_to_image(vm, value, &copy->mask);
	if (value_is_word(vm, key, "maskOffset"))
		return lingo_to_point(vm, value, &copy->mask_offset);
	if (value_is_word(vm, key, "blend"))
		return read_blend(vm, value, FULL_BLEND, &copy->paint.transparency);
	if (value_is_word(vm, key, "blendLevel"))
		return read_blend(vm, value, UINT8_MAX, &copy->paint.transparency);
	if (value_is_word(vm, key, "dither"))
		copy->dithers = lingo_truth(value);
	return true;
}

static bool read_copy(Vm *vm, const Call *call, Copy *copy) {
	Value place = call->args[2], options = call_argument(call, 4);
	copy->has_quad = value_is_list(place) && value_as_list(place)->count > 0 &&
	                 !value_is_number(value_as_list(place)->items[0]);
	if (!value_to_image(vm, call->args[0], &copy->target) ||
	    !value_to_image(vm, call->args[1], &copy->source) ||
	    !(copy->has_quad ? value_to_quad(vm, place, &copy->quad)
	                     : lingo_to_rect(vm, place, &copy->area)) ||
	    !lingo_to_rect(vm, call->args[3], &copy->part))
		return false;
	const PropList *list = value_is_prop_list(options) ? value_as_prop_list(options) : NULL;
	for (uint32_t i = 0; list && i < list->count; i++) {
		if (!read_option(vm, &list->entries[i], copy))
			return false;
	}
	return true;
}

/* Leaves out what the part has beyond its image, and the same share of where it goes. */
static bool clip_to_source(Copy *copy) {
	Rect part = copy->part, kept = rect_intersect(part, surface_bounds(copy->source.pixels));
	if (rect_is_empty(kept) || (!copy->has_quad && rect_is_empty(copy->area)))
		return false;
	if (!copy->has_quad && rect_equal(kept, part))
		return true;
	Quad whole = copy->has_quad ? copy->quad : quad_of_rect(copy->area);
	QuadMap map = quad_map(&whole);
	copy->quad = quad_of_rect(rect_offset(kept, -part.left, -part.top));
	for (Vector *at = copy->quad.corners; at < copy->quad.corners + QUAD_CORNERS; at++)
		*at =
		    quad_map_forward(&map, (Vector){ at->x / rect_width(part), at->y / rect_height(part) });
	copy->area = quad_bounds(&copy->quad);
	copy->part = kept;
	return true;
}

/* The colour to leave out is one of the source's. */
static void fit_key_to_source(Copy *copy, const Picture *picture) {
	PaintColor *key = &copy->paint.back;
	if (key->is_rgb)
		key->rgb = image_color_at_depth(key->rgb, copy->source.bitmap->depth);
	else if (picture->palette && key->index != INDEX_WHITE)
		*key = paint_rgb(picture->palette->colors[key->index]);
}

/* Empty for none. An alpha channel takes the place of any mask. */
static Surface coverage_of(Vm *vm, const Copy *copy, const Picture *picture) {
	if (picture->alpha == ALPHA_BLENDS)
		return (Surface){ 0 };
	if (!copy->mask.pixels)
		return copy->paint.ink == INK_MATTE ? surface_share(image_matte(&copy->source))
		                                    : (Surface){ 0 };
	if (copy->mask.pixels->format == PIXEL_INDEXED && copy->mask.bitmap->depth != 2 &&
	    copy->mask.bitmap->depth != 4)
		return surface_share(copy->mask.pixels);
	image_charge_pass(vm, surface_bounds(copy->mask.pixels), PASS_SCAN);
	Picture mask = image_picture(vm, &copy->mask);
	return image_darkness(&mask);
}

/* Between two images that both leave their alpha unused, it is copied like any other channel. */
static bool carries_alpha(const Copy *copy, const Picture *picture) {
	const BitmapRecord *target = copy->target.bitmap;
	return picture->alpha == ALPHA_IGNORED && target->depth == 32 && !target->uses_alpha &&
	       !copy->target.window && copy->paint.ink == INK_COPY;
}

static void carry_out(Vm *vm, Copy *copy) {
	Picture picture = image_picture(vm, &copy->source);
	/* Holding these keeps them as they are, should the target be one of them. */
	Surface pixels = surface_share(picture.pixels), coverage = coverage_of(vm, copy, &picture);
	Canvas canvas = image_begin_drawing(vm, &copy->target);
	if (copy->paint.ink == INK_BACKGROUND_TRANSPARENT)
		fit_key_to_source(copy, &picture);
	if (carries_alpha(copy, &picture)) {
		picture.alpha = ALPHA_NONE;
		copy->target.bitmap->has_alpha = true;
	}
	picture.pixels = &pixels;
	picture.part = copy->part;
	picture.coverage = coverage.pixels ? &coverage : NULL;
	picture.coverage_origin = copy->mask_offset;
	picture.graded = copy->mask.pixels != NULL;
	if (copy->target.pixels == copy->source.pixels)
		image_charge_copy(vm, &pixels);
	if (copy->dithers && canvas.surface->format == PIXEL_INDEXED) {
		image_charge_pass(vm, copy->part, PASS_DITHER);
		image_dither_picture(&picture, &pixels, canvas.colors);
	}
	if (copy->has_quad) {
		image_charge_pass(vm, rect_intersect(copy->area, canvas.clip), PASS_WARP);
		ink_draw_quad(&canvas, &picture, &copy->quad, &copy->paint);
	} else {
		ink_draw(&canvas, &picture, copy->area, &copy->paint);
	}
	image_end_drawing(vm, &copy->target, copy->area);
	surface_free(&coverage);
	surface_free(&pixels);
}

Step image_copy_pixels(Vm *vm, Call *call) {
	Copy copy = { .paint = { INK_COPY, paint_index(INDEX_BLACK), paint_index(INDEX_WHITE), 0 } };
	if (!read_copy(vm, call, &copy))
		return STEP_ERROR;
	if (clip_to_source(&copy))
		carry_out(vm, &copy);
	return STEP_DONE;
}
