/* Uncompressed sound in a member ('snd ') or in a WAV or AIFF file. */
#ifndef DIRECTOR_FORMAT_SOUND_H
#define DIRECTOR_FORMAT_SOUND_H

#include "common/mixer.h"

typedef enum { PCM_U8, PCM_S8, PCM_S16_BIG, PCM_S16_LITTLE } PcmEncoding;

typedef struct {
	uint32_t rate;    /* Frames a second, rounded. */
	uint8_t channels; /* 1 or 2, interleaved. */
	PcmEncoding encoding;
	uint32_t frames;
	uint32_t loop_start, loop_end; /* In frames, end excluded; all of it where none are given. */
	Bytes samples;                 /* Borrowed; exactly `frames` long. */
} SoundRecord;

bool sound_decode(Bytes media, SoundRecord *sound, Error *error);
/* WAV, AIFF or uncompressed AIFF-C, bare or in MacBinary. */
bool sound_file_decode(Bytes file, SoundRecord *sound, Error *error);

static inline unsigned sound_bits(const SoundRecord *sound) {
	return sound->encoding == PCM_U8 || sound->encoding == PCM_S8 ? 8 : 16;
}

/* For the mixer. `holder` is the blob that the samples lie in, and stays borrowed. */
Pcm sound_to_pcm(const SoundRecord *sound, Blob *holder);
/* Writes a 'snd ' chunk. Fails where the rate is too high for it. */
bool sound_encode(const SoundRecord *sound, Buffer *out, Error *error);

#endif
