#include <stdlib.h>

#include "backends/backend.h"

/* Long enough that the main loop's own work does not count. */
enum { LEAP_US = 100000 };

typedef struct {
	Clock clock;
	uint64_t time_us;
} LeapingClock;

typedef struct {
	Backend backend;
	LeapingClock clock;
	Controls controls;
} Headless;

static uint64_t now_us(Clock *clock) {
	return ((LeapingClock *)clock)->time_us;
}

static void leap(Clock *clock, uint64_t duration_us) {
	((LeapingClock *)clock)->time_us += duration_us > LEAP_US ? duration_us : LEAP_US;
}

static bool poll_nothing(Controls *controls, ControlEvent *event) {
	(void)controls, (void)event;
	return false;
}

static void destroy(Backend *backend) {
	free(backend);
}

Backend *headless_backend_open(void) {
	Headless *headless = memory_new(1, sizeof *headless);
	headless->clock.clock = (Clock){ now_us, leap };
	headless->controls.poll = poll_nothing;
	headless->backend =
	    (Backend){ &headless->clock.clock, &headless->controls, .destroy = destroy };
	return &headless->backend;
}
