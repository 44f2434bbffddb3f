/* Movies of Director 5 and later, packed and read back. */
#include <stdlib.h>

#include "test/support/drawing.h"
#include "test/support/movie_fixture.h"
#include "test/support/test.h"

static ScoreRecord packed_score(const char *manifest) {
	TestMovie movie = test_movie_open(fixture_pack(manifest));
	ScoreRecord score;
	Error error;
	assert_true(score_record_read(movie.container, movie.config.version, &score, &error));
	container_release(movie.container);
	return score;
}

static void assert_member(MemberRef ref, int32_t cast, int32_t number) {
	assert_int_equal(ref.cast, cast);
	assert_int_equal(ref.number, number);
}

static void casts_are_listed(void **state) {
	(void)state;
	TestMovie movie = test_movie_open(fixture_pack(
	    "[movie]\nversion = 700\ncolor = #102030\n[shape]\n[cast Far]\nlink = far.cst\n"
	    "preload = before-frame-one\n[cast Near]\n[transition]\nnumber = 4\nkind = 23\nduration = "
	    "123\n"
	    "[script]\nkind = parent\n[shape S]\n[film-loop]\nsprite 1 1 = S\nsprite 2 1 = 1"));
	assert_int_equal(movie.config.version, 700);
	assert_int_equal(movie.config.stage_rgb, 0xff102030);
	CastList casts;
	Error error;
	assert_true(cast_list_read(movie.container, &movie.config, &casts, &error));
	assert_int_equal(casts.count, 3);
	assert_bytes(casts.items[0].name, bytes_of_text("Internal"));
	assert_bytes(casts.items[1].path, bytes_of_text("far.cst"));
	assert_int_equal(casts.items[1].preload_mode, 2);
	movie.cast = casts.items[2];
	TransitionRecord transition = test_movie_member(&movie, 4, NULL).transition;
	assert_int_equal(transition.type, 23);
	assert_int_equal(transition.duration_ms, 123);
	assert_false(transition.changing_area_only);
	assert_int_equal(test_movie_member(&movie, 5, NULL).script_type, SCRIPT_TYPE_PARENT);
	Bytes media;
	test_movie_member(&movie, 7, &media);
	ScoreRecord loop; /* As if another movie had the cast in ninth place. */
	movie.cast.number = 9;
	assert_true(score_record_decode(media, 700, &movie.cast, &loop, &error));
	assert_member(score_record_sprite(&loop, 1, 1)->member, 9, 6);
	assert_member(score_record_sprite(&loop, 1, 2)->member, 1, 1);
	score_record_free(&loop);
	free(casts.items);
	container_release(movie.container);
}

static void a_deep_bitmap_keeps_its_alpha(void **state) {
	(void)state;
	TestMovie movie = test_movie_open(
	    fixture_pack("[movie]\nversion = 700\n[bitmap]\nfile = dot.png\ndepth = 32"));
	assert_true(test_movie_member(&movie, 1, NULL).bitmap.uses_alpha);
	Surface pixels = test_movie_pixels(&movie, 1);
	assert_int_equal(test_pixel(&pixels, 0, 0), 0xffff0000);
	assert_int_equal(test_pixel(&pixels, 3, 0) >> 24, 0);
	surface_free(&pixels);
	container_release(movie.container);
}

static void director_5_has_scripts_and_no_spans(void **state) {
	(void)state;
	ScoreRecord score = packed_score(
	    "[movie]\nversion = 500\n[shape]\n[cast B]\n[script S]\n[transition T]\nkind = 1\n"
	    "[score]\nsprite 48 1 = 1 script=S\ntransition 1 = T\ntempo 1 = delay 3\n"
	    "palette 1 = rainbow speed=7 cycle=3,9\nsound 2 1 = 2:9");
	const MainChannels *channels = score_record_main(&score, 1);
	assert_member(score_record_sprite(&score, 1, 48)->script, 2, 1);
	assert_member(channels->transition_member, 2, 2);
	assert_member(channels->sounds[1], 2, 9);
	assert_member(channels->palette.member, 0, -2);
	assert_int_equal(channels->palette.speed, 7);
	assert_int_equal(channels->palette.last_color, 9);
	assert_int_equal(channels->tempo.kind, TEMPO_DELAY);
	assert_int_equal(channels->tempo.value, 3);
	assert_int_equal(score.spans.count, 0);
	score_record_free(&score);
}

static const char *const with_spans =
    "[movie]\nversion = 1000\n[shape]\n[script A]\n[script B]\n[score]\n"
    "sprite 1000 2..3 = 1 script=A script=\"B [#n: 'x']\" name=hero\n"
    "sprite 1000 4 = 1 continues color=#010203 flip-v rotation=-90 skew=10\nsprite 1000 5 = 1\n"
    "script 1..5 = \"A [#m: 1]\"\ntempo 1 = 999\ntempo 2 = wait sound 2 cue=next";

static void sprites_have_spans_and_behaviors(void **state) {
	(void)state;
	ScoreRecord score = packed_score(with_spans);
	const SpriteRecord *sprite = score_record_sprite(&score, 4, 1000);
	assert_int_equal(score.last_channel, 1000);
	assert_true(sprite->fore_is_rgb && !sprite->back_is_rgb && sprite->flip_v && !sprite->flip_h);
	assert_int_equal(sprite->fore_rgb, 0xff010203);
	assert_int_equal(sprite->rotation, -9000);
	assert_int_equal(sprite->skew, 1000);
	assert_int_not_equal(sprite->span, score_record_sprite(&score, 5, 1000)->span);
	const SpanRecord *span = &score.spans.items[sprite->span - 1];
	assert_int_equal(span->first_frame, 2);
	assert_int_equal(span->last_frame, 4);
	assert_bytes(buffer_bytes(&span->name), bytes_of_text("hero"));
	assert_int_equal(span->behaviors.count, 2);
	assert_int_equal(span->behaviors.items[0].parameters.size, 0);
	assert_member(span->behaviors.items[1].script, 1, 3);
	assert_bytes(buffer_bytes(&span->behaviors.items[1].parameters), bytes_of_text("[#n: \"x\"]"));
	span = &score.spans.items[score_record_main(&score, 3)->script_span - 1];
	assert_bytes(buffer_bytes(&span->behaviors.items[0].parameters), bytes_of_text("[#m: 1]"));
	assert_int_equal(score_record_main(&score, 1)->tempo.value, 999);
	TempoRecord wait = score_record_main(&score, 2)->tempo;
	assert_true(wait.kind == TEMPO_WAIT_SOUND && wait.value == 2 && wait.cue == CUE_NEXT);
	score_record_free(&score);
}

static void a_damaged_score_is_refused_or_sound(void **state) {
	(void)state;
	ScoreRecord score = packed_score(with_spans);
	Buffer media = { 0 }, digest = { 0 };
	score_record_encode(&score, 1000, NULL, &media);
	score_record_free(&score);
	size_t refused = 0;
	for (size_t i = 0; i < media.size; i++) {
		Error error;
		media.data[i] ^= 0xff;
		refused += !score_record_decode(buffer_bytes(&media), 1000, NULL, &score, &error);
		fixture_digest_score(&score, &digest);
		digest.size = 0;
		media.data[i] ^= 0xff;
	}
	assert_in_range(refused, 1, media.size - 1);
	buffer_free(&digest);
	buffer_free(&media);
}

static void what_a_version_lacks_is_a_mistake(void **state) {
	(void)state;
	static const char *const cases[][2] = {
		{ "[cast A]", "movie.ini:1: [cast] needs version = 500 or later" },
		{ "[score]\nsprite 1 1 = 1 flip-h",
		  "movie.ini:2: flipping, rotation or skew needs version = 700 or later" },
		{ "[movie]\nversion = 600\n[score]\nsprite 121 1 = 1",
		  "movie.ini:4: sprite: expected a whole number from 1 to 120, not \"121\"" },
		{ "[movie]\nversion = 600\n[score]\nsprite 1 2 = 1 continues",
		  "movie.ini:4: the frame before has no sprite to continue" },
		{ "[movie]\nversion = 500\n[score]\nsprite 1 1 = 2:1",
		  "movie.ini:4: cast: expected a whole number from 1 to 1, not \"2\"" },
		{ "[movie]\nversion = 500\n[cast]\nlink = a.cst\n[shape]",
		  "movie.ini:5: a linked cast has its members in its own file" },
	};
	for (size_t i = 0; i < COUNT_OF(cases); i++) {
		Error error;
		assert_null(fixture_try_pack(cases[i][0], &error));
		assert_string_equal(error.message, cases[i][1]);
	}
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(casts_are_listed),
		cmocka_unit_test(a_deep_bitmap_keeps_its_alpha),
		cmocka_unit_test(director_5_has_scripts_and_no_spans),
		cmocka_unit_test(sprites_have_spans_and_behaviors),
		cmocka_unit_test(a_damaged_score_is_refused_or_sound),
		cmocka_unit_test(what_a_version_lacks_is_a_mistake),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
