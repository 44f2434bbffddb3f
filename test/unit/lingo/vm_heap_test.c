/* How values are held, freed and shared with snapshots. */
#include <stdio.h>

#include "test/support/lingo_rig.h"
#include "test/support/test.h"

static void test_cycles_are_collected_while_running(void **state) {
	Rig *rig = *state;
	rig_add_source(rig, "global kept\nkept = [[]]\nappend kept[1], kept\n"
	                    "repeat with i = 1 to 50000\n"
	                    " o = script(1).new()\n o.ancestor = [#a: box([o, kept])]\nend repeat\n"
	                    "put kept[1][1].count\n");
	size_t before = rig->vm->heap.container_count;
	rig_run(rig);
	assert_string_equal(buffer_text(&rig->output), "-- 1\n");
	assert_true(rig->vm->heap.container_count < 50000);
	heap_collect(rig->vm);
	assert_int_equal(rig->vm->heap.container_count, before + 2);
}

static void test_nothing_stale_holds_an_object(void **state) {
	Rig *rig = *state;
	rig_add_source(rig, "x = count([[1], [2]]) + [[3]][1][1]\nif [1] = [2] then put x\npause\n");
	size_t before = rig->vm->heap.container_count;
	assert_int_equal(fiber_run(rig->vm, rig->fiber, UINT64_MAX), FIBER_WAITING);
	assert_int_equal(rig->vm->heap.container_count, before);
}

static void test_deep_nesting_needs_no_recursion(void **state) {
	Rig *rig = *state;
	rig_add_source(rig, "repeat with i = 1 to 200000\n a = [a]\nend repeat\npause\n"
	                    "repeat while listP(a)\n n = n + 1\n b = a\n a = a[1]\n"
	                    " if n = 1 then whole = b\nend repeat\nput n\n");
	assert_int_equal(fiber_run(rig->vm, rig->fiber, UINT64_MAX), FIBER_WAITING);
	Snapshot snapshot;
	rig_save(rig, &snapshot);
	assert_true(rig_load(rig, &snapshot));
	snapshot_free(&snapshot);
	rig_run(rig);
	assert_string_equal(buffer_text(&rig->output), "-- 200000\n");
}

static void test_snapshots_share_what_did_not_change(void **state) {
	Rig *rig = *state;
	rig_add_source(rig, "repeat with i = 1 to 2000\n put i after s\nend repeat\npause\n");
	fiber_run(rig->vm, rig->fiber, UINT64_MAX);
	Snapshot first, second;
	rig_save(rig, &first);
	rig_save(rig, &second);
	assert_true(second.fields.size < 200);
	assert_int_equal(first.blobs.count, second.blobs.count);
	assert_memory_equal(first.blobs.items, second.blobs.items, first.blobs.count * sizeof(Blob *));
	snapshot_free(&first);
	snapshot_free(&second);
}

static Value key_for(Vm *vm, int32_t number, bool as_string) {
	char text[sizeof "key -2147483648"];
	snprintf(text, sizeof text, "key %d", number);
	return as_string ? string_of(vm, text) : value_integer(number);
}

static void assert_finds(Vm *vm, PropList *list, Value key, int32_t value) {
	const PropEntry *entry = prop_list_find(vm, list, key);
	assert_int_equal(entry ? value_as_integer(entry->value) : -1, value);
	value_release(vm, key);
}

static void test_the_index_finds_the_first_of_equal_keys(void **state) {
	enum { KEYS = 100 };
	Vm *vm = ((Rig *)*state)->vm;
	for (int strings = 0; strings < 2; strings++) {
		PropList *list = prop_list_new(vm, 0);
		for (int32_t i = 0; i < 2 * KEYS; i++) {
			prop_list_append(vm, list, key_for(vm, i % KEYS, strings), value_integer(i));
			assert_finds(vm, list, key_for(vm, i % KEYS, strings), i % KEYS);
		}
		assert_non_null(list->index);
		assert_finds(vm, list, key_for(vm, KEYS, strings), -1);
		prop_list_remove(vm, list, 0);
		prop_list_insert(vm, list, 0, key_for(vm, 1, strings), value_integer(7));
		for (int32_t i = 0; i < KEYS; i++)
			assert_finds(vm, list, key_for(vm, i, strings), i == 0 ? KEYS : i == 1 ? 7 : i);
		value_release(vm, value_of(list));
	}
}

static void test_floats_are_never_taken_for_anything_else(void **state) {
	(void)state;
	static const uint64_t patterns[] = { 0, UINT64_MAX, 0xFFF0000000000000, 0xFFFD000000000001, 1 };
	for (size_t i = 0; i < COUNT_OF(patterns); i++) {
		double real;
		memcpy(&real, &patterns[i], sizeof real);
		Value value = value_float(real);
		assert_int_equal(value_type(value), VALUE_FLOAT);
		assert_true(isnan(real) ? isnan(value_as_float(value)) : value_as_float(value) == real);
	}
}

int main(void) {
	const struct CMUnitTest tests[] = {
		WITH_RIG(test_cycles_are_collected_while_running),
		WITH_RIG(test_nothing_stale_holds_an_object),
		WITH_RIG(test_deep_nesting_needs_no_recursion),
		WITH_RIG(test_snapshots_share_what_did_not_change),
		WITH_RIG(test_the_index_finds_the_first_of_equal_keys),
		cmocka_unit_test(test_floats_are_never_taken_for_anything_else),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
