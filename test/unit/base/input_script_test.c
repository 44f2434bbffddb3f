#include "base/play/recording/key_names.h"
#include "base/play/recording/recording.h"
#include "test/support/scratch.h"

static void assert_events(const char *script, const char *expected) {
	Recording recording;
	Error error;
	if (!recording_parse(&recording, "in", bytes_of_text(script), &error))
		fail_msg("%s", error.message);
	const InputQueue *input = &recording.takes.items[0].script.input;
	Buffer found = { 0 };
	for (size_t i = 0; i < input->events.count; i++)
		input_script_write_event(&input->events.items[i], &found);
	assert_string_equal(buffer_text(&found), expected);
	buffer_free(&found);
	recording_free(&recording);
}

/* What is written must also read back as itself. */
static void assert_reads_as(const char *script, const char *expected) {
	assert_events(script, expected);
	assert_events(expected, expected);
}

static void assert_refused(const char *script, const char *message) {
	Recording recording;
	Error error;
	assert_false(recording_parse(&recording, "in", bytes_of_text(script), &error));
	assert_contains(error.message, message);
	recording_free(&recording);
}

static void releases_fall_in_among_later_lines(void **state) {
	(void)state;
	assert_reads_as(
	    "0 click 1 -2\n50.5 move 3 4\n60 key SPACE\n100 rightdown 5 6\n",
	    "0.000 move 1 -2\n0.000 down 1 -2\n50.500 move 3 4\n60.000 keydown Space U+0020\n"
	    "100.000 up 3 4\n100.000 rightdown 5 6\n160.000 keyup Space\n");
}

static void keys_type_their_characters(void **state) {
	(void)state;
	assert_reads_as(
	    "1 keydown A\n2 keydown left shift\n3 keydown 1\n4 keydown keypad 1\n5 keydown é",
	    "1.000 keydown A U+0061\n2.000 keydown Left Shift\n3.000 keydown 1 U+0021\n"
	    "4.000 keydown Keypad 1 U+0031\n5.000 keydown Key0 U+00E9\n");
	assert_reads_as("1 type H# # a comment", "1.000 keydown H U+0048\n1.000 keyup H\n"
	                                         "1.000 keydown 3 U+0023\n1.000 keyup 3\n");
}

static void every_key_has_a_name_of_its_own(void **state) {
	(void)state;
	for (Key key = KEY_NONE; key < KEY_COUNT; key++) {
		Buffer name = { 0 };
		key_append_name(key, &name);
		Key found;
		assert_true(key_from_name(buffer_text(&name), &found));
		assert_int_equal(found, key);
		buffer_free(&name);
	}
}

static void symbols_and_strings_are_not_comments(void **state) {
	(void)state;
	assert_reads_as("1 do put 1   # one\n2 do f #a, \" # \" # two",
	                "1.000 do put 1\n2.000 do-encoded f%20%23a,%20\"%20%23%20\"\n");
}

static void line_ends_case_and_spaces_do_not_matter(void **state) {
	(void)state;
	assert_events(
	    "\xef\xbb\xbf# caf\xe9\r\n\r\n \t5\tMOVE\xc2\xa0 1 2 \r6 KeyUp PAGEUP#c\n7 do x \t",
	    "5.000 move 1 2\n6.000 keyup PageUp\n7.000 do x\n");
}

static void mistakes_name_line_and_cause(void **state) {
	(void)state;
	assert_refused("\n\r\n5 clik 1 2", "in:3: unknown verb \"clik\"");
	assert_refused("5 move 1 2\n4 move 1 2", "in:2: the time 4 is earlier than the line before");
	assert_refused("click 1 2", "in:1: \"click\" is not a time");
	assert_refused("5 click 1", "click needs X and Y");
	assert_refused("5 click 1 99999999999", "click needs X and Y");
	assert_refused("5 click 1 2 3", "unexpected \"3\"");
	assert_refused("5 key spcae", "no key is called \"spcae\"");
	assert_refused("5 key", "key needs the name of a key");
	assert_refused("5 type \xe9", "not UTF-8");
	assert_refused("matinee-recording 2\n", "newer Matinee (format 2");
	assert_refused("matinee-recording 1\nrandom-seed x\n",
	               "in:2: random-seed needs a whole number");
	assert_refused("matinee-recording 1\n5 screenshot ../x.png\n", "without a folder");
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(releases_fall_in_among_later_lines),
		cmocka_unit_test(keys_type_their_characters),
		cmocka_unit_test(every_key_has_a_name_of_its_own),
		cmocka_unit_test(symbols_and_strings_are_not_comments),
		cmocka_unit_test(line_ends_case_and_spaces_do_not_matter),
		cmocka_unit_test(mistakes_name_line_and_cause),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
