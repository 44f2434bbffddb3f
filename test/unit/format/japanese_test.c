/* How a movie is known to be Japanese. test/movies/japanese.movie plays one. */
#include "common/language_code.h"
#include "engines/director/format/containers/projector.h"
#include "engines/director/format/language.h"
#include "engines/director/gfx/text/line_breaks.h"
#include "test/support/movie_fixture.h"
#include "test/support/test.h"

static void fonts_tell_the_language(void **state) {
	(void)state;
	static const struct {
		uint16_t id;
		Platform platform;
		const char *name;
		bool is_japanese;
	} fonts[] = {
		{ 0x4001, PLATFORM_MAC, "Any", true },
		{ 0x4200, PLATFORM_MAC, "Taipei", false },
		{ 0x4001, PLATFORM_WINDOWS, "Arial", false },
		{ 3, PLATFORM_MAC, "Osaka", true },
		{ 5, PLATFORM_WINDOWS, "\x82\x6c\x82\x72 \x96\xbe\x92\xa9", true },
		{ 5, PLATFORM_WINDOWS, "Century Gothic", false },
		{ 5, PLATFORM_MAC,
		  "\x83"
		  "criture",
		  false },
	};
	for (size_t i = 0; i < COUNT_OF(fonts); i++) {
		FontRecord font = { fonts[i].id, fonts[i].platform, bytes_of_text(fonts[i].name) };
		assert_int_equal(language_font_is_japanese(&font), fonts[i].is_japanese);
	}
	assert_true(language_code_is_japanese("JA_jp.UTF-8"));
	assert_false(language_code_is_japanese("jam"));
}

static void a_projector_keeps_japanese_names(void **state) {
	(void)state;
	Blob *movies[] = { fixture_pack("[movie]\nlanguage = ja\n"), fixture_pack("[movie]\n") };
	const char *const names[] = { "C:\\\x95\x5c\x8e\x86.DIR", "C:\\\xc9\\A.DIR" };
	Blob *file = fixture_projector(movies, names, COUNT_OF(movies));
	ProjectorMovies listed;
	Error error;
	assert_true(projector_read(file, &listed, &error));
	assert_string_equal(listed.items[0].name, "表紙.DIR");
	assert_string_equal(listed.items[1].name, "A.DIR");
	projector_movies_free(&listed);
	blob_release(file);
	blob_release(movies[0]);
	blob_release(movies[1]);
}

static void punctuation_stays_with_its_word(void **state) {
	(void)state;
	assert_true(line_may_break_between(U'猫', U'で'));
	assert_true(line_may_break_between(U'猫', 'A'));
	assert_true(line_may_break_between(U'。', U'「'));
	assert_false(line_may_break_between(U'る', U'。'));
	assert_false(line_may_break_between(U'「', U'猫'));
	assert_false(line_may_break_between(U'キ', U'ャ'));
	assert_false(line_may_break_between('A', 'B'));
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(fonts_tell_the_language),
		cmocka_unit_test(a_projector_keeps_japanese_names),
		cmocka_unit_test(punctuation_stays_with_its_word),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
