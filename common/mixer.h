/* Sound channels on movie time. Where a channel is depends only on when it started, so the state is
 * the same whether or not anyone listens, and however time is cut up.
 *
 * Every call acts at the mixer's time, so advance it first. Channels count from 0. */
#ifndef COMMON_MIXER_H
#define COMMON_MIXER_H

#include "common/host.h"
#include "common/serializer.h"

enum { MIXER_CHANNELS = 16, MIXER_FULL_VOLUME = 255, PCM_RATE_LIMIT = 384000 };

#define MIXER_NEVER UINT64_MAX

/* A frame is one sample for each of `channels`, left first. */
typedef struct {
	Blob *blob;
	size_t offset; /* Of the first frame, in bytes. */
	uint32_t frames, rate;
	uint8_t bits;     /* 8 or 16. */
	uint8_t channels; /* 1 or 2. */
	bool is_signed, big_endian;
	/* A loop plays from the first frame to `loop_end`, then from `loop_start` again, for ever.
	 * Points that make no range within the sound stand for all of it. */
	bool loops;
	uint32_t loop_start, loop_end;
} Pcm;

typedef enum { FADE_NONE, FADE_IN, FADE_OUT, FADE_KIND_COUNT } FadeKind;

/* Times in these count frames of output. */
typedef struct {
	FadeKind kind;
	int32_t first_gain;
	uint64_t start, length;
} Fade;

typedef struct {
	Pcm sound; /* Without a blob while the channel is silent. */
	uint64_t start;
	Fade fade;
	uint8_t volume; /* May be read and set directly. */
} MixerChannel;

typedef struct {
	Audio *audio;
	uint64_t time_us;
	uint8_t level; /* Over all channels, up to MIXER_FULL_VOLUME. May be read and set directly. */
	MixerChannel channels[MIXER_CHANNELS];
} Mixer;

/* Silent, at time 0, with every volume full. `audio` may be NULL. */
void mixer_init(Mixer *mixer, Audio *audio);
void mixer_free(Mixer *mixer);
/* Delivers the sound up to this time. An earlier time does nothing. */
void mixer_advance(Mixer *mixer, uint64_t time_us);

/* Replaces what the channel played and ends a fade out. The mixer holds the blob itself. Frames
 * beyond the blob are dropped; a sound with none left or an impossible format gives false. */
bool mixer_play(Mixer *mixer, size_t channel, const Pcm *sound);
void mixer_stop(Mixer *mixer, size_t channel);
/* Lets a looping sound play on from where it is to its end. */
void mixer_end_loop(Mixer *mixer, size_t channel);
/* Linear, from silence or down to it, on top of the channel's volume. A sound that has faded out
 * goes on playing unheard. */
void mixer_fade_in(Mixer *mixer, size_t channel, uint64_t duration_us);
void mixer_fade_out(Mixer *mixer, size_t channel, uint64_t duration_us);

bool mixer_busy(const Mixer *mixer, size_t channel);
/* The first time at which the channel is not busy: now if it is silent, MIXER_NEVER in a loop. */
uint64_t mixer_end_time(const Mixer *mixer, size_t channel);

/* Load into a mixer that mixer_init has prepared. */
void mixer_sync(Serializer *s, Mixer *mixer);

#endif
