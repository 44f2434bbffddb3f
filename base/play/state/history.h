/* States of the recent past, for rewinding. Over its budget a history thins out, the older parts
 * most, and still reaches as far back. */
#ifndef BASE_PLAY_STATE_HISTORY_H
#define BASE_PLAY_STATE_HISTORY_H

#include "base/play/state/state_file.h"

enum {
	HISTORY_INTERVAL_US = 1000000,
	HISTORY_SPAN_US = 600 * 1000000,
	HISTORY_BUDGET = 128 << 20,
};

typedef struct {
	State *state;
	size_t cost; /* In bytes, without the blobs that it shares with the moment before. */
} Moment;

/* A zeroed history is empty. */
typedef struct {
	ARRAY(Moment) moments; /* Oldest first. */
	size_t cost;
	bool keeps_start; /* However long ago that is. */
} History;

/* Whether a state of this time should be added. */
bool history_is_due(const History *history, uint64_t time_us);
/* Takes over the state's snapshot. The oldest and newest states are kept whatever they cost. */
void history_add(History *history, const State *state, size_t budget);
/* Forgets all after this step but the oldest state, and gives the newest that is left. */
const State *history_go_back(History *history, uint64_t step);
void history_clear(History *history);

#endif
