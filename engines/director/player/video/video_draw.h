/* A video sprite's picture and its controller. */
#ifndef DIRECTOR_PLAYER_VIDEO_VIDEO_DRAW_H
#define DIRECTOR_PLAYER_VIDEO_VIDEO_DRAW_H

#include "engines/director/player/video/video_sprite.h"

/* These are for a view that has a video. */
uint64_t video_moment(const SpriteView *view);
Rect video_reach(const SpriteView *view);
void video_draw(const SpriteView *view, const Canvas *canvas);

/* Empty where it has no controller. `box` is the sprite's. */
Rect video_controller_bar(const VideoSprite *video, Rect box);

#endif
