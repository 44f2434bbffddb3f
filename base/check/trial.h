/* The check of one game, within the process that is there for it. */
#ifndef BASE_CHECK_TRIAL_H
#define BASE_CHECK_TRIAL_H

#include "base/check/result.h"
#include "base/library/game_search.h"

typedef struct {
	const Entries *entries; /* Their quirks apply. */
	uint64_t time_us;       /* Of movie time. */
	uint32_t seed;
} TrialPlan;

/* What is known of a game before its trial. */
json_t *trial_result_new(const FoundGame *game);
/* Writes the result as a line after each phase, so that a process that dies leaves what it had
 * found. Only the last has a "status", and the others have the "phase" that comes next. */
void trial_run(const FoundGame *game, const TrialPlan *plan, int out);

#endif
