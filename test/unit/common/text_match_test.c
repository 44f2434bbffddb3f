/* Words, UTF-8, wildcards and the lines of INI files. */
#include "common/ini_line.h"
#include "common/memory.h"
#include "common/text_match.h"
#include "common/utf8.h"
#include "common/wildcard.h"
#include "test/support/test.h"

static void signatures_keep_their_case_and_words_do_not(void **state) {
	(void)state;
	Bytes text = bytes_of_text("Shared Cast");
	assert_true(bytes_start_with(text, "Shared") && bytes_hold_at(text, 7, "Cast"));
	assert_false(bytes_start_with(text, "shared") || bytes_hold_at(text, 8, "ast!"));
	assert_true(text_is(text, "SHARED cast") && text_starts_with(text, "sHa"));
	assert_true(text_holds(text, "CAST") && text_holds(text, ""));
	assert_false(text_is(text, "Shared") || text_holds(text, "Casts"));
}

static void characters_of_every_size_are_encoded(void **state) {
	(void)state;
	static const uint32_t characters[] = { 0x7f, 0x80, 0x7ff, 0x800, 0xffff, 0x10000, 0x10ffff };
	Buffer text = { 0 };
	for (size_t i = 0; i < COUNT_OF(characters); i++)
		assert_true(utf8_encode(characters[i], &text));
	assert_false(utf8_encode(0xd800, &text) || utf8_encode(UNICODE_HIGHEST + 1, &text));
	assert_string_equal(buffer_text(&text), "\x7f\xc2\x80\u07ff\u0800\uffff\U00010000\U0010ffff");
	buffer_free(&text);
}

static void only_stars_and_question_marks_are_wild(void **state) {
	(void)state;
	assert_true(wildcard_matches("*.SAV", "one.sav.sav"));
	assert_true(wildcard_matches("a*b*c**", "aXbXbc"));
	assert_true(wildcard_matches("save[1].*", "Save[1].txt"));
	assert_false(wildcard_matches("save[1].*", "save1.txt"));
	assert_true(wildcard_matches("caf?.txt", "café.txt"));
	assert_false(wildcard_matches("caf??.txt", "café.txt"));
	assert_false(wildcard_matches("*??", "é"));
	assert_false(wildcard_matches("*.sav", "one.save"));
	assert_false(wildcard_matches("one?", "one"));
}

static IniLine split(const char *text) {
	return ini_line_split(bytes_of_text(text));
}

static void ini_lines_are_split_at_any_length(void **state) {
	(void)state;
	char text[INI_KEY_LIMIT * 3] = "\t a key : ";
	size_t start = strlen(text);
	memset(text + start, '=', sizeof text - start - 1);
	IniLine line = split(text);
	assert_int_equal(line.kind, INI_SETTING);
	assert_true(bytes_equal(line.key, bytes_of_text("a key")));
	assert_true(bytes_equal(line.rest, bytes_of_text(text + start - 1)));
	assert_int_equal(split(" [a = b]").kind, INI_HEADING);
	assert_int_equal(split("# a = b").kind, INI_NOTHING);
	assert_int_equal(split(" \f").kind, INI_NOTHING);
	assert_int_equal(split("a ; = b").kind, INI_MISTAKE);
	assert_int_equal(split("= b").kind, INI_MISTAKE);
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(signatures_keep_their_case_and_words_do_not),
		cmocka_unit_test(characters_of_every_size_are_encoded),
		cmocka_unit_test(only_stars_and_question_marks_are_wild),
		cmocka_unit_test(ini_lines_are_split_at_any_length),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
