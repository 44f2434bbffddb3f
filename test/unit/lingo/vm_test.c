/* Every script here runs twice: straight through, and restored into a new Vm wherever it can stop.
 * Both runs must print the same and take the same virtual time. */
#include "test/support/lingo_rig.h"
#include "test/support/test.h"

static void run_restoring(Rig *rig) {
	while (rig_step(rig)) {
		Snapshot snapshot;
		rig_save(rig, &snapshot);
		assert_true(rig_load(rig, &snapshot));
		snapshot_free(&snapshot);
	}
}

static void expect(Version version, const char *source, const char *output) {
	Rig straight, restored;
	rig_init(&straight, version);
	rig_add_source(&straight, source);
	rig_run(&straight);
	assert_string_equal(buffer_text(&straight.output), output);
	rig_init(&restored, version);
	rig_add_source(&restored, source);
	run_restoring(&restored);
	assert_string_equal(buffer_text(&restored.output), output);
	assert_int_equal(restored.vm->now_ns, straight.vm->now_ns);
	rig_free(&straight);
	rig_free(&restored);
}

/* The three layouts of bytecode. */
static void expect_always(const char *source, const char *output) {
	expect(404, source, output);
	expect(600, source, output);
	expect(1000, source, output);
}

static void test_arithmetic(void **state) {
	(void)state;
	expect_always("set a = 7\nset big = 2147483647\nset half = 0.5\n"
	              "put [a / 2, -a / 2, a mod -2, 1 - a, 2 * a, a + half, a / half, big + 1]\n"
	              "put [(big + 1) / -1, a < half, half < a, a <> 7, not a, a and 0, a or 0]\n"
	              "put [2 + [a], \"3\" * a, #a = #A, #a <> #b]\n",
	              "-- [3, -3, 1, -6, 14, 7.5000, 14.0000, -2147483648]\n"
	              "-- [-2147483648, 0, 1, 0, 0, 0, 1]\n"
	              "-- [[9], 21.0000, 1, 1]\n");
}

static void test_loops(void **state) {
	(void)state;
	expect_always("set l = []\nset n = 3\n"
	              "repeat with i = 1 to n\n append l, i\n set n = 4\nend repeat\n"
	              "repeat with i = 2 down to 1\n append l, i\nend repeat\n"
	              "repeat with i = 0.5 to 2\n append l, i\nend repeat\n"
	              "repeat with v in [7, 8, 9, 10]\n"
	              " if v = 8 then next repeat\n if v = 10 then exit repeat\n append l, v\n"
	              "end repeat\nput l\n",
	              "-- [1, 2, 3, 4, 2, 1, 0.5000, 1.5000, 7, 9]\n");
	expect(600,
	       "repeat with v in [\"a\", \"b\", \"c\", \"d\"]\n case v of\n"
	       "  \"a\", \"z\": put 1\n  \"b\": next repeat\n  otherwise exit repeat\n end case\n"
	       "end repeat\nput v\n",
	       "-- 1\n-- \"c\"\n");
}

static void test_loops_over_a_changing_list(void **state) {
	(void)state;
	expect(
	    850,
	    "l = [1, 2]\nrepeat with i = 1 to l.count\n if i < 3 and l[i] then l.add(i)\nend repeat\n"
	    "put l\nrepeat with i = 1 to count(l)\n if i = 1 or VOID then l = point(5, 6)\n"
	    " put l[i]\nend repeat\n",
	    "-- [1, 2, 1, 2]\n-- 5\n-- 6\n");
}

static void test_calls(void **state) {
	(void)state;
	expect_always("set a = \"x\"\nput a & 3 + fib(5) & pause(a) & a\n"
	              "put few()\nput few(1, \"b\", [3])\nfib 1\nput the result\n"
	              "on fib n\n if n < 2 then return n\n return fib(n - 1) + fib(n - 2)\nend\n"
	              "on few a\n set a = 9\n return [the paramCount, param(1) + 0, "
	              "count(list(param(3)))]\nend\n",
	              "-- \"x8xx\"\n-- [0, 0, 1]\n-- [3, 9, 1]\n-- 1\n");
}

static void test_strings_keep_their_value(void **state) {
	(void)state;
	expect_always("set a = \"ab\" & \"c\"\nset b = a & \"d\"\nset c = a & \"e\"\n"
	              "put b after b\nput 1 before a\nset d = b\nput \"!\" after b\n"
	              "put a && b && c && d\n",
	              "-- \"1abc abcdabcd! abce abcdabcd\"\n");
}

static void test_lists_come_before_handlers(void **state) {
	(void)state;
	expect_always("set p = [#a: 1, 2: 3]\nsetProp p, #a, 5\nsetaProp p, #b, 6\n"
	              "set l = [3, 1]\nsort l\nadd l, 2\n"
	              "put [count(l), count(7), getProp(p, #a), getaProp(p, 2), getAt(p, 3), l]\n"
	              "on count n\n return n + 1\nend\n",
	              "-- [3, 8, 5, 3, 6, [1, 2, 3]]\n");
}

static void test_factories(void **state) {
	(void)state;
	expect(404,
	       "global g\nset n = 4\nset c = Counter(mNew, 10)\nset g = Counter(mNew, 0)\n"
	       "c(mAdd, n)\ng(mPerform, \"mAdd\", 2)\nc(mPut, 3, \"x\")\nset b = box(n)\n"
	       "put [c(mTotal), g(mTotal), c(mGet, 3), c(mGet, 1), c(mRespondsTo, \"mAdd\")]\n"
	       "set twice = 1\nput [b(mOpen), twice(n)]\nc(mNothing)\n"
	       "on twice x\n return x * 2\nend\n"
	       "factory Counter\nmethod mNew start\n instance total\n set total = start\n"
	       "method mAdd x\n set total = me(mTotal) + x\nmethod mTotal\n return total\n",
	       "-- [14, 2, \"x\", 0, 1]\n-- [4, 8]\nerror: Handler not defined: #mNothing\n");
}

static void test_ancestors(void **state) {
	(void)state;
	expect_always(
	    "set o = birth(script 2, 5)\nset the legs of o = 6\n"
	    "put [describe(o), kind(o), the size of o]\nput the wings of o\n"
	    "=====\nproperty ancestor, size\n"
	    "on birth me, s\n set ancestor = birth(script 3)\n set size = s\n return me\nend\n"
	    "on kind me\n return #child\nend\n"
	    "=====\nproperty legs\non birth me\n set legs = 4\n return me\nend\n"
	    "on kind me\n return #parent\nend\n"
	    "on describe me\n return [legs, kind(me)]\nend\n",
	    "-- [[6, #child], #child, 5]\nerror: Property not found: #wings\n");
}

static void test_ancestors_in_a_ring(void **state) {
	(void)state;
	expect(850, "o = script(2).new()\no.ancestor = o\no.missing()\n=====\nproperty ancestor\n",
	       "error: Handler not defined: #missing\n");
}

static void test_dot_syntax(void **state) {
	(void)state;
	expect(
	    850,
	    "o = new script(2)\no.items = [[1, 2], point(3, 4)]\no.items[1][2] = 7\n"
	    "o.items[2].locV = 9\no.items[3] = #new\n"
	    "put [o.items.count, o.items[1][2], o.items[2][2], o.getProp(#x, 1)]\n"
	    "p = [#name: \"ab cd\"]\nput [p.name.word[2].char[1], p.name.char[2..4], p.name.length]\n"
	    "s = \"ab cd\"\nput \"X\" after s.word[1].char[1]\ndelete s.char[1]\n"
	    "put [s, s.word.count]\n"
	    "=====\nproperty items\non getProp me, a, b\n return #own\nend\n",
	    "-- [3, 7, 9, #own]\n-- [\"c\", \"b c\", 5]\n-- [\"Xb cd\", 2]\n");
}

static void test_chunks_of_properties(void **state) {
	(void)state;
	expect(850,
	       "o = script(1).new()\no.p = \"ab cd\"\nl = [#s: \"xyz\"]\n"
	       "delete o.p.word[2].char[pause(1)]\nput \"-\" before o.p.char[2]\n"
	       "l.s.char[2..3] = 7\nput [o.p, l.s]\nproperty p\n",
	       "-- [\"a-b d\", \"x7\"]\n");
}

static void test_chunks_and_fields(void **state) {
	(void)state;
	expect_always("global g\nset g = \"a,b c,d\"\nput \"Z\" into word 2 of item 2 of g\n"
	              "delete the last item of g\nput g into field 1\nput \"<\" before field 1\n"
	              "put \"-\" after char 2 of field 1\nhilite word 2 of field 1\n"
	              "put [field 1, the last word of g, the number of items in g, char 1 to 2 of g]\n"
	              "put the textStyle of char 2 to 3 of field 1\nput field 3\n",
	              "hilite 1 6 7\n-- [\"<a-,b Z\", \"Z\", 2, \"a,\"]\n-- [1, 3]\n"
	              "error: No such field\n");
}

static void test_the_host(void **state) {
	(void)state;
	expect_always("set the locH of sprite 2 to 3 + 4\n"
	              "put [the locH of sprite 2, sprite 1 within 2, sprite 1 intersects 2]\n"
	              "put the name of menuItem 2 of menu \"File\"\n"
	              "put voidP(the ink of sprite 1)\nprintFrom 1\nset the context to 1\n",
	              "-- [7, 1, 0]\n-- [\"File\", 2]\nunsupported: property ink\n-- 1\n"
	              "unsupported: command printFrom\nerror: Cannot set this property: #context\n");
}

static void test_tell(void **state) {
	(void)state;
	expect_always(
	    "repeat with c = 1 to 2\n tell c\n  whose\n end tell\nend repeat\n"
	    "tell 1\n tell 2\n  pause\n end tell\n put the context\nend tell\nput the context\n"
	    "=====\non whose\n put \"a\" & the context\nend\n"
	    "=====\non whose\n put \"b\" & the context\nend\n",
	    "-- \"a1\"\n-- \"b2\"\n-- 1\n-- 0\n");
}

static void test_do_sees_the_caller(void **state) {
	(void)state;
	expect_always("property p\nglobal g\nset g = 1\nset p = 2\nouter 3\nput [g, p]\n"
	              "on outer a\n set b = \"xy\"\n"
	              " do \"set a = a + g + p + pause(0)\" & RETURN & \"delete char 1 of b\"\n"
	              " do \"set p = value(\" & QUOTE & \"a * 2\" & QUOTE & \")\"\n put [a, b]\nend\n",
	              "-- [6, \"y\"]\n-- [1, 12]\n");
}

static void test_boundaries(void **state) {
	(void)state;
	expect_always(
	    "put [guarded(#fine), guarded(#faulty), guarded(#quits), voidP(value(\"nope()\"))]\n"
	    "quits\nput 0\n"
	    "on fine\nend\non faulty\n put [\"held\"] & nope()\nend\non quits\n abort\nend\n",
	    "error: Handler not defined: #nope\n-- [1, 3, 4, 1]\n");
}

static void test_busy_waits(void **state) {
	(void)state;
	expect(850,
	       "global g\nn = 0\nrepeat while the polls < 5\n n = n + 1\nend repeat\nput n\n"
	       "repeat with i = 1 to 20\n g = the polls\nend repeat\nput g\n",
	       "-- 5\n-- 5\n");
}

static void test_sharing_and_cycles_are_saved(void **state) {
	(void)state;
	expect(850,
	       "a = [1]\nb = [#x: a, #y: box(a)]\nappend a, b\ns = #fooBar\npause\n"
	       "a[1] = 2\nput [b.x[1], b.y.mOpen()[1], a[2].x[1], symbol(\"FOOBAR\")]\n",
	       "-- [2, 2, 2, #fooBar]\n");
}

static void test_errors_name_their_place(void **state) {
	(void)state;
	Rig rig;
	rig_init(&rig, 850);
	rig_add_source(&rig, "put 1\nouter\non outer\n inner\nend\non inner\n\n x = 1 / 0\nend\n");
	assert_int_equal(fiber_run(rig.vm, rig.fiber, UINT64_MAX), FIBER_ERROR);
	assert_string_equal(buffer_text(&rig.call_stack),
	                    "inner in test, line 8\nouter in test, line 4\ntest, line 2\n");
	rig_free(&rig);
}

static void test_runaway_recursion(void **state) {
	(void)state;
	const char *sources[] = { "again\non again\n again\nend\n",
		                      "again\non again\n do \"again\"\nend\n" };
	for (size_t i = 0; i < COUNT_OF(sources); i++) {
		Rig rig;
		rig_init(&rig, 850);
		rig_add_source(&rig, sources[i]);
		rig_run(&rig);
		assert_string_equal(buffer_text(&rig.output), "error: Too many nested calls\n");
		rig_free(&rig);
	}
}

/* A turn is 4 instructions of test, 2 of body, 4 of step and the jump back. */
static void test_time_counts_directors_instructions(void **state) {
	(void)state;
	enum { PER_TURN = 11, TURNS = 1000, AROUND_THE_TURNS = 2 + 4 + 1 };
	Rig rig;
	rig_init(&rig, 850);
	rig_add_source(&rig, "repeat with i = 1 to 1000\n x = i\nend repeat\n");
	uint64_t cost = rig.vm->profile.bytecode_ns;
	assert_int_equal(fiber_run(rig.vm, rig.fiber, 100 * cost), FIBER_DEADLINE);
	assert_int_equal(rig.vm->now_ns, (2 + 9 * PER_TURN) * cost);
	assert_int_equal(fiber_run(rig.vm, rig.fiber, UINT64_MAX), FIBER_DONE);
	assert_int_equal(rig.vm->now_ns, (TURNS * PER_TURN + AROUND_THE_TURNS) * cost);
	rig_free(&rig);
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(test_arithmetic),
		cmocka_unit_test(test_loops),
		cmocka_unit_test(test_loops_over_a_changing_list),
		cmocka_unit_test(test_calls),
		cmocka_unit_test(test_strings_keep_their_value),
		cmocka_unit_test(test_lists_come_before_handlers),
		cmocka_unit_test(test_factories),
		cmocka_unit_test(test_ancestors),
		cmocka_unit_test(test_ancestors_in_a_ring),
		cmocka_unit_test(test_dot_syntax),
		cmocka_unit_test(test_chunks_of_properties),
		cmocka_unit_test(test_chunks_and_fields),
		cmocka_unit_test(test_the_host),
		cmocka_unit_test(test_tell),
		cmocka_unit_test(test_do_sees_the_caller),
		cmocka_unit_test(test_boundaries),
		cmocka_unit_test(test_busy_waits),
		cmocka_unit_test(test_sharing_and_cycles_are_saved),
		cmocka_unit_test(test_errors_name_their_place),
		cmocka_unit_test(test_runaway_recursion),
		cmocka_unit_test(test_time_counts_directors_instructions),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
