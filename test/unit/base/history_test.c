#include "base/play/state/history.h"
#include "test/support/test.h"

enum { BLOB_SIZE = 100000, SECOND_US = 1000000 };

static void add_second(History *history, uint64_t second, Blob *blob, size_t budget) {
	State state = { .time_us = second * SECOND_US, .steps = second * 10 };
	ARRAY_PUSH(state.snapshot.blobs, blob);
	assert_true(history_is_due(history, state.time_us));
	history_add(history, &state, budget);
	assert_false(history_is_due(history, state.time_us + 1));
}

static void a_shared_blob_counts_once(void **state) {
	(void)state;
	History history = { 0 };
	Blob *blob = blob_new(BLOB_SIZE);
	for (uint64_t second = 0; second < 10; second++)
		add_second(&history, second, blob_retain(blob), HISTORY_BUDGET);
	assert_in_range(history.cost, BLOB_SIZE, 2 * BLOB_SIZE);
	assert_int_equal(history_go_back(&history, 39)->steps, 30);
	assert_int_equal(blob->holders, 5);
	history_clear(&history);
	blob_release(blob);
}

static void a_tight_budget_thins_the_past_but_keeps_its_length(void **state) {
	(void)state;
	enum { BUDGET = 100 * BLOB_SIZE, LAST = 1500 };
	History history = { 0 };
	for (uint64_t second = 0; second <= LAST; second++) {
		add_second(&history, second, blob_new(BLOB_SIZE), BUDGET);
		assert_true(history.cost <= BUDGET);
	}
	const Moment *moments = history.moments.items;
	for (size_t i = 1; i < history.moments.count; i++)
		assert_true(moments[i].state->time_us - moments[i - 1].state->time_us <= 32 * SECOND_US);
	uint64_t reach_us = (uint64_t)LAST * SECOND_US - history_go_back(&history, 0)->time_us;
	assert_in_range(reach_us, HISTORY_SPAN_US, HISTORY_SPAN_US + 32 * SECOND_US);
	history_clear(&history);
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_shared_blob_counts_once),
		cmocka_unit_test(a_tight_budget_thins_the_past_but_keeps_its_length),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
