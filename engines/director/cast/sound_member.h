/* Sound members, and the members that stream a Shockwave Audio file. */
#ifndef DIRECTOR_CAST_SOUND_MEMBER_H
#define DIRECTOR_CAST_SOUND_MEMBER_H

#include "common/course.h"
#include "engines/director/cast/member_kind.h"
#include "engines/director/format/members/cue_points.h"

/* It holds its blobs. All zeros is no sound. */
typedef struct {
	Pcm sound;
	Blob *cue_points; /* The rows of cue_points.h, or NULL for none. */
} Clip;

/* Describes a sound file of any kind. On failure the clip is no sound. */
bool clip_from_file(Blob *file, Clip *clip, Error *error);
Clip clip_share(const Clip *clip);
void clip_free(Clip *clip);
void clip_sync(Serializer *s, Clip *clip);

static inline size_t clip_cue_count(const Clip *clip) {
	return cue_point_count(blob_bytes(clip->cue_points));
}

static inline CuePoint clip_cue(const Clip *clip, size_t index) {
	return cue_point_at(blob_bytes(clip->cue_points), index);
}

/* How far a script has taken a stream. Whether it is still heard is its channel's business. */
typedef enum {
	STREAM_STOPPED,
	STREAM_PRELOADED,
	STREAM_STARTED,
	STREAM_FAILED,
	STREAM_PHASE_COUNT
} StreamPhase;

/* Its address is the member's file name. */
typedef struct {
	Clip clip; /* No sound until stream_open. */
	StreamPhase phase;
	int32_t channel; /* 0 for the highest that is free. */
	int32_t volume, preload_seconds;
	uint64_t settled_ns; /* A sprite that has shown it since before this does not start it. */
} Stream;

extern const MemberKind sound_kind, stream_kind;

/* Of either kind. Borrowed; no sound for NULL or any other member. */
Clip member_clip(Member *member);
/* Reads a stream's file unless it has been read. A failure is reported. */
bool stream_open(Member *member);

#endif
