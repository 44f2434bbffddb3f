/* Usage: state_bench GAME [INPUT-SCRIPT]
 *
 * What rewinding adds to a game's processor time, and how long a state takes to save and load. */
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "base/play/session.h"

enum { PLAYED_US = 300 * 1000000, ROUNDS = 5 };

typedef struct {
	double play_ms, history_mib, step_back_ms, save_ms, load_ms;
	double seconds, period_ms;
} Figures;

static double now_ms(clockid_t clock) {
	struct timespec now;
	clock_gettime(clock, &now);
	return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void keep_least(double *least, clockid_t clock, double start_ms) {
	double taken = now_ms(clock) - start_ms;
	if (*least == 0 || taken < *least)
		*least = taken;
}

/* By the wall clock, since saving waits for the disk. */
static bool time_states(Session *session, Figures *figures, Error *error) {
	char *path = memory_format("build/bench-%d.state", getpid());
	double start_ms = now_ms(CLOCK_MONOTONIC);
	session_rewind(session, timeline_status(&session->timeline).steps - 1);
	timeline_view(&session->timeline);
	keep_least(&figures->step_back_ms, CLOCK_MONOTONIC, start_ms);
	start_ms = now_ms(CLOCK_MONOTONIC);
	bool done = session_save_state(session, path, error);
	keep_least(&figures->save_ms, CLOCK_MONOTONIC, start_ms);
	start_ms = now_ms(CLOCK_MONOTONIC);
	done = done && session_load_state(session, path, error);
	timeline_view(&session->timeline);
	keep_least(&figures->load_ms, CLOCK_MONOTONIC, start_ms);
	unlink(path);
	free(path);
	return done;
}

/* Draws and mixes as in a window. */
static bool measure(const char *game, const char *input, bool rewinds, Figures *figures,
                    Error *error) {
	const PlaySettings settings = { .setup.seed = { true, 1 }, .input_path = input };
	FILE *output = tmpfile();
	Session session;
	bool done = session_open(&session, &director_engine, game, &settings, output, error);
	session.log.muted = session.saves.muted = true;
	session.timeline.history_budget = rewinds ? HISTORY_BUDGET : 0;
	if (done) {
		double start_ms = now_ms(CLOCK_PROCESS_CPUTIME_ID);
		while (session_advance(&session, PLAYED_US))
			timeline_view(&session.timeline);
		keep_least(&figures->play_ms, CLOCK_PROCESS_CPUTIME_ID, start_ms);
		figures->seconds = (double)timeline_status(&session.timeline).time_us / 1e6;
		figures->period_ms = (double)timeline_status(&session.timeline).step_period_us / 1e3;
		figures->history_mib = (double)session.timeline.history.cost / (1 << 20);
		done = !rewinds || time_states(&session, figures, error);
	}
	session_close(&session);
	fclose(output);
	return done;
}

int main(int argc, char **argv) {
	if (argc < 2 || argc > 3) {
		fputs("Usage: state_bench GAME [INPUT-SCRIPT]\n", stderr);
		return STATUS_USAGE;
	}
	Figures without = { 0 }, with = { 0 };
	Error error;
	for (int round = 0; round < ROUNDS; round++) {
		if (!measure(argv[1], argv[2], false, &without, &error) ||
		    !measure(argv[1], argv[2], true, &with, &error))
			return (int)command_fail(&error);
	}
	printf("%s, %.0f s of play, best of %d\n", argv[1], with.seconds, ROUNDS);
	printf("  processor time  %.1f ms, or %.1f ms with rewind: %.3f%% of a core more\n",
	       without.play_ms, with.play_ms, (with.play_ms - without.play_ms) / with.seconds / 10);
	printf("  history         %.1f MiB; one step back takes %.1f ms\n", with.history_mib,
	       with.step_back_ms);
	printf("  state           saves in %.1f ms and loads in %.1f ms; a frame lasts %.1f ms\n",
	       with.save_ms, with.load_ms, with.period_ms);
	return STATUS_DONE;
}
