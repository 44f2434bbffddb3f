/* Sound channels on movie time. Where a channel is depends only on when it started, so the state is
 * the same whether or not anyone listens, and however time is cut up. Compressed sound is decoded
 * only as it is heard.
 *
 * Every call acts at the mixer's time, so advance it first. Channels count from 0. */
#ifndef COMMON_MIXER_H
#define COMMON_MIXER_H

#include "common/course.h"
#include "common/host.h"
#include "common/sound_decoder.h"

enum { MIXER_CHANNELS = 16, MIXER_FULL_VOLUME = 255, MIXER_FULL_PAN = 100 };

#define MIXER_NEVER UINT64_MAX

/* A gain that moves in a straight line. Times here and below count frames of output. */
typedef struct {
	int32_t first, last;
	uint64_t start, length;
} Ramp;

typedef struct {
	Pcm sound; /* Without a blob while the channel is silent. */
	Course course;
	uint64_t since;    /* When the two below were true. */
	uint64_t progress; /* Its position, in parts of which a frame has AUDIO_RATE. */
	uint64_t played;   /* For how long it had played. */
	bool paused;
	Ramp fade;  /* Scales the volume. */
	Ramp slide; /* Is added to the volume, and dies away. */
	/* These may be read and set directly. */
	uint8_t volume;
	int32_t pan; /* From -MIXER_FULL_PAN, which is left, to MIXER_FULL_PAN. */
} MixerChannel;

/* Sound that keeps its own time, as a video's does. It is no part of the mixer's state. */
typedef struct MixerGuest MixerGuest;
struct MixerGuest {
	/* Adds so many frames of output, from the `first` on, scaled by the mixer's level. */
	void (*add)(MixerGuest *guest, uint64_t first, size_t frames, uint8_t level, int32_t *sums);
	MixerGuest *next;
};

typedef struct {
	Audio *audio;
	MixerGuest *guest; /* The first of any number. */
	uint64_t time_us;
	uint8_t level; /* Over all channels, up to MIXER_FULL_VOLUME. May be read and set directly. */
	MixerChannel channels[MIXER_CHANNELS];
	SoundCache cache;
} Mixer;

/* Silent, at time 0, with every volume full. `audio` may be NULL. */
void mixer_init(Mixer *mixer, Audio *audio);
void mixer_free(Mixer *mixer);
/* It must outlive the mixer's last advance. */
void mixer_add_guest(Mixer *mixer, MixerGuest *guest);
/* Delivers the sound up to this time. An earlier time does nothing. */
void mixer_advance(Mixer *mixer, uint64_t time_us);

/* Replaces what the channel played and ends a fade out. The mixer holds the blob itself. Frames
 * beyond the blob are dropped; a sound with none left or an impossible format gives false. */
bool mixer_play(Mixer *mixer, size_t channel, const Pcm *sound);
bool mixer_play_course(Mixer *mixer, size_t channel, const Pcm *sound, Course course);
/* The same at the mixer_end_time of the sound before, which this one joins within the sample and
 * whose fade it takes over. */
bool mixer_follow(Mixer *mixer, size_t channel, const Pcm *sound, Course course);
void mixer_stop(Mixer *mixer, size_t channel);

/* These do nothing to a silent channel. */
void mixer_set_paused(Mixer *mixer, size_t channel, bool paused);
/* To a position on its course, or as near as there is one. */
void mixer_seek(Mixer *mixer, size_t channel, uint64_t position);
/* Lets a looping sound play on from where it is to its end. */
void mixer_end_loop(Mixer *mixer, size_t channel);

/* Linear, from silence or down to it, on top of the channel's volume. A sound that has faded out
 * goes on playing unheard. */
void mixer_fade_in(Mixer *mixer, size_t channel, uint64_t duration_us);
void mixer_fade_out(Mixer *mixer, size_t channel, uint64_t duration_us);
/* Ends any fade, and moves from what is heard now to a new volume. */
void mixer_fade_to(Mixer *mixer, size_t channel, uint8_t volume, uint64_t duration_us);
/* The volume with the fades applied. */
uint8_t mixer_heard_volume(const Mixer *mixer, size_t channel);

/* A paused channel is busy. */
bool mixer_busy(const Mixer *mixer, size_t channel);
/* The first time at which the channel is not busy: now if it is silent, MIXER_NEVER in a loop. */
uint64_t mixer_end_time(const Mixer *mixer, size_t channel);
/* These are for a busy channel, or one whose sound ends at just this time. */
uint64_t mixer_position(const Mixer *mixer, size_t channel);
uint64_t mixer_time_at(const Mixer *mixer, size_t channel, uint64_t position);
double mixer_played_milliseconds(const Mixer *mixer, size_t channel);

/* Load into a mixer that mixer_init has prepared. */
void mixer_sync(Serializer *s, Mixer *mixer);

#endif
