/* A digital video in a sprite channel. Its picture and sound follow from its clock alone. */
#ifndef DIRECTOR_PLAYER_VIDEO_VIDEO_SPRITE_H
#define DIRECTOR_PLAYER_VIDEO_VIDEO_SPRITE_H

#include "engines/director/cast/video_member.h"
#include "engines/director/player/sprite_draw.h"
#include "engines/director/player/video/reel.h"
#include "engines/director/player/video/video_clock.h"

enum { VIDEO_FULL_VOLUME = 256, VIDEO_VOLUME_LIMIT = 4 * VIDEO_FULL_VOLUME };

/* Beside CUE_END, CUE_NEXT and a cue's number. */
enum { VIDEO_NOT_AWAITED = -2 };

/* Which clicks QuickTime keeps from Lingo. */
typedef enum {
	MOUSE_LEVEL_CONTROLLER,
	MOUSE_LEVEL_ALL,
	MOUSE_LEVEL_NONE,
	MOUSE_LEVEL_SHARED,
	MOUSE_LEVEL_COUNT
} MouseLevel;

typedef struct {
	VideoTime first, last;
} VideoRange;

struct VideoSprite {
	/* When any of these is no longer the channel's, the video is over. */
	Context window;
	int32_t channel;
	MemberRef member;
	uint64_t member_since;
	Buffer file_name;

	Reel *reel;              /* NULL where the file is missing. A state has its path. */
	PlaybackRecord playback; /* The member's, as last seen. */
	VideoClock clock;
	bool presented;   /* It stands still until it has been on the stage, */
	VideoTime begins; /* and until any transition is over. */
	bool stale;       /* The stage may not show it as it is. */
	uint64_t next_tick;
	int32_t cues_told;
	bool went_round; /* The cues at the end of its loop may be untold. */
	int32_t awaited; /* By the tempo channel. */

	/* Change these between video_sprite_settle and video_sprite_plan. */
	double rate;
	VideoRange segment, loop; /* The start and stop times, and `the loopBounds`. 0 is no end. */
	int32_t volume;
	bool muted; /* By the controller. */
	uint32_t enabled_tracks;
	Framing framing;
	MouseLevel mouse_level;

	struct {
		TrackDecoder *decoders[VIDEO_TRACK_LIMIT];
		Surface dithered;
		uint64_t dithered_key;
	} cache;
};

/* Takes the reel. */
VideoSprite *video_sprite_new(Member *member, Reel *reel) __attribute__((returns_nonnull));
void video_sprite_free(VideoSprite *video);
/* All but the reel. */
void video_sprite_sync(Serializer *s, VideoSprite *video);

/* Makes the present the time that it counts from. Advance the mixer first. */
void video_sprite_settle(VideoSprite *video, VideoTime now);
/* Sets its clock going as its settings now say. */
void video_sprite_plan(VideoSprite *video);
/* Also between those two. Cue points on the way are not passed. */
void video_sprite_seek(VideoSprite *video, VideoTime position);
/* `the movieRate`, which is 0 once it has played to its end. */
double video_sprite_rate(const VideoSprite *video, VideoTime now);
/* The next cue point that it has passed and not told, or 0. This counts as telling it. */
int32_t video_sprite_take_cue(VideoSprite *video, VideoTime now);

/* NULL unless the track is enabled, decodable and of this kind. */
const VideoTrack *video_sprite_live_track(const VideoSprite *video, size_t track,
                                          VideoTrackKind kind);
/* For a live track. */
TrackDecoder *video_sprite_decoder(VideoSprite *video, size_t track);
/* As MixerGuest.add. */
void video_sprite_add_sound(VideoSprite *video, uint64_t first, size_t frames, uint8_t level,
                            int32_t *sums);

static inline bool video_sprite_track_enabled(const VideoSprite *video, size_t track) {
	return video->enabled_tracks >> track & 1;
}

#endif
