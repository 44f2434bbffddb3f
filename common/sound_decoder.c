#include "common/sound_decoder.h"

#include <mpg123.h>
#include <stdlib.h>
#include <unistd.h>

#include "common/adpcm.h"
#include "common/video.h"

enum { MPEG_GAP_LIMIT = 64 << 10 };    /* mpg123 would give up within one lost sector of a disc. */
enum { MPEG_MOST_FRAMES_A_BYTE = 24 }; /* 24,000 Hz in 8 kbit/s. */

struct SoundDecoder {
	Pcm source, plain;
	Reader input;
	size_t written; /* Bytes of `plain`, the codec's delay included. */
	bool finished;
	mpg123_handle *mpeg;
	Codecs *codecs;
};

uint32_t codec_capacity(Codec codec, uint32_t channels, size_t size) {
	size_t block = adpcm_block_size(codec, channels);
	uint64_t frames = 0;
	if (codec.kind == CODEC_MPEG)
		frames = (uint64_t)size * MPEG_MOST_FRAMES_A_BYTE;
	else if (block > 0)
		frames = (uint64_t)(size / block) * adpcm_block_frames(codec, channels, block) +
		         adpcm_block_frames(codec, channels, size % block);
	return frames < PCM_COMPRESSED_FRAME_LIMIT ? (uint32_t)frames : PCM_COMPRESSED_FRAME_LIMIT;
}

static ssize_t read_stream(void *input, void *out, size_t size) {
	size_t left = reader_left(input);
	Bytes part = reader_bytes(input, size < left ? size : left);
	if (part.size > 0)
		memcpy(out, part.data, part.size);
	return (ssize_t)part.size;
}

static off_t seek_stream(void *input, off_t offset, int whence) {
	Reader *r = input;
	off_t place = offset + (off_t)(whence == SEEK_SET ? 0 : whence == SEEK_CUR ? r->pos : r->size);
	if (place < 0 || place > (off_t)r->size)
		return -1;
	r->pos = (size_t)place;
	return place;
}

/* The generic decoder gives the same samples on every processor. Accepts a NULL `format`. */
static mpg123_handle *open_mpeg(Reader *input, const Pcm *format) {
	mpg123_handle *mpeg = mpg123_new("generic", NULL);
	mpg123_param(mpeg, MPG123_ADD_FLAGS, MPG123_QUIET | MPG123_FORCE_ENDIAN | MPG123_SKIP_ID3V2, 0);
	mpg123_param(mpeg, MPG123_RESYNC_LIMIT, MPEG_GAP_LIMIT, 0);
	if (format) {
		mpg123_format_none(mpeg);
		mpg123_format(mpeg, (long)format->rate, format->channels, MPG123_ENC_SIGNED_16);
	}
	mpg123_replace_reader_handle(mpeg, read_stream, seek_stream, NULL);
	mpg123_open_handle(mpeg, input);
	return mpeg;
}

/* mpg123 adds up the frames of joined streams whatever their rates, but decodes all at one. */
static off_t length_at_rate(mpg123_handle *mpeg, long rate) {
	long is_joined = 0;
	mpg123_getstate(mpeg, MPG123_FRANKENSTEIN, &is_joined, NULL);
	double frames = (double)mpg123_length(mpeg);
	while (is_joined) {
		int status = mpg123_framebyframe_next(mpeg);
		struct mpg123_frameinfo frame;
		if ((status != MPG123_OK && status != MPG123_NEW_FORMAT) ||
		    mpg123_info(mpeg, &frame) != MPG123_OK)
			break;
		frames += mpg123_spf(mpeg) * ((double)rate / (double)frame.rate - 1);
	}
	return (off_t)frames;
}

bool mpeg_measure(Bytes stream, MpegFacts *facts) {
	Reader input = reader_big_endian(stream);
	mpg123_handle *mpeg = open_mpeg(&input, NULL);
	long rate;
	int channels, encoding;
	bool found = mpg123_getformat(mpeg, &rate, &channels, &encoding) == MPG123_OK &&
	             mpg123_scan(mpeg) == MPG123_OK;
	off_t frames = found ? length_at_rate(mpeg, rate) : 0;
	mpg123_delete(mpeg);
	if (frames > PCM_COMPRESSED_FRAME_LIMIT)
		frames = PCM_COMPRESSED_FRAME_LIMIT;
	if (frames > 0)
		*facts = (MpegFacts){ (uint32_t)rate, (uint32_t)channels, (uint32_t)frames };
	return frames > 0;
}

static size_t decoded_size(const Pcm *sound, size_t frames) {
	return frames * sound->channels * sizeof(int16_t);
}

SoundDecoder *sound_decoder_new(const Pcm *sound, Codecs *codecs) {
	SoundDecoder *decoder = memory_new(1, sizeof *decoder);
	decoder->codecs = codecs;
	decoder->source = pcm_hold(sound);
	decoder->input = reader_big_endian(blob_bytes(decoder->source.blob));
	Codec codec = sound->codec;
	size_t spare = 0; /* The last block may hold more than the sound. */
	if (codec.kind == CODEC_MPEG)
		decoder->mpeg = open_mpeg(&decoder->input, sound);
	else
		spare =
		    adpcm_block_frames(codec, sound->channels, adpcm_block_size(codec, sound->channels));
	decoder->plain =
	    (Pcm){ .blob = blob_new(decoded_size(sound, spare + codec.delay + sound->frames)),
		       .offset = decoded_size(sound, codec.delay),
		       .frames = sound->frames,
		       .rate = sound->rate,
		       .bits = 16,
		       .channels = sound->channels,
		       .is_signed = true };
	return decoder;
}

void sound_decoder_free(SoundDecoder *decoder) {
	mpg123_delete(decoder->mpeg);
	pcm_release(&decoder->source);
	pcm_release(&decoder->plain);
	free(decoder);
}

static void decode_mpeg(SoundDecoder *decoder, size_t wanted) {
	size_t size = 0;
	int status = mpg123_read(decoder->mpeg, decoder->plain.blob->data + decoder->written,
	                         wanted - decoder->written, &size);
	decoder->written += size;
	decoder->finished = status != MPG123_OK && status != MPG123_NEW_FORMAT;
}

static void decode_block(SoundDecoder *decoder) {
	const Pcm *sound = &decoder->source;
	size_t size = adpcm_block_size(sound->codec, sound->channels);
	size_t left = reader_left(&decoder->input);
	Bytes block = reader_bytes(&decoder->input, size < left ? size : left);
	adpcm_decode_block(sound->codec, sound->channels, block,
	                   decoder->plain.blob->data + decoder->written);
	decoder->written +=
	    decoded_size(sound, adpcm_block_frames(sound->codec, sound->channels, block.size));
	decoder->finished = left <= size;
}

static bool host_decodes(CodecKind kind) {
	return kind == CODEC_MACE_3 || kind == CODEC_MACE_6 || kind == CODEC_MS_ADPCM;
}

/* These are quick to decode, so it is done all at once. */
static void decode_by_host(SoundDecoder *decoder) {
	Codecs *codecs = decoder->codecs;
	decoder->finished = true;
	if (!codecs || !codecs->load(codecs))
		return;
	Blob *samples = codecs->expand(codecs, &decoder->source);
	memcpy(decoder->plain.blob->data, samples->data, samples->size);
	blob_release(samples);
}

const Pcm *sound_decoder_reach(SoundDecoder *decoder, uint32_t end) {
	const Pcm *plain = &decoder->plain;
	size_t wanted = plain->offset + decoded_size(plain, end < plain->frames ? end : plain->frames);
	while (decoder->written < wanted && !decoder->finished) {
		if (decoder->mpeg)
			decode_mpeg(decoder, wanted);
		else if (host_decodes(decoder->source.codec.kind))
			decode_by_host(decoder);
		else
			decode_block(decoder);
	}
	return plain;
}

static bool decodes(const SoundDecoder *decoder, const Pcm *sound) {
	const Pcm *source = &decoder->source;
	return source->blob == sound->blob && source->frames == sound->frames &&
	       source->rate == sound->rate && source->channels == sound->channels &&
	       source->codec.kind == sound->codec.kind && source->codec.delay == sound->codec.delay &&
	       source->codec.block_size == sound->codec.block_size;
}

static bool drop_oldest(SoundCache *cache, size_t kept) {
	SoundCacheEntry *entries = cache->entries.items, *oldest = entries;
	for (size_t i = 1; i < cache->entries.count; i++) {
		if (entries[i].last_use < oldest->last_use)
			oldest = &entries[i];
	}
	if (cache->uses - oldest->last_use <= kept)
		return false;
	cache->bytes -= oldest->decoder->plain.blob->size;
	sound_decoder_free(oldest->decoder);
	*oldest = entries[--cache->entries.count];
	return true;
}

SoundDecoder *sound_cache_find(SoundCache *cache, const Pcm *sound, size_t kept) {
	cache->uses++;
	while (cache->bytes > SOUND_CACHE_BYTES || cache->entries.count >= SOUND_CACHE_SLOTS) {
		if (!drop_oldest(cache, kept))
			break;
	}
	for (size_t i = 0; i < cache->entries.count; i++) {
		SoundCacheEntry *entry = &cache->entries.items[i];
		if (decodes(entry->decoder, sound)) {
			entry->last_use = cache->uses;
			return entry->decoder;
		}
	}
	SoundCacheEntry entry = { sound_decoder_new(sound, cache->codecs), cache->uses };
	cache->bytes += entry.decoder->plain.blob->size;
	ARRAY_PUSH(cache->entries, entry);
	return entry.decoder;
}

void sound_cache_free(SoundCache *cache) {
	for (size_t i = 0; i < cache->entries.count; i++)
		sound_decoder_free(cache->entries.items[i].decoder);
	free(cache->entries.items);
	*cache = (SoundCache){ 0 };
}
