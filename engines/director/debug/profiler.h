/* Counts calls and virtual time by handler. A handler is charged for its own instructions and for
 * the builtins that they call, and not while it is frozen or waits for the player. */
#ifndef DIRECTOR_DEBUG_PROFILER_H
#define DIRECTOR_DEBUG_PROFILER_H

#include "common/buffer.h"
#include "common/host.h"

typedef struct Profiler Profiler;

typedef struct {
	/* [MOVIE/]SCRIPT:HANDLER in UTF-8, with no semicolon and no control character. The movie is
	 * named if more than one has run. */
	const char *name;
	uint64_t calls, self_ns;
	uint64_t total_ns; /* With all that it calls, and with recursion counted once. */
} ProfileRow;

typedef ARRAY(ProfileRow) ProfileRows;

Profiler *profiler_new(void) __attribute__((returns_nonnull));
/* Only once every game that has its probe is closed. Accepts NULL. */
void profiler_free(Profiler *profiler);
/* For Host.probe. */
Probe *profiler_probe(Profiler *profiler);
/* While a game repeats what it has done. */
void profiler_set_paused(Profiler *profiler, bool is_paused);

/* The most self time first. The caller frees the items, which are valid until a game next runs. */
ProfileRows profiler_rows(const Profiler *profiler);
/* A line for each stack: its handlers with semicolons between, a space, and nanoseconds. */
void profiler_fold(const Profiler *profiler, Buffer *out);

#endif
