/* Director's sound channels, which count from 1, over the mixer. */
#ifndef DIRECTOR_PLAYER_SOUND_SOUNDS_H
#define DIRECTOR_PLAYER_SOUND_SOUNDS_H

#include "common/mixer.h"
#include "engines/director/player/sound/sound_cues.h"
#include "engines/director/player/window.h"

enum { SOUND_CHANNEL_COUNT = 8, SOUND_LEVEL_HIGHEST = 7, SOUND_QUEUE_LIMIT = 4096 };

typedef enum {
	SOUND_FROM_SCORE,
	SOUND_FROM_PUPPET, /* The score has no say until `puppetSound 0`; see the profile. */
	SOUND_FROM_FILE,   /* Or from an earlier movie. It lasts until something takes its channel. */
	SOUND_FROM_STREAM, /* Likewise, but it ends with its movie. */
	SOUND_SOURCE_COUNT
} SoundSource;

/* A sound, and how it is to be played. */
typedef struct {
	MemberRef member; /* None for a file. */
	Clip clip;
	Course course;
} Track;

typedef struct {
	SoundSource source;
	Track track; /* It stays after playing to its end, for the sake of its cue points. */
	ARRAY(Track) queue;
	CueWatch cues;
	int32_t sprite; /* The one that plays a stream here, or 0. */
} SoundChannel;

/* Choices of hardware, which scripts can read back and which change nothing here. */
typedef enum { SOUND_DEVICE, SOUND_KEEP_DEVICE, SOUND_MIX_MEDIA, SOUND_CHOICE_COUNT } SoundChoice;

typedef struct {
	Mixer mixer;
	SoundChannel channels[SOUND_CHANNEL_COUNT];
	int32_t level; /* `the soundLevel` */
	bool enabled;
	uint8_t choices[SOUND_CHOICE_COUNT];
} Sounds;

void sounds_init(Sounds *sounds, Audio *audio);
void sounds_free(Sounds *sounds);
void sounds_sync(Serializer *s, Sounds *sounds);

/* The mixer, brought up to the player's time. Its channel is one below Director's. */
Mixer *sounds_mixer(Player *player);
/* These are brought up to that time too. */
SoundChannel *sounds_channel(Player *player, int32_t channel);
bool sounds_busy(Player *player, int32_t channel);
Playback sounds_playback(Player *player, int32_t channel);

/* All of a member's sound, which it borrows. Accepts NULL. */
Track track_of_member(Member *member);

/* These two borrow the track. One without a sound only silences the channel, and is not queued. */
void sounds_play(Player *player, int32_t channel, const Track *track, SoundSource source);
void sounds_queue(Player *player, int32_t channel, const Track *track);
void sounds_clear_queue(Player *player, int32_t channel);
/* Plays the first of the queue, or falls silent. */
void sounds_play_next(Player *player, int32_t channel);
/* Leaves the queue. */
void sounds_stop(Player *player, int32_t channel);
/* To a position as in course.h. Cue points on the way are not passed. */
void sounds_seek(Player *player, int32_t channel, uint64_t position);
void sounds_beep(Player *player, int32_t times);
void sounds_set_level(Player *player, int32_t level, bool enabled);

/* When the tempo channel's wait for the channel may be over: now, later, or TIME_NEVER. */
uint64_t sounds_wait_time(Player *player, int32_t channel);
/* When there may be a `cuePassed` to send, and the native step that sends it. */
uint64_t sounds_cue_time(Window *window);
Step sounds_send_cue(Window *window);
/* The message itself, which videos send too. `source` is its first argument. */
Step sounds_tell_of_cue(Window *window, Value source, const Blob *cue_points, int32_t cue);

/* Starts and stops what the window's frame asks for. */
void sounds_follow_score(Window *window);
/* Sounds play on into the next movie, as the dictionary says of `puppetSound`, but no channel is a
 * puppet there. */
void sounds_leave_movie(Player *player);

#endif
