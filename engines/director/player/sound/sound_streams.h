/* Plays Shockwave Audio members. Their files are at hand, so nothing waits to be streamed. */
#ifndef DIRECTOR_PLAYER_SOUND_SOUND_STREAMS_H
#define DIRECTOR_PLAYER_SOUND_SOUND_STREAMS_H

#include "engines/director/player/window.h"

/* Each takes a member of stream_kind. */

/* The channel that plays the stream or has played it to its end, or 0. */
int32_t stream_channel(Player *player, const Member *member);
/* Goes on after a pause, or starts. */
void stream_play(Player *player, Member *member);
void stream_stop(Player *player, Member *member);
/* Keeps the sprites that show it now from starting it. */
void stream_settle(Player *player, Member *member);

/* A stream that is a sprite plays once while the sprite lasts. */
void streams_follow_sprites(Window *window);

#endif
