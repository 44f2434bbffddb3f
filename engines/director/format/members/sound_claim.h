/* What sound.c and sound_file.c share. */
#ifndef DIRECTOR_FORMAT_SOUND_CLAIM_H
#define DIRECTOR_FORMAT_SOUND_CLAIM_H

#include "engines/director/format/members/sound.h"

#define ALL_FRAMES UINT32_MAX

/* What a header claims, before it is checked. */
typedef struct {
	uint32_t rate, channels, bits, frames;
	bool is_signed, big_endian; /* The first is for 8 bits and the second for 16. */
	uint32_t loop_start, loop_end;
	Codec codec;
	Bytes samples;
} SoundClaim;

/* Files often end before their header says, and play as far as they go. */
bool sound_accept(SoundClaim claim, SoundRecord *sound, Error *error);
/* Takes in a format as AIFF-C and the Sound Manager name it. */
bool sound_claim_apple_format(SoundClaim *claim, uint32_t format, Error *error);
/* An 80-bit float, of which only the whole part matters. */
uint32_t sound_read_extended_rate(Reader *r);

#endif
