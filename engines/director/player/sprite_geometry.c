/* Where a channel's sprite lies on the stage. */
#include "engines/director/cast/member_kind.h"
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

static int32_t scale(int32_t value, int32_t to, int32_t from) {
	return sprite_coordinate((int32_t)((int64_t)value * to / int_max(from, 1) % COORDINATE_LIMIT));
}

/* From the top left corner of a sprite of this size to its position. */
static Point anchor(Member *member, int32_t width, int32_t height) {
	if (member && member->kind) {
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

Rect sprite_bounds(const SpriteRecord *sprite, const Movie *movie, bool sized) {
	if (sprite->type == SPRITE_TYPE_NONE)
		return (Rect){ 0 };
	Member *member = sprite_member(sprite, movie);
	Point size = { int_max(sprite->width, 0), int_max(sprite->height, 0) };
	if (member_has_text(member))
		size = field_member_size(member);
	else if (member && !member_is(member, MEMBER_SHAPE) && !sprite->stretch && !sized)
		size = (Point){ rect_width(member_extent(member)), rect_height(member_extent(member)) };
	else if (!member && !sprite_is_bare_shape(sprite) && sprite->member.number == 0)
		size = (Point){ 0 };
	Point offset = anchor(member, size.x, size.y);
	return rect_at(sprite->position.x - offset.x, sprite->position.y - offset.y, size.x, size.y);
}

Rect channel_bounds(const Channel *channel, const Movie *movie) {
	return sprite_bounds(&channel->sprite, movie, channel->resized);
}

Silhouette channel_silhouette(const Channel *channel, const Movie *movie) {
	Member *member = sprite_member(&channel->sprite, movie);
	return (Silhouette){ channel_bounds(channel, movie),
		                 channel->sprite.ink == INK_MATTE ? member_matte(member) : NULL };
}

void channel_set_size(Channel *channel, int32_t width, int32_t height) {
	channel->sprite.width = int_clamp(width, 0, INT16_MAX);
	channel->sprite.height = int_clamp(height, 0, INT16_MAX);
	channel->resized = true;
}

void channel_set_bounds(Channel *channel, const Movie *movie, Rect bounds) {
	SpriteRecord *sprite = &channel->sprite;
	channel_set_size(channel, rect_width(bounds), rect_height(bounds));
	Point offset = anchor(sprite_member(sprite, movie), sprite->width, sprite->height);
	sprite->position = (Point){ sprite_coordinate(bounds.left + offset.x),
		                        sprite_coordinate(bounds.top + offset.y) };
}
