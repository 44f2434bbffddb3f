/* Image objects: what they are, and the methods that make one from another. */
#include "engines/director/bindings/images/image.h"

#include "engines/director/gfx/builtin_palette.h"
#include "engines/director/gfx/image_ops.h"

/* Virtual time, about that of a fast machine of Director 8's day. */
enum { CALL_NS = 1000, PIXEL_NS = 2 };

void image_charge(Vm *vm, Rect area) {
	vm->now_ns += CALL_NS;
	if (!rect_is_empty(area))
		vm->now_ns += (uint64_t)rect_width(area) * (uint64_t)rect_height(area) * PIXEL_NS;
}

void image_charge_pass(Vm *vm, Rect area, PixelPass pass) {
	if (!rect_is_empty(area))
		charge_each(vm, (size_t)rect_width(area) * (size_t)rect_height(area), pass);
}

void image_charge_copy(Vm *vm, const Surface *pixels) {
	charge_each(vm, surface_size(pixels) / BYTES_COPIED_PER_NS, 1);
}

Value image_like(Vm *vm, const HostClass *class, Surface pixels, const BitmapRecord *bitmap) {
	Image *image = host_object_new(vm, class);
	image->pixels = pixels;
	image->bitmap = *bitmap;
	image_weigh(vm, image);
	return value_of(image);
}

Value image_value(Vm *vm, Surface pixels, uint8_t depth, MemberRef palette, bool uses_alpha) {
	BitmapRecord bitmap = { .depth = depth,
		                    .palette = palette,
		                    .uses_alpha = uses_alpha,
		                    .has_alpha = pixels.pixels && image_has_alpha(&pixels) };
	return image_like(vm, &image_class, pixels, &bitmap);
}

Value image_of_window(Window *window) {
	Image *image = host_object_new(window->player->vm, &image_class);
	image->of_window = true;
	image->window = window->context;
	return value_of(image);
}

Value picture_of_window(Window *window) {
	return image_like(
	    window->player->vm, &picture_class, surface_share(&window->surface),
	    &(BitmapRecord){ .depth = (uint8_t)int_max(window->player->screen.depth, 8) });
}

bool value_is_image(Value value) {
	return value_as_host_object(value, &image_class) || value_as_host_object(value, &picture_class);
}

bool value_to_image(Vm *vm, Value value, ImageView *view) {
	if (!value_is_image(value)) {
		vm_fail(vm, "Image expected");
		return false;
	}
	Image *image = value_as_object(value);
	Member *member = image->member;
	*view = (ImageView){ &image->pixels, &image->bitmap, &image->matte, member, NULL };
	if (member) {
		member_load(member);
		view->pixels = &member->pixels;
		view->bitmap = &member->record.bitmap;
		view->matte = &member->cache.matte;
	} else if (image->of_window) {
		view->window = player_window(vm->host, image->window);
		view->pixels = &view->window->surface;
		image->bitmap =
		    (BitmapRecord){ .depth = (uint8_t)int_max(view->window->player->screen.depth, 8) };
		surface_free(&image->matte);
	}
	if (!view->pixels->pixels) {
		view->bitmap->depth = image_depth_exists(view->bitmap->depth) ? view->bitmap->depth : 1;
		*view->pixels = image_blank(0, 0, view->bitmap->depth);
	}
	return true;
}

static ColorLookup *image_colors(Vm *vm, const ImageView *image) {
	const Player *player = vm->host;
	ColorLookup *colors = bitmap_colors(&current_movie(vm)->casts, image->bitmap);
	return colors ? colors : player->screen.colors;
}

Picture image_picture(Vm *vm, const ImageView *image) {
	bool indexed = image->pixels->format == PIXEL_INDEXED;
	return (Picture){ .pixels = image->pixels,
		              .palette = indexed ? color_lookup_palette(image_colors(vm, image)) : NULL,
		              .one_bit = image->bitmap->depth == 1,
		              .alpha = indexed ? ALPHA_NONE : bitmap_alpha(image->bitmap) };
}

const Surface *image_matte(const ImageView *image) {
	if (!image->matte->pixels)
		*image->matte = matte_new(image->pixels);
	return image->matte;
}

Canvas image_begin_drawing(Vm *vm, const ImageView *image) {
	if (image->member)
		member_edit(image->member);
	surface_free(image->matte);
	return (Canvas){ image->pixels, image_colors(vm, image), surface_bounds(image->pixels),
		             COLORING_TINT };
}

/* What is drawn on the stage stays until a sprite passes over it, as trails do. */
void image_end_drawing(Vm *vm, const ImageView *image, Rect area) {
	area = rect_intersect(area, surface_bounds(image->pixels));
	image_settle(image->pixels, image->bitmap->depth, area);
	image_charge(vm, area);
	if (image->window) {
		image->window->changed = rect_union(image->window->changed, area);
		image->window->has_trails = true;
	}
}

/* `image(width, height, depth [, alphaDepth] [, palette])` */
static Step create(Vm *vm, Call *call) {
	int32_t width, height, depth;
	if (!lingo_to_integer(vm, call->args[0], &width) ||
	    !lingo_to_integer(vm, call->args[1], &height) ||
	    !lingo_to_integer(vm, call->args[2], &depth))
		return STEP_ERROR;
	width = int_max(width, 0);
	height = int_max(height, 0);
	depth = depth == 24 ? 32 : depth;
	if (!image_depth_exists(depth))
		return vm_error(vm, "No image has a depth of %d bits", depth);
	if (!surface_size_allowed(width, height))
		return vm_error(vm, "An image of %d by %d pixels is too large", width, height);
	BitmapRecord bitmap = { .depth = (uint8_t)depth, .uses_alpha = depth == 32 };
	if (depth <= 8)
		bitmap.palette = current_movie(vm)->config.palette;
	for (uint32_t i = 3; i < call->argc; i++) {
		if (value_is_number(call->args[i]))
			bitmap.uses_alpha = depth == 32 && value_as_number(call->args[i]) != 0;
		else if (!value_is_void(call->args[i]) &&
		         !value_to_palette_ref(vm, call->args[i], &bitmap.palette))
			return STEP_ERROR;
	}
	image_charge(vm, rect_at(0, 0, width, height));
	return call_return(
	    call, image_like(vm, &image_class, image_blank(width, height, bitmap.depth), &bitmap));
}

typedef enum { COPY_WHOLE, COPY_CROPPED, COPY_TRIMMED } CopyExtent;

static Step copy(Vm *vm, Call *call) {
	ImageView image;
	if (!value_to_image(vm, call->args[0], &image))
		return STEP_ERROR;
	Rect whole = surface_bounds(image.pixels), area = whole;
	if (call->variant == COPY_CROPPED && !lingo_to_rect(vm, call->args[1], &area))
		return STEP_ERROR;
	if (call->variant == COPY_TRIMMED) {
		Picture picture = image_picture(vm, &image);
		image_charge_pass(vm, whole, PASS_SCAN);
		area = image_content(&picture);
		area = rect_is_empty(area) ? rect_at(0, 0, 1, 1) : area;
	}
	Surface pixels =
	    rect_equal(area, whole) ? surface_share(image.pixels) : image_crop(image.pixels, area);
	image_charge(vm, surface_bounds(&pixels));
	return call_return(call, image_like(vm, &image_class, pixels, image.bitmap));
}

typedef enum { GRAYS_OF_ALPHA, GRAYS_OF_MASK, GRAYS_OF_MATTE } GraysSource;

/* Masks and mattes are images in the greyscale palette, as alpha channels are. */
static Step extract_grays(Vm *vm, Call *call) {
	ImageView image;
	if (!value_to_image(vm, call->args[0], &image))
		return STEP_ERROR;
	Picture picture = image_picture(vm, &image);
	if (call->variant == GRAYS_OF_ALPHA && image.bitmap->depth != 32)
		return return_integer(call, false);
	Surface grays;
	if (call->variant == GRAYS_OF_MASK)
		grays = image_darkness(&picture);
	else if (image.pixels->format == PIXEL_COLOR &&
	         (call->variant == GRAYS_OF_ALPHA || picture.alpha == ALPHA_BLENDS))
		grays = image_extract_alpha(image.pixels);
	else
		grays = surface_share(image_matte(&image));
	image_charge(vm, surface_bounds(&grays));
	return call_return(
	    call, image_value(vm, grays, 8, (MemberRef){ 0, BUILTIN_PALETTE_GRAYSCALE }, false));
}

static Step set_alpha(Vm *vm, Call *call) {
	ImageView image, alpha = { 0 };
	int32_t level = 0;
	if (!value_to_image(vm, call->args[0], &image) ||
	    !(value_is_image(call->args[1]) ? value_to_image(vm, call->args[1], &alpha)
	                                    : lingo_to_integer(vm, call->args[1], &level)))
		return STEP_ERROR;
	Rect area = surface_bounds(image.pixels);
	if (image.bitmap->depth != 32 || image.pixels->format != PIXEL_COLOR || image.window ||
	    (alpha.pixels && (alpha.pixels->format != PIXEL_INDEXED ||
	                      !rect_equal(surface_bounds(alpha.pixels), area))))
		return return_integer(call, false);
	image_begin_drawing(vm, &image);
	if (alpha.pixels)
		image_set_alpha(image.pixels, alpha.pixels);
	else
		image_fill_alpha(image.pixels, (uint8_t)int_clamp(level, 0, UINT8_MAX));
	image.bitmap->has_alpha = image_has_alpha(image.pixels);
	image_end_drawing(vm, &image, area);
	return return_integer(call, true);
}

typedef enum {
	IMAGE_DEPTH,
	IMAGE_HEIGHT,
	IMAGE_PALETTE,
	IMAGE_RECT,
	IMAGE_USE_ALPHA,
	IMAGE_WIDTH
} ImageProperty;

static Step get_property(Vm *vm, Call *call) {
	ImageView image;
	if (!value_to_image(vm, call->args[0], &image))
		return STEP_ERROR;
	switch ((ImageProperty)call->variant) {
	case IMAGE_DEPTH:
		return return_integer(call, image.bitmap->depth);
	case IMAGE_HEIGHT:
		return return_integer(call, image.pixels->height);
	case IMAGE_PALETTE:
		return call_return(call, palette_ref_value(vm, image.bitmap->palette));
	case IMAGE_RECT:
		return call_return(call, list_of_rect(vm, surface_bounds(image.pixels)));
	case IMAGE_USE_ALPHA:
		return return_integer(call, image.bitmap->uses_alpha);
	default:
		return return_integer(call, image.pixels->width);
	}
}

static Step set_property(Vm *vm, Call *call) {
	ImageView image;
	if (!value_to_image(vm, call->args[0], &image))
		return STEP_ERROR;
	if (image.member)
		member_edit(image.member);
	if (call->variant == IMAGE_PALETTE)
		return step_of(value_to_palette_ref(vm, new_value(call), &image.bitmap->palette));
	image.bitmap->uses_alpha = lingo_truth(new_value(call));
	return STEP_DONE;
}

static void image_free(Vm *vm, HostObject *object) {
	(void)vm;
	surface_free(&((Image *)object)->pixels);
	surface_free(&((Image *)object)->matte);
}

/* A member ties its image to itself again. */
static void image_sync(Vm *vm, Serializer *s, HostObject *object) {
	Image *image = (Image *)object;
	sync_bool(s, &image->of_window);
	image->window = (Context)sync_ranged(s, (int32_t)image->window, 0, WINDOW_LIMIT - 1);
	bitmap_sync(s, &image->pixels, &image->bitmap);
	image_weigh(vm, image);
}

static void image_print(Vm *vm, const HostObject *object, Buffer *out) {
	(void)vm;
	buffer_printf(out, "<image:%x>", object->id);
}

static const Builtin methods[] = {
	{ "copyPixels", V_ANY, V_OPEN, 4, 5, image_copy_pixels, 0 },
	{ "createMask", V_ANY, V_OPEN, 1, 1, extract_grays, GRAYS_OF_MASK },
	{ "createMatte", V_ANY, V_OPEN, 1, 1, extract_grays, GRAYS_OF_MATTE },
	{ "crop", V_ANY, V_OPEN, 2, 2, copy, COPY_CROPPED },
	{ "draw", V_ANY, V_OPEN, 3, 7, image_draw_shape, IMAGE_DRAW },
	{ "duplicate", V_ANY, V_OPEN, 1, 1, copy, COPY_WHOLE },
	{ "extractAlpha", V_ANY, V_OPEN, 1, 1, extract_grays, GRAYS_OF_ALPHA },
	{ "fill", V_ANY, V_OPEN, 3, 7, image_draw_shape, IMAGE_FILL },
	{ "floodFill", V_ANY, V_OPEN, 3, 4, image_flood_fill, 0 },
	{ "getPixel", V_ANY, V_OPEN, 2, 4, image_get_pixel, 0 },
	{ "setAlpha", V_ANY, V_OPEN, 2, 2, set_alpha, 0 },
	{ "setPixel", V_ANY, V_OPEN, 3, 4, image_put_pixel, 0 },
	{ "trimWhiteSpace", V_ANY, V_OPEN, 1, 1, copy, COPY_TRIMMED },
};

static const Property properties[] = {
	{ "depth", V_ANY, V_OPEN, get_property, NULL, IMAGE_DEPTH },
	{ "height", V_ANY, V_OPEN, get_property, NULL, IMAGE_HEIGHT },
	{ "paletteRef", V_ANY, V_OPEN, get_property, set_property, IMAGE_PALETTE },
	{ "rect", V_ANY, V_OPEN, get_property, NULL, IMAGE_RECT },
	{ "useAlpha", V_ANY, V_OPEN, get_property, set_property, IMAGE_USE_ALPHA },
	{ "width", V_ANY, V_OPEN, get_property, NULL, IMAGE_WIDTH },
};

const HostClass image_class = { .name = IMAGE_CLASS_NAME,
	                            .size = sizeof(Image),
	                            .methods = methods,
	                            .method_count = COUNT_OF(methods),
	                            .properties = properties,
	                            .property_count = COUNT_OF(properties),
	                            .free = image_free,
	                            .sync = image_sync,
	                            .print = image_print };

const HostClass picture_class = {
	.name = "picture", .size = sizeof(Image), .free = image_free, .sync = image_sync
};

static const Builtin builtins[] = {
	{ "image", 800, V_OPEN, 3, 5, create, 0 },
};

void bind_images(Vm *vm) {
	vm_add_class(vm, &image_class);
	vm_add_class(vm, &picture_class);
	ADD_BUILTINS(vm, SCOPE_GLOBAL, builtins);
}
