#include "engines/director/cast/picture_member.h"

#include "engines/director/cast/bitmap_member.h"
#include "engines/director/format/media/picture_file.h"
#include "engines/director/gfx/image_ops.h"
#include "engines/director/gfx/matte.h"
#include "engines/director/gfx/pict_render.h"

enum { V_ALPHA = 700 };

/* All of it is a cache of the member's media. */
typedef struct {
	bool is_drawn, has_gaps;
	PictPicture picture;
} PictureMember;

static void drop_caches(Member *member) {
	PictureMember *own = member->data;
	pict_picture_free(&own->picture);
	own->is_drawn = false;
}

static size_t cache_size(const Member *member) {
	const PictPicture *picture = &((const PictureMember *)member->data)->picture;
	return surface_size(&picture->colors) + surface_size(&picture->indices);
}

/* The stage shows through where the picture draws nothing. */
static bool draw(Member *member, Error *error) {
	PictureMember *own = member->data;
	drop_caches(member);
	own->is_drawn = true;
	const PictOptions options = { member->cast->environment->fonts,
		                          color_with_alpha(COLOR_WHITE, 0), false };
	bool drawn =
	    !member->media || pict_render(blob_bytes(member->media), &options, &own->picture, error);
	own->has_gaps = own->picture.colors.pixels && image_has_alpha(&own->picture.colors);
	return drawn;
}

static bool load(Member *member, Error *error) {
	Bytes media;
	drop_caches(member);
	if (member->record.info.linked) {
		if (!member_read_linked_file(member, error))
			return false;
	} else if (member_read_media(member->cast->container, &member->record, &media, error)) {
		member->media = blob_copy(media);
	} else {
		return false;
	}
	return draw(member, error);
}

static const PictureMember *drawn_member(Member *member) {
	const PictureMember *own = member->data;
	Error ignored; /* Any damage was reported when the media was first read. */
	if (!own->is_drawn && member_cache_make_room(member))
		draw(member, &ignored);
	return own;
}

static Rect extent(Member *member) {
	const Surface *colors = &drawn_member(member)->picture.colors;
	Rect rect = colors->pixels ? surface_bounds(colors) : member->record.rect;
	return rect_at(-rect_width(rect) / 2, -rect_height(rect) / 2, rect_width(rect),
	               rect_height(rect));
}

/* With its own palette, a picture gets the stage's closest colours. */
static bool get_picture(Member *member, const Canvas *stage, const MemberLook *look,
                        Picture *picture) {
	(void)stage;
	const PictureMember *own = drawn_member(member);
	const PictPicture *drawn = &own->picture;
	if (!drawn->colors.pixels)
		return false;
	bool is_indexed = drawn->indices.pixels && !own->has_gaps;
	picture->pixels = is_indexed ? &drawn->indices : &drawn->colors;
	picture->palette = is_indexed ? &drawn->palette : NULL;
	picture->alpha = own->has_gaps ? ALPHA_BLENDS : ALPHA_NONE;
	if (look->paint.ink == INK_MATTE && !own->has_gaps) {
		if (!member->cache.matte.pixels)
			member->cache.matte = matte_new(&drawn->colors);
		picture->coverage = &member->cache.matte;
	}
	return true;
}

const MemberKind picture_kind = {
	.name = "picture",
	.type = MEMBER_PICTURE,
	.size = sizeof(PictureMember),
	.reloads = true,
	.load = load,
	.drop_caches = drop_caches,
	.cache_size = cache_size,
	.extent = extent,
	.picture = get_picture,
};

bool picture_file_is_readable(Bytes file) {
	Pict pict;
	return picture_file_recognise(file) || pict_open(file, &pict);
}

static bool is_black_and_white(const PictPicture *picture) {
	return picture->depth == 1 && picture->palette.colors[0] == COLOR_WHITE &&
	       picture->palette.colors[1] == COLOR_BLACK;
}

/* Then its indices mean the same as an imported bitmap's, and take part in colour cycling. */
static bool has_palette_of(const PictPicture *picture, const Member *member) {
	const BitmapRecord *bitmap = &member->record.bitmap;
	const ColorLookup *colors =
	    picture->depth == 8 && bitmap->depth == 8 ? bitmap_colors(member->cast->set, bitmap) : NULL;
	return colors &&
	       memcmp(color_lookup_palette(colors), &picture->palette, sizeof picture->palette) == 0;
}

bool picture_file_to_bitmap(Member *member, Surface *pixels, Error *error) {
	Bytes file = blob_bytes(member->media);
	*pixels = (Surface){ 0 };
	if (picture_file_recognise(file))
		return picture_file_decode(file, pixels, error);
	if (!picture_file_is_readable(file))
		return error_set(error, "not a BMP, GIF, JPEG, PICT or PNG picture");
	const CastEnvironment *environment = member->cast->environment;
	const PictOptions options = { environment->fonts, COLOR_WHITE,
		                          environment->vm->profile.version >= V_ALPHA };
	PictPicture picture;
	bool drawn = pict_render(file, &options, &picture, error);
	bool is_indexed = picture.indices.pixels &&
	                  (is_black_and_white(&picture) || has_palette_of(&picture, member));
	if (is_indexed && picture.depth == 1) {
		uint8_t *indices = blob_edit(&picture.indices.pixels);
		for (size_t i = 0; i < picture.indices.pixels->size; i++)
			indices[i] = indices[i] ? INDEX_BLACK : INDEX_WHITE;
	}
	if (is_indexed)
		member->record.bitmap.depth = picture.depth;
	if (picture.colors.pixels)
		*pixels = surface_share(is_indexed ? &picture.indices : &picture.colors);
	pict_picture_free(&picture);
	return drawn;
}
