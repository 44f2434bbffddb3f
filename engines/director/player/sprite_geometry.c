/* Where a channel's sprite lies on the stage. */
#include "engines/director/cast/asset_member.h"
#include "engines/director/cast/bitmap_member.h"
#include "engines/director/cast/text_member.h"
#include "engines/director/player/channel.h"

bool sprite_is_bare_shape(const SpriteRecord *sprite) {
	return (sprite->type >= SPRITE_TYPE_RECT && sprite->type <= SPRITE_TYPE_LINE_RISING) ||
	       (sprite->type >= SPRITE_TYPE_OUTLINED_RECT && sprite->type <= SPRITE_TYPE_THICK_LINE);
}

Member *sprite_member(const SpriteRecord *sprite, const Movie *movie) {
	if (sprite->type == SPRITE_TYPE_NONE || sprite_is_bare_shape(sprite))
		return NULL;
	return movie_member(movie, sprite->member);
}

static int32_t map_coordinate(int32_t value, int32_t from_start, int32_t from_size,
                              int32_t to_start, int32_t to_size) {
	int64_t place = to_start + (int64_t)(value - from_start) * to_size / int_max(from_size, 1);
	return place < INT16_MIN ? INT16_MIN : place > INT16_MAX ? INT16_MAX : (int32_t)place;
}

static int32_t scale(int32_t value, int32_t to, int32_t from) {
	return map_coordinate(value, 0, from, 0, to);
}

/* From the top left corner of a sprite of this size to its position. */
static Point anchor(Member *member, int32_t width, int32_t height) {
	if (!member)
		return (Point){ 0 };
	if (member->kind) {
		Rect extent = member_extent(member);
		return (Point){ scale(-extent.left, width, rect_width(extent)),
			            scale(-extent.top, height, rect_height(extent)) };
	}
	if (member_is(member, MEMBER_BITMAP)) {
		Point registration = member->record.bitmap.registration;
		return (Point){ scale(registration.x, width, rect_width(member->record.rect)),
			            scale(registration.y, height, rect_height(member->record.rect)) };
	}
	if (member_is(member, MEMBER_FILM_LOOP) || member_is(member, MEMBER_MOVIE) ||
	    member_is(member, MEMBER_VIDEO) || member_is(member, MEMBER_PICTURE))
		return (Point){ width / 2, height / 2 };
	return (Point){ 0 };
}

static Rect sprite_box(const SpriteRecord *sprite, const Movie *movie, bool sized) {
	if (sprite->type == SPRITE_TYPE_NONE)
		return (Rect){ 0 };
	Member *member = sprite_member(sprite, movie);
	Point size = { int_max(sprite->width, 0), int_max(sprite->height, 0) };
	if (member_has_any_text(member))
		size = field_member_size(member);
	else if (member && !member_is(member, MEMBER_SHAPE) && !sprite->stretch && !sized)
		size = (Point){ rect_width(member_extent(member)), rect_height(member_extent(member)) };
	else if (!member && !sprite_is_bare_shape(sprite) && sprite->member.number == 0)
		size = (Point){ 0 };
	Point offset = anchor(member, size.x, size.y);
	return rect_at(sprite->position.x - offset.x, sprite->position.y - offset.y, size.x, size.y);
}

/* Shapes, fields, buttons and film loops stay upright, whatever their sprites say. */
static bool can_warp(const SpriteRecord *sprite, const Movie *movie) {
	const Member *member = sprite_member(sprite, movie);
	return member && (member->kind || member_is(member, MEMBER_BITMAP));
}

/* Clockwise from the right, and exact at right angles. */
static Vector direction(int64_t angle) {
	enum { RIGHT_ANGLE = 9000, FULL_TURN = 4 * RIGHT_ANGLE };
	angle = (angle % FULL_TURN + FULL_TURN) % FULL_TURN;
	double radians = (double)(angle % RIGHT_ANGLE) * M_PI_2 / RIGHT_ANGLE;
	Vector vector = { cos(radians), sin(radians) };
	for (; angle >= RIGHT_ANGLE; angle -= RIGHT_ANGLE)
		vector = (Vector){ -vector.y, vector.x };
	return vector;
}

/* All is about the registration point. Skew turns the upright edges further than the level ones. */
Placement sprite_placement(const SpriteRecord *sprite, const Movie *movie, bool sized) {
	Placement placement = { .box = sprite_box(sprite, movie, sized) };
	placement.quad = quad_of_rect(placement.box);
	placement.warped = (sprite->flip_h || sprite->flip_v || sprite->rotation || sprite->skew) &&
	                   can_warp(sprite, movie);
	if (!placement.warped)
		return placement;
	Vector across = direction(sprite->rotation);
	Vector slant = direction((int64_t)sprite->rotation + sprite->skew);
	Point pivot = sprite->position;
	for (Vector *at = placement.quad.corners; at < placement.quad.corners + QUAD_CORNERS; at++) {
		double x = sprite->flip_h ? pivot.x - at->x : at->x - pivot.x;
		double y = sprite->flip_v ? pivot.y - at->y : at->y - pivot.y;
		*at =
		    (Vector){ pivot.x + x * across.x - y * slant.y, pivot.y + x * across.y + y * slant.x };
	}
	return placement;
}

Placement channel_placement(const Channel *channel, const Movie *movie) {
	const SpriteRecord *sprite = &channel->sprite;
	Placement placement = sprite_placement(sprite, movie, channel->resized);
	if (channel->has_quad && can_warp(sprite, movie)) {
		placement.warped = true;
		placement.quad = quad_offset(&channel->quad, sprite->position.x, sprite->position.y);
	}
	return placement;
}

Rect channel_box(const Channel *channel, const Movie *movie) {
	return sprite_box(&channel->sprite, movie, channel->resized);
}

Rect channel_bounds(const Channel *channel, const Movie *movie) {
	Placement placement = channel_placement(channel, movie);
	return placement_bounds(&placement);
}

Silhouette channel_silhouette(const Channel *channel, const Movie *movie) {
	Member *member = sprite_member(&channel->sprite, movie);
	Placement placement = channel_placement(channel, movie);
	Silhouette silhouette = { .area = placement_bounds(&placement),
		                      .warped = placement.warped,
		                      .map = quad_map(&placement.quad) };
	if (member_pixels(member) && bitmap_alpha(&member->record.bitmap) == ALPHA_BLENDS) {
		silhouette.matte = &member->pixels;
		silhouette.least_alpha = member->record.bitmap.alpha_threshold;
	} else if (channel->sprite.ink == INK_MATTE && member_data(member, &vector_kind)) {
		Point size = { rect_width(placement.box), rect_height(placement.box) };
		silhouette.matte = vector_member_picture(member, size, false);
		silhouette.least_alpha = 1;
	} else if (channel->sprite.ink == INK_MATTE) {
		silhouette.matte = member_matte(member);
	}
	return silhouette;
}

void channel_set_size(Channel *channel, int32_t width, int32_t height) {
	channel->sprite.width = int_clamp(width, 0, INT16_MAX);
	channel->sprite.height = int_clamp(height, 0, INT16_MAX);
	channel->resized = true;
	channel->has_quad = false;
}

void channel_set_bounds(Channel *channel, const Movie *movie, Rect bounds) {
	SpriteRecord *sprite = &channel->sprite;
	channel_set_size(channel, rect_width(bounds), rect_height(bounds));
	Point offset = anchor(sprite_member(sprite, movie), sprite->width, sprite->height);
	sprite->position = (Point){ sprite_coordinate(bounds.left + offset.x),
		                        sprite_coordinate(bounds.top + offset.y) };
	/* A warped sprite gets its middle there. */
	Placement placement = channel_placement(channel, movie);
	Rect box = placement.box, now = placement_bounds(&placement);
	sprite->position.x =
	    sprite_coordinate(sprite->position.x + (box.left + box.right - now.left - now.right) / 2);
	sprite->position.y =
	    sprite_coordinate(sprite->position.y + (box.top + box.bottom - now.top - now.bottom) / 2);
}

/* The position moves to where the quad puts the registration point. */
void channel_set_quad(Channel *channel, const Movie *movie, const Quad *quad) {
	SpriteRecord *sprite = &channel->sprite;
	if (!can_warp(sprite, movie)) {
		channel_set_bounds(channel, movie, quad_bounds(quad));
		return;
	}
	Rect box = channel_box(channel, movie);
	QuadMap map = quad_map(quad);
	Vector pivot = quad_map_forward(
	    &map, (Vector){ (double)(sprite->position.x - box.left) / int_max(rect_width(box), 1),
	                    (double)(sprite->position.y - box.top) / int_max(rect_height(box), 1) });
	pivot = vector_on_stage(round(pivot.x), round(pivot.y));
	sprite->position = (Point){ (int32_t)pivot.x, (int32_t)pivot.y };
	channel->quad = quad_offset(quad, -sprite->position.x, -sprite->position.y);
	channel->has_quad = true;
}

Rect rect_map(Rect rect, Rect from, Rect to) {
	int32_t width = rect_width(from), height = rect_height(from);
	return (Rect){ map_coordinate(rect.left, from.left, width, to.left, rect_width(to)),
		           map_coordinate(rect.top, from.top, height, to.top, rect_height(to)),
		           map_coordinate(rect.right, from.left, width, to.left, rect_width(to)),
		           map_coordinate(rect.bottom, from.top, height, to.top, rect_height(to)) };
}

void placement_map(Placement *place, Rect from, Rect to) {
	place->box = rect_map(place->box, from, to);
	for (Vector *at = place->quad.corners; at < place->quad.corners + QUAD_CORNERS; at++) {
		double x = to.left + (at->x - from.left) * rect_width(to) / int_max(rect_width(from), 1);
		double y = to.top + (at->y - from.top) * rect_height(to) / int_max(rect_height(from), 1);
		*at = vector_on_stage(x, y);
	}
}

Rect playback_area(const PlaybackRecord *playback, Rect own, Rect bounds) {
	if (!playback->crop)
		return bounds;
	int32_t width = rect_width(own), height = rect_height(own);
	Rect area = rect_at(bounds.left, bounds.top, width, height);
	return playback->center ? rect_offset(area, (rect_width(bounds) - width) / 2,
	                                      (rect_height(bounds) - height) / 2)
	                        : area;
}
