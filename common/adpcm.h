/* The codecs whose blocks can each be decoded alone: IMA ADPCM and mu-law. The sizes are also known
 * for the codecs that the host decodes. */
#ifndef COMMON_ADPCM_H
#define COMMON_ADPCM_H

#include "common/pcm.h"

size_t adpcm_block_size(Codec codec, uint32_t channels);
/* In a block of this size, which is less than the full one where a sound ends early. */
size_t adpcm_block_frames(Codec codec, uint32_t channels, size_t size);
/* Writes that many frames of little-endian samples. */
void adpcm_decode_block(Codec codec, uint32_t channels, Bytes block, uint8_t *out);

#endif
