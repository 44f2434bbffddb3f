/* The limit on all that scripts hold, lowered so that it is soon reached, and what work costs. */
#include "engines/director/lingo/fiber.h"
#include "test/support/lingo_rig.h"
#include "test/support/test.h"

enum { LOWERED_LIMIT = 8 << 20, STOPS_BETWEEN_RESTORES = 20011 };

static const char REFUSAL[] = "error: Out of memory: scripts may hold 8 MiB";

/* Leaves a text of 2 to the power of POWER bytes in `s`. */
#define LONG_TEXT(POWER) "s = \"a\"\nrepeat with i = 1 to " #POWER "\ns = s & s\nend repeat\n"
#define FOREVER(BODY) "repeat while 1\n" BODY "\nend repeat\n"

static void start(Rig *rig, const char *source) {
	rig_init(rig, 850);
	rig->vm->budget.limit = LOWERED_LIMIT;
	rig_add_source(rig, source);
}

static void assert_refused(const char *source) {
	Rig rig;
	start(&rig, source);
	rig_run(&rig);
	assert_non_null(strstr(buffer_text(&rig.output), REFUSAL));
	assert_true(rig.vm->heap.size < (size_t)3 * LOWERED_LIMIT);
	rig_free(&rig);
}

static void growth_of_every_kind_is_refused(void **state) {
	(void)state;
	assert_refused("s = \"a\"\n" FOREVER("s = s & s"));
	assert_refused(LONG_TEXT(16) "l = []\n" FOREVER("l.add(s & \"b\")"));
	assert_refused(LONG_TEXT(16) "l = []\n" FOREVER("l.add(s.char[2..99999])"));
	assert_refused("l = []\n" FOREVER("l = [l]"));
	assert_refused("l = [1]\n" FOREVER("l = [l, l.duplicate()]"));
	assert_refused("l = [:]\n" FOREVER("l.addProp(1, 1)"));
	assert_refused(LONG_TEXT(12) FOREVER("i = i + 1\nx = symbol(s & i)"));
}

static void code_without_a_loop_is_refused(void **state) {
	(void)state;
	Buffer source = { 0 };
	buffer_append_text(&source, LONG_TEXT(20));
	for (int i = 0; i < 100; i++)
		buffer_printf(&source, "x%d = s & %d\n", i, i);
	assert_refused(buffer_text(&source));
	buffer_free(&source);
}

static void garbage_does_not_count(void **state) {
	(void)state;
	Rig rig;
	start(&rig, LONG_TEXT(16) "repeat with i = 1 to 500\nl = [s & i]\nl.add(l)\nend repeat\nput i");
	rig_run(&rig);
	assert_string_equal(buffer_text(&rig.output), "-- 501\n");
	rig_free(&rig);
}

static void code_that_value_keeps_does_not_count(void **state) {
	(void)state;
	Rig rig;
	start(&rig, LONG_TEXT(18) "repeat with i = 1 to 100\nx = value(QUOTE & i & s & QUOTE)\n"
	                          "n = n + stringP(x)\nend repeat\nput n");
	rig_run(&rig);
	assert_string_equal(buffer_text(&rig.output), "-- 100\n");
	rig_free(&rig);
}

/* Loads the rig's state into a Vm with this limit. `error` is "" where that must work. */
static void assert_load_error(const Rig *rig, size_t limit, const char *error) {
	Snapshot snapshot = { 0 };
	Serializer saving = serializer_saving(&snapshot);
	vm_sync_begin(rig->vm, &saving);
	vm_sync_end(rig->vm, &saving);
	Vm *vm = vm_new(rig->vm->profile, NULL, NULL, NULL);
	vm->budget.limit = limit;
	Serializer loading = serializer_loading(&snapshot);
	vm_sync_begin(vm, &loading);
	vm_sync_end(vm, &loading);
	assert_int_equal(loading.failed, *error != '\0');
	assert_non_null(strstr(loading.error.message, error));
	vm_free(vm);
	snapshot_free(&snapshot);
}

static void a_state_cannot_escape_the_limit(void **state) {
	(void)state;
	Rig rig;
	start(&rig, "global s\n" LONG_TEXT(20));
	rig_run(&rig);
	assert_load_error(&rig, LOWERED_LIMIT, "");
	assert_load_error(&rig, 1 << 16, "the size of what scripts hold");
	rig.vm->budget.audit_ns = UINT64_MAX;
	assert_load_error(&rig, LOWERED_LIMIT, "when memory is next counted");
	rig_free(&rig);
}

static void restore(Rig *rig) {
	Snapshot snapshot = { 0 };
	rig_save(rig, &snapshot);
	assert_true(rig_load(rig, &snapshot));
	rig->vm->budget.limit = LOWERED_LIMIT;
	snapshot_free(&snapshot);
}

/* Restoring gives the strings less spare room, and the lists another amount. */
static void deadlines_and_restores_do_not_move_the_refusal(void **state) {
	(void)state;
	const char *source = "l = []\n" FOREVER("i = i + 1\nl.add([i, \"number\" & i, 3])");
	Rig straight, stopped;
	start(&straight, source);
	rig_run(&straight);
	start(&stopped, source);
	size_t stops = 0;
	while (rig_step(&stopped)) {
		if (++stops % STOPS_BETWEEN_RESTORES == 0)
			restore(&stopped);
	}
	assert_true(stops > STOPS_BETWEEN_RESTORES);
	assert_non_null(strstr(buffer_text(&stopped.output), REFUSAL));
	assert_int_equal(stopped.vm->now_ns, straight.vm->now_ns);
	rig_free(&straight);
	rig_free(&stopped);
}

static uint64_t time_of(const char *setup, const char *line) {
	uint64_t times[2];
	for (int turns = 0; turns < 2; turns++) {
		Buffer source = { 0 };
		buffer_printf(&source, "%srepeat with i = 1 to %d\n%s\nend repeat\n", setup, 1 + turns,
		              line);
		Rig rig;
		start(&rig, buffer_text(&source));
		rig_run(&rig);
		assert_string_equal(buffer_text(&rig.output), "");
		times[turns] = rig.vm->now_ns;
		rig_free(&rig);
		buffer_free(&source);
	}
	return times[1] - times[0];
}

static void long_work_takes_virtual_time(void **state) {
	(void)state;
	const char *text = LONG_TEXT(16), *list = "l = []\nl[65536] = 1\n";
	assert_in_range(time_of(text, "x = s contains \"b\""), 64000, 66000);
	assert_in_range(time_of(text, "x = offset(\"b\", s)"), 64000, 66000);
	assert_in_range(time_of(text, "x = s & \"b\""), 4000, 5000);
	assert_in_range(time_of(list, "x = l.getPos(1)"), 64000, 66000);
	assert_in_range(time_of(list, "x = l.duplicate()"), 64000, 1000000);
	assert_in_range(time_of(list, "l.addAt(30000, 1)"), 14000, 16000);
	const char *keyed = "l = [:]\nrepeat with i = 1 to 9000\nl.addProp(i, 1)\nend repeat\n";
	assert_in_range(time_of(keyed, "x = l.getaProp(0.5)"), 7900, 9000);
	assert_in_range(time_of(keyed, "x = l.getaProp(0)"), 1, 1000);
}

static void building_a_text_or_a_queue_costs_no_more(void **state) {
	(void)state;
	assert_in_range(time_of(LONG_TEXT(16), "s = s & \"b\""), 1, 1000);
	assert_in_range(time_of(LONG_TEXT(16), "put \"b\" after s"), 1, 1000);
	assert_in_range(time_of("l = []\nl[65536] = 1\n", "l.deleteAt(1)"), 1, 1000);
}

static void long_near_misses_are_searched_in_one_pass(void **state) {
	(void)state;
	Rig rig;
	start(&rig, LONG_TEXT(18) "put offset(s & \"B\", \"x\" & s & s & \"b\")\n"
	                          "put (s & s) contains (s & \"b\")");
	rig_run(&rig);
	assert_string_equal(buffer_text(&rig.output), "-- 262146\n-- 0\n");
	rig_free(&rig);
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(growth_of_every_kind_is_refused),
		cmocka_unit_test(code_without_a_loop_is_refused),
		cmocka_unit_test(garbage_does_not_count),
		cmocka_unit_test(code_that_value_keeps_does_not_count),
		cmocka_unit_test(a_state_cannot_escape_the_limit),
		cmocka_unit_test(deadlines_and_restores_do_not_move_the_refusal),
		cmocka_unit_test(long_work_takes_virtual_time),
		cmocka_unit_test(building_a_text_or_a_queue_costs_no_more),
		cmocka_unit_test(long_near_misses_are_searched_in_one_pass),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
