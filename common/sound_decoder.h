/* Compressed sound to 16-bit samples. Decoding always runs from the start, so what comes out
 * depends on nothing but the bytes. */
#ifndef COMMON_SOUND_DECODER_H
#define COMMON_SOUND_DECODER_H

#include "common/host.h"
#include "common/pcm.h"

/* How many frames so many bytes hold; for MPEG, how many they could. */
uint32_t codec_capacity(Codec codec, uint32_t channels, size_t size);

typedef struct {
	uint32_t rate, channels, frames;
} MpegFacts;

/* Reads the frames' headers and decodes nothing. The length leaves out any padding that an Xing or
 * LAME header declares. False where there is no MPEG audio. */
bool mpeg_measure(Bytes stream, MpegFacts *facts);

typedef struct SoundDecoder SoundDecoder;

/* For a compressed sound from pcm_hold, which it holds in turn. Without `codecs`, the kinds that
 * the host decodes are silent. */
SoundDecoder *sound_decoder_new(const Pcm *sound, Codecs *codecs) __attribute__((returns_nonnull));
void sound_decoder_free(SoundDecoder *decoder);
/* Decodes at least the frames before `end`, and lends the plain sound. What is damaged or missing
 * is silence. */
const Pcm *sound_decoder_reach(SoundDecoder *decoder, uint32_t end);

enum { SOUND_CACHE_BYTES = 64 << 20, SOUND_CACHE_SLOTS = 256 };

typedef struct {
	SoundDecoder *decoder;
	uint64_t last_use;
} SoundCacheEntry;

/* The sounds that were heard last. Starts zeroed, and is no part of any state. */
typedef struct {
	ARRAY(SoundCacheEntry) entries;
	size_t bytes;
	uint64_t uses;
	Codecs *codecs; /* May be set directly. */
} SoundCache;

/* The decoder for this sound, valid until the next call. Those of the last `kept` calls stay even
 * beyond the limits, as sounds that play together would else drive each other out. */
SoundDecoder *sound_cache_find(SoundCache *cache, const Pcm *sound, size_t kept);
void sound_cache_free(SoundCache *cache);

#endif
