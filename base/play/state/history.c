#include "base/play/state/history.h"

#include <stdlib.h>

static int compare_addresses(const void *left, const void *right) {
	uintptr_t a = (uintptr_t)(*(Blob *const *)left), b = (uintptr_t)(*(Blob *const *)right);
	return (a > b) - (a < b);
}

static Blob **sorted_blobs(const Snapshot *snapshot) {
	Blob **blobs = memory_copy(snapshot->blobs.items, snapshot->blobs.count, sizeof *blobs);
	qsort(blobs, snapshot->blobs.count, sizeof *blobs, compare_addresses);
	return blobs;
}

static size_t cost_after(const Snapshot *before, const Snapshot *snapshot) {
	Blob **old = sorted_blobs(before), **blobs = sorted_blobs(snapshot);
	size_t cost =
	    sizeof(State) + snapshot->fields.capacity + snapshot->blobs.capacity * sizeof *old;
	for (size_t i = 0; i < snapshot->blobs.count; i++) {
		if ((i == 0 || blobs[i] != blobs[i - 1]) &&
		    !bsearch(&blobs[i], old, before->blobs.count, sizeof *old, compare_addresses))
			cost += blobs[i]->size;
	}
	free(blobs);
	free(old);
	return cost;
}

static void update_cost(History *history, size_t index) {
	const Snapshot nothing = { 0 };
	Moment *moment = &history->moments.items[index];
	history->cost -= moment->cost;
	moment->cost =
	    cost_after(index > 0 ? &moment[-1].state->snapshot : &nothing, &moment->state->snapshot);
	history->cost += moment->cost;
}

static void forget(History *history, size_t index) {
	Moment *moment = &history->moments.items[index];
	history->cost -= moment->cost;
	snapshot_free(&moment->state->snapshot);
	free(moment->state);
	memmove(moment, moment + 1, (--history->moments.count - index) * sizeof *moment);
	if (index < history->moments.count)
		update_cost(history, index);
}

static uint64_t time_at(const History *history, size_t index) {
	return history->moments.items[index].state->time_us;
}

/* The moment whose loss leaves the smallest gap for its age. Counting from a minute before now
 * keeps the oldest gaps within about ten times the newest. */
static size_t least_missed(const History *history) {
	const uint64_t head_start_us = 60 * (uint64_t)HISTORY_INTERVAL_US;
	size_t last = history->moments.count - 1, choice = 1;
	double least = 0;
	for (size_t i = 1; i < last; i++) {
		uint64_t gap = time_at(history, i + 1) - time_at(history, i - 1);
		double loss =
		    (double)gap / (double)(time_at(history, last) - time_at(history, i) + head_start_us);
		if (i == 1 || loss < least) {
			least = loss;
			choice = i;
		}
	}
	return choice;
}

bool history_is_due(const History *history, uint64_t time_us) {
	size_t count = history->moments.count;
	return count == 0 || time_us >= time_at(history, count - 1) + HISTORY_INTERVAL_US;
}

void history_add(History *history, const State *state, size_t budget) {
	ARRAY_PUSH(history->moments, (Moment){ .state = memory_copy(state, 1, sizeof *state) });
	update_cost(history, history->moments.count - 1);
	while (!history->keeps_start && history->moments.count > 1 &&
	       state->time_us - time_at(history, 1) >= HISTORY_SPAN_US)
		forget(history, 0);
	while (history->moments.count > 2 && history->cost > budget)
		forget(history, least_missed(history));
}

const State *history_go_back(History *history, uint64_t step) {
	size_t last = history->moments.count - 1;
	for (; last > 0 && history->moments.items[last].state->steps > step; last--)
		forget(history, last);
	return history->moments.items[last].state;
}

void history_clear(History *history) {
	while (history->moments.count > 0)
		forget(history, history->moments.count - 1);
	free(history->moments.items);
	*history = (History){ 0 };
}
