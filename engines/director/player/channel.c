#include "engines/director/player/channel.h"

#include "engines/director/cast/field_member.h"
#include "engines/director/gfx/ink.h"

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
static Point anchor(const Member *member, int32_t width, int32_t height) {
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
		size = (Point){ rect_width(member->record.rect), rect_height(member->record.rect) };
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

void channel_follow_score(Channel *channel, const Movie *movie, const SpriteRecord *before,
                          const SpriteRecord *next, bool jumped) {
	channel->loop_step++;
	if (channel->puppet) {
		channel->sprite.script = next->script;
		return;
	}
	if (next == before && !jumped)
		return;
	if (next->type == SPRITE_TYPE_NONE && channel->sprite.type != SPRITE_TYPE_NONE)
		channel->last_bounds = channel_bounds(channel, movie);
	bool same_member = channel->sprite.type == next->type &&
	                   member_ref_equal(channel->sprite.member, next->member);
	/* A sprite stays where it was dropped for as long as the score leaves it in its place. */
	channel->dragged = channel->dragged && same_member && next->moveable &&
	                   next->position.x == before->position.x &&
	                   next->position.y == before->position.y;
	Point position = channel->dragged ? channel->sprite.position : next->position;
	channel->sprite = *next;
	channel->sprite.position = position;
	channel->resized = false;
	if (!same_member)
		channel->loop_step = 0;
}

void channel_set_member(Channel *channel, const Movie *movie, MemberRef member) {
	SpriteRecord *sprite = &channel->sprite;
	bool had_member = sprite->type != SPRITE_TYPE_NONE && !sprite_is_bare_shape(sprite);
	if (had_member && member_ref_equal(sprite->member, member))
		return;
	/* A channel that the score never used has no colours, and would show white on white. */
	if (sprite->type == SPRITE_TYPE_NONE && sprite->fore_color == sprite->back_color) {
		sprite->fore_color = INDEX_BLACK;
		sprite->back_color = INDEX_WHITE;
	}
	if (!had_member)
		sprite->type = SPRITE_TYPE_MEMBER;
	sprite->member = member;
	channel->loop_step = 0;
	channel->resized = false;
	const Member *found = movie_member(movie, member);
	if (found && !sprite->stretch) {
		sprite->width = sprite_coordinate(rect_width(found->record.rect));
		sprite->height = sprite_coordinate(rect_height(found->record.rect));
	}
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

static void sprite_sync(Serializer *s, SpriteRecord *sprite) {
	SYNC_ENUM(s, sprite->type, SPRITE_TYPE_COUNT);
	member_ref_sync(s, &sprite->member);
	member_ref_sync(s, &sprite->script);
	sync_u16(s, &sprite->pattern);
	sync_u8(s, &sprite->ink);
	sync_bool(s, &sprite->trails);
	sync_bool(s, &sprite->stretch);
	sync_bool(s, &sprite->moveable);
	sync_bool(s, &sprite->editable);
	sync_bool(s, &sprite->blends);
	sync_u8(s, &sprite->transparency);
	sync_u8(s, &sprite->fore_color);
	sync_u8(s, &sprite->back_color);
	sync_u8(s, &sprite->line_size);
	sync_u8(s, &sprite->score_color);
	sync_point(s, &sprite->position);
	sprite->width = sync_ranged(s, sprite->width, INT16_MIN, UINT16_MAX);
	sprite->height = sync_ranged(s, sprite->height, INT16_MIN, UINT16_MAX);
}

void cursor_choice_sync(Serializer *s, CursorChoice *cursor) {
	sync_i32(s, &cursor->number);
	member_ref_sync(s, &cursor->picture);
	member_ref_sync(s, &cursor->mask);
}

void channel_sync(Serializer *s, Channel *channel) {
	sprite_sync(s, &channel->sprite);
	sync_bool(s, &channel->puppet);
	sync_bool(s, &channel->hidden);
	sync_bool(s, &channel->immediate);
	sync_bool(s, &channel->resized);
	sync_bool(s, &channel->dragged);
	channel->constraint = sync_ranged(s, channel->constraint, 0, CHANNEL_COUNT);
	cursor_choice_sync(s, &channel->cursor);
	sync_u32(s, &channel->loop_step);
	sync_rect(s, &channel->last_bounds);
	sync_rect(s, &channel->drawn.bounds);
	sync_u64(s, &channel->drawn.signature);
	sync_bool(s, &channel->drawn.trails);
}
