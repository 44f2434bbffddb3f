/* Vector shape members. */
#include <stdlib.h>

#include "engines/director/cast/asset_member.h"
#include "engines/director/gfx/vector_shape.h"

/* A larger sprite stretches a picture of this size. */
enum { PICTURE_SIDE_LIMIT = 2048 };

static VectorShape shape_of(const VectorMember *vector) {
	return (VectorShape){ &vector->settings, &vector->vertices };
}

static void find_corner(VectorMember *vector) {
	Rect bounds = vector_shape_bounds(shape_of(vector));
	vector->corner = (Point){ bounds.left, bounds.top };
}

static bool load(Member *member, Error *error) {
	VectorMember *vector = member->data;
	asset_create(member);
	bool whole = vector_shape_decode(member->record.xtra_details, &vector->settings,
	                                 &vector->vertices, error);
	find_corner(vector);
	return whole;
}

static void copy(Member *member, Member *source) {
	VectorMember *vector = member->data;
	const VectorMember *from = source->data;
	vector->settings = from->settings;
	vector->corner = from->corner;
	for (size_t i = 0; i < from->vertices.count; i++)
		ARRAY_PUSH(vector->vertices, from->vertices.items[i]);
}

static void drop_caches(Member *member) {
	VectorMember *vector = member->data;
	for (size_t i = 0; i < VECTOR_PICTURE_COUNT; i++)
		surface_free(&vector->pictures[i].pixels);
}

static size_t cache_size(const Member *member) {
	const VectorMember *vector = member->data;
	size_t size = 0;
	for (size_t i = 0; i < VECTOR_PICTURE_COUNT; i++)
		size += surface_size(&vector->pictures[i].pixels);
	return size;
}

static size_t data_size(const Member *member) {
	return ((const VectorMember *)member->data)->vertices.count * sizeof(Vertex);
}

static void release(Member *member) {
	VectorMember *vector = member->data;
	free(vector->vertices.items);
}

static void sync_vector(Serializer *s, Member *member) {
	VectorMember *vector = member->data;
	asset_sync(s, member);
	SYNC_ARRAY_SIZE(s, vector->vertices);
	sync_check(s, vector->vertices.count <= VERTEX_LIMIT, "a vector shape");
	for (size_t i = 0; i < vector->vertices.count; i++) {
		Vertex *vertex = &vector->vertices.items[i];
		sync_bool(s, &vertex->starts_curve);
		sync_point(s, &vertex->place);
		sync_point(s, &vertex->leaving);
		sync_point(s, &vertex->arriving);
	}
	if (s->loading && !s->failed)
		find_corner(vector);
}

/* A registration point that is not centred keeps its place among the vertices. */
void vector_member_reshape(Member *member) {
	VectorMember *vector = member->data;
	AssetSettings *settings = &vector->settings;
	Point anchor = asset_point(settings, ASSET_REGISTRATION_X);
	anchor = (Point){ anchor.x + vector->corner.x, anchor.y + vector->corner.y };
	size_t vertex = (size_t)asset_integer(settings, ASSET_REGISTRATION_VERTEX);
	if (vertex > 0 && vertex <= vector->vertices.count) {
		anchor = vector->vertices.items[vertex - 1].place;
		asset_set(settings, ASSET_CENTERED, false);
	}
	Rect bounds = vector_shape_bounds(shape_of(vector));
	vector->corner = (Point){ bounds.left, bounds.top };
	asset_set_point(settings, ASSET_WIDTH, (Point){ rect_width(bounds), rect_height(bounds) });
	asset_set_point(settings, ASSET_REGISTRATION_X,
	                (Point){ anchor.x - bounds.left, anchor.y - bounds.top });
}

const Surface *vector_member_picture(Member *member, Point size, bool background) {
	VectorMember *vector = member->data;
	size = (Point){ int_clamp(size.x, 1, PICTURE_SIDE_LIMIT),
		            int_clamp(size.y, 1, PICTURE_SIDE_LIMIT) };
	for (size_t i = 0; i < VECTOR_PICTURE_COUNT; i++) {
		const Surface *pixels = &vector->pictures[i].pixels;
		if (pixels->width == size.x && pixels->height == size.y &&
		    vector->pictures[i].background == background)
			return pixels;
	}
	size_t oldest = vector->next_picture++ % VECTOR_PICTURE_COUNT;
	surface_free(&vector->pictures[oldest].pixels);
	vector->pictures[oldest].pixels = vector_shape_render(shape_of(vector), size, background);
	vector->pictures[oldest].background = background;
	return &vector->pictures[oldest].pixels;
}

static bool get_picture(Member *member, const Canvas *stage, const MemberLook *look,
                        Picture *picture) {
	(void)stage;
	const AssetSettings *settings = member->data;
	if (!asset_integer(settings, ASSET_IMAGE_ENABLED) || !member_cache_make_room(member))
		return false;
	bool see_through = asset_is_see_through(settings, look->paint.ink);
	picture->pixels = vector_member_picture(member, look->size, !see_through);
	picture->alpha = see_through ? ALPHA_BLENDS : ALPHA_NONE;
	return true;
}

const MemberKind vector_kind = {
	.name = "vectorShape",
	.type = MEMBER_XTRA,
	.xtra_name = "vectorShape",
	.size = sizeof(VectorMember),
	.load = load,
	.create = asset_create,
	.copy = copy,
	.drop_caches = drop_caches,
	.free = release,
	.cache_size = cache_size,
	.data_size = data_size,
	.sync = sync_vector,
	.extent = asset_extent,
	.picture = get_picture,
	.knows_background = true,
};
