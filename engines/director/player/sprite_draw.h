/* Turning one sprite into pixels. */
#ifndef DIRECTOR_PLAYER_SPRITE_DRAW_H
#define DIRECTOR_PLAYER_SPRITE_DRAW_H

#include "engines/director/cast/member_kind.h"
#include "engines/director/player/channel.h"
#include "engines/director/player/signature.h"

typedef struct VideoSprite VideoSprite; /* See video_sprite.h. */

/* All that decides how a sprite looks. */
typedef struct {
	const Movie *movie;
	const SpriteRecord *sprite;
	Placement place;
	uint32_t loop_step;
	uint64_t age_ns;
	uint64_t palette_signature;
	bool graded_masks;
	bool inverted; /* Auto-hilite. */
	FieldLook field;
	VideoSprite *video; /* NULL unless one plays in it. */
} SpriteView;

/* Equal for two views that draw the same pixels, and the same in every run. */
uint64_t sprite_signature(const SpriteView *view);
/* What drawing it can change, which may be more than its bounds. */
Rect sprite_reach(const SpriteView *view, const Canvas *canvas);
/* Whether it is a bitmap that leaves nothing of what lay under its box. */
bool sprite_is_opaque(const SpriteView *view);
void sprite_draw(const SpriteView *view, const Canvas *canvas);
/* Whether the mouse at this point is over it. */
bool sprite_contains(const Channel *channel, const Movie *movie, Point point);

/* The frame of its own score that a film loop shows after so many steps. */
int32_t film_loop_frame(Member *loop, uint32_t step);

#endif
