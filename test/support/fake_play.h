/* Whole runs of the fake engine, in the scratch folder, with a pretended person at a pretended
 * window. */
#ifndef TEST_SUPPORT_FAKE_PLAY_H
#define TEST_SUPPORT_FAKE_PLAY_H

#include "base/play/loop.h"
#include "test/support/fake_engine.h"
#include "test/support/fake_window.h"
#include "test/support/scratch.h"

typedef struct {
	bool succeeded;
	Error refusal; /* Where the session did not open. */
	uint64_t steps, time_us, clock_us;
	uint32_t picture;
	size_t dialogs; /* How many were shown. */
	char output[1024], complaints[2048];
} Outcome;

/* A group's set-up: moves into the scratch folder and makes game/FAKE.DIR. */
int fake_play_set_up(void **state);
/* `input` becomes the input script unless it is NULL. */
Outcome fake_play_headless(PlaySettings settings, const char *input);
Outcome fake_play_in_window(PlaySettings settings, const Gesture *gestures, size_t count);

#define STEPS(count) .steps = { true, count }

#endif
