/* The digital videos that are playing in all windows. */
#ifndef DIRECTOR_PLAYER_VIDEO_VIDEOS_H
#define DIRECTOR_PLAYER_VIDEO_VIDEOS_H

#include "engines/director/player/player.h"
#include "engines/director/player/video/video_sprite.h"

enum { VIDEO_SPRITE_LIMIT = 64 };

struct Videos {
	MixerGuest guest;
	ARRAY(VideoSprite *) sprites;
	int32_t time_scale; /* `the digitalVideoTimeScale` */
	ReelShelf shelf;
};

/* It joins the player's mixer. */
Videos *videos_new(Player *player) __attribute__((returns_nonnull));
void videos_free(Videos *videos);
/* The section is absent while nothing has changed from the start. */
void videos_sync(Serializer *s, Player *player);

static inline VideoTime videos_now(const Player *player) {
	return video_time_from_ns(player->vm->now_ns);
}

/* The channel's video as it was last followed, or NULL. */
VideoSprite *videos_find(const Window *window, int32_t channel);
/* The same, once a video has been started, ended or given its member's settings as need be. */
VideoSprite *videos_follow_channel(Window *window, int32_t number);
/* The same for the window's channels that had a video. */
void videos_follow(Window *window);
/* Sets the window's new videos going at this time. */
void videos_present(Window *window, uint64_t time_ns);
void videos_leave_movie(Window *window);
/* video_sprite_settle, with the sound before the change delivered. */
void videos_settle(Player *player, VideoSprite *video);

/* A member's file, for the caller to release, or NULL. */
Reel *videos_member_reel(Window *window, Member *member);
/* Gives a member its file's size. */
void videos_measure_member(Member *member, const Reel *reel);

/* Takes up the tempo channel's wait for a video, or ends the one before. */
void videos_await(Window *window, TempoRecord tempo);
bool videos_hold_playhead(const Window *window);

/* Between frames of the score videos are drawn, and their ends and cue points noticed. This is when
 * that is next due, and the native step that does it. */
uint64_t videos_tick_time(const Window *window);
Step videos_tick(Window *window);
/* Counts the tracks that cannot be played as unsupported. */
void videos_report_lacks(const Player *player, const VideoFile *file);

#endif
