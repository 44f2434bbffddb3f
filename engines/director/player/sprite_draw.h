/* Turning one sprite into pixels. */
#ifndef DIRECTOR_PLAYER_SPRITE_DRAW_H
#define DIRECTOR_PLAYER_SPRITE_DRAW_H

#include "engines/director/cast/member_kind.h"
#include "engines/director/player/channel.h"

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
/* Where a film loop's or linked movie's own area lands: over the sprite's bounds, or at its own
 * size if it is cropped. */
Rect playback_area(const PlaybackRecord *playback, Rect own, Rect bounds);
/* Both move and scale as it takes to turn `from` into `to`. */
Rect rect_map(Rect rect, Rect from, Rect to);
void placement_map(Placement *place, Rect from, Rect to);

static inline uint64_t signature_add(uint64_t signature, uint64_t value) {
	signature = (signature ^ value) * UINT64_C(0x9E3779B97F4A7C15);
	return signature ^ signature >> 29;
}

static inline uint64_t signature_add_rect(uint64_t signature, Rect rect) {
	signature = signature_add(signature, (uint64_t)(uint32_t)rect.left << 32 | (uint32_t)rect.top);
	return signature_add(signature, (uint64_t)(uint32_t)rect.right << 32 | (uint32_t)rect.bottom);
}

static inline uint64_t signature_add_bytes(uint64_t signature, Bytes bytes) {
	for (size_t i = 0; i < bytes.size; i++)
		signature = signature_add(signature, bytes.data[i]);
	return signature_add(signature, bytes.size);
}

#endif
