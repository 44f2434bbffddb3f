/* A sprite channel: what the score put there, as scripts and the mouse have changed it since.
 * sprite_geometry.c works out where its sprite lies. */
#ifndef DIRECTOR_PLAYER_CHANNEL_H
#define DIRECTOR_PLAYER_CHANNEL_H

#include "engines/director/gfx/ink.h"
#include "engines/director/gfx/matte.h"
#include "engines/director/player/movie.h"

enum { CHANNEL_LIMIT = SCORE_CHANNEL_LIMIT };

/* `cursor N`, or `cursor [picture, mask]` where `picture` names a member. Zeroed, it is none. */
typedef struct {
	int32_t number;
	MemberRef picture, mask;
} CursorChoice;

/* What the stage shows of a channel, which lags behind the channel until the next update. */
typedef struct {
	Rect bounds;
	uint64_t signature; /* Differs whenever the pixels could. */
	bool trails;
} Drawn;

typedef struct {
	SpriteRecord sprite;
	bool puppet, hidden, immediate;
	bool resized; /* A script set its size, which holds as if it were stretched. */
	bool dragged;
	bool has_quad; /* A script set `the quad`, which is counted from the sprite's position. */
	Quad quad;
	int32_t constraint;
	int32_t z_offset; /* `the locZ` less the channel's number. */
	/* `the scriptInstanceList`, or VOID, and the span of the score that it was made for. */
	Value behaviors;
	uint32_t behaviors_span;
	CursorChoice cursor;
	uint32_t loop_step;    /* Frames since its member arrived, for a film loop. */
	uint64_t member_since; /* When that was, or when a script last steered it. */
	uint64_t member_age;   /* How long it had played by then. */
	bool steered, paused;  /* For a Flash movie or an animated GIF. */
	Rect last_bounds;      /* Of the last sprite that it held. */
	Drawn drawn;
} Channel;

/* Where a sprite is drawn. */
typedef struct {
	Rect box;    /* As if it were upright. */
	bool warped; /* It is flipped, turned or distorted, and so the quad is not the box. */
	Quad quad;
} Placement;

/* Lets the score move on from the record `before` to `next`. What a script did to a channel that
 * is no puppet lasts until the score changes that channel, or the playhead jumps. */
void channel_follow_score(Channel *channel, const Movie *movie, const SpriteRecord *before,
                          const SpriteRecord *next, bool jumped);
/* The same from Director 6: what a script did lasts as long as the sprite's span. */
void channel_follow_span(Channel *channel, const Movie *movie, const SpriteRecord *before,
                         const SpriteRecord *next);
void channel_set_member(Channel *channel, const Movie *movie, MemberRef member);
/* How long its member has played. */
uint64_t channel_member_age(const Channel *channel, uint64_t now_ns);
/* Makes it as if the member had played for this time, and for so many frames of the score. */
void channel_steer_member(Channel *channel, uint64_t now_ns, uint64_t age_ns, uint32_t steps,
                          bool paused);
/* Keeps the registration point where it is on the stage. */
void channel_set_size(Channel *channel, int32_t width, int32_t height);
void channel_set_bounds(Channel *channel, const Movie *movie, Rect bounds);
void channel_set_quad(Channel *channel, const Movie *movie, const Quad *quad);
Placement channel_placement(const Channel *channel, const Movie *movie);
Rect channel_box(const Channel *channel, const Movie *movie);
/* `the rect`, which takes in all of a warped sprite. */
Rect channel_bounds(const Channel *channel, const Movie *movie);
/* The whole of its bounds, but for a bitmap with matte ink or alpha, and a warped sprite. */
Silhouette channel_silhouette(const Channel *channel, const Movie *movie);
void channel_sync(Vm *vm, Serializer *s, Channel *channel);
void sprite_sync(Serializer *s, SpriteRecord *sprite);
void cursor_choice_sync(Serializer *s, CursorChoice *cursor);

/* Where a sprite lies; empty where there is none. `sized` makes it keep its own width and height
 * where its member's would apply. */
Placement sprite_placement(const SpriteRecord *sprite, const Movie *movie, bool sized);
Paint sprite_paint(const SpriteRecord *sprite);
/* Whether it is a shape of the old kind, which has no member. */
bool sprite_is_bare_shape(const SpriteRecord *sprite);
/* NULL for an empty channel and a bare shape too. */
Member *sprite_member(const SpriteRecord *sprite, const Movie *movie);
/* Where a film loop's or linked movie's own area lands: over the sprite's bounds, or at its own
 * size if it is cropped. */
Rect playback_area(const PlaybackRecord *playback, Rect own, Rect bounds);
/* Both move and scale as it takes to turn `from` into `to`. */
Rect rect_map(Rect rect, Rect from, Rect to);
void placement_map(Placement *place, Rect from, Rect to);

static inline Rect placement_bounds(const Placement *placement) {
	return placement->warped ? quad_bounds(&placement->quad) : placement->box;
}

static inline int32_t channel_z(const Channel *channel, int32_t number) {
	return (int32_t)((uint32_t)channel->z_offset + (uint32_t)number);
}

/* All that channel_follow_span does where the score has not changed. */
static inline void channel_repeat_frame(Channel *channel) {
	channel->loop_step += !channel->paused;
}

static inline bool channel_is_shown(const Channel *channel) {
	return !channel->hidden && channel->sprite.type != SPRITE_TYPE_NONE;
}

/* Director keeps sprites' coordinates in 16 bits. */
static inline int32_t sprite_coordinate(int32_t value) {
	return int_clamp(value, INT16_MIN, INT16_MAX);
}

#endif
