/* The properties of bitmap members, and importing them. */
#include <stdlib.h>

#include "engines/director/bindings/images/image.h"
#include "engines/director/cast/picture_member.h"
#include "engines/director/gfx/image_ops.h"

static Member *subject(Vm *vm, const Call *call) {
	Member *member = subject_member(vm, call);
	member_load(member);
	return member;
}

static Step get_image(Vm *vm, Call *call) {
	Member *member = subject(vm, call);
	if (value_is_void(member->image)) {
		Image *image = host_object_new(vm, &image_class);
		image->member = member;
		member->image = value_of(image);
	}
	return call_return(call, value_retain(member->image));
}

static Step get_picture(Vm *vm, Call *call) {
	Member *member = value_to_member(vm, call->args[0]);
	if (!member_is(member, MEMBER_BITMAP))
		return step_of(member != NULL);
	member_load(member);
	return call_return(call, image_like(vm, &picture_class, surface_share(&member->pixels),
	                                    &member->record.bitmap));
}

/* An empty slot may be given one too. */
static Step set_image(Vm *vm, Call *call) {
	ImageView image;
	MemberRef ref;
	if (!value_to_image(vm, new_value(call), &image) ||
	    !value_to_member_ref(vm, call->args[0], &ref))
		return STEP_ERROR;
	Member *member = cast_set_slot(&current_movie(vm)->casts, ref);
	if (!member_is(member, MEMBER_BITMAP) && !member_is(member, MEMBER_EMPTY))
		return vm_error(vm, "Not a bitmap cast member");
	bitmap_member_set(member, image.pixels, *image.bitmap);
	image_charge_copy(vm, &member->pixels);
	return STEP_DONE;
}

static Step get_palette(Vm *vm, Call *call) {
	return call_return(call, palette_ref_value(vm, subject(vm, call)->record.bitmap.palette));
}

static Step set_palette(Vm *vm, Call *call) {
	Member *member = subject(vm, call);
	member_edit(member);
	return step_of(value_to_palette_ref(vm, new_value(call), &member->record.bitmap.palette));
}

typedef enum {
	BITMAP_ALPHA_THRESHOLD,
	BITMAP_CENTERED,
	BITMAP_DITHER,
	BITMAP_TRIMS,
	BITMAP_USE_ALPHA
} BitmapSetting;

static Step get_setting(Vm *vm, Call *call) {
	const BitmapRecord *bitmap = &subject(vm, call)->record.bitmap;
	const int32_t settings[] = { [BITMAP_ALPHA_THRESHOLD] = bitmap->alpha_threshold,
		                         [BITMAP_CENTERED] = bitmap->centered,
		                         [BITMAP_DITHER] = bitmap->dithers,
		                         [BITMAP_TRIMS] = !bitmap->keeps_white_space,
		                         [BITMAP_USE_ALPHA] = bitmap->uses_alpha };
	return return_integer(call, settings[call->variant]);
}

static Step set_setting(Vm *vm, Call *call) {
	Member *member = subject(vm, call);
	BitmapRecord *bitmap = &member->record.bitmap;
	int32_t value;
	if (!lingo_to_integer(vm, new_value(call), &value))
		return STEP_ERROR;
	member_edit(member);
	switch ((BitmapSetting)call->variant) {
	case BITMAP_ALPHA_THRESHOLD:
		bitmap->alpha_threshold = (uint8_t)int_clamp(value, 0, UINT8_MAX);
		break;
	case BITMAP_CENTERED:
		bitmap->centered = value != 0;
		if (bitmap->centered)
			bitmap->registration = (Point){ member->pixels.width / 2, member->pixels.height / 2 };
		break;
	case BITMAP_DITHER:
		bitmap->dithers = value != 0;
		if (bitmap->dithers && screen_format(&((Player *)call->host)->screen) == PIXEL_INDEXED)
			vm_unsupported(vm, "property", call->name);
		break;
	case BITMAP_TRIMS:
		bitmap->keeps_white_space = value == 0;
		break;
	default:
		bitmap->uses_alpha = value != 0;
	}
	return STEP_DONE;
}

static Step crop(Vm *vm, Call *call) {
	Rect area;
	Member *member = value_to_member(vm, call->args[0]);
	if (!member || !lingo_to_rect(vm, call->args[1], &area))
		return STEP_ERROR;
	if (member_pixels(member)) {
		bitmap_member_crop(member, area);
		image_charge(vm, surface_bounds(&member->pixels));
	}
	return STEP_DONE;
}

/* The new member is named after its file. */
static bool import(Vm *vm, Member *slot, const char *path, Blob *file) {
	MemberType type = picture_file_is_readable(blob_bytes(file)) ? MEMBER_BITMAP : MEMBER_SOUND;
	Clip clip = { 0 };
	Error error;
	if (type == MEMBER_SOUND && !clip_from_file(file, &clip, &error)) {
		player_unsupported(vm->host, "importFileInto", "this kind of file");
		return false;
	}
	member_create(slot, type, type == MEMBER_SOUND ? &sound_kind : NULL);
	if (type == MEMBER_SOUND)
		*(Clip *)slot->data = clip;
	slot->record.info.linked = true;
	slot->media = blob_retain(file);
	char *stem = path_stem(path);
	encoding_convert(ENCODING_UTF8, vm->profile.encoding, bytes_of_text(stem), &slot->name);
	cast_note_name(slot);
	free(stem);
	return type == MEMBER_SOUND || bitmap_member_load(slot, &error);
}

/* A picture loses its white border, unless the options have `#trimWhiteSpace: 0`. */
static void trim_import(Vm *vm, Member *member, Value options) {
	if (!member_pixels(member))
		return;
	image_charge_pass(vm, surface_bounds(&member->pixels), PASS_CODEC);
	BitmapRecord *bitmap = &member->record.bitmap;
	bitmap->keeps_white_space =
	    value_same(option_named(vm, options, "trimWhiteSpace"), value_integer(0));
	Rect content =
	    image_content(&(Picture){ .pixels = &member->pixels, .alpha = bitmap_alpha(bitmap) });
	if (!bitmap->keeps_white_space && !rect_is_empty(content))
		bitmap_member_crop(member, content);
}

/* Gives 1 where it worked, and else 0. */
static Step import_file_into(Vm *vm, Call *call) {
	const Player *player = call->host;
	MemberRef ref;
	if (!value_to_member_ref(vm, call->args[0], &ref))
		return STEP_ERROR;
	Member *slot = cast_set_slot(&current_movie(vm)->casts, ref);
	char *path = value_to_file(vm, call->args[1]);
	Blob *file = path ? locator_read(player->environment.locator, path, &(Error){ 0 }) : NULL;
	bool imported = slot && file && import(vm, slot, path, file);
	if (imported)
		trim_import(vm, slot, call_argument(call, 2));
	blob_release(file);
	free(path);
	return return_integer(call, imported);
}

static const Property properties[] = {
	{ "alphaThreshold", 700, V_OPEN, get_setting, set_setting, BITMAP_ALPHA_THRESHOLD },
	{ "centerRegPoint", 700, V_OPEN, get_setting, set_setting, BITMAP_CENTERED },
	{ "dither", 700, V_OPEN, get_setting, set_setting, BITMAP_DITHER },
	{ "image", 800, V_OPEN, get_image, set_image, 0 },
	{ "paletteRef", 500, V_OPEN, get_palette, set_palette, 0 },
	{ "trimWhiteSpace", 800, V_OPEN, get_setting, set_setting, BITMAP_TRIMS },
	{ "useAlpha", 700, V_OPEN, get_setting, set_setting, BITMAP_USE_ALPHA },
};

static const Property any_member_properties[] = {
	{ "picture", V_ANY, V_OPEN, get_picture, set_image, 0 },
};

static const Builtin methods[] = {
	{ "crop", 700, V_OPEN, 2, 2, crop, 0 },
};

static const Builtin builtins[] = {
	{ "importFileInto", V_ANY, V_OPEN, 2, 3, import_file_into, 0 },
};

void bind_bitmaps(Vm *vm) {
	ADD_BUILTINS(vm, SCOPE_GLOBAL, builtins);
	ADD_PROPERTIES(vm, scope_of_type(MEMBER_BITMAP), properties);
	ADD_PROPERTIES(vm, SCOPE_ANY_MEMBER, any_member_properties);
	ADD_BUILTINS(vm, VALUE_MEMBER, methods);
}
