#include "common/wav.h"

#include "common/writer.h"

enum { FORMAT_SIZE = 16, FORMAT_PCM = 1, HEADER_AFTER_SIZE = 36, SIGN_BIT = 0x80 };

void wav_append_header(Buffer *out, uint32_t rate, uint8_t channels, uint8_t bits,
                       uint32_t data_size) {
	const Writer writer = { out, .big_endian = false };
	uint16_t frame_size = (uint16_t)(channels * bits / 8);
	buffer_append_text(out, "RIFF");
	writer_u32(&writer, HEADER_AFTER_SIZE + data_size + data_size % 2);
	buffer_append_text(out, "WAVEfmt ");
	writer_u32(&writer, FORMAT_SIZE);
	writer_u16(&writer, FORMAT_PCM);
	writer_u16(&writer, channels);
	writer_u32(&writer, rate);
	writer_u32(&writer, rate * frame_size);
	writer_u16(&writer, frame_size);
	writer_u16(&writer, bits);
	buffer_append_text(out, "data");
	writer_u32(&writer, data_size);
}

static void append_plain(const Pcm *sound, Buffer *out) {
	size_t size = (size_t)sound->frames * sound->channels * (sound->bits / 8);
	wav_append_header(out, sound->rate, sound->channels, sound->bits, (uint32_t)size);
	const uint8_t *from = sound->blob->data + sound->offset;
	uint8_t *to = buffer_extend(out, size + size % 2);
	bool is_wide = sound->bits == 16;
	size_t swap = is_wide && sound->big_endian;
	uint8_t flip = sound->is_signed == is_wide ? 0 : SIGN_BIT;
	for (size_t i = 0; i < size; i++)
		to[i] = from[i ^ swap] ^ (!is_wide || i % 2 ? flip : 0);
}

void wav_from_pcm(const Pcm *sound, Codecs *codecs, Buffer *out) {
	if (sound->codec.kind == CODEC_PLAIN) {
		append_plain(sound, out);
		return;
	}
	SoundDecoder *decoder = sound_decoder_new(sound, codecs);
	append_plain(sound_decoder_reach(decoder, sound->frames), out);
	sound_decoder_free(decoder);
}
