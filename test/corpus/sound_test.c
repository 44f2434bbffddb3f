/* Compressed sounds of real movies. */
#include <stdlib.h>

#include "common/sound_decoder.h"
#include "engines/director/format/containers/container.h"
#include "engines/director/format/members/sound.h"
#include "test/support/test.h"

typedef ARRAY(Pcm) Sounds;

static Sounds compressed_sounds_in(const char *path) {
	Error error;
	Blob *file = test_read_file(test_corpus_path(path).text);
	Container *container = container_open(file, 0, &error);
	assert_non_null(container);
	Sounds sounds = { 0 };
	for (ChunkId id = 0; id < container_chunk_count(container); id++) {
		uint32_t tag = container_tag(container, id);
		bool is_file = tag == FOURCC('e', 'd', 'i', 'M');
		Bytes bytes;
		if (!is_file && container_encoding(container, id) != CHUNK_SHOCKWAVE_AUDIO)
			continue;
		assert_true(container_read(container, id, tag, &bytes, &error));
		Blob *media = blob_copy(bytes);
		SoundRecord record;
		if ((is_file ? sound_file_decode : sound_decode_shockwave)(blob_bytes(media), &record,
		                                                           &error)) {
			Pcm sound = sound_to_pcm(&record, media);
			ARRAY_PUSH(sounds, pcm_hold(&sound));
		}
		blob_release(media);
	}
	container_release(container);
	blob_release(file);
	return sounds;
}

static void free_sounds(Sounds *sounds) {
	for (size_t i = 0; i < sounds->count; i++)
		pcm_release(&sounds->items[i]);
	free(sounds->items);
}

static double energy(const Pcm *plain, size_t first, size_t end) {
	const uint8_t *samples = plain->blob->data + plain->offset;
	double sum = 0;
	for (size_t i = first * plain->channels; i < end * plain->channels; i++) {
		double sample = (int16_t)(samples[2 * i + 1] << 8 | samples[2 * i]);
		sum += sample * sample;
	}
	return sum;
}

/* Summed over all sounds, so that those that begin or end quietly do not matter. */
static void shockwave_audio_is_cut_at_its_edges(void **state) {
	(void)state;
	enum { EDGE = 32, CONTRAST = 20 };
	Sounds sounds = compressed_sounds_in("games/junkbot/junkbot2_13g_asp.dcr");
	assert_int_equal(sounds.count, 62);
	double before = 0, first = 0, last = 0, after = 0;
	for (size_t i = 0; i < sounds.count; i++) {
		Pcm padded = sounds.items[i];
		size_t start = padded.codec.delay, end = start + padded.frames;
		padded.frames = (uint32_t)end + EDGE;
		padded.codec.delay = 0;
		SoundDecoder *decoder = sound_decoder_new(&padded, NULL);
		const Pcm *plain = sound_decoder_reach(decoder, padded.frames);
		before += energy(plain, start - EDGE, start);
		first += energy(plain, start, start + EDGE);
		last += energy(plain, end - EDGE, end);
		after += energy(plain, end, end + EDGE);
		sound_decoder_free(decoder);
	}
	assert_true(first > before * CONTRAST);
	assert_true(last > after * CONTRAST);
	free_sounds(&sounds);
}

static Bytes samples_of(const Pcm *plain) {
	return bytes_slice(blob_bytes(plain->blob), plain->offset, SIZE_MAX);
}

static void mp3_members_are_the_same_in_shockwave_and_in_any_pieces(void **state) {
	(void)state;
	Sounds source = compressed_sounds_in("members/d10/Sounds/DirFileWith_3_Sounds.dir");
	Sounds twins =
	    compressed_sounds_in("members/d10/Sounds/DirFileWith_3_Sounds_compressed_D85.dcr");
	size_t matched = 0;
	for (size_t i = 0; i < source.count * twins.count; i++) {
		const Pcm *sound = &source.items[i / twins.count], *twin = &twins.items[i % twins.count];
		if (sound->frames != twin->frames)
			continue;
		SoundDecoder *whole = sound_decoder_new(sound, NULL),
		             *pieces = sound_decoder_new(twin, NULL);
		for (uint32_t end = 0; end < twin->frames; end += 777)
			sound_decoder_reach(pieces, end);
		const Pcm *plain = sound_decoder_reach(whole, UINT32_MAX);
		assert_true(energy(plain, 0, plain->frames) > plain->frames);
		assert_true(
		    bytes_equal(samples_of(plain), samples_of(sound_decoder_reach(pieces, UINT32_MAX))));
		sound_decoder_free(whole);
		sound_decoder_free(pieces);
		matched++;
	}
	assert_int_equal(matched, 3);
	free_sounds(&source);
	free_sounds(&twins);
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(shockwave_audio_is_cut_at_its_edges),
		cmocka_unit_test(mp3_members_are_the_same_in_shockwave_and_in_any_pieces),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
