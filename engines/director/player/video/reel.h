/* A video file that is open, and the ones that were used last. None of this is state. */
#ifndef DIRECTOR_PLAYER_VIDEO_REEL_H
#define DIRECTOR_PLAYER_VIDEO_REEL_H

#include "common/video.h"
#include "engines/director/player/window.h"

typedef struct {
	char *path;
	Codecs *codecs;
	VideoFile *file;
	Blob *cue_points; /* The rows of cue_points.h in order of time, or NULL for none. */
	size_t holders;
} Reel;

enum { REEL_SHELF_SIZE = 4 };

/* Starts zeroed. */
typedef struct {
	Reel *reels[REEL_SHELF_SIZE]; /* The latest first. */
} ReelShelf;

void reel_shelf_free(ReelShelf *shelf);

/* These two report a failure and give NULL. The caller releases the reel. */
Reel *reel_open(Player *player, ReelShelf *shelf, const char *path);
Reel *reel_of_member(Window *window, ReelShelf *shelf, Member *member);
/* Both accept NULL. */
Reel *reel_retain(Reel *reel);
void reel_release(Reel *reel);

/* The next three accept NULL, which has no length and no tracks. */
const VideoFile *reel_file(const Reel *reel) __attribute__((returns_nonnull));
/* The first track of a kind, or NULL. */
const VideoTrack *reel_track(const Reel *reel, VideoTrackKind kind);
/* How many cue points there are up to and at this time. */
int32_t reel_cues_by(const Reel *reel, VideoTime time);

/* How many samples start up to and at this time. */
size_t video_track_samples_by(const VideoTrack *track, VideoTime time);
/* When the nearest sample after or before a time starts, or else the track's end or start. */
VideoTime video_track_next_time(const VideoTrack *track, VideoTime time, bool keys_only);
VideoTime video_track_previous_time(const VideoTrack *track, VideoTime time, bool keys_only);
Bytes video_sample_text(const VideoSample *sample);

#endif
