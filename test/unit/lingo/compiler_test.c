/* Each construct against the instructions that Director gives it, or against a plainer spelling. */
#include <stdlib.h>

#include "test/support/compiled_text.h"
#include "test/support/test.h"

static void check(const CompilerCase *cases, size_t count) {
	compiled_check((CompileOptions){ .mode = COMPILE_SCRIPT }, cases, count);
}

/* Here `expected` is another source, which must compile, and to the same code. */
static void check_same(Encoding encoding, const CompilerCase *cases, size_t count) {
	for (size_t i = 0; i < count; i++) {
		CompileOptions options = { .version = cases[i].version, .encoding = encoding };
		ScriptRecord *plain =
		    compiler_compile(bytes_of_text(cases[i].expected), &options, &(CompileError){ 0 });
		assert_non_null(plain);
		Buffer code = { 0 };
		compiled_describe(plain, &code);
		compiled_check(options,
		               &(CompilerCase){ cases[i].version, cases[i].source, buffer_text(&code) }, 1);
		buffer_free(&code);
		script_record_release(plain);
	}
}

static void test_literals(void **state) {
	(void)state;
	static const CompilerCase cases[] = {
		{ 404, "f 0, 127, 32767, 32768",
		  "0, 127, 32767, pushLiteral 32768, argsDiscard 4, call f" },
		{ 850, "f 128, 32768", "pushInt16 128, pushInt32 32768, argsDiscard 2, call f" },
		{ 850, "f .5, 0.1", "pushFloat 0.5, pushLiteral 0.1, argsDiscard 2, call f" },
		{ 404, "f 2., 1e-3", "pushLiteral 2, pushLiteral 0.001, argsDiscard 2, call f" },
		{ 404, "x = 4294967296", "pushLiteral 4294967296, setLocal x" },
		{ 404, "x = -1", "1, negate, setLocal x" },
		{ 404, "f EMPTY, RETURN, quote, TAB, ENTER, BACKSPACE, TRUE, false",
		  "'', '\r', '\"', '\t', '\x03', '\b', 1, 0, argsDiscard 8, call f" },
		{ 600, "x = VOID & SPACE", "args 0, call void, args 0, call space, join, setLocal x" },
		{ 300, "f A11, b12, H88", "1, 66, 512, argsDiscard 3, call f" },
		{ 500, "x = A11", "A11, setLocal x" },
		{ 404, "a11 = 5\nx = a11", "5, setLocal a11, a11, setLocal x" },
		{ 1000, "_movie.go(1)", "getTopLevel _movie, 1, argsDiscard 2, callMethod go" },
		{ 404, "x = [1, []]", "1, args 0, makeList, args 2, makeList, setLocal x" },
		{ 404, "x = [:]", "args 0, makePropertyList, setLocal x" },
		{ 404, "x = [a: b, x: #c]", "#a, b, x, #c, args 4, makePropertyList, setLocal x" },
		{ 404, "set a.1 = \"--\" -- note", "'--', setLocal a.1" },
	};
	check(cases, COUNT_OF(cases));
}

static void test_operators(void **state) {
	(void)state;
	static const CompilerCase cases[] = {
		{ 404, "x = 1 or 2 and 3", "1, 2, or, 3, and, setLocal x" },
		{ 404, "x = 1 and 2 = 3 & 4 + 5 * 6",
		  "1, 2, 3, 4, 5, 6, multiply, add, join, equal, and, setLocal x" },
		{ 404, "x = 1 / 2 mod 3 - 4 && 5",
		  "1, 2, divide, 3, mod, 4, subtract, 5, joinSpaced, setLocal x" },
		{ 404, "x = 1<2<=3>4>=5<>6",
		  "1, 2, less, 3, lessEqual, 4, greater, 5, greaterEqual, 6, notEqual, setLocal x" },
		{ 404, "x = not 1 contains +2 starts (3 - 4)",
		  "1, not, 2, contains, 3, 4, subtract, starts, setLocal x" },
		{ 404, "x = sprite 1 intersects 2 or sprite (3) within 4",
		  "1, 2, intersects, 3, 4, within, or, setLocal x" },
	};
	check(cases, COUNT_OF(cases));
}

static void test_properties(void **state) {
	(void)state;
	static const CompilerCase cases[] = {
		{ 404, "x = the mouseH", "args 0, callThe mouseH, setLocal x" },
		{ 404, "set the timer to the actorList", "getThe actorList, 34, setEntity 7" },
		{ 404, "the itemDelimiter = 1", "1, setThe itemDelimiter" },
		{ 404, "x = the abbreviated date & the long time",
		  "10, getEntity 0, 8, getEntity 0, join, setLocal x" },
		{ 404, "x = the locH of sprite 1 + 2", "1, 13, getEntity 6, 2, add, setLocal x" },
		{ 404, "set the locH of sprite 1 + 2 = 3", "1, 2, add, 3, 13, setEntity 6" },
		{ 404, "x = the locH of (sprite 1)", "1, args 1, call sprite, getOf locH, setLocal x" },
		{ 404, "set the a of b to 1", "b, 1, setOf a" },
		{ 404, "x = the name of cast 2", "2, 1, getEntity 9, setLocal x" },
		{ 500, "x = the name of member 2", "2, args 1, call member, getOf name, setLocal x" },
		{ 500, "x = the number of member 2 of castLib 3", "2, 3, 10, getEntity 9, setLocal x" },
		{ 500, "x = the text of field 2", "2, 0, 2, getEntity 11, setLocal x" },
		{ 500, "x = the rect of field 2", "2, args 1, call member, getOf rect, setLocal x" },
		{ 404, "set the textSize of word 2 of field 3 to 9",
		  "0, 0, 2, 0, 0, 0, 0, 0, 3, 9, 7, setEntity 12" },
		{ 404, "set the volume of sound 2 to 3", "2, 3, 1, setEntity 4" },
		{ 404, "x = the name of menu 2", "2, 1, getEntity 2, setLocal x" },
		{ 404, "set the enabled of menuItem 5 of menu 6 to 7", "5, 6, 7, 3, setEntity 3" },
		{ 404, "x = the number of menuItems of menu 6", "6, 2, getEntity 2, setLocal x" },
		{ 404, "x = the number of menus", "3, getEntity 8, setLocal x" },
		{ 404, "x = the number of castMembers", "2, getEntity 8, setLocal x" },
		{ 500, "x = the number of castMembers", "0, 2, getEntity 8, setLocal x" },
		{ 500, "x = the number of members of castLib 7", "7, 2, getEntity 8, setLocal x" },
		{ 404, "x = the sqrt of 9 + 1", "9, args 1, call sqrt, 1, add, setLocal x" },
		{ 700, "x = the value of y", "y, getOf value, setLocal x" },
	};
	check(cases, COUNT_OF(cases));
}

static void test_chunks(void **state) {
	(void)state;
	static const CompilerCase cases[] = {
		{ 404, "x = char 1 to 2 of word 3 of item 4 of line 5 of s",
		  "1, 2, 3, 0, 4, 0, 5, 0, s, getChunk, setLocal x" },
		{ 404, "x = line 1 of word 2 of s",
		  "0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 2, 0, 0, 0, 0, 0, s, getChunk, getChunk, setLocal x" },
		{ 404, "x = the last word in s", "s, 13, getEntity 0, setLocal x" },
		{ 404, "x = the number of items in field 1", "1, getField, 3, getEntity 1, setLocal x" },
		{ 404, "put 1 into x", "1, setLocal x" },
		{ 404, "put 1 after x", "1, pushZero x, put 0x25" },
		{ 404, "global g\nput 1 before g", "1, pushName g, put 0x32" },
		{ 500, "put 1 into field 2 of castLib 3", "1, 2, 3, put 0x16" },
		{ 404, "put 9 into word 2 of field 3", "9, 0, 0, 2, 0, 0, 0, 0, 0, 3, putChunk 0x16" },
		{ 404, "delete the last word of line 2 of field 3",
		  "-30001, 0, 0, 0, 0, 0, 2, 0, 3, deleteChunk 6" },
		{ 404, "delete char 1 of the last item of field 3",
		  "1, 0, 0, 0, -30000, 0, 0, 0, 3, deleteChunk 6" },
		{ 404, "hilite word 2 of field 3", "0, 0, 2, 0, 0, 0, 0, 0, 3, hiliteChunk" },
		{ 404, "hilite field 3", "0, 0, 0, 0, 0, 0, 0, 0, 3, hiliteChunk" },
		{ 404, "delete 1", "1, argsDiscard 1, call delete" },
	};
	check(cases, COUNT_OF(cases));
}

static void test_dot_syntax(void **state) {
	(void)state;
	static const CompilerCase cases[] = {
		{ 800, "a.b.c = d.e", "a, getOf b, d, getOf e, setOf c" },
		{ 850, "x = a.b.c", "a, getChained b, getOf c, setLocal x" },
		{ 850, "x = (a.b).c", "a, getOf b, getOf c, setLocal x" },
		{ 850, "a.b(1).c", "a, 1, args 2, callMethod b, argsDiscard 1, callMethod c" },
		{ 850, "a[1] = b[2]",
		  "a, 1, b, 2, args 2, callMethod getAt, argsDiscard 3, callMethod setAt" },
		{ 850, "x = a.line[1].char[2..3]",
		  "a, #line, 1, args 3, callMethod getPropRef, #char, 2, 3, args 4, callMethod getProp, "
		  "setLocal x" },
		{ 850, "a.b[1] = 2", "a, #b, 1, 2, argsDiscard 4, callMethod setProp" },
		{ 800, "a.b[1] = 2", "a, #b, 1, 2, args 4, callMethod setProp" },
		{ 850, "x = a.word.count", "a, #word, args 2, callMethod count, setLocal x" },
		{ 850, "a.b.count = 1", "a, getChained b, 1, setOf count" },
		{ 850, "sprite (1).ink = 2", "1, args 1, call sprite, 2, setOf ink" },
		{ 850, "x = 5.float", "5, getOf float, setLocal x" },
		{ 850, "global g\nput 1 after g.char[2]",
		  "1, pushName g, pushReference 2, #char, 2, args 3, callMethod getPropRef, swap, "
		  "argsDiscard 2, callMethod setContentsAfter" },
		{ 850, "delete a.char[2]",
		  "pushZero a, pushReference 5, #char, 2, args 3, callMethod getPropRef, argsDiscard 1, "
		  "callMethod delete" },
		{ 1000, "x = new script(1, 2)", "1, 2, args 2, newObject script, setLocal x" },
	};
	check(cases, COUNT_OF(cases));
}

static void test_flow(void **state) {
	(void)state;
	static const CompilerCase cases[] = {
		{ 404, "if a then\nexit\nelse if b then\nx = 1\nelse\nx = 2\nend if",
		  "a, jumpIfFalse 4, return, jump 11, b, jumpIfFalse 9, 1, setLocal x, jump 11, 2, "
		  "setLocal x" },
		{ 404, "repeat while a\nnext repeat\nexit repeat\nend repeat",
		  "a, jumpIfFalse 5, jump 4, jump 5, loop 0" },
		{ 404, "repeat with i = 1 to 5\nend repeat",
		  "1, setLocal i, i, 5, lessEqual, jumpIfFalse 11, 1, i, add, setLocal i, loop 2" },
		{ 404, "repeat with i = 5 down to 1\nend repeat",
		  "5, setLocal i, i, 1, greaterEqual, jumpIfFalse 11, -1, i, add, setLocal i, loop 2" },
		{ 404, "repeat with i in a\nexit repeat\nend repeat",
		  "a, peek 0, args 1, call count, 1, peek 0, peek 2, lessEqual, jumpIfFalse 18, peek 2, "
		  "peek 1, args 2, call getAt, setLocal i, jump 18, 1, add, loop 5, pop 3" },
		{ 500, "case a of\n1, 2: x = 3\notherwise:\nx = 4\nend case",
		  "a, peek 0, 1, notEqual, jumpIfFalse 9, peek 0, 2, equal, jumpIfFalse 12, 3, setLocal x, "
		  "jump 14, 4, setLocal x, pop 1" },
		{ 700, "case a of\notherwise f\nend case", "a, jump 4, argsDiscard 0, call f, pop 1" },
		{ 700, "case a of\n1: return\nend case",
		  "a, peek 0, 1, equal, jumpIfFalse 7, argsDiscard 0, call return, pop 1" },
		{ 800, "case a of\n1: return\nend case",
		  "a, peek 0, 1, equal, jumpIfFalse 8, pop 1, argsDiscard 0, call return, pop 1" },
		{ 800, "repeat while a\ncase b of\n1: exit repeat\nend case\nend repeat",
		  "a, jumpIfFalse 10, b, peek 0, 1, equal, jumpIfFalse 8, jump 10, pop 1, loop 0" },
		{ 850, "repeat while a\ncase b of\n1: exit repeat\nend case\nend repeat",
		  "a, jumpIfFalse 11, b, peek 0, 1, equal, jumpIfFalse 9, pop 1, jump 11, pop 1, loop 0" },
		{ 500, "repeat while a\ncase b of\n1: next repeat\nend case\nend repeat",
		  "a, jumpIfFalse 11, b, peek 0, 1, equal, jumpIfFalse 9, pop 1, jump 10, pop 1, loop 0" },
		{ 404, "tell w\nf\nreturn\nend tell",
		  "w, tell, argsDiscard 0, callTold f, argsDiscard 0, call return, endTell" },
	};
	check(cases, COUNT_OF(cases));
}

static void test_definitions(void **state) {
	(void)state;
	static const CompilerCase cases[] = {
		{ 404, "x = 1\non f a\nx = a\nend\nf 2",
		  "1, setLocal x, 2, argsDiscard 1, callLocal f | f: getArgument a, setLocal x" },
		{ 404, "on f\ng = 1\nend\nglobal g\non h\ng = 2\nend",
		  "f: 1, setLocal g | h: 2, setGlobal g" },
		{ 404, "property p\non f me, p\nglobal g\ng = p\nend", "f: getProperty p, setGlobal g" },
		{ 500, "on new me\nnew 1\nend", "new: 1, argsDiscard 1, call new" },
		{ 200, "macro f a\ng\nmacro g\nexit", "f: argsDiscard 0, callLocal g | g: return" },
		{ 300, "factory F\nmethod mNew a\ninstance v\nset v = a\nmethod mGo\nme(mNew, v)",
		  "mNew: getArgument a, setProperty v, returnMethod | "
		  "mGo: #mNew, getProperty v, argsDiscard 2, pushName me, callVariable 3, returnMethod" },
		{ 404, "x = count(y)", "#y, args 1, pushName count, callVariable 1, setLocal x" },
		{ 404, "x = 1\nx mGo", "1, setLocal x, #mGo, argsDiscard 1, pushZero x, callVariable 5" },
		{ 500, "f(mNew)\nf(y)",
		  "#mNew, argsDiscard 1, pushName f, callVariable 1, y, argsDiscard 1, call f" },
		{ 700, "f(mNew)", "mNew, argsDiscard 1, call f" },
		{ 300, "when keyDown then f \xC2\r 1", "' f  1\r', 3, setEntity 0" },
		{ 300, "when keyDown then if a then b", "' if a then b\r', 3, setEntity 0" },
		{ 404, "-- nothing\n\n", "" },
	};
	check(cases, COUNT_OF(cases));
}

static void test_special_forms(void **state) {
	(void)state;
	static const CompilerCase cases[] = {
		{ 404, "go to frame 2 of movie \"m\"", "go(2, \"m\")" },
		{ 404, "go movie \"m\"", "go(1, \"m\")" },
		{ 404, "go to the frame of movie \"m\"", "go(the frame, \"m\")" },
		{ 404, "go to frame", "go((frame))" },
		{ 404, "go loop\ngo to next\ngo previous", "go(#loop)\ngo(#next)\ngo(#previous)" },
		{ 404, "play frame 2\nplay movie \"m\"\nplay done", "play(2)\nplay(1, \"m\")\nplay()" },
		{ 404, "sound fadeIn 1, 2\nsound stop(1)", "sound(#fadeIn, 1, 2)\nsound(#stop, 1)" },
		{ 404, "open \"a\" with \"b\"", "open(\"a\", \"b\")" },
		{ 300, "playAccel \"a\", loop, clickStop", "playAccel(\"a\", #loop, #clickStop)" },
		{ 404, "close window \"a\"", "close(window(\"a\"))" },
		{ 500, "x = script \"a\" of castLib 2", "x = script(\"a\", 2)" },
		{ 404, "tell w to go 1", "tell w\ngo 1\nend tell" },
		{ 404, "f (1) + 2, 3", "f(1 + 2, 3)" },
		{ 850, "put (a).b\ncursor [1]\nf -1", "put(a.b)\ncursor([1])\nf(-1)" },
		{ 850, "put 1 after a.b\nput 2 before the c", "a.b = a.b & 1\nthe c = 2 & the c" },
		{ 850, "put 1 after member(2).text", "put 1 after field 2" },
		{ 850, "field 1 = 2\nword 3 of s = 4", "put 2 into field 1\nput 4 into word 3 of s" },
		{ 404, "x = line the mouseLine of field 1", "x = line (the mouseLine) of field 1" },
		{ 404, "x = item the a of b of c", "x = item (the a of b) of c" },
		{ 404, "x = item the a of c", "x = item (the a) of c" },
		{ 500, "case the key of\nend case", "case (the key) of\nend case" },
		{ 500, "x = member the mouseCast of castLib 2", "x = member(the mouseCast, 2)" },
	};
	check_same(ENCODING_MAC_ROMAN, cases, COUNT_OF(cases));
}

static void test_keywords_as_names(void **state) {
	(void)state;
	static const CompilerCase cases[] = {
		{ 404, "set line to item - 1", "item, 1, subtract, setLocal line" },
		{ 404, "put word into field", "word, setLocal field" },
		{ 850, "end = sprite & member", "sprite, member, join, setLocal end" },
		{ 850, "next = to\nrepeat = line[1]",
		  "to, setLocal next, line, 1, args 2, callMethod getAt, setLocal repeat" },
		{ 850, "x = line(1)\nset(2)",
		  "1, args 1, call line, setLocal x, 2, argsDiscard 1, call set" },
		{ 850, "x = a.of.end(#if)", "a, getChained of, #if, args 2, callMethod end, setLocal x" },
		{ 404, "line 1, the a of b", "1, b, getOf a, argsDiscard 2, call line" },
		{ 404, "method 1", "1, argsDiscard 1, call method" },
	};
	check(cases, COUNT_OF(cases));
}

static void test_sloppy_source(void **state) {
	(void)state;
	static const CompilerCase cases[] = {
		{ 404, "x = 1) ; $ junk", "x = 1" },
		{ 404, "f 1 2, 3,\nf(1 2,)", "f 1, 2, 3\nf 1, 2" },
		{ 404, "put \"abc\nf", "put \"abc\"\nf" },
		{ 404, "repeat while a then\nthen f\nend repeat a", "repeat while a\nf\nend repeat" },
		{ 404, "if a then then f", "if a then f" },
		{ 404, "if a\nthen f\nif b\nf\nendif", "if a then f\nif b then f" },
		{ 404, "on f a b,\ng\non h (c)\nglobal d e,\nd = c + e",
		  "on f a, b\ng\nend\non h c\nglobal d, e\nd = c + e\nend" },
		{ 404, "on f\nend g\non h\nend if\nend", "on f\nend\non h\nend" },
		{ 404, "if a then f else g end if", "if a then\nf\nelse\ng\nend if" },
		{ 404, "if a then f\n\nelse if b then\ng\nelse h\nend if\ni",
		  "if a then\nf\nelse\nif b then\ng\nelse\nh\nend if\nend if\ni" },
		{ 404, "if a then\nif b then f\nend if\ng", "if a then\nif b then\nf\nend if\nend if\ng" },
		{ 404, "if a then\nif b then f\nelse g\nend if",
		  "if a then\nif b then\nf\nelse\ng\nend if\nend if" },
		{ 404, "\xEF\xBB\xBF F\r\n\tG 1\r\rH\n", "F\nG 1\nH" },
		{ 404, "f 1,\xC2\r2, \xAC \n3, \\\r\n4, \\ -- note\n5", "f 1, 2, 3, 4, 5" },
		{ 404, "f \"a\xC2\rb\", c\xC2\r+ 1 -- d \xC2\re", "f \"ab\", c + 1" },
		{ 404, "f -- C:\\\ng \"D:\\\nh", "f\ng \"D:\\\"\nh" },
		{ 850, "f \"a\\\nb\"", "f \"ab\"" },
	};
	check_same(ENCODING_MAC_ROMAN, cases, COUNT_OF(cases));
	/* The euro sign ends in the byte of one mark, and this kanji in that of the other. */
	static const CompilerCase utf8[] = { { 1100, "f 1, \xC2\xAC\n2 -- \xE2\x82\xAC\ng",
		                                   "f 1, 2\ng" } };
	check_same(ENCODING_UTF8, utf8, COUNT_OF(utf8));
	static const CompilerCase japanese[] = { { 850, "f 1, \x81\xCA\n2 -- \x95\x5C\ng",
		                                       "f 1, 2\ng" } };
	check_same(ENCODING_CP932, japanese, COUNT_OF(japanese));
}

static void test_errors(void **state) {
	(void)state;
	static const CompilerCase cases[] = {
		{ 404, "f\r\nset c = \r\n", "2:9 Operand expected" },
		{ 404, "x = (1", "1:7 \")\" expected" },
		{ 404, "x = f(1\nf", "1:8 Comma or \")\" expected" },
		{ 404, "x = [1 2]", "1:8 Comma or \"]\" expected" },
		{ 404, "x = [#a: 1, 2]", "1:14 Colon expected" },
		{ 850, "x = a[1", "1:8 \"]\" expected" },
		{ 850, "x = a.", "1:7 Name expected" },
		{ 850, "a.b[1]", "1:7 \"=\" expected" },
		{ 850, "a.b() = 1", "1:3 Property expected" },
		{ 404, "x = the 1", "1:9 Property expected" },
		{ 404, "x = char 1", "1:11 \"of\" expected" },
		{ 404, "set x 1", "1:7 \"=\" or \"to\" expected" },
		{ 404, "put 1 into 2", "1:12 Variable or field expected" },
		{ 404, "hilite word 1 of s", "1:18 Field expected" },
		{ 404, "x = field 1 of castLib 2", "1:24 There is one cast before Director 5" },
		{ 404, "42", "1:1 Command expected" },
		{ 404, "else", "1:1 Command expected" },
		{ 404, "end if", "1:1 Command expected" },
		{ 404, "if a f", "1:6 \"then\" expected" },
		{ 404, "when x then f", "1:6 Event expected" },
		{ 404, "repeat 3", "1:8 \"while\" or \"with\" expected" },
		{ 404, "repeat with i 1", "1:15 \"=\" or \"in\" expected" },
		{ 404, "repeat with i = 1", "1:18 \"to\" expected" },
		{ 404, "exit repeat", "1:1 Not inside a repeat loop" },
		{ 404, "on f\nif a then\nend", "3:1 \"end if\" expected" },
		{ 404, "repeat while a\nend if", "2:1 \"end repeat\" expected" },
		{ 500, "case a of\nf\nend case", "2:2 Colon expected" },
	};
	check(cases, COUNT_OF(cases));
}

static void test_incomplete_input(void **state) {
	(void)state;
	static const CompilerCase cases[] = {
		{ 850, "on f\n", "2:1 \"end\" expected..." },
		{ 850, "if a then\nf\nelse", "3:5 \"end if\" expected..." },
		{ 850, "repeat while a", "1:15 \"end repeat\" expected..." },
		{ 850, "case a of\n1:", "2:3 \"end case\" expected..." },
		{ 850, "tell a", "1:7 \"end tell\" expected..." },
		{ 850, "f 1, \\\n", "2:1 Another line expected..." },
		{ 850, "x = \\", "1:6 Operand expected..." },
		{ 850, "on f\nx =", "2:4 Operand expected" },
		{ 850, "on f\nend", "f: " },
	};
	compiled_check((CompileOptions){ .mode = COMPILE_STATEMENTS, .needs_handler_end = true }, cases,
	               COUNT_OF(cases));
}

static void test_longest_expression(void **state) {
	(void)state;
	static const CompilerCase cases[] = {
		{ 850, "3*4[5]", "3, 4, multiply, argsDiscard 1, call return" },
		{ 850, "[1],4]", "1, args 1, makeList, argsDiscard 1, call return" },
		{ 850, "\r1 + 2 *", "1, 2, add, argsDiscard 1, call return" },
		{ 850, "1 + f(2", "1, argsDiscard 1, call return" },
		{ 850, "12 apples\nquit", "12, argsDiscard 1, call return" },
		{ 850, "[1, 2", "1:6 Comma or \"]\" expected" },
		{ 850, "f(1", "1:4 Comma or \")\" expected" },
		{ 850, "#", "1:1 Operand expected" },
		{ 850, "", "1:1 Operand expected" },
	};
	compiled_check((CompileOptions){ .mode = COMPILE_EXPRESSION }, cases, COUNT_OF(cases));
}

static void test_outer_variables(void **state) {
	(void)state;
	const Bytes names[] = { bytes_of_text("a"), bytes_of_text("k"), bytes_of_text("l"),
		                    bytes_of_text("p"), bytes_of_text("g") };
	CompileOptions options = {
		.mode = COMPILE_STATEMENTS,
		.version = 850,
		.scope = { { names, 1 }, { names + 1, 2 }, { names + 3, 1 }, { names + 4, 1 } },
	};
	CompilerCase uses = {
		850, "x = [A, l, p, g]",
		"getArgument a, l, getProperty p, getGlobal g, args 4, makeList, setLocal x"
	};
	compiled_check(options, &uses, 1);
	ScriptRecord *script = compiler_compile(bytes_of_text("x = 1"), &options, &(CompileError){ 0 });
	const NameList *locals = &script->handlers.items[0].locals;
	assert_int_equal(locals->count, 3);
	assert_true(bytes_equal(script_record_name(script, locals->items[1]), names[2]));
	script_record_release(script);

	CompilerCase globals = { 404, "x = 1\non f\ny = 2\nend",
		                     "1, setImplicit x | f: 2, setLocal y" };
	compiled_check((CompileOptions){ .mode = COMPILE_STATEMENTS, .undeclared_are_global = true },
	               &globals, 1);
	globals.expected = "1, setImplicit x | f: 2, setImplicit y";
	compiled_check((CompileOptions){ .mode = COMPILE_EVENT_SCRIPT }, &globals, 1);
}

static void test_lines(void **state) {
	(void)state;
	Bytes source =
	    bytes_of_text("-- 1\r\non f\r\nx = \\\r\n1\r\n\r\nif x then\r\ng\r\nend if\r\nend");
	ScriptRecord *script =
	    compiler_compile(source, &(CompileOptions){ .version = 404 }, &(CompileError){ 0 });
	const HandlerRecord *handler = &script->handlers.items[0];
	static const uint8_t sizes[] = { 4, 0, 0, 5, 4, 0 };
	assert_true(bytes_equal(buffer_bytes(&handler->line_sizes), (Bytes){ sizes, sizeof sizes }));
	assert_int_equal(handler->source_line, 2);
	assert_int_equal(handler_record_line(handler, 3), 3);
	assert_int_equal(handler_record_line(handler, 4), 6);
	assert_int_equal(handler_record_line(handler, 9), 7);
	assert_int_equal(handler_record_line(handler, 13), 9);
	script_record_release(script);
}

static void test_error_text(void **state) {
	(void)state;
	Bytes source = bytes_of_text("f\r\tx = \"\x8E\x1B\" + * 2\rg");
	CompileError error;
	assert_null(compiler_compile(source, &(CompileOptions){ .version = 404 }, &error));
	Buffer text = { 0 };
	compiler_format_error(&error, "a.ls", source, ENCODING_MAC_ROMAN, &text);
	assert_string_equal(buffer_text(&text), "a.ls:2:13: error: Operand expected\n"
	                                        "\tx = \"\xC3\xA9 \" + * 2\n"
	                                        "\t           ^\n");
	buffer_free(&text);
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(test_literals),
		cmocka_unit_test(test_operators),
		cmocka_unit_test(test_properties),
		cmocka_unit_test(test_chunks),
		cmocka_unit_test(test_dot_syntax),
		cmocka_unit_test(test_flow),
		cmocka_unit_test(test_definitions),
		cmocka_unit_test(test_special_forms),
		cmocka_unit_test(test_keywords_as_names),
		cmocka_unit_test(test_sloppy_source),
		cmocka_unit_test(test_errors),
		cmocka_unit_test(test_incomplete_input),
		cmocka_unit_test(test_longest_expression),
		cmocka_unit_test(test_outer_variables),
		cmocka_unit_test(test_lines),
		cmocka_unit_test(test_error_text),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
