/* Sound in a member or a file. Compressed samples are described here, and decoded as they play. */
#ifndef DIRECTOR_FORMAT_SOUND_H
#define DIRECTOR_FORMAT_SOUND_H

#include "common/pcm.h"

typedef enum { PCM_U8, PCM_S8, PCM_S16_BIG, PCM_S16_LITTLE } PcmEncoding;

typedef struct {
	uint32_t rate;    /* Frames a second, rounded. */
	uint8_t channels; /* 1 or 2, interleaved. */
	PcmEncoding encoding;
	Codec codec;
	uint32_t frames;
	uint32_t loop_start, loop_end; /* In frames, end excluded; all of it where none are given. */
	bool has_loop;                 /* Whether any are given. */
	Bytes samples;                 /* Borrowed; plain ones are exactly `frames` long. */
} SoundRecord;

/* A 'snd ' chunk, and one whose samples Afterburner has compressed. */
bool sound_decode(Bytes media, SoundRecord *sound, Error *error);
bool sound_decode_shockwave(Bytes media, SoundRecord *sound, Error *error);
/* The 'sndH' and 'sndS' chunks of Director 6 and later. */
bool sound_decode_split(Bytes header, Bytes samples, SoundRecord *sound, Error *error);
/* WAV, AIFF, AU, Shockwave Audio or MP3. An 'ediM' chunk is such a file. */
bool sound_file_decode(Bytes file, SoundRecord *sound, Error *error);
/* Appends the markers of a file that has this rate, as the rows of cue_points.h. */
void sound_file_cue_points(Bytes file, uint32_t rate, Buffer *rows);

static inline unsigned sound_bits(const SoundRecord *sound) {
	return sound->encoding == PCM_U8 || sound->encoding == PCM_S8 ? 8 : 16;
}

/* For the mixer. `holder` is the blob that the samples lie in, and stays borrowed. */
Pcm sound_to_pcm(const SoundRecord *sound, Blob *holder);
/* Writes a 'snd ' chunk. Fails for a compressed sound, or a rate that is too high for it. */
bool sound_encode(const SoundRecord *sound, Buffer *out, Error *error);

#endif
