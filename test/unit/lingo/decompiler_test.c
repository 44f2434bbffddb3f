#include "engines/director/lingo/decompiler/decompiler.h"

#include <stdlib.h>

#include "engines/director/format/scripts/bytecode.h"
#include "engines/director/lingo/compiler/compiler.h"
#include "engines/director/lingo/decompiler/round_trip.h"
#include "test/support/test.h"

static ScriptRecord *compile(Version version, const char *source) {
	CompileOptions options = { .version = version, .encoding = ENCODING_WINDOWS_1252 };
	CompileError error;
	ScriptRecord *script = compiler_compile(bytes_of_text(source), &options, &error);
	if (!script)
		fail_msg("line %u: %s in\n%s", (unsigned)error.line, error.message, source);
	return script;
}

static void assert_text(const ScriptRecord *script, DecompileMode mode, const char *expected) {
	Decompilation result = decompile_script(script, mode);
	assert_string_equal(buffer_text(&result.text), expected);
	decompilation_free(&result);
}

static void assert_becomes(Version version, const char *source, const char *expected) {
	ScriptRecord *script = compile(version, source);
	assert_text(script, DECOMPILE_LINGO, expected);
	RoundTrip result = round_trip_check(script, ENCODING_WINDOWS_1252);
	if (result.failures.count)
		fail_msg("%s in\n%s", result.failures.items[0], expected);
	round_trip_free(&result);
	script_record_release(script);
}

static void assert_kept(Version version, const char *source) {
	assert_becomes(version, source, source);
}

/* Each line is tried as a statement of a handler that has the arguments a, b and c. */
static void assert_lines_kept(Version version, const char *const *lines, size_t count) {
	for (size_t i = 0; i < count; i++) {
		char *source =
		    memory_format("property p\nglobal g\n\non test a, b, c\n  %s\nend\n", lines[i]);
		assert_kept(version, source);
		free(source);
	}
}

static void operators_get_only_needed_parentheses(void **state) {
	(void)state;
	static const char *const lines[] = {
		"put a + b * c, (a + b) * c, a - (b - c), a - b - c, a / (b mod c)",
		"put -a * b, -(a * b), -(-a), a - -1, not a = b, not (a = b)",
		"put a & b + 1 && c, a & (b & c), a & b contains c, (a starts b) = c",
		"put a < b and b <= c and c <> 1, (a or b) and c, a > 1 or (b >= 2 and c)",
		"put 0, 127, 128, 40000, 2147483647, 1.0, 0.1, 3.141592653589793, 1.0e+20, 2.5e-07",
		"put EMPTY, QUOTE, RETURN, TAB, BACKSPACE, ENTER, \" \", \"caf\xe9\", #word",
		"put [], [:], [1, [a]], [#x: 1, \"y\": [b: c]]",
		"put sprite a intersects b, (sprite (a + 1) within 2) = 0",
	};
	static const Version versions[] = { 404, 500, 700, 850, 1200 };
	for (size_t i = 0; i < COUNT_OF(versions); i++)
		assert_lines_kept(versions[i], lines, COUNT_OF(lines));
	assert_becomes(404, "put ((1) + (2 * 3))", "put 1 + 2 * 3\n");
}

static void verbose_statements(void **state) {
	(void)state;
	static const char *const lines[] = {
		"set a = b",
		"set g = (a = b)",
		"set p = the mouseH - 1",
		"set the itemDelimiter to \":\"",
		"set the locH of sprite (a + 1) to the locV of sprite a + 1",
		"set the volume of sound 1 to the timer",
		"set the rect of window \"w\" to a",
		"set the checkMark of menuItem a of menu 2 to the name of menu 1",
		"set the textStyle of word 2 of line a of field \"f\" to \"bold\"",
		"put the number of menuItems of menu 1, the number of menus, the number of castMembers",
		"put the long date, the abbr time, the last word of a, the number of lines in b",
		"put char 1 to a + 1 of item (the mouseItem) of b, char 1 of (word 2 of a)",
		"put a after b",
		"put a before g",
		"put a into field \"f\"",
		"put a into char 2 of p",
		"put a after line 1 to 2 of field 3",
		"delete the last item of line 2 of a",
		"delete word a of g",
		"delete char 1 of the last word of a",
		"put the ilk of (field 1)",
		"go()",
		"hilite char 1 to 3 of field \"f\"",
		"updateStage",
		"puppetSprite a, 1",
		"beep((a + b) * 2)",
		"cursor(-1)",
		"return",
		"return (a + b) * 2",
		"exit",
		"test 1, test(2)",
		"go loop",
		"go next",
		"go to the frame",
		"go to marker(1)",
		"go to frame \"a\" & b",
		"go to movie a",
		"go to frame (the frame) of movie \"m\"",
		"play done",
		"play frame 3",
		"play movie \"m\"",
		"play frame a of movie b",
		"sound playFile 1, \"s\"",
		"sound stop 2",
		"open window \"w\"",
		"when keyDown then beep 2",
		"set the keyDownScript to \"beep\"",
	};
	assert_lines_kept(404, lines, COUNT_OF(lines));
	assert_lines_kept(600, lines, COUNT_OF(lines));
}

static void members_by_version(void **state) {
	(void)state;
	static const char *const four[] = {
		"set the text of cast a to the name of cast \"n\"",
		"put the foreColor of char 1 of cast 2, the duration of cast 3, the width of cast 4",
		"set a = XObj(mNew, 1)",
		"a(mDispose)",
		"put g(mGet, b)",
	};
	static const char *const five[] = {
		"put the name of member a of castLib \"c\", field 1 of castLib 2, VOID",
		"put new(script \"s\" of castLib 2), the number of members of castLib a",
		"put a into field (the clickOn) of castLib 2",
	};
	assert_lines_kept(404, four, COUNT_OF(four));
	assert_lines_kept(500, five, COUNT_OF(five));
}

static void dot_syntax(void **state) {
	(void)state;
	static const char *const lines[] = {
		"a = b.x.y",
		"a.x.y = sprite(b).loc",
		"a[1] = b[c][#k]",
		"a.x[1] = b.y[2].z",
		"a.x[1][2] = b.char[1..c]",
		"a.char[1..2] = b.word.count + c.count",
		"a.add(b.line[1].word.count)",
		"put a.x.getAt(1), a.getProp(b), the count of a.x, member(1, 2).name, (a & b).length",
		"put (the stage).image.getPixel(1, 2), (the mouseH).abs, \"s\".char[1], [1].count",
		"put a into b.char[1]",
		"put a after g.line[1].word[2..3]",
		"put a before member(1).char[2]",
		"delete a.char[1]",
		"delete p.item[1..2]",
		"member(1).line[2].foreColor = 3",
		"the stageColor = PI",
		"set the locH of sprite a to SPACE",
		"put field((a & b).name), the locH of sprite((a + 1).abs)",
		"put field (member(a)) of castLib b",
		"updateStage()",
		"test(1)",
		"a = new xtra(\"x\")",
		"return b",
	};
	static const Version versions[] = { 700, 800, 850, 1000 };
	for (size_t i = 0; i < COUNT_OF(versions); i++)
		assert_lines_kept(versions[i], lines, COUNT_OF(lines));
	assert_kept(800, "on test a\n  a.setProp(#x, 1, 2)\nend\n");
	assert_kept(1000, "on test\n  _movie.go(_player.activeWindow.name)\nend\n");
}

static void conditions(void **state) {
	(void)state;
	assert_kept(404, "if 1 then\n  if 2 then\n    beep\n  end if\nelse if 3 then\nelse if 4 then\n"
	                 "  beep\nelse\n  if 5 then\n    beep\n  else\n  end if\n  beep\nend if\n");
	assert_becomes(404, "if 1 then beep\nelse\nif 2 then pass\nend if",
	               "if 1 then\n  beep\nelse if 2 then\n  pass\nend if\n");
}

static void loops(void **state) {
	(void)state;
	assert_kept(404, "on test list\n"
	                 "  repeat with i = 1 to 10\n"
	                 "    repeat with k = i down to 0\n"
	                 "      if k then\n        next repeat\n      end if\n"
	                 "      exit repeat\n"
	                 "    end repeat\n"
	                 "    if i then\n      beep\n    else\n      exit repeat\n    end if\n"
	                 "  end repeat\n"
	                 "  repeat with each in list\n"
	                 "    if each then\n      exit repeat\n    end if\n"
	                 "    next repeat\n"
	                 "  end repeat\n"
	                 "  repeat while the mouseDown\n  end repeat\n"
	                 "  repeat with each in []\n  end repeat\n"
	                 "end\n");
	/* Only where `next repeat` leads tells this from `repeat with`. */
	assert_kept(404,
	            "set i = 1\nrepeat while i <= 3\n  next repeat\n  set i = 1 + i\nend repeat\n");
}

static void cases_and_tells(void **state) {
	(void)state;
	static const char source[] = "on test a\n"
	                             "  repeat while a\n"
	                             "    case a of\n"
	                             "      1, \"b\", #c:\n"
	                             "        case the key of\n"
	                             "          -1:\n            return 1\n"
	                             "        end case\n"
	                             "      2:\n"
	                             "      3:\n        exit repeat\n"
	                             "    end case\n"
	                             "    case a + 1 of\n"
	                             "      1:\n        next repeat\n"
	                             "      otherwise:\n        exit\n"
	                             "    end case\n"
	                             "  end repeat\n"
	                             "  case a of\n    otherwise:\n      put 1\n  end case\n"
	                             "  case a of\n    1:\n    otherwise:\n  end case\n"
	                             "  case a of\n  end case\n"
	                             "  tell the stage\n"
	                             "    go to frame 2\n"
	                             "    tell a\n      put marker(1)\n    end tell\n"
	                             "  end tell\n"
	                             "end\n";
	assert_kept(500, source);
	assert_kept(850, source);
	assert_kept(700, "repeat while 1\n  tell 2\n    if 3 then\n      put 1\n      next repeat\n    "
	                 "end if\n  end tell\nend repeat\n");
}

static void declarations_and_factories(void **state) {
	(void)state;
	assert_kept(
	    404,
	    "on first\n  set x = 1\nend\n\nglobal x\n\non second\n  global y, z\n  set x = y\nend\n");
	assert_kept(404, "on make\n  return Stack(mNew, 1)\nend\n\nfactory Stack\n\n"
	                 "method mNew size\n  instance top\n  set top = size\nend\n\n"
	                 "method mPop\n  return me(mGet, top)\nend\n");
}

static void lines_are_marked_with_their_offsets(void **state) {
	(void)state;
	ScriptRecord *script = compile(404, "on a\nbeep\nend\non b\nif 1 then beep\nelse pass\nend");
	Decompilation result = decompile_script(script, DECOMPILE_LINGO);
	/* on b (5), if: 0, beep: 5, else (8), pass: 12, end if, end: 16 */
	static const LineMark expected[] = { { 0, 6 }, { 5, 7 }, { 12, 9 }, { 16, 11 } };
	assert_int_equal(result.handlers.items[1].marks.count, COUNT_OF(expected));
	assert_memory_equal(result.handlers.items[1].marks.items, expected, sizeof expected);
	decompilation_free(&result);
	script_record_release(script);
}

static void bytecode_listing(void **state) {
	(void)state;
	ScriptRecord *script = compile(404, "on test a\nif a then put \"x\" after a\nend");
	assert_text(script, DECOMPILE_BYTECODE,
	            "on test a\n  --    0  getArgument a\n  --    2  jumpIfFalse 10\n"
	            "  --    5  pushLiteral \"x\"\n  --    7  pushZero a\n  --    8  put 0x24\n"
	            "  --   10  return\nend\n");
	script_record_release(script);
}

static void unstructured_handler_leaves_the_rest(void **state) {
	(void)state;
	ScriptRecord *script = compile(404, "on bad\nend\non good\nbeep\nend");
	Buffer *code = &script->handlers.items[0].code;
	code->size = 0;
	buffer_append(code, bytes_of_text("\x53\x03\x03\x3f\x81"));
	assert_text(
	    script, DECOMPILE_LINGO,
	    "on bad\n  -- This handler could not be decompiled.\n  --    0  jump 3\n"
	    "  --    2  pushZero\n  --    3  unknown3F 0\n  -- The last instruction is cut short.\n"
	    "end\n\non good\n  beep\nend\n");
	RoundTrip result = round_trip_check(script, ENCODING_WINDOWS_1252);
	assert_int_equal(result.handlers, 2);
	assert_int_equal(result.failures.count, 1);
	assert_string_equal(result.failures.items[0], "bad: it is shown as bytecode");
	round_trip_free(&result);
	script_record_release(script);
}

static void handler_that_does_not_compile_leaves_the_rest(void **state) {
	(void)state;
	ScriptRecord *script = compile(404, "on bad\nput x\nend\non good\nbeep\nend");
	script->handlers.items[0].locals.items[0] = name_table_add(script->names, bytes_of_text("["));
	RoundTrip result = round_trip_check(script, ENCODING_WINDOWS_1252);
	assert_int_equal(result.handlers, 2);
	assert_int_equal(result.failures.count, 1);
	assert_non_null(strstr(result.failures.items[0], "bad: line 2 does not compile"));
	round_trip_free(&result);
	script_record_release(script);
}

static void string_without_a_literal_form_fails_the_round_trip(void **state) {
	(void)state;
	ScriptRecord *script = compile(404, "put \"abc\"");
	buffer_append_text(&script->literals.items[0].string, "\"\n");
	assert_text(script, DECOMPILE_LINGO, "put (\"abc\" & QUOTE & numToChar(10))\n");
	RoundTrip result = round_trip_check(script, ENCODING_WINDOWS_1252);
	assert_int_equal(result.failures.count, 1);
	round_trip_free(&result);
	script_record_release(script);
}

/* `script` has one handler, whose code this replaces with `middle` many times between the others.
 */
static bool is_lingo_when_repeated(ScriptRecord *script, const char *start, const char *middle,
                                   const char *end) {
	enum { REPEATS = 50000 };
	Buffer *code = &script->handlers.items[0].code;
	code->size = 0;
	buffer_append_text(code, start);
	for (size_t i = 0; i < REPEATS; i++)
		buffer_append_text(code, middle);
	buffer_append_text(code, end);
	Decompilation result = decompile_script(script, DECOMPILE_LINGO);
	bool is_lingo = result.handlers.items[0].is_lingo;
	decompilation_free(&result);
	return is_lingo;
}

static void depth_and_size_are_bounded(void **state) {
	(void)state;
	ScriptRecord *script = compile(850, "on test a, b\nput \"first\", \"second\"\nend");
	assert_true(is_lingo_when_repeated(script, "", "\x44\x01\x51\x01", "\x01"));
	assert_false(is_lingo_when_repeated(script, "\x03", "\x09", "\x51\x01\x01"));
	assert_false(is_lingo_when_repeated(script, "", "\x03\x1c", "\x01"));
	/* One statement, whose 50,000 arguments are each a name of 250 bytes. */
	memset(buffer_extend(&script->names->names.items[1], 250), 'x', 250);
	assert_true(is_lingo_when_repeated(script, "", "\x45\x02", "\x82\xc3\x50\x57\x02\x01"));
	assert_false(is_lingo_when_repeated(script, "", "\x45\x01", "\x82\xc3\x50\x57\x02\x01"));
	script->names->names.items[1].size = 1;
	memset(buffer_extend(&script->literals.items[1].string, 100000), 'x', 100000);
	assert_false(is_lingo_when_repeated(script, "", "\x44\x01\x51\x01", "\x01"));
	script_record_release(script);
}

static size_t count_lines(const Buffer *text) {
	size_t count = 0;
	for (size_t i = 0; i < text->size; i++)
		count += text->data[i] == '\n';
	return count;
}

/* Whatever one byte becomes, the handler is shown and its `end` or last instruction is mapped. */
static void any_changed_byte_is_survived(void **state) {
	(void)state;
	ScriptRecord *script =
	    compile(850, "on test a\nrepeat with i in a\ncase i of\n1, 2: exit repeat\n"
	                 "otherwise: put 1 into a.char[i]\nend case\nend repeat\n"
	                 "repeat with i = 1 to 2\ntell a to go the timer\n"
	                 "if i then a.x[1] = [1: 2]\nelse delete char 1 of a\nend repeat\nend");
	const HandlerRecord *handler = &script->handlers.items[0];
	for (size_t at = 0; at < handler->code.size; at++) {
		uint8_t original = handler->code.data[at];
		for (unsigned byte = 0; byte <= UINT8_MAX; byte++) {
			handler->code.data[at] = (uint8_t)byte;
			Decompilation result = decompile_script(script, DECOMPILE_LINGO);
			size_t lines = count_lines(&result.text);
			const LineMarks *marks = &result.handlers.items[0].marks;
			assert_true(marks->count > 0);
			assert_in_range(marks->items[marks->count - 1].line, lines - 2, lines);
			decompilation_free(&result);
		}
		handler->code.data[at] = original;
	}
	script_record_release(script);
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(operators_get_only_needed_parentheses),
		cmocka_unit_test(verbose_statements),
		cmocka_unit_test(members_by_version),
		cmocka_unit_test(dot_syntax),
		cmocka_unit_test(conditions),
		cmocka_unit_test(loops),
		cmocka_unit_test(cases_and_tells),
		cmocka_unit_test(declarations_and_factories),
		cmocka_unit_test(lines_are_marked_with_their_offsets),
		cmocka_unit_test(bytecode_listing),
		cmocka_unit_test(unstructured_handler_leaves_the_rest),
		cmocka_unit_test(handler_that_does_not_compile_leaves_the_rest),
		cmocka_unit_test(string_without_a_literal_form_fails_the_round_trip),
		cmocka_unit_test(depth_and_size_are_bounded),
		cmocka_unit_test(any_changed_byte_is_survived),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
