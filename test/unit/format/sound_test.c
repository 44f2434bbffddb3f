/* Sound files, codecs and cue points. The decoded samples are those of Python's audioop. */
#include <stdlib.h>

#include "engines/director/format/members/sound.h"
#include "engines/director/player/sound/sound_cues.h"
#include "test/support/movie_fixture.h"
#include "test/support/test.h"

#define AIFC_MONO_8000(codec)                                                                      \
	"FORM\0\0\0\0AIFCCOMM\0\0\0\x16\0\1\0\0\0\1\0\x10\x40\x0b\xfa\0\0\0\0\0\0\0" codec
#define EIGHT_ZEROS "\0\0\0\0\0\0\0\0"

static Clip clip_of(Bytes file) {
	Blob *blob = blob_copy(file);
	Clip clip;
	Error error;
	assert_true(clip_from_file(blob, &clip, &error));
	blob_release(blob);
	return clip;
}

static void assert_decodes(Bytes file, uint32_t frames, const int16_t *expected, size_t count) {
	Clip clip = clip_of(file);
	assert_int_equal(clip.sound.rate, 8000);
	assert_int_equal(clip.sound.frames, frames);
	SoundDecoder *decoder = sound_decoder_new(&clip.sound, NULL);
	const uint8_t *samples = sound_decoder_reach(decoder, frames)->blob->data;
	for (size_t i = 0; i < count; i++)
		assert_int_equal((int16_t)(samples[2 * i + 1] << 8 | samples[2 * i]), expected[i]);
	sound_decoder_free(decoder);
	clip_free(&clip);
}

static void ima_in_a_stereo_wav_with_a_short_last_block(void **state) {
	(void)state;
	const Bytes file =
	    LITERAL("RIFF\0\0\0\0WAVEfmt \x10\0\0\0\x11\0\2\0\x40\x1f\0\0\0\0\0\0\x10\0\4\0"
	            "data\x18\0\0\0\xe8\3\x14\0\0\x83\x3c\0\x77\x17\x9f\x40\xff\xff\x08\x31"
	            "\5\0\0\0\6\0\0\0");
	static const int16_t samples[] = { 1000,   -32000, 1093,   -32768, 1292,   -32768, 1722,
		                               -32768, 1906,   -32768, 1065,   -32768, 705,    -29044,
		                               814,    -18888, 1709,   2655,   5,      6 };
	assert_decodes(file, 10, samples, COUNT_OF(samples));
}

static void ima_in_an_aiff(void **state) {
	(void)state;
	const Bytes file =
	    LITERAL(AIFC_MONO_8000("ima4") "SSND\0\0\0\x2a" EIGHT_ZEROS "\4\x14\x77\x17\x9f\x40"
	                                   "\0\0\0\0" EIGHT_ZEROS EIGHT_ZEROS EIGHT_ZEROS);
	assert_decodes(file, 64, (int16_t[]){ 1117, 1316, 1746, 1930, 1089, 729, 838, 1733 }, 8);
}

static void mu_law_in_an_au_file(void **state) {
	(void)state;
	const Bytes file =
	    LITERAL(".snd\0\0\0\x18\xff\xff\xff\xff\0\0\0\1\0\0\x1f\x40\0\0\0\1\xff\0\x80\xa5");
	assert_decodes(file, 4, (int16_t[]){ 0, -32124, 32124, 6652 }, 4);
}

static void refusals_name_the_cause(void **state) {
	(void)state;
	SoundRecord sound;
	Error error;
	assert_false(sound_file_decode(LITERAL(AIFC_MONO_8000("GSM ") "SSND\0\0\0\x08" EIGHT_ZEROS),
	                               &sound, &error));
	assert_string_equal(error.message, "its compression, 'GSM ', is not supported");
	assert_false(sound_file_decode(LITERAL("ID3\3\0\0\0\0\0\0 and no more"), &sound, &error));
	assert_string_equal(error.message, "its MPEG audio is damaged");
}

static void a_rate_may_be_a_plain_integer(void **state) {
	(void)state;
	SoundRecord sound;
	Error error;
	assert_true(sound_decode(LITERAL("\0\2\0\0\0\1\x80\x51\0\0\0\0\0\x0e\0\0\0\0\0\0\0\1"
	                                 "\0\0\x56\x22" EIGHT_ZEROS "\0\x3c\x80"),
	                         &sound, &error));
	assert_int_equal(sound.rate, 22050);
}

static void split_samples_are_read_in_the_order_that_makes_a_waveform(void **state) {
	(void)state;
	const uint8_t header[100] = { [43] = 3, [46] = 0xac, [47] = 0x44, [71] = 16, [79] = 1 };
	SoundRecord sound;
	Error error;
	Bytes bytes = { header, sizeof header };
	assert_true(sound_decode_split(bytes, LITERAL("\x10\1\x90\1\x20\2"), &sound, &error));
	assert_int_equal(sound.encoding, PCM_S16_LITTLE);
	assert_true(sound_decode_split(bytes, LITERAL("\1\x10\1\x90\2\x20"), &sound, &error));
	assert_int_equal(sound.encoding, PCM_S16_BIG);
	assert_int_equal(sound.rate, 44100);
}

static void aiff_markers_are_cue_points_unless_they_mark_the_loop(void **state) {
	(void)state;
	Clip clip = clip_of(LITERAL(AIFC_MONO_8000("NONE") "MARK\0\0\0\x1c\0\3\0\1\0\0\0\0\1a"
	                                                   "\0\3\0\0\0\x50\2go\0\0\2\0\0\0\1\1z"
	                                                   "INST\0\0\0\x0e" EIGHT_ZEROS "\0\1\0\1\0\2"
	                                                   "SSND\0\0\0\x0a" EIGHT_ZEROS "\0\0"));
	assert_int_equal(clip_cue_count(&clip), 1);
	assert_int_equal(clip_cue(&clip, 0).milliseconds, 10);
	assert_true(bytes_equal(clip_cue(&clip, 0).name, bytes_of_text("go")));
	clip_free(&clip);
}

static Pcm silence(uint32_t frames, CodecKind codec) {
	return (Pcm){ .blob = blob_new(frames),
		          .frames = frames,
		          .rate = 1000,
		          .bits = 8,
		          .channels = 1,
		          .loop_end = frames,
		          .codec = { codec } };
}

static void the_cache_decodes_once_and_is_bounded(void **state) {
	(void)state;
	SoundCache cache = { 0 };
	Pcm favourite = silence(10, CODEC_MU_LAW);
	const SoundDecoder *decoder = sound_cache_find(&cache, &favourite, 2);
	for (size_t i = 0; i < 2 * (size_t)SOUND_CACHE_SLOTS; i++) {
		Pcm other = silence(i < 16 ? SOUND_CACHE_BYTES / 16 : 10, CODEC_MU_LAW);
		sound_cache_find(&cache, &other, 2);
		pcm_release(&other);
		assert_ptr_equal(sound_cache_find(&cache, &favourite, 2), decoder);
		assert_true(cache.bytes <= SOUND_CACHE_BYTES && cache.entries.count <= SOUND_CACHE_SLOTS);
	}
	pcm_release(&favourite);
	sound_cache_free(&cache);
}

static void a_wait_is_met_by_its_own_cue_point(void **state) {
	(void)state;
	Buffer rows = { 0 };
	cue_point_append(&rows, (CuePoint){ 300, bytes_of_text("late") });
	cue_point_append(&rows, (CuePoint){ 100, bytes_of_text("early") });
	Clip clip = { silence(400, CODEC_PLAIN), blob_from_buffer(&rows) };
	Mixer mixer;
	mixer_init(&mixer, NULL);
	mixer_play(&mixer, 0, &clip.sound);
	Playback playback = { &clip, &mixer, 0 };
	CueWatch watch = { .awaited = 1 };
	assert_int_equal(cue_watch_time(&watch, playback, CUE_NEXT), 100000);
	assert_int_equal(cue_watch_time(&watch, playback, 1), 300000);
	assert_int_equal(cue_watch_time(&watch, playback, CUE_END), MIXER_NEVER);
	mixer_advance(&mixer, 299999);
	cue_watch_update(&watch, playback);
	assert_int_equal(watch.awaited, 1);
	assert_int_equal(cue_most_recent(playback), 2);
	mixer_advance(&mixer, 300000);
	cue_watch_update(&watch, playback);
	assert_int_equal(watch.awaited, CUE_MET);
	assert_int_equal(watch.news.count, 2);
	cue_watch_free(&watch);
	mixer_free(&mixer);
	clip_free(&clip);
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(ima_in_a_stereo_wav_with_a_short_last_block),
		cmocka_unit_test(ima_in_an_aiff),
		cmocka_unit_test(mu_law_in_an_au_file),
		cmocka_unit_test(refusals_name_the_cause),
		cmocka_unit_test(a_rate_may_be_a_plain_integer),
		cmocka_unit_test(split_samples_are_read_in_the_order_that_makes_a_waveform),
		cmocka_unit_test(aiff_markers_are_cue_points_unless_they_mark_the_loop),
		cmocka_unit_test(the_cache_decodes_once_and_is_bounded),
		cmocka_unit_test(a_wait_is_met_by_its_own_cue_point),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
