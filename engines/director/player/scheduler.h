/* Shares movie time out among the windows, and cuts it into steps. One fiber runs at a time, and
 * keeps its turn until its frame cycle is between two tasks, so handlers never interleave. */
#ifndef DIRECTOR_PLAYER_SCHEDULER_H
#define DIRECTOR_PLAYER_SCHEDULER_H

#include "engines/director/player/window.h"
#include "engines/engine.h"

typedef struct {
	Context turn; /* The window that runs, or that ran last. */
	bool in_task;
	uint64_t blocked_until;
	uint64_t steps;
	uint64_t step_start;
	uint64_t step_due; /* When a step ends even though no frame has. */
	bool step_ended;   /* The host has not been told yet. */
	bool ended;
	RunResult ending;

	/* Only within a run. */
	Fiber *retired; /* Replaced while it was running. */
} Scheduler;

void scheduler_sync(Serializer *s, Scheduler *scheduler);
RunResult scheduler_run(Player *player, InputQueue *input, uint64_t until);

/* For a native step: nothing runs until then. Gives STEP_DONE for a time that has come. */
Step scheduler_block(Player *player, uint64_t until);
/* For the frame cycle: its task is done. */
Step scheduler_yield(Player *player);
/* The stage has finished a frame. The native step must now wait, or the run would return wherever
 * the host's deadline happens to stop the fiber. */
void scheduler_end_step(Player *player);
void scheduler_end_run(Player *player, RunResult ending);
/* Frees the window's fiber, which may be the running one, and lets `fiber` go on in its place. */
void scheduler_replace_fiber(Window *window, Fiber *fiber);

#endif
