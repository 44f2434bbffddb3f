#include "engines/director/cast/bitmap_member.h"

#include "engines/director/cast/picture_member.h"
#include "engines/director/format/members/bitmap.h"
#include "engines/director/gfx/builtin_palette.h"
#include "engines/director/gfx/image_ops.h"
#include "engines/director/lingo/sync.h"

void bitmap_member_set(Member *member, const Surface *pixels, BitmapRecord bitmap) {
	Surface shared = surface_share(pixels);
	member->loaded = true;
	member->cache.was_unloaded = false;
	member_edit(member);
	surface_free(&member->pixels);
	member->pixels = shared;
	bitmap.registration = (Point){ shared.width / 2, shared.height / 2 };
	bitmap.centered = true;
	if (member_is(member, MEMBER_BITMAP))
		bitmap.alpha_threshold = member->record.bitmap.alpha_threshold;
	member->record.type = MEMBER_BITMAP;
	member->record.info.linked = false;
	member->record.rect = surface_bounds(&shared);
	member->record.bitmap = bitmap;
}

void bitmap_member_register(Member *member, Point point) {
	member->record.bitmap.registration = (Point){ int_clamp(point.x, INT16_MIN, INT16_MAX),
		                                          int_clamp(point.y, INT16_MIN, INT16_MAX) };
	member->record.bitmap.centered = false;
}

void bitmap_member_crop(Member *member, Rect area) {
	Point registration = member->record.bitmap.registration;
	Surface pixels = image_crop(&member->pixels, area);
	bitmap_member_set(member, &pixels, member->record.bitmap);
	bitmap_member_register(member,
	                       (Point){ registration.x - area.left, registration.y - area.top });
	surface_free(&pixels);
}

static bool is_all_clear(const Surface *pixels) {
	const Color *colors = surface_row(pixels, 0);
	for (size_t i = 0; i < pixels->pixels->size / sizeof *colors; i++) {
		if (color_alpha(colors[i]) != 0)
			return false;
	}
	return true;
}

/* Brings the record into line with colours that were decoded. An alpha of 0 everywhere is how
 * paint programs write that there is none. */
static void describe_colors(Member *member, bool from_file) {
	Surface *pixels = &member->pixels;
	BitmapRecord *bitmap = &member->record.bitmap;
	if (is_all_clear(pixels))
		image_fill_alpha(pixels, UINT8_MAX);
	bitmap->has_alpha = image_has_alpha(pixels);
	bitmap->uses_alpha = bitmap->uses_alpha || (from_file && bitmap->has_alpha);
	bitmap->depth = bitmap->depth == 16 && !from_file ? 16 : 32;
}

static void fit_to_pixels(Member *member) {
	const Surface *pixels = &member->pixels;
	Rect rect = member->record.rect;
	if (rect_width(rect) != pixels->width || rect_height(rect) != pixels->height) {
		member->record.rect = surface_bounds(pixels);
		member->record.bitmap.registration = (Point){ pixels->width / 2, pixels->height / 2 };
	}
}

bool bitmap_member_load(Member *member, Error *error) {
	bool linked = member->record.info.linked;
	Surface pixels;
	bool read = linked ? picture_file_to_bitmap(member, &pixels, error)
	                   : bitmap_read(member->cast->container, &member->record, &pixels, error);
	blob_release(member->media);
	member->media = NULL;
	if (!pixels.pixels)
		return read;
	surface_free(&member->pixels);
	member->pixels = pixels;
	member->record.bitmap.has_alpha = false;
	if (pixels.format == PIXEL_COLOR)
		describe_colors(member, linked);
	if (linked || pixels.format == PIXEL_COLOR)
		fit_to_pixels(member);
	return read;
}

void bitmap_member_release_image(Member *member) {
	if (value_is_void(member->image))
		return;
	Image *image = value_as_object(member->image);
	image->member = NULL;
	if (member->pixels.pixels) {
		surface_free(&image->pixels);
		image->pixels = surface_share(&member->pixels);
		image->bitmap = member->record.bitmap;
		image_weigh(member->cast->environment->vm, image);
	}
	value_store(member->cast->environment->vm, &member->image, VOID_VALUE);
}

void bitmap_member_sync_image(Serializer *s, Member *member) {
	Vm *vm = member->cast->environment->vm;
	Value value = s->loading ? VOID_VALUE : member->image;
	value_sync(vm, s, &value);
	if (!s->loading || value_is_void(value))
		return;
	Image *image = value_type(value) == VALUE_HOST_OBJECT ? value_as_object(value) : NULL;
	bool valid = image && strcmp(image->object.class->name, IMAGE_CLASS_NAME) == 0 &&
	             !image->member && member_is(member, MEMBER_BITMAP);
	sync_check(s, valid, "a member's image");
	if (!valid) {
		value_release(vm, value);
		return;
	}
	bitmap_member_release_image(member);
	member_load(member);
	member->image = value;
	image->member = member;
}

void bitmap_sync(Serializer *s, Surface *pixels, BitmapRecord *bitmap) {
	sync_point(s, &bitmap->registration);
	sync_u8(s, &bitmap->depth);
	member_ref_sync(s, &bitmap->palette);
	sync_surface(s, pixels);
	sync_u8(s, &bitmap->alpha_threshold);
	bool *const flags[] = { &bitmap->has_alpha, &bitmap->uses_alpha, &bitmap->centered,
		                    &bitmap->dithers, &bitmap->keeps_white_space };
	for (size_t i = 0; i < COUNT_OF(flags); i++)
		sync_bool(s, flags[i]);
	bool fits =
	    image_depth_exists(bitmap->depth) && (bitmap->depth > 8) == (pixels->format == PIXEL_COLOR);
	sync_check(s, fits || rect_is_empty(surface_bounds(pixels)), "a bitmap's depth");
}

const Surface *member_darkness(Member *member) {
	if (!member->cache.picture.pixels)
		member->cache.picture = image_darkness(&(Picture){ .pixels = &member->pixels });
	return &member->cache.picture;
}

ColorLookup *bitmap_colors(const CastSet *casts, const BitmapRecord *bitmap) {
	PaletteCache *cache = &casts->own.items[0]->environment->palettes;
	int32_t number = bitmap->depth == 1 ? BUILTIN_PALETTE_GRAYSCALE : bitmap->palette.number;
	if (number < 0)
		return palette_cache_find(cache, NULL, number, bitmap->depth);
	Member *member = cast_set_member(casts, bitmap->palette);
	if (!member_is(member, MEMBER_PALETTE))
		return NULL;
	member_load(member);
	return palette_cache_find(cache, member->media, 0, bitmap->depth);
}
