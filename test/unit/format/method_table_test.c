#include "engines/director/format/method_table.h"
#include "test/support/movie_fixture.h"
#include "test/support/test.h"

/* Takes the table. Each method is written with the initial of its kind. */
static void assert_table(MethodTable table, const char *expected) {
	Buffer text = { 0 };
	buffer_append(&text, table.name);
	for (size_t i = 0; i < table.methods.count; i++) {
		buffer_printf(&text, " %c:", "XISG"[table.methods.items[i].kind]);
		buffer_append(&text, table.methods.items[i].name);
	}
	assert_string_equal(buffer_text(&text), expected);
	buffer_free(&text);
	method_table_free(&table);
}

static void a_windows_library_has_lines_with_any_ending(void **state) {
	(void)state;
	assert_table(
	    method_table_of_xobject(LITERAL("code mNew\0-- By us\r\nDisc\r\n-- 1.0\r\n"
	                                    "I      mNew  --Creates\r\n\r\n-- More\r\n"
	                                    "SI\tmName, drive\r\n/X mIdle\r\nV mAny\0\x90 mNot")),
	    "Disc I:mNew S:mName X:mIdle I:mAny");
}

static void a_length_that_looks_like_a_type_is_not_one(void **state) {
	(void)state;
	Buffer library = { 0 };
	buffer_printf(&library, "\7--Title%c%-*s\12X mDispose\7S mName", 'S', 'S', "I mNew");
	assert_table(method_table_of_xobject(buffer_bytes(&library)), " I:mNew X:mDispose S:mName");
	buffer_free(&library);
}

static void an_xtra_marks_its_global_handlers(void **state) {
	(void)state;
	assert_table(method_table_of_xtra(LITERAL("an xtra that fails\0extra Word\nnew\0-- Notice\n"
	                                          "xtra Joy -- 1.0\nnew object me\n-- Buttons\n"
	                                          "+ register object\n* joyCount\n\0junk")),
	             "Joy I:new I:register G:joyCount");
}

static void a_library_that_is_cut_short_gives_what_it_has(void **state) {
	(void)state;
	assert_table(method_table_of_xobject(LITERAL("\6I mNew\77S mNa")), " I:mNew S:mNa");
	assert_table(method_table_of_xobject((Bytes){ 0 }), "");
	assert_table(method_table_of_xtra(LITERAL("xtra ")), "");
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_windows_library_has_lines_with_any_ending),
		cmocka_unit_test(a_length_that_looks_like_a_type_is_not_one),
		cmocka_unit_test(an_xtra_marks_its_global_handlers),
		cmocka_unit_test(a_library_that_is_cut_short_gives_what_it_has),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
