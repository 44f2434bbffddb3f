#include "engines/director/player/channel.h"

#include "engines/director/cast/member_kind.h"
#include "engines/director/gfx/color_lookup.h"
#include "engines/director/lingo/sync.h"

static void restart_member(Channel *channel, const Movie *movie) {
	channel->loop_step = 0;
	channel->member_since = movie_now(movie);
	channel->member_age = 0;
	channel->steered = channel->paused = false;
}

uint64_t channel_member_age(const Channel *channel, uint64_t now_ns) {
	return channel->member_age + (channel->paused ? 0 : now_ns - channel->member_since);
}

void channel_steer_member(Channel *channel, uint64_t now_ns, uint64_t age_ns, uint32_t steps,
                          bool paused) {
	channel->member_since = now_ns;
	channel->member_age = age_ns;
	channel->loop_step = steps;
	channel->steered = true;
	channel->paused = paused;
}

void channel_follow_score(Channel *channel, const Movie *movie, const SpriteRecord *before,
                          const SpriteRecord *next, bool jumped) {
	channel->loop_step += !channel->paused;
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
	channel->resized = channel->has_quad = false;
	if (!same_member)
		restart_member(channel, movie);
}

/* A property that still has the score's value is no script's, and follows the score. */
#define FOLLOW(field) (now->field = now->field == before->field ? next->field : now->field)

void channel_follow_span(Channel *channel, const Movie *movie, const SpriteRecord *before,
                         const SpriteRecord *next) {
	SpriteRecord *now = &channel->sprite;
	if (!channel->puppet && next->span != before->span) {
		channel_follow_score(channel, movie, before, next, true);
		restart_member(channel, movie);
		channel->z_offset = channel->constraint = 0;
		return;
	}
	channel_repeat_frame(channel);
	if (channel->puppet || next == before)
		return;
	if (member_ref_equal(now->member, before->member) &&
	    !member_ref_equal(now->member, next->member)) {
		now->member = next->member;
		restart_member(channel, movie);
	}
	FOLLOW(type);
	FOLLOW(position.x);
	FOLLOW(position.y);
	FOLLOW(width);
	FOLLOW(height);
	FOLLOW(stretch);
	FOLLOW(ink);
	FOLLOW(blends);
	FOLLOW(transparency);
	FOLLOW(fore_color);
	FOLLOW(back_color);
	FOLLOW(fore_is_rgb);
	FOLLOW(back_is_rgb);
	FOLLOW(fore_rgb);
	FOLLOW(back_rgb);
	FOLLOW(line_size);
	FOLLOW(flip_h);
	FOLLOW(flip_v);
	FOLLOW(rotation);
	FOLLOW(skew);
	FOLLOW(trails);
	FOLLOW(moveable);
	FOLLOW(editable);
}

void channel_set_member(Channel *channel, const Movie *movie, MemberRef member) {
	SpriteRecord *sprite = &channel->sprite;
	bool had_member = sprite->type != SPRITE_TYPE_NONE && !sprite_is_bare_shape(sprite);
	if (had_member && member_ref_equal(sprite->member, member))
		return;
	/* A channel that the score never used has no colours, and would show white on white. */
	if (sprite->type == SPRITE_TYPE_NONE && sprite->fore_color == sprite->back_color &&
	    !sprite->fore_is_rgb) {
		sprite->fore_color = INDEX_BLACK;
		sprite->back_color = INDEX_WHITE;
	}
	if (!had_member)
		sprite->type = SPRITE_TYPE_MEMBER;
	sprite->member = member;
	restart_member(channel, movie);
	channel->resized = false;
	Member *found = movie_member(movie, member);
	if (found && !sprite->stretch) {
		sprite->width = sprite_coordinate(rect_width(member_extent(found)));
		sprite->height = sprite_coordinate(rect_height(member_extent(found)));
	}
}

void sprite_sync(Serializer *s, SpriteRecord *sprite) {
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
	sync_u32(s, &sprite->span);
	sync_bool(s, &sprite->fore_is_rgb);
	sync_bool(s, &sprite->back_is_rgb);
	sync_u32(s, &sprite->fore_rgb);
	sync_u32(s, &sprite->back_rgb);
	sync_bool(s, &sprite->flip_h);
	sync_bool(s, &sprite->flip_v);
	sync_i32(s, &sprite->rotation);
	sync_i32(s, &sprite->skew);
	sync_point(s, &sprite->position);
	sprite->width = sync_ranged(s, sprite->width, INT16_MIN, UINT16_MAX);
	sprite->height = sync_ranged(s, sprite->height, INT16_MIN, UINT16_MAX);
}

void cursor_choice_sync(Serializer *s, CursorChoice *cursor) {
	sync_i32(s, &cursor->number);
	member_ref_sync(s, &cursor->picture);
	member_ref_sync(s, &cursor->mask);
}

static void quad_sync(Serializer *s, Quad *quad) {
	for (Vector *at = quad->corners; at < quad->corners + QUAD_CORNERS; at++) {
		sync_double(s, &at->x);
		sync_double(s, &at->y);
		sync_check(s, fabs(at->x) + fabs(at->y) < COORDINATE_LIMIT, "a sprite's quad");
	}
}

void channel_sync(Vm *vm, Serializer *s, Channel *channel) {
	value_sync(vm, s, &channel->behaviors);
	sync_u32(s, &channel->behaviors_span);
	sync_i32(s, &channel->z_offset);
	sprite_sync(s, &channel->sprite);
	sync_bool(s, &channel->puppet);
	sync_bool(s, &channel->hidden);
	sync_bool(s, &channel->immediate);
	sync_bool(s, &channel->resized);
	sync_bool(s, &channel->dragged);
	sync_bool(s, &channel->has_quad);
	if (channel->has_quad)
		quad_sync(s, &channel->quad);
	channel->constraint = sync_ranged(s, channel->constraint, 0, CHANNEL_LIMIT);
	cursor_choice_sync(s, &channel->cursor);
	sync_u32(s, &channel->loop_step);
	sync_u64(s, &channel->member_since);
	sync_u64(s, &channel->member_age);
	sync_bool(s, &channel->steered);
	sync_bool(s, &channel->paused);
	sync_rect(s, &channel->last_bounds);
	sync_rect(s, &channel->drawn.bounds);
	sync_u64(s, &channel->drawn.signature);
	sync_bool(s, &channel->drawn.trails);
}
