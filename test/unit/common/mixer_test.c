#include <stdlib.h>

#include "common/mixer.h"
#include "test/support/test.h"

typedef struct {
	Audio audio;
	ARRAY(int16_t) samples;
	Mixer mixer;
} Rig;

static void keep_samples(Audio *audio, const int16_t *samples, size_t frames) {
	for (size_t i = 0; i < frames * AUDIO_CHANNELS; i++)
		ARRAY_PUSH(((Rig *)audio)->samples, samples[i]);
}

static void rig_init(Rig *rig) {
	*rig = (Rig){ .audio = { keep_samples } };
	mixer_init(&rig->mixer, &rig->audio);
}

static void rig_free(Rig *rig) {
	mixer_free(&rig->mixer);
	free(rig->samples.items);
}

static bool play(Mixer *mixer, size_t channel, Pcm sound, const void *bytes, size_t size) {
	sound.blob = blob_copy((Bytes){ bytes, size });
	bool plays = mixer_play(mixer, channel, &sound);
	blob_release(sound.blob);
	return plays;
}

static Pcm signed_bytes(uint32_t frames, uint32_t rate, bool loops) {
	return (Pcm){
		.frames = frames, .rate = rate, .bits = 8, .channels = 1, .is_signed = true, .loops = loops
	};
}

/* In units of an 8-bit sample. */
static void assert_left_equal(const Rig *rig, const int *expected, size_t count) {
	assert_true(rig->samples.count >= count * AUDIO_CHANNELS);
	for (size_t i = 0; i < count; i++)
		assert_int_equal(rig->samples.items[i * AUDIO_CHANNELS], expected[i] * 256);
}

static void reads_every_format(void **state) {
	(void)state;
	static const struct {
		Pcm format;
		uint8_t bytes[5];
		int16_t left, right;
	} cases[] = {
		{ { .bits = 8, .channels = 1 }, { 9, 0x00 }, -32768, -32768 },
		{ { .bits = 8, .channels = 2, .is_signed = true }, { 9, 0x7f, 0xff }, 32512, -256 },
		{ { .bits = 16, .channels = 1, .big_endian = true }, { 9, 0x80, 0x05 }, 5, 5 },
		{ { .bits = 16, .channels = 2, .is_signed = true }, { 9, 1, 2, 0xfe, 0xff }, 513, -2 },
	};
	for (size_t i = 0; i < COUNT_OF(cases); i++) {
		Rig rig;
		rig_init(&rig);
		Pcm sound = cases[i].format;
		sound.offset = sound.frames = 1;
		sound.rate = AUDIO_RATE;
		assert_true(play(&rig.mixer, 0, sound, cases[i].bytes, sizeof cases[i].bytes));
		mixer_advance(&rig.mixer, 100);
		assert_memory_equal(rig.samples.items, ((int16_t[]){ cases[i].left, cases[i].right, 0, 0 }),
		                    8);
		rig_free(&rig);
	}
}

static void interpolates_and_loops_without_a_gap(void **state) {
	(void)state;
	Rig rig;
	rig_init(&rig);
	Pcm sound = signed_bytes(4, AUDIO_RATE / 2, true);
	sound.loop_start = 1;
	sound.loop_end = 3;
	play(&rig.mixer, 0, sound, (int8_t[]){ 0, 10, 30, 99 }, 4);
	mixer_advance(&rig.mixer, 1000);
	assert_left_equal(&rig, (int[]){ 0, 5, 10, 20, 30, 20, 10, 20, 30, 20, 10 }, 11);
	assert_int_equal(mixer_end_time(&rig.mixer, 0), MIXER_NEVER);
	rig_free(&rig);
}

static void ends_exactly_when_it_says(void **state) {
	(void)state;
	static const int8_t silence[11127];
	Mixer mixer;
	mixer_init(&mixer, NULL);
	mixer_advance(&mixer, 1000000);
	play(&mixer, 2, signed_bytes(sizeof silence, 22254, false), silence, sizeof silence);
	assert_int_equal(mixer_end_time(&mixer, 2), 1500000);
	mixer_advance(&mixer, 1499999);
	assert_true(mixer_busy(&mixer, 2));
	mixer_advance(&mixer, 1500000);
	assert_false(mixer_busy(&mixer, 2));
}

static void scales_fades_and_clips(void **state) {
	(void)state;
	Rig rig;
	rig_init(&rig);
	play(&rig.mixer, 0, signed_bytes(1, AUDIO_RATE, true), (int8_t[]){ 100 }, 1);
	mixer_fade_in(&rig.mixer, 0, 100);
	mixer_advance(&rig.mixer, 120);
	mixer_fade_out(&rig.mixer, 0, 50);
	mixer_advance(&rig.mixer, 210);
	assert_left_equal(&rig, (int[]){ 0, 25, 50, 75, 100, 100, 50, 0, 0 }, 9);

	play(&rig.mixer, 0, signed_bytes(1, AUDIO_RATE, true), (int8_t[]){ 100 }, 1);
	play(&rig.mixer, 1, signed_bytes(1, AUDIO_RATE, true), (int8_t[]){ 100 }, 1);
	mixer_advance(&rig.mixer, 1000);
	assert_int_equal(rig.samples.items[rig.samples.count - 1], INT16_MAX);
	rig.mixer.channels[0].volume = 0;
	rig.mixer.level = MIXER_FULL_VOLUME / 5;
	mixer_advance(&rig.mixer, 2000);
	assert_in_range(rig.samples.items[rig.samples.count - 1], 20 * 256 - 1, 20 * 256);
	rig_free(&rig);
}

static void start_two_sounds(Mixer *mixer) {
	int8_t ramp[251];
	for (size_t i = 0; i < sizeof ramp; i++)
		ramp[i] = (int8_t)(i * 7 % 100);
	play(mixer, 0, signed_bytes(sizeof ramp, 11127, true), ramp, sizeof ramp);
	play(mixer, 1, signed_bytes(sizeof ramp, 7418, false), ramp, sizeof ramp);
	mixer_fade_out(mixer, 0, 300000);
}

static Snapshot save(Mixer *mixer) {
	Snapshot snapshot = { 0 };
	Serializer s = serializer_saving(&snapshot);
	mixer_sync(&s, mixer);
	return snapshot;
}

static void cuts_restores_and_deafness_change_nothing(void **state) {
	(void)state;
	enum { END_US = 200000, PIECE_US = 125 };
	Rig whole, cut;
	Mixer unheard;
	rig_init(&whole);
	rig_init(&cut);
	mixer_init(&unheard, NULL);
	start_two_sounds(&whole.mixer);
	start_two_sounds(&cut.mixer);
	start_two_sounds(&unheard);
	mixer_advance(&whole.mixer, END_US);
	mixer_advance(&unheard, END_US);
	for (uint64_t time_us = PIECE_US; time_us <= END_US; time_us += PIECE_US) {
		Snapshot snapshot = save(&cut.mixer);
		mixer_free(&cut.mixer);
		mixer_init(&cut.mixer, &cut.audio);
		Serializer s = serializer_loading(&snapshot);
		mixer_sync(&s, &cut.mixer);
		assert_false(s.failed);
		snapshot_free(&snapshot);
		mixer_advance(&cut.mixer, time_us);
	}
	assert_int_equal(cut.samples.count, AUDIO_RATE / 5 * AUDIO_CHANNELS);
	assert_memory_equal(cut.samples.items, whole.samples.items,
	                    cut.samples.count * sizeof(int16_t));
	Snapshot heard = save(&cut.mixer), silent = save(&unheard);
	assert_true(bytes_equal(buffer_bytes(&heard.fields), buffer_bytes(&silent.fields)));
	snapshot_free(&heard);
	snapshot_free(&silent);
	mixer_free(&unheard);
	rig_free(&whole);
	rig_free(&cut);
}

/* At this rate no piece is a whole number of output frames long. */
static void pieces_that_follow_each_other_sound_like_the_whole(void **state) {
	(void)state;
	enum { PIECES = 20, PIECE = 7, FRAMES = PIECES * PIECE };
	Pcm sound = signed_bytes(FRAMES, 16000, false);
	sound.blob = blob_new(FRAMES);
	for (size_t i = 0; i < FRAMES; i++)
		sound.blob->data[i] = (uint8_t)(i % PIECE == PIECE - 1 ? 0 : i % PIECE * 20);
	Rig whole, pieces;
	rig_init(&whole);
	rig_init(&pieces);
	mixer_play(&whole.mixer, 0, &sound);
	mixer_advance(&whole.mixer, mixer_end_time(&whole.mixer, 0));
	Course course = course_of(&sound);
	for (course.start = 0; course.start < FRAMES; course.start += PIECE) {
		course.end = course.start + PIECE;
		(course.start ? mixer_follow : mixer_play_course)(&pieces.mixer, 0, &sound, course);
		mixer_advance(&pieces.mixer, mixer_end_time(&pieces.mixer, 0));
	}
	assert_int_equal(pieces.samples.count, whole.samples.count);
	assert_memory_equal(pieces.samples.items, whole.samples.items,
	                    whole.samples.count * sizeof(int16_t));
	blob_release(sound.blob);
	rig_free(&whole);
	rig_free(&pieces);
}

static void refuses_impossible_sounds(void **state) {
	(void)state;
	Mixer mixer;
	mixer_init(&mixer, NULL);
	assert_false(play(&mixer, 0, signed_bytes(2, 0, false), "ab", 2));
	assert_false(play(&mixer, 0, (Pcm){ .frames = 2, .rate = 8000 }, "ab", 2));
	assert_true(play(&mixer, 0, signed_bytes(5000, 1, false), "ab", 2));
	assert_int_equal(mixer_end_time(&mixer, 0), 2000000);

	mixer.channels[0].sound.frames = 3;
	Snapshot snapshot = save(&mixer);
	Serializer s = serializer_loading(&snapshot);
	mixer_sync(&s, &mixer);
	assert_string_equal(s.error.message, "the state is damaged (a sound)");
	snapshot_free(&snapshot);
	mixer_free(&mixer);
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(reads_every_format),
		cmocka_unit_test(interpolates_and_loops_without_a_gap),
		cmocka_unit_test(ends_exactly_when_it_says),
		cmocka_unit_test(scales_fades_and_clips),
		cmocka_unit_test(cuts_restores_and_deafness_change_nothing),
		cmocka_unit_test(pieces_that_follow_each_other_sound_like_the_whole),
		cmocka_unit_test(refuses_impossible_sounds),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
