/* Sources that are too large for the compiler, and nonsense in bulk. */
#include <stdlib.h>

#include "common/random.h"
#include "test/support/compiled_text.h"
#include "test/support/test.h"

static void test_limits(void **state) {
	(void)state;
	/* Each source is the head, the middle so many times, and the tail. A `#` there counts up. */
	static const struct {
		const char *head, *middle, *tail;
		int times;
		const char *error;
	} cases[] = {
		{ "x = ", "- ", "1", COMPILE_MOST_NESTING - 2, NULL },
		{ "x = ", "- ", "1", COMPILE_MOST_NESTING - 1, "Nested more than 200 deep" },
		{ "x = ", "1 or 1 = 1 & 1 + 1 * (", "", 5000, "Nested more than 200 deep" },
		{ "x = ", "[f(char 1 of the a of sprite ", "", 5000, "Nested more than 200 deep" },
		{ "", "if a then ", "f", 5000, "Nested more than 200 deep" },
		{ "", "repeat while a\n", "", 5000, "Nested more than 200 deep" },
		{ "x = 1", " + 1", "", 50000, NULL },
		{ "x = a", ".b[1]", "", 50000, NULL },
		{ "if a then f\n", "else if a then f\n", "", 4000, NULL },
		{ "if a then\n", "x = 1\n", "end if", 20000, "Too much code inside this statement" },
		{ "repeat while a\n", "x = 1\n", "end repeat", 20000,
		  "Too much code inside this statement" },
		{ "", "x = \"\"\n", "", 65535, NULL },
		{ "", "x = \"\"\n", "", 65536, "Too many constants" },
		{ "", "f#\n", "", 65535, NULL },
		{ "", "f#\n", "", 65536, "Too many names" },
		{ "if a then f ", "else if a then field 1 : ( ", "", 4000, NULL },
		{ "", "a", "", 256, "Name too long" },
		{ "", "x# = 1\n", "", 4097, "Too many variables" },
		{ "on f ", "a,", "", 4097, "Too many variables" },
		{ "", "on f\n", "", 4097, "Too many handlers" },
		{ "", "-- Sixteen bytes", "\n", 1 << 20, "Script too long" },
	};
	for (size_t i = 0; i < COUNT_OF(cases); i++) {
		Buffer source = { 0 };
		const char *middle = cases[i].middle, *counter = strchr(middle, '#');
		buffer_append_text(&source, cases[i].head);
		for (int n = 0; n < cases[i].times; n++) {
			if (counter)
				buffer_printf(&source, "%.*s%d", (int)(counter - middle), middle, n);
			buffer_append_text(&source, counter ? counter + 1 : middle);
		}
		buffer_append_text(&source, cases[i].tail);
		CompileError error = { 0 };
		script_record_release(
		    compiler_compile(buffer_bytes(&source), &(CompileOptions){ .version = 800 }, &error));
		assert_string_equal(error.message, cases[i].error ? cases[i].error : "");
		buffer_free(&source);
	}
}

static void test_full_name_table(void **state) {
	(void)state;
	CompileOptions options = { .names = name_table_new() };
	while (name_table_add(options.names, bytes_of_text("f")) != NAME_NONE)
		continue;
	static const CompilerCase cases[] = { { 404, "F\ng", "2:1 Too many names" } };
	compiled_check(options, cases, COUNT_OF(cases));
	name_table_release(options.names);
}

static ScriptRecord *compile(const Buffer *source) {
	CompileError error;
	ScriptRecord *script =
	    compiler_compile(buffer_bytes(source), &(CompileOptions){ .version = 850 }, &error);
	assert_non_null(script);
	return script;
}

/* Long lists are searched by hash, and short ones in order. */
static void test_long_lists_find_what_they_hold(void **state) {
	(void)state;
	enum { COUNT = 100 };
	Buffer source = { 0 };
	buffer_append_text(&source, "on f\n");
	for (int i = 0; i < 2 * COUNT; i++)
		buffer_printf(&source, "%c%d = [\"s%d\", %d.1]\n", i < COUNT ? 'v' : 'V', i % COUNT,
		              i % COUNT, i % COUNT);
	ScriptRecord *script = compile(&source);
	assert_int_equal(script->names->names.count, 1 + COUNT);
	assert_int_equal(script->literals.count, 2 * COUNT);
	const HandlerRecord *handler = &script->handlers.items[0];
	assert_int_equal(handler->locals.count, COUNT);
	size_t half = handler->code.size / 2;
	assert_memory_equal(handler->code.data, handler->code.data + half, half);
	script_record_release(script);
	buffer_free(&source);
}

static void test_a_late_handler_has_only_its_own_lines(void **state) {
	(void)state;
	enum { BLANK_LINES = 70000 };
	Buffer source = { 0 };
	memset(buffer_extend(&source, BLANK_LINES), '\n', BLANK_LINES);
	buffer_append_text(&source, "on f\nbeep\nend");
	ScriptRecord *script = compile(&source);
	assert_int_equal(script->handlers.items[0].line_sizes.size, 1);
	assert_int_equal(handler_record_line(&script->handlers.items[0], 0), BLANK_LINES + 2);
	script_record_release(script);
	buffer_free(&source);
}

/* Whatever compiles must resolve, which compiled_describe() asserts. */
static void test_garbage(void **state) {
	(void)state;
	static const char *const pieces[] = {
		"\n",       "\n",      "\r",        "a",
		"b",        "1",       "2.5",       "\"s\"",
		"\"",       "#s",      "(",         ")",
		"[",        "]",       ",",         ":",
		".",        "..",      "=",         "-",
		"&",        "--",      "\\",        "\xC2",
		"\x81",     "the",     "of",        "to",
		"in",       "if",      "then",      "else",
		"end",      "end if",  "repeat",    "with",
		"while",    "case",    "otherwise", "tell",
		"on",       "factory", "method",    "global",
		"instance", "set",     "put",       "into",
		"after",    "go",      "movie",     "sound",
		"delete",   "hilite",  "char",      "last",
		"number",   "words",   "field",     "sprite",
		"member",   "castLib", "menuItem",  "menu",
		"within",   "new",     "count",     "when keyDown",
		"exit",     "return",  "me",        "not",
		"text",
	};
	static const Version versions[] = { 300, 404, 600, 800, 1100 };
	enum { ROUNDS = 30000, MOST_PIECES = 14 };
	uint64_t seed = 1;
	size_t compiled = 0;
	for (int round = 0; round < ROUNDS; round++) {
		Buffer text = { 0 };
		for (uint32_t left = random_next(&seed) % MOST_PIECES; left > 0; left--) {
			buffer_append_text(&text, pieces[random_next(&seed) % COUNT_OF(pieces)]);
			if (random_next(&seed) % 8 != 0)
				buffer_append_byte(&text,
				                   random_next(&seed) % 32 ? ' ' : (uint8_t)random_next(&seed));
		}
		/* An exact copy, so that a sanitizer sees any read past the end. */
		Blob *source = blob_copy(buffer_bytes(&text));
		CompileOptions options = { .mode = random_next(&seed) % (COMPILE_EVENT_SCRIPT + 1) };
		options.version = versions[random_next(&seed) % COUNT_OF(versions)];
		options.encoding = random_next(&seed) % ENCODING_COUNT;
		CompileError error;
		ScriptRecord *script = compiler_compile(blob_bytes(source), &options, &error);
		if (script) {
			compiled++;
			compiled_describe(script, &text);
		} else {
			assert_true(error.offset <= source->size && error.line > 0 && error.message[0]);
			compiler_format_error(&error, "", blob_bytes(source), options.encoding, &text);
		}
		script_record_release(script);
		blob_release(source);
		buffer_free(&text);
	}
	assert_in_range(compiled, ROUNDS / 10, ROUNDS - ROUNDS / 10);
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(test_limits),
		cmocka_unit_test(test_full_name_table),
		cmocka_unit_test(test_long_lists_find_what_they_hold),
		cmocka_unit_test(test_a_late_handler_has_only_its_own_lines),
		cmocka_unit_test(test_garbage),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
