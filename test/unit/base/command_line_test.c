#include "base/play/options/setup.h"
#include "base/play/output/trace.h"
#include "base/terminal.h"
#include "test/support/test.h"

static void versions_are_read_as_people_write_them(void **state) {
	(void)state;
	static const struct {
		const char *text;
		uint16_t version;
	} cases[] = { { "404", 404 },  { "4", 400 },    { "8.5", 850 },   { "4.0.4", 404 },
		          { "4.04", 404 }, { "12", 1200 },  { "11.5", 1150 }, { "1", 0 },
		          { "13", 0 },     { "40", 0 },     { "-4", 0 },      { "4x", 0 },
		          { "", 0 },       { "4.0.4.1", 0 } };
	for (size_t i = 0; i < COUNT_OF(cases); i++) {
		uint16_t version = 0;
		Error expected;
		assert_int_equal(option_director_version(cases[i].text, &version, &expected),
		                 cases[i].version != 0);
		assert_int_equal(version, cases[i].version);
	}
}

static void numbers_keep_within_their_limits(void **state) {
	(void)state;
	uint64_t number;
	assert_true(parse_decimal("2.5", 6, UINT64_MAX, &number));
	assert_int_equal(number, 2500000);
	assert_true(parse_number("18446744073709551615", UINT64_MAX, &number));
	assert_false(parse_number("18446744073709551616", UINT64_MAX, &number));
	assert_false(parse_number("101", 100, &number));
	assert_false(parse_number("1.0", 100, &number));
	assert_false(parse_decimal(".", 3, UINT64_MAX, &number));
}

static void dates_must_exist(void **state) {
	(void)state;
	OptionalNumber date;
	Error expected;
	assert_true(option_date("2000-02-29T01:02:03", &date, &expected));
	assert_int_equal(date.value, 951786123);
	assert_true(option_date("2101-01-01", &date, &expected));
	assert_int_equal(date.value, 4133980800);
	assert_false(option_date("1999-02-29", &date, &expected));
	assert_false(option_date("1969-12-31", &date, &expected));
	assert_false(option_date("01/02/2000", &date, &expected));
}

static void assert_written_as(void (*write)(Bytes, Buffer *), const char *text,
                              const char *expected) {
	Buffer out = { 0 };
	write(bytes_of_text(text), &out);
	assert_string_equal(buffer_text(&out), expected);
	buffer_free(&out);
}

static void a_games_text_cannot_steer_a_terminal(void **state) {
	(void)state;
	assert_written_as(terminal_escape, "é\t\x1b[2J\x7f", "é\t\\x1b[2J\\x7f");
	assert_written_as(terminal_escape, "a\rb\r\nc\n\nd", "a\nb\nc\n\nd");
	assert_written_as(terminal_escape, "\xc2\x9b \xff \xc0\x80 \xed\xa0\x80 \xe2\x82",
	                  "\\u009b \\xff \\xc0\\x80 \\xed\\xa0\\x80 \\xe2\\x82");
	assert_written_as(terminal_escape_line, "a\rb\n", "a\\x0db\\x0a");
}

static void a_games_text_is_no_formula_in_a_spreadsheet(void **state) {
	(void)state;
	assert_written_as(csv_append_text, "plain", "plain");
	assert_written_as(csv_append_text, "=1+1", "'=1+1");
	assert_written_as(csv_append_text, " @x", "' @x");
	assert_written_as(csv_append_text, "\r-1", "\"'\n-1\"");
	assert_written_as(csv_append_text, "a,\"b\"", "\"a,\"\"b\"\"\"");
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(versions_are_read_as_people_write_them),
		cmocka_unit_test(numbers_keep_within_their_limits),
		cmocka_unit_test(dates_must_exist),
		cmocka_unit_test(a_games_text_cannot_steer_a_terminal),
		cmocka_unit_test(a_games_text_is_no_formula_in_a_spreadsheet),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
