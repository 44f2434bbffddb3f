/* Tries each game in a process of its own, several at once, under limits. */
#ifndef BASE_CHECK_WORKERS_H
#define BASE_CHECK_WORKERS_H

#include "base/check/trial.h"

typedef struct {
	TrialPlan plan;
	size_t jobs;
	uint64_t time_limit_us; /* On the clock. */
	uint64_t memory_limit_mib;
	/* Takes over each result, in the order of the games. */
	void (*take_result)(void *user, json_t *result);
	void *user;
} Workload;

/* Shows its progress where standard error is a terminal. An interruption ends the workers, and then
 * this process. Fails where no process can be made. */
bool workers_run(const Workload *load, const FoundGames *games, Error *error);

#endif
