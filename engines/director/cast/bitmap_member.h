/* Bitmap members, and the image objects through which scripts draw on them. */
#ifndef DIRECTOR_CAST_BITMAP_MEMBER_H
#define DIRECTOR_CAST_BITMAP_MEMBER_H

#include "engines/director/cast/cast_set.h"
#include "engines/director/gfx/ink.h"
#include "engines/director/lingo/host_object.h"

#define IMAGE_CLASS_NAME "image"

/* An image has its own pixels, unless it stands for those of a member or a window. */
typedef struct {
	HostObject object;
	Member *member; /* Which holds it. When the member goes, the image keeps what it had. */
	bool of_window;
	Context window;
	Surface pixels;
	BitmapRecord bitmap;
	Surface matte; /* A cache. */
} Image;

/* Makes a bitmap of an empty member or another bitmap, registered at its centre. It shares the
 * pixels. */
void bitmap_member_set(Member *member, const Surface *pixels, BitmapRecord bitmap);
/* Moves the registration point of a member that is being edited. */
void bitmap_member_register(Member *member, Point point);
/* What is left stays where it was on the stage. */
void bitmap_member_crop(Member *member, Rect area);
/* Decodes a bitmap's pixels from its cast, or from the file in its media if it is linked. */
bool bitmap_member_load(Member *member, Error *error);
void bitmap_member_release_image(Member *member);
void bitmap_member_sync_image(Serializer *s, Member *member);
void bitmap_sync(Serializer *s, Surface *pixels, BitmapRecord *bitmap);

/* A bitmap of colours as a mask. */
const Surface *member_darkness(Member *member);
/* NULL where it names no palette, which means the current one. */
ColorLookup *bitmap_colors(const CastSet *casts, const BitmapRecord *bitmap);

static inline void image_weigh(Vm *vm, Image *image) {
	host_object_weigh(vm, &image->object, blob_bytes(image->pixels.pixels).size);
}

static inline Alpha bitmap_alpha(const BitmapRecord *bitmap) {
	return !bitmap->has_alpha ? ALPHA_NONE : bitmap->uses_alpha ? ALPHA_BLENDS : ALPHA_IGNORED;
}

#endif
