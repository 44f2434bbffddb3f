#include "engines/director/format/sound.h"

#include "engines/director/format/mac_binary.h"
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
	HEADER_EXTENDED = 0xff,
	MIDDLE_C = 60,
	EXTENDED_POINTERS_SIZE = 12,
	EXTENDED_RESERVED_SIZE = 14,
	EXTENDED_BIAS = 16383,
	/* Sound editors mark "no loop" by a range of a frame or two at the end. */
	SHORTEST_LOOP = 3,
};

enum { WAVE_PCM = 1, WAVE_EXTENSIBLE = 0xfffe };

/* What a header claims, before it is checked. */
typedef struct {
	uint32_t rate, channels, bits, frames;
	bool is_signed, big_endian; /* The first is for 8 bits and the second for 16. */
	uint32_t loop_start, loop_end;
	Bytes samples;
} Claim;

/* Files often end before their header says, and play as far as they go. */
static bool accept(const Claim *claim, SoundRecord *sound, Error *error) {
	if (claim->bits != 8 && claim->bits != 16)
		return error_set(error, "its samples have %u bits, not 8 or 16", claim->bits);
	if (claim->channels < 1 || claim->channels > 2)
		return error_set(error, "it has %u channels, not 1 or 2", claim->channels);
	if (claim->rate < 1 || claim->rate > PCM_RATE_LIMIT)
		return error_set(error, "its rate, %u Hz, is impossible", claim->rate);
	size_t frame_size = claim->channels * claim->bits / 8;
	size_t frames = bytes_slice(claim->samples, 0, claim->frames * frame_size).size / frame_size;
	*sound = (SoundRecord){ .rate = claim->rate,
		                    .channels = (uint8_t)claim->channels,
		                    .frames = (uint32_t)frames,
		                    .loop_end = (uint32_t)frames,
		                    .samples = bytes_slice(claim->samples, 0, frames * frame_size) };
	if (claim->bits == 8)
		sound->encoding = claim->is_signed ? PCM_S8 : PCM_U8;
	else
		sound->encoding = claim->big_endian ? PCM_S16_BIG : PCM_S16_LITTLE;
	if (claim->loop_end <= frames &&
	    claim->loop_end >= (uint64_t)claim->loop_start + SHORTEST_LOOP) {
		sound->loop_start = claim->loop_start;
		sound->loop_end = claim->loop_end;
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

/* An 80-bit float, of which only the whole part matters. */
static uint32_t read_extended_rate(Reader *r) {
	int32_t exponent = reader_u16(r) - EXTENDED_BIAS;
	uint64_t mantissa = reader_unsigned(r, sizeof(uint64_t));
	return exponent < 0 || exponent > 30 ? 0 : (uint32_t)(((mantissa >> (62 - exponent)) + 1) / 2);
}

bool sound_decode(Bytes media, SoundRecord *sound, Error *error) {
	Reader r = reader_big_endian(media);
	seek_sound_header(&r);
	reader_skip(&r, sizeof(uint32_t));
	Claim claim = { .frames = reader_u32(&r), .channels = 1, .bits = 8, .big_endian = true };
	claim.rate = ((reader_u32(&r) >> 15) + 1) / 2;
	claim.loop_start = reader_u32(&r);
	claim.loop_end = reader_u32(&r);
	uint8_t kind = reader_u8(&r);
	reader_skip(&r, 1);
	if (kind == HEADER_EXTENDED) {
		claim.channels = claim.frames;
		claim.frames = reader_u32(&r);
		read_extended_rate(&r);
		reader_skip(&r, EXTENDED_POINTERS_SIZE);
		claim.bits = reader_u16(&r);
		reader_skip(&r, EXTENDED_RESERVED_SIZE);
	} else if (kind != HEADER_STANDARD) {
		return error_set(error, "its sound is compressed, which is not supported yet");
	}
	claim.samples = reader_bytes(&r, reader_left(&r));
	if (r.failed)
		return error_set(error, "its sound has no whole header");
	return accept(&claim, sound, error);
}

/* WAV and AIFF are both a run of chunks. A missing one gives a reader that fails. */
static Reader find_chunk(Bytes file, uint32_t tag, bool big_endian) {
	Reader r = reader_big_endian(bytes_slice(file, 12, SIZE_MAX));
	while (reader_left(&r) > 0) {
		r.big_endian = true;
		uint32_t found = reader_u32(&r);
		r.big_endian = big_endian;
		size_t size = reader_u32(&r);
		if (found == tag && !r.failed) {
			Bytes body = bytes_slice((Bytes){ r.data, r.size }, r.pos, size);
			return big_endian ? reader_big_endian(body) : reader_little_endian(body);
		}
		reader_skip(&r, size + size % 2);
	}
	return (Reader){ .failed = true };
}

static bool decode_wav(Bytes file, SoundRecord *sound, Error *error) {
	Reader format = find_chunk(file, FOURCC('f', 'm', 't', ' '), false);
	Reader data = find_chunk(file, FOURCC('d', 'a', 't', 'a'), false);
	uint16_t codec = reader_u16(&format);
	Claim claim = { .channels = reader_u16(&format), .frames = UINT32_MAX };
	claim.rate = reader_u32(&format);
	reader_skip(&format, 6); /* Bytes a second and bytes a frame. */
	claim.bits = reader_u16(&format);
	if (codec == WAVE_EXTENSIBLE) {
		reader_skip(&format, 8); /* Its size, the valid bits and the speakers. */
		codec = reader_u16(&format);
	}
	claim.samples = reader_bytes(&data, reader_left(&data));
	if (format.failed || data.failed)
		return error_set(error, "the WAV file is cut short");
	if (codec != WAVE_PCM)
		return error_set(error, "the WAV file has format %u; only PCM is supported", codec);
	return accept(&claim, sound, error);
}

static bool decode_aiff(Bytes file, bool names_codec, SoundRecord *sound, Error *error) {
	Reader format = find_chunk(file, FOURCC('C', 'O', 'M', 'M'), true);
	Reader data = find_chunk(file, FOURCC('S', 'S', 'N', 'D'), true);
	Claim claim = { .channels = reader_u16(&format) };
	claim.frames = reader_u32(&format);
	claim.bits = reader_u16(&format);
	claim.rate = read_extended_rate(&format);
	uint32_t codec = names_codec ? reader_u32(&format) : FOURCC('N', 'O', 'N', 'E');
	reader_skip(&data, reader_u32(&data) + sizeof(uint32_t)); /* The block size and any padding. */
	claim.samples = reader_bytes(&data, reader_left(&data));
	if (format.failed || data.failed)
		return error_set(error, "the AIFF file is cut short");
	claim.is_signed = codec != FOURCC('r', 'a', 'w', ' ');
	claim.big_endian = codec != FOURCC('s', 'o', 'w', 't');
	if (claim.is_signed && claim.big_endian && codec != FOURCC('N', 'O', 'N', 'E') &&
	    codec != FOURCC('t', 'w', 'o', 's'))
		return error_set(error, "the AIFF file is compressed, which is not supported yet");
	return accept(&claim, sound, error);
}

bool sound_file_decode(Bytes file, SoundRecord *sound, Error *error) {
	file = mac_binary_data_fork(file);
	Reader r = reader_big_endian(file);
	uint32_t outer = reader_u32(&r);
	reader_skip(&r, sizeof(uint32_t));
	uint32_t form = reader_u32(&r);
	if (outer == FOURCC('R', 'I', 'F', 'F') && form == FOURCC('W', 'A', 'V', 'E'))
		return decode_wav(file, sound, error);
	bool names_codec = form == FOURCC('A', 'I', 'F', 'C');
	if (outer == FOURCC('F', 'O', 'R', 'M') && (names_codec || form == FOURCC('A', 'I', 'F', 'F')))
		return decode_aiff(file, names_codec, sound, error);
	return error_set(error, "not a WAV or AIFF file");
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
		          .loop_end = sound->loop_end };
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
