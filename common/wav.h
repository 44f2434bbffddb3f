/* WAV files of plain samples: unsigned with 8 bits, and signed little-endian with 16. */
#ifndef COMMON_WAV_H
#define COMMON_WAV_H

#include "common/sound_decoder.h"

/* All that comes before `data_size` bytes of samples. */
void wav_append_header(Buffer *out, uint32_t rate, uint8_t channels, uint8_t bits,
                       uint32_t data_size);
/* A whole file, from a sound that pcm_hold gave. A compressed one is decoded. */
void wav_from_pcm(const Pcm *sound, Codecs *codecs, Buffer *out);

#endif
