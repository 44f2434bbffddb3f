/* Follows one channel's sound past its cue points. A cue is a point's number, from 1. */
#ifndef DIRECTOR_PLAYER_SOUND_SOUND_CUES_H
#define DIRECTOR_PLAYER_SOUND_SOUND_CUES_H

#include "common/mixer.h"
#include "engines/director/cast/sound_member.h"

enum {
	CUE_MET = -2,       /* Beside CUE_END and CUE_NEXT: the one that was awaited has passed. */
	CUE_NEWS_LIMIT = 32 /* While so many wait to be told, more go untold. */
};

typedef struct {
	uint64_t time_us;
	Blob *cue_points; /* Held, as the sound may be gone by the time that this is told. */
	int32_t cue;
} PassedCue;

typedef struct {
	uint64_t position; /* The first that has not been looked at. */
	int32_t awaited;   /* By the tempo channel. */
	ARRAY(PassedCue) news;
} CueWatch;

/* A sound in a channel of the mixer. It may have played to its end. */
typedef struct {
	const Clip *clip;
	const Mixer *mixer;
	size_t channel;
} Playback;

void cue_watch_free(CueWatch *watch);
void cue_watch_sync(Serializer *s, CueWatch *watch);

/* Takes in what has passed by now. Call it for a busy channel, and just as a sound ends. */
void cue_watch_update(CueWatch *watch, Playback playback);
/* When a cue or CUE_NEXT will pass, or MIXER_NEVER. */
uint64_t cue_watch_time(const CueWatch *watch, Playback playback, int32_t cue);
/* Drops the oldest news. */
void cue_watch_told(CueWatch *watch);

/* Both go by the place in the sound, so a loop takes them back. */
bool cue_is_past(Playback playback, int32_t cue);
/* 0 before the first. */
int32_t cue_most_recent(Playback playback);

#endif
