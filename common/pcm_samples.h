/* Reading plain sound for the mixer, as 16-bit numbers. */
#ifndef COMMON_PCM_SAMPLES_H
#define COMMON_PCM_SAMPLES_H

#include "common/host.h"
#include "common/pcm.h"

static inline int32_t pcm_sample_at(const Pcm *sound, uint32_t frame, size_t side) {
	size_t index = (size_t)frame * sound->channels + side;
	const uint8_t *at = sound->blob->data + sound->offset + index * (sound->bits / 8U);
	int32_t raw = sound->bits == 8    ? at[0] << 8
	              : sound->big_endian ? at[0] << 8 | at[1]
	                                  : at[1] << 8 | at[0];
	return (sound->is_signed ? raw ^ 0x8000 : raw) - 0x8000;
}

/* `fraction` counts parts of AUDIO_RATE on the way from one frame to the next. */
static inline int32_t pcm_sample_between(const Pcm *sound, uint32_t frame, uint32_t next,
                                         size_t side, uint32_t fraction) {
	int32_t here = pcm_sample_at(sound, frame, side);
	if (fraction == 0)
		return here;
	return here +
	       (int32_t)((int64_t)(pcm_sample_at(sound, next, side) - here) * fraction / AUDIO_RATE);
}

#endif
