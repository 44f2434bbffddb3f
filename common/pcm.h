/* A sound's samples, plain or compressed, as the mixer takes them. */
#ifndef COMMON_PCM_H
#define COMMON_PCM_H

#include "common/serializer.h"

enum {
	PCM_RATE_LIMIT = 384000,
	PCM_COMPRESSED_FRAME_LIMIT = 1 << 27, /* 50 minutes at the rate of a CD. */
};

/* Saved states hold these numbers. */
typedef enum {
	CODEC_PLAIN,
	CODEC_MPEG,
	CODEC_IMA_WAVE,  /* IMA ADPCM in blocks of `block_size` bytes, as WAV files have it. */
	CODEC_IMA_APPLE, /* The same in QuickTime's packets. */
	CODEC_MU_LAW,
	/* The host decodes these. */
	CODEC_MACE_3,
	CODEC_MACE_6,
	CODEC_MS_ADPCM, /* In blocks of `block_size` bytes. */
	CODEC_COUNT
} CodecKind;

typedef struct {
	CodecKind kind;
	uint16_t block_size;
	uint16_t delay; /* Frames that the encoder put before the sound. */
} Codec;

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
	Codec codec; /* A compressed sound takes up the rest of its blob. */
} Pcm;

/* A copy that holds a blob of only its samples, so that a saved state does not take in the file
 * around them. Frames beyond the blob are dropped. It is all zeros where none are left or the
 * format is impossible. */
Pcm pcm_hold(const Pcm *sound);
/* These two are for what pcm_hold gives. */
void pcm_release(Pcm *sound);
void pcm_sync(Serializer *s, Pcm *sound);

/* The nearest frame, up to the one after the last. */
uint32_t pcm_frame_at(const Pcm *sound, double milliseconds);

static inline double pcm_milliseconds(const Pcm *sound, uint32_t frames) {
	return sound->rate ? frames * 1000.0 / sound->rate : 0;
}

#endif
