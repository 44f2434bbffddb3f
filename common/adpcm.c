#include "common/adpcm.h"

#include "common/geometry.h"

enum {
	WAVE_WORD = 4, /* Channels take turns by so many bytes, and each one's header is as long. */
	WAVE_WORD_FRAMES = 2 * WAVE_WORD,
	APPLE_HEADER = 2,
	APPLE_FRAMES = 64,
	APPLE_PACKET = APPLE_HEADER + APPLE_FRAMES / 2,
	APPLE_INDEX_MASK = 0x7f,
	MICROSOFT_HEADER = 7, /* For each channel. It holds two frames. */
	MACE_FRAMES = 6,
	MU_LAW_BIAS = 0x84,
};

/* From the IMA's recommended practice of 1992. */
static const int16_t steps[] = {
	7,     8,     9,     10,    11,    12,    13,    14,    16,    17,    19,    21,    23,
	25,    28,    31,    34,    37,    41,    45,    50,    55,    60,    66,    73,    80,
	88,    97,    107,   118,   130,   143,   157,   173,   190,   209,   230,   253,   279,
	307,   337,   371,   408,   449,   494,   544,   598,   658,   724,   796,   876,   963,
	1060,  1166,  1282,  1411,  1552,  1707,  1878,  2066,  2272,  2499,  2749,  3024,  3327,
	3660,  4026,  4428,  4871,  5358,  5894,  6484,  7132,  7845,  8630,  9493,  10442, 11487,
	12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767,
};

typedef struct {
	int32_t sample, index;
	uint8_t *out;
	size_t stride;
} Predictor;

static void put_sample(Predictor *predictor) {
	predictor->out[0] = (uint8_t)predictor->sample;
	predictor->out[1] = (uint8_t)((uint32_t)predictor->sample >> 8);
	predictor->out += predictor->stride;
}

static void take_code(Predictor *predictor, int32_t code) {
	int32_t index = int_clamp(predictor->index, 0, COUNT_OF(steps) - 1), step = steps[index];
	int32_t change =
	    step / 8 + (code & 1 ? step / 4 : 0) + (code & 2 ? step / 2 : 0) + (code & 4 ? step : 0);
	predictor->sample =
	    int_clamp(predictor->sample + (code & 8 ? -change : change), INT16_MIN, INT16_MAX);
	predictor->index = index + (code & 4 ? (code & 3) * 2 + 2 : -1);
	put_sample(predictor);
}

static void take_codes(Predictor *predictor, const uint8_t *codes, size_t size) {
	for (size_t i = 0; i < size; i++) {
		take_code(predictor, codes[i] & 15);
		take_code(predictor, codes[i] >> 4);
	}
}

static void decode_wave(Predictor *predictor, const uint8_t *at, size_t channels, size_t frames) {
	predictor->sample = (int16_t)(at[1] << 8 | at[0]);
	predictor->index = at[2];
	put_sample(predictor);
	for (size_t word = 1; word <= frames / WAVE_WORD_FRAMES; word++)
		take_codes(predictor, at + word * channels * WAVE_WORD, WAVE_WORD);
}

static void decode_apple(Predictor *predictor, const uint8_t *at) {
	predictor->sample = (int16_t)(at[0] << 8 | (at[1] & ~APPLE_INDEX_MASK));
	predictor->index = at[1] & APPLE_INDEX_MASK;
	take_codes(predictor, at + APPLE_HEADER, APPLE_FRAMES / 2);
}

static int32_t expand_mu_law(uint8_t byte) {
	int32_t code = UINT8_MAX - byte;
	int32_t size = (((code & 15) * 8 + MU_LAW_BIAS) << (code >> 4 & 7)) - MU_LAW_BIAS;
	return code & 0x80 ? -size : size;
}

size_t adpcm_block_size(Codec codec, uint32_t channels) {
	if (codec.kind == CODEC_IMA_WAVE || codec.kind == CODEC_MS_ADPCM)
		return codec.block_size;
	if (codec.kind == CODEC_MACE_3)
		return 2 * (size_t)channels;
	return codec.kind == CODEC_IMA_APPLE ? (size_t)APPLE_PACKET * channels : channels;
}

size_t adpcm_block_frames(Codec codec, uint32_t channels, size_t size) {
	if (codec.kind == CODEC_IMA_WAVE) {
		size_t words = size / WAVE_WORD / channels;
		return words > 0 ? 1 + (words - 1) * WAVE_WORD_FRAMES : 0;
	}
	if (codec.kind == CODEC_MS_ADPCM) {
		size_t headers = (size_t)MICROSOFT_HEADER * channels;
		return size >= headers ? 2 + (size - headers) * 2 / channels : 0;
	}
	if (size < adpcm_block_size(codec, channels))
		return 0;
	if (codec.kind == CODEC_MACE_3 || codec.kind == CODEC_MACE_6)
		return MACE_FRAMES;
	return codec.kind == CODEC_IMA_APPLE ? APPLE_FRAMES : 1;
}

void adpcm_decode_block(Codec codec, uint32_t channels, Bytes block, uint8_t *out) {
	size_t frames = adpcm_block_frames(codec, channels, block.size);
	for (size_t side = 0; side < channels && frames > 0; side++) {
		Predictor predictor = { .stride = channels * sizeof(int16_t) };
		predictor.out = out + side * sizeof(int16_t);
		if (codec.kind == CODEC_IMA_WAVE) {
			decode_wave(&predictor, block.data + side * WAVE_WORD, channels, frames);
		} else if (codec.kind == CODEC_IMA_APPLE) {
			decode_apple(&predictor, block.data + side * APPLE_PACKET);
		} else {
			predictor.sample = expand_mu_law(block.data[side]);
			put_sample(&predictor);
		}
	}
}
