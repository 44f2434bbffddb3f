/* Sound files: WAV, AIFF, Sun's AU, Shockwave Audio and MP3. */
#include "engines/director/format/members/cue_points.h"
#include "engines/director/format/members/sound_claim.h"

typedef enum { FILE_UNKNOWN, FILE_WAV, FILE_AIFF, FILE_AIFC, FILE_AU, FILE_SWA, FILE_MP3 } FileKind;

enum {
	FORM_HEADER_SIZE = 12,
	WAVE_PCM = 1,
	WAVE_MS_ADPCM = 2,
	WAVE_MU_LAW = 7,
	WAVE_IMA = 0x11,
	WAVE_MP3 = 0x55,
	WAVE_EXTENSIBLE = 0xfffe,
	WAVE_LABELS_SIZE_LIMIT = 1 << 17, /* Every cue point searches them. */
	AU_MU_LAW = 1,
	AU_8_BITS = 2,
	AU_16_BITS = 3,
	SWA_CUE_POINTS_AT = 320,
	MPEG_SYNC = 0x7ff,
	MPEG_SYNC_SHIFT = 21,
};

static uint32_t word_at(Bytes file, size_t offset) {
	Reader r = reader_big_endian(bytes_slice(file, offset, sizeof(uint32_t)));
	return reader_u32(&r);
}

static bool starts_mpeg(Bytes stream) {
	size_t padding = 0;
	while (padding < stream.size && stream.data[padding] == 0)
		padding++;
	uint32_t first = word_at(stream, padding);
	return first >> 8 == FOURCC(0, 'I', 'D', '3') || first >> MPEG_SYNC_SHIFT == MPEG_SYNC;
}

static FileKind kind_of(Bytes file) {
	uint32_t first = word_at(file, 0), form = word_at(file, 8);
	if (first == FOURCC('R', 'I', 'F', 'F') && form == FOURCC('W', 'A', 'V', 'E'))
		return FILE_WAV;
	if (first == FOURCC('F', 'O', 'R', 'M') && form == FOURCC('A', 'I', 'F', 'F'))
		return FILE_AIFF;
	if (first == FOURCC('F', 'O', 'R', 'M') && form == FOURCC('A', 'I', 'F', 'C'))
		return FILE_AIFC;
	if (first == FOURCC('.', 's', 'n', 'd'))
		return FILE_AU;
	if (starts_mpeg(file))
		return FILE_MP3;
	return starts_mpeg(bytes_slice(file, sizeof first + first, SIZE_MAX)) ? FILE_SWA : FILE_UNKNOWN;
}

/* WAV and AIFF are both a run of chunks. This moves past the next one with the tag; where there is
 * none it gives a reader that fails. */
static Reader next_chunk(Reader *r, uint32_t tag) {
	bool big_endian = r->big_endian;
	while (reader_left(r) > 0) {
		r->big_endian = true;
		uint32_t found = reader_u32(r);
		r->big_endian = big_endian;
		size_t size = reader_u32(r);
		bool matches = found == tag && !r->failed;
		Bytes body = bytes_slice((Bytes){ r->data, r->size }, r->pos, size);
		reader_skip(r, size + size % 2);
		if (matches)
			return big_endian ? reader_big_endian(body) : reader_little_endian(body);
	}
	return (Reader){ .failed = true };
}

static Reader wav_chunks(Bytes file) {
	return reader_little_endian(bytes_slice(file, FORM_HEADER_SIZE, SIZE_MAX));
}

static Reader wav_chunk(Bytes file, uint32_t tag) {
	Reader r = wav_chunks(file);
	return next_chunk(&r, tag);
}

static Reader aiff_chunk(Bytes file, uint32_t tag) {
	Reader r = reader_big_endian(bytes_slice(file, FORM_HEADER_SIZE, SIZE_MAX));
	return next_chunk(&r, tag);
}

static bool claim_wav(Bytes file, SoundClaim *claim, Error *error) {
	Reader format = wav_chunk(file, FOURCC('f', 'm', 't', ' '));
	Reader data = wav_chunk(file, FOURCC('d', 'a', 't', 'a'));
	uint16_t codec = reader_u16(&format);
	claim->channels = reader_u16(&format);
	claim->rate = reader_u32(&format);
	reader_skip(&format, sizeof(uint32_t)); /* Bytes a second. */
	uint16_t block_size = reader_u16(&format);
	claim->bits = reader_u16(&format);
	if (codec == WAVE_EXTENSIBLE) {
		reader_skip(&format, 8); /* Its size, the valid bits and the speakers. */
		codec = reader_u16(&format);
	}
	claim->samples = reader_bytes(&data, reader_left(&data));
	if (format.failed || data.failed)
		return error_set(error, "the WAV file is cut short");
	if (codec == WAVE_IMA || codec == WAVE_MS_ADPCM) {
		claim->codec = (Codec){ .kind = codec == WAVE_IMA ? CODEC_IMA_WAVE : CODEC_MS_ADPCM,
			                    .block_size = block_size };
		Reader fact = wav_chunk(file, FOURCC('f', 'a', 'c', 't'));
		uint32_t frames = reader_u32(&fact); /* Without the padding of the last block. */
		claim->frames = frames ? frames : ALL_FRAMES;
	} else if (codec == WAVE_MU_LAW || codec == WAVE_MP3) {
		claim->codec.kind = codec == WAVE_MP3 ? CODEC_MPEG : CODEC_MU_LAW;
	} else if (codec != WAVE_PCM) {
		return error_set(error, "the WAV file has format %u, which is not supported", codec);
	}
	return true;
}

static bool claim_aiff(Bytes file, bool names_codec, SoundClaim *claim, Error *error) {
	Reader format = aiff_chunk(file, FOURCC('C', 'O', 'M', 'M'));
	Reader data = aiff_chunk(file, FOURCC('S', 'S', 'N', 'D'));
	claim->channels = reader_u16(&format);
	claim->frames = reader_u32(&format);
	claim->bits = reader_u16(&format);
	claim->rate = sound_read_extended_rate(&format);
	uint32_t codec = names_codec ? reader_u32(&format) : FOURCC('N', 'O', 'N', 'E');
	reader_skip(&data, reader_u32(&data) + sizeof(uint32_t)); /* The block size and any padding. */
	claim->samples = reader_bytes(&data, reader_left(&data));
	if (format.failed || data.failed)
		return error_set(error, "the AIFF file is cut short");
	return sound_claim_apple_format(claim, codec, error);
}

static bool claim_au(Bytes file, SoundClaim *claim, Error *error) {
	Reader r = reader_big_endian(file);
	reader_skip(&r, sizeof(uint32_t));
	uint32_t start = reader_u32(&r), size = reader_u32(&r), codec = reader_u32(&r);
	claim->rate = reader_u32(&r);
	claim->channels = reader_u32(&r);
	claim->bits = codec == AU_8_BITS ? 8 : 16;
	claim->is_signed = claim->big_endian = true;
	claim->codec.kind = codec == AU_MU_LAW ? CODEC_MU_LAW : CODEC_PLAIN;
	claim->samples = bytes_slice(file, start, size);
	if (r.failed)
		return error_set(error, "the AU file is cut short");
	return (codec >= AU_MU_LAW && codec <= AU_16_BITS) ||
	       error_set(error, "the AU file has format %u, which is not supported", codec);
}

/* MPEG audio after a header, which gives the length that the sound had before it was padded. */
static void claim_swa(Bytes file, SoundClaim *claim) {
	Reader r = reader_big_endian(file);
	size_t header_size = reader_u32(&r);
	claim->samples = bytes_slice(file, r.pos + header_size, SIZE_MAX);
	reader_skip(&r, sizeof(uint32_t)); /* Its version. */
	claim->rate = reader_u32(&r);
	reader_skip(&r, sizeof(uint32_t)); /* Bits a second. */
	claim->codec = (Codec){ .kind = CODEC_MPEG, .delay = (uint16_t)reader_u32(&r) };
	uint32_t frames = reader_u32(&r);
	claim->frames = frames ? frames : ALL_FRAMES;
	claim->loop_start = reader_u32(&r);
	claim->loop_end = reader_u32(&r);
}

static bool claim_file(Bytes file, SoundClaim *claim, Error *error) {
	FileKind kind = kind_of(file);
	switch (kind) {
	case FILE_WAV:
		return claim_wav(file, claim, error);
	case FILE_AIFF:
	case FILE_AIFC:
		return claim_aiff(file, kind == FILE_AIFC, claim, error);
	case FILE_AU:
		return claim_au(file, claim, error);
	case FILE_SWA:
		claim_swa(file, claim);
		return true;
	case FILE_MP3:
		claim->codec.kind = CODEC_MPEG;
		claim->samples = file;
		return true;
	default:
		return error_set(error, "not a WAV, AIFF, AU, Shockwave Audio or MP3 file");
	}
}

bool sound_file_decode(Bytes file, SoundRecord *sound, Error *error) {
	SoundClaim claim = { .frames = ALL_FRAMES };
	return claim_file(file, &claim, error) && sound_accept(claim, sound, error);
}

static void append_marker(Buffer *rows, uint32_t frame, uint32_t rate, Bytes name) {
	cue_point_append(rows, (CuePoint){ (uint32_t)((uint64_t)frame * 1000 / rate), name });
}

/* The two markers of the instrument's loop are none: lessons/08 imports such a file without. */
static void read_aiff_markers(Bytes file, uint32_t rate, Buffer *rows) {
	Reader instrument = aiff_chunk(file, FOURCC('I', 'N', 'S', 'T'));
	reader_skip(&instrument, 8); /* Its notes, velocities and gain. */
	bool loops = reader_u16(&instrument) != 0;
	uint16_t loop_start = reader_u16(&instrument), loop_end = reader_u16(&instrument);
	Reader r = aiff_chunk(file, FOURCC('M', 'A', 'R', 'K'));
	for (size_t left = reader_u16(&r); left > 0 && !r.failed; left--) {
		uint16_t id = reader_u16(&r);
		uint32_t frame = reader_u32(&r);
		Bytes name = reader_bytes(&r, reader_u8(&r));
		if (!r.failed && !(loops && (id == loop_start || id == loop_end)))
			append_marker(rows, frame, rate, name);
		reader_skip(&r, 1 - name.size % 2);
	}
}

static Reader wav_labels(Bytes file) {
	Reader chunks = wav_chunks(file), list;
	do {
		list = next_chunk(&chunks, FOURCC('L', 'I', 'S', 'T'));
	} while (!list.failed && !bytes_equal(reader_bytes(&list, 4), bytes_of_text("adtl")));
	return reader_little_endian(
	    bytes_slice(reader_bytes(&list, reader_left(&list)), 0, WAVE_LABELS_SIZE_LIMIT));
}

static Bytes wav_label(Reader labels, uint32_t id) {
	for (size_t i = 0; i < CUE_POINT_LIMIT && reader_left(&labels) > 0; i++) {
		Reader label = next_chunk(&labels, FOURCC('l', 'a', 'b', 'l'));
		if (reader_u32(&label) != id)
			continue;
		Bytes name = reader_bytes(&label, reader_left(&label));
		while (name.size > 0 && name.data[name.size - 1] == 0)
			name.size--;
		return name;
	}
	return (Bytes){ 0 };
}

static void read_wav_markers(Bytes file, uint32_t rate, Buffer *rows) {
	Reader r = wav_chunk(file, FOURCC('c', 'u', 'e', ' ')), labels = wav_labels(file);
	for (size_t i = 0, count = reader_u32(&r); i < count && i < CUE_POINT_LIMIT; i++) {
		uint32_t id = reader_u32(&r);
		reader_skip(&r, 16); /* Its place in a play list, and the chunk and block it is in. */
		uint32_t frame = reader_u32(&r);
		if (!r.failed)
			append_marker(rows, frame, rate, wav_label(labels, id));
	}
}

void sound_file_cue_points(Bytes file, uint32_t rate, Buffer *rows) {
	FileKind kind = kind_of(file);
	if (kind == FILE_WAV) {
		read_wav_markers(file, rate, rows);
	} else if (kind == FILE_AIFF || kind == FILE_AIFC) {
		read_aiff_markers(file, rate, rows);
	} else if (kind == FILE_SWA) {
		Bytes header = bytes_slice(file, 0, sizeof(uint32_t) + word_at(file, 0));
		buffer_append(rows, cue_points_in_chunk(bytes_slice(header, SWA_CUE_POINTS_AT, SIZE_MAX)));
	}
}
