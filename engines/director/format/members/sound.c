#include <stdlib.h>

#include "common/sound_decoder.h"
#include "engines/director/format/containers/container.h"
#include "engines/director/format/members/sound_claim.h"
#include "engines/director/format/record_parts.h"

/* A 'snd ' is a list of Sound Manager commands, one of which points at a header and samples. */
enum {
	FORMAT_WITH_SYNTHESIZERS = 1,
	FORMAT_PLAIN = 2,
	SYNTHESIZER_SIZE = 6,
	SOUND_COMMAND = 0x8050,
	BUFFER_COMMAND = 0x8051,
	HEADER_AT = 14,
	HEADER_STANDARD = 0x00,
	HEADER_COMPRESSED = 0xfe,
	HEADER_EXTENDED = 0xff,
	MIDDLE_C = 60,
	EXTENDED_POINTERS_SIZE = 12,
	EXTENDED_RESERVED_SIZE = 14,
	COMPRESSED_POINTERS_SIZE = 12,
	MACE_3_ID = 3,
	MACE_6_ID = 4,
	MACE_3_FORMAT = FOURCC('M', 'A', 'C', '3'),
	MACE_6_FORMAT = FOURCC('M', 'A', 'C', '6'),
	EXTENDED_BIAS = 16383,
	/* Sound editors mark "no loop" by a range of a frame or two at the end. */
	SHORTEST_LOOP = 3,
};

/* The stream knows its format best. A header that counts at another rate is brought to it. */
static bool measure_mpeg(SoundClaim *claim, Error *error) {
	MpegFacts facts;
	if (!mpeg_measure(claim->samples, &facts))
		return error_set(error, "its MPEG audio is damaged");
	uint32_t *const counts[] = { &claim->frames, &claim->loop_start, &claim->loop_end };
	for (size_t i = 0; i < COUNT_OF(counts) && claim->rate > 0; i++) {
		uint64_t count = (uint64_t)*counts[i] * facts.rate / claim->rate;
		*counts[i] = count < ALL_FRAMES ? (uint32_t)count : ALL_FRAMES;
	}
	uint32_t held = facts.frames > claim->codec.delay ? facts.frames - claim->codec.delay : 0;
	claim->frames = claim->frames < held ? claim->frames : held;
	claim->rate = facts.rate;
	claim->channels = facts.channels;
	return true;
}

bool sound_accept(SoundClaim claim, SoundRecord *sound, Error *error) {
	bool compressed = claim.codec.kind != CODEC_PLAIN;
	if (claim.codec.kind == CODEC_MPEG && !measure_mpeg(&claim, error))
		return false;
	if (!compressed && claim.bits != 8 && claim.bits != 16)
		return error_set(error, "its samples have %u bits, not 8 or 16", claim.bits);
	if (claim.channels < 1 || claim.channels > 2)
		return error_set(error, "it has %u channels, not 1 or 2", claim.channels);
	if (claim.rate < 1 || claim.rate > PCM_RATE_LIMIT)
		return error_set(error, "its rate, %u Hz, is impossible", claim.rate);
	size_t frame_size = (size_t)claim.channels * claim.bits / 8;
	size_t room = compressed ? codec_capacity(claim.codec, claim.channels, claim.samples.size)
	                         : claim.samples.size / frame_size;
	uint32_t frames = room < claim.frames ? (uint32_t)room : claim.frames;
	*sound = (SoundRecord){ .rate = claim.rate,
		                    .channels = (uint8_t)claim.channels,
		                    .encoding = PCM_S16_LITTLE,
		                    .codec = claim.codec,
		                    .frames = frames,
		                    .loop_end = frames,
		                    .samples = claim.samples };
	if (!compressed) {
		sound->samples.size = frames * frame_size;
		if (claim.bits == 8)
			sound->encoding = claim.is_signed ? PCM_S8 : PCM_U8;
		else if (claim.big_endian)
			sound->encoding = PCM_S16_BIG;
	}
	if (claim.loop_end <= frames && claim.loop_end >= (uint64_t)claim.loop_start + SHORTEST_LOOP) {
		sound->has_loop = true;
		sound->loop_start = claim.loop_start;
		sound->loop_end = claim.loop_end;
	}
	return true;
}

bool sound_claim_apple_format(SoundClaim *claim, uint32_t format, Error *error) {
	claim->is_signed = format != FOURCC('r', 'a', 'w', ' ');
	claim->big_endian = format != FOURCC('s', 'o', 'w', 't');
	if (format == FOURCC('i', 'm', 'a', '4')) {
		claim->codec.kind = CODEC_IMA_APPLE;
		claim->frames = ALL_FRAMES; /* The header counts packets. */
	} else if (format == MACE_3_FORMAT || format == MACE_6_FORMAT) {
		claim->codec.kind = format == MACE_3_FORMAT ? CODEC_MACE_3 : CODEC_MACE_6;
		claim->frames = ALL_FRAMES;
	} else if (format == FOURCC('u', 'l', 'a', 'w')) {
		claim->codec.kind = CODEC_MU_LAW;
	} else if (claim->is_signed && claim->big_endian && format != FOURCC('N', 'O', 'N', 'E') &&
	           format != FOURCC('t', 'w', 'o', 's')) {
		return error_set(error, "its compression, '%s', is not supported", tag_name(format).text);
	}
	return true;
}

static void seek_sound_header(Reader *r) {
	uint16_t format = reader_u16(r), count = reader_u16(r);
	if (format == FORMAT_WITH_SYNTHESIZERS)
		reader_skip(r, count * (size_t)SYNTHESIZER_SIZE);
	for (size_t left = reader_u16(r); left > 0 && !r->failed; left--) {
		uint16_t command = reader_u16(r);
		reader_skip(r, sizeof(uint16_t));
		uint32_t offset = reader_u32(r);
		if (command == SOUND_COMMAND || command == BUFFER_COMMAND) {
			reader_seek(r, offset);
			return;
		}
	}
	r->failed = true;
}

uint32_t sound_read_extended_rate(Reader *r) {
	int32_t exponent = reader_u16(r) - EXTENDED_BIAS;
	uint64_t mantissa = reader_unsigned(r, sizeof(uint64_t));
	return exponent < 0 || exponent > 30 ? 0 : (uint32_t)(((mantissa >> (62 - exponent)) + 1) / 2);
}

/* Fixed point, except that Director 11.5 writes a plain integer. */
static uint32_t read_rate(Reader *r) {
	uint32_t rate = reader_u32(r);
	return rate <= PCM_RATE_LIMIT ? rate : ((rate >> 15) + 1) / 2;
}

static bool read_long_header(Reader *r, bool compressed, SoundClaim *claim, Error *error) {
	claim->channels = claim->frames;
	claim->frames = reader_u32(r);
	sound_read_extended_rate(r);
	if (!compressed) {
		reader_skip(r, EXTENDED_POINTERS_SIZE);
		claim->bits = reader_u16(r);
		reader_skip(r, EXTENDED_RESERVED_SIZE);
		return true;
	}
	reader_skip(r, sizeof(uint32_t));
	uint32_t format = reader_u32(r);
	reader_skip(r, COMPRESSED_POINTERS_SIZE);
	uint16_t id = reader_u16(r); /* Before Sound Manager 3 only this named the codec. */
	if (id == MACE_3_ID || id == MACE_6_ID)
		format = id == MACE_3_ID ? MACE_3_FORMAT : MACE_6_FORMAT;
	reader_skip(r, 2 * sizeof(uint16_t)); /* The packet's size and the synthesizer. */
	claim->bits = reader_u16(r);
	return r->failed || sound_claim_apple_format(claim, format, error);
}

static bool decode_resource(Bytes media, bool is_shockwave, SoundRecord *sound, Error *error) {
	Reader r = reader_big_endian(media);
	seek_sound_header(&r);
	reader_skip(&r, sizeof(uint32_t));
	SoundClaim claim = { .frames = reader_u32(&r), .channels = 1, .bits = 8, .big_endian = true };
	claim.rate = read_rate(&r);
	claim.loop_start = reader_u32(&r);
	claim.loop_end = reader_u32(&r);
	uint8_t kind = reader_u8(&r);
	reader_skip(&r, 1);
	if (kind != HEADER_STANDARD && !read_long_header(&r, kind == HEADER_COMPRESSED, &claim, error))
		return false;
	if (is_shockwave)
		claim.codec = (Codec){ .kind = CODEC_MPEG, .delay = (uint16_t)reader_u32(&r) };
	claim.samples = reader_bytes(&r, reader_left(&r));
	if (r.failed)
		return error_set(error, "its sound has no whole header");
	return sound_accept(claim, sound, error);
}

bool sound_decode(Bytes media, SoundRecord *sound, Error *error) {
	return decode_resource(media, false, sound, error);
}

bool sound_decode_shockwave(Bytes media, SoundRecord *sound, Error *error) {
	return decode_resource(media, true, sound, error);
}

/* How much the waveform jumps about when read in this order. */
static uint64_t roughness(Bytes samples, size_t channels, bool big_endian) {
	uint64_t sum = 0;
	size_t stride = channels * sizeof(int16_t);
	for (size_t at = stride + !big_endian; at < samples.size; at += stride)
		sum += (uint64_t)abs((int8_t)samples.data[at] - (int8_t)samples.data[at - stride]);
	return sum;
}

bool sound_decode_split(Bytes header, Bytes samples, SoundRecord *sound, Error *error) {
	enum { LOOP_START_AT = 20, LOOP_END_AT = 28, FRAMES_AT = 40, BITS_AT = 68, CHANNELS_AT = 76 };
	Reader r = reader_big_endian(header);
	SoundClaim claim = { .samples = samples };
	reader_seek(&r, LOOP_START_AT);
	claim.loop_start = reader_u32(&r);
	reader_seek(&r, LOOP_END_AT);
	claim.loop_end = reader_u32(&r);
	reader_seek(&r, FRAMES_AT);
	claim.frames = reader_u32(&r);
	claim.rate = read_rate(&r);
	reader_seek(&r, BITS_AT);
	claim.bits = reader_u32(&r);
	reader_seek(&r, CHANNELS_AT);
	claim.channels = reader_u32(&r);
	if (r.failed)
		return error_set(error, "its sound has no whole header");
	if (!sound_accept(claim, sound, error))
		return false;
	/* The header does not give the order of the bytes, but only one order makes a waveform. */
	if (sound->encoding == PCM_S16_LITTLE && roughness(sound->samples, sound->channels, true) <
	                                             roughness(sound->samples, sound->channels, false))
		sound->encoding = PCM_S16_BIG;
	return true;
}

Pcm sound_to_pcm(const SoundRecord *sound, Blob *holder) {
	return (Pcm){ .blob = holder,
		          .offset = sound->frames ? (size_t)(sound->samples.data - holder->data) : 0,
		          .frames = sound->frames,
		          .rate = sound->rate,
		          .bits = (uint8_t)sound_bits(sound),
		          .channels = sound->channels,
		          .is_signed = sound->encoding != PCM_U8,
		          .big_endian = sound->encoding == PCM_S16_BIG,
		          .loop_start = sound->loop_start,
		          .loop_end = sound->loop_end,
		          .codec = sound->codec };
}

static void write_extended_rate(const Writer *w, uint32_t rate) {
	unsigned exponent = 0;
	while (rate >> exponent > 1)
		exponent++;
	writer_u16(w, (uint16_t)(EXTENDED_BIAS + exponent));
	writer_unsigned(w, (uint64_t)rate << (63 - exponent), sizeof(uint64_t));
}

/* The Sound Manager takes unsigned bytes and big-endian words. */
static void write_samples(const SoundRecord *sound, Buffer *out) {
	uint8_t *samples = buffer_extend(out, sound->samples.size);
	size_t swap = sound->encoding == PCM_S16_LITTLE;
	uint8_t sign = sound->encoding == PCM_S8 ? 0x80 : 0;
	for (size_t i = 0; i < sound->samples.size; i++)
		samples[i] = sound->samples.data[i ^ swap] ^ sign;
}

bool sound_encode(const SoundRecord *sound, Buffer *out, Error *error) {
	if (sound->codec.kind != CODEC_PLAIN)
		return error_set(error, "it is compressed, which a Director 4 member cannot be");
	if (sound->rate > UINT16_MAX)
		return error_set(error, "its rate, %u Hz, is above Director's %d", sound->rate, UINT16_MAX);
	Writer w = record_writer(out);
	writer_u16(&w, FORMAT_PLAIN);
	writer_u16(&w, 0);
	writer_u16(&w, 1);
	writer_u16(&w, BUFFER_COMMAND);
	writer_u16(&w, 0);
	writer_u32(&w, HEADER_AT);
	writer_u32(&w, 0);
	writer_u32(&w, sound->channels);
	writer_u32(&w, sound->rate << 16);
	writer_u32(&w, sound->loop_start);
	writer_u32(&w, sound->loop_end);
	writer_u8(&w, HEADER_EXTENDED);
	writer_u8(&w, MIDDLE_C);
	writer_u32(&w, sound->frames);
	write_extended_rate(&w, sound->rate);
	buffer_extend(out, EXTENDED_POINTERS_SIZE);
	writer_u16(&w, (uint16_t)sound_bits(sound));
	buffer_extend(out, EXTENDED_RESERVED_SIZE);
	write_samples(sound, out);
	return true;
}
