/* Usage: play_bench [--rewind] GAME FROM TO [INPUT-SCRIPT]
 *
 * Plays a game without devices, but takes the picture of every step and all the sound, as a window
 * would. FROM and TO are steps, or seconds as in 2.5s. From 0, opening the game counts too; to
 * `quit`, it plays until the game does that. Of that stretch it prints: processor ms, ms a step,
 * times real time, the longest step's share of its period, the steps that changed the picture, and
 * peak MB at its start and at its end. */
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

#include "base/play/session.h"

typedef struct {
	Audio audio;
	uint64_t frames;
} Listener;

typedef struct {
	double processor_ms, peak_mb;
	GameStatus status;
} Reading;

typedef struct {
	double longest_share;
	unsigned changes;
} Steps;

static void listen(Audio *audio, const int16_t *samples, size_t frames) {
	(void)samples;
	((Listener *)audio)->frames += frames;
}

static double processor_ms(void) {
	struct timespec now;
	clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
	return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static Reading take_reading(const Session *session) {
	struct rusage usage;
	getrusage(RUSAGE_SELF, &usage);
	return (Reading){ processor_ms(), (double)usage.ru_maxrss / 1024,
		              timeline_status(&session->timeline) };
}

static Limit parse_place(const char *text) {
	if (strcmp(text, "quit") == 0)
		return (Limit){ NO_LIMIT, NO_LIMIT };
	char *unit;
	double number = strtod(text, &unit);
	return *unit == 's' ? (Limit){ NO_LIMIT, (uint64_t)(number * 1e6) }
	                    : (Limit){ (uint64_t)number, NO_LIMIT };
}

static Steps play_to(Session *session, Limit place) {
	Steps steps = { 0 };
	GameStatus status = timeline_status(&session->timeline);
	for (double begun_ms = processor_ms(); session->ending == STILL_PLAYING &&
	                                       status.steps < place.steps &&
	                                       status.time_us < place.time_us;) {
		session_advance(session, NO_LIMIT);
		steps.changes += !rect_is_empty(timeline_view(&session->timeline).changed);
		status = timeline_status(&session->timeline);
		double ended_ms = processor_ms();
		double share = (ended_ms - begun_ms) * 1e3 / (double)status.step_period_us;
		steps.longest_share = share > steps.longest_share ? share : steps.longest_share;
		begun_ms = ended_ms;
	}
	return steps;
}

static bool measure(Session *session, Limit from, Limit to, double opened_ms, Error *error) {
	Listener listener = { { listen }, 0 };
	session->outputs.speaker = &listener.audio;
	play_to(session, from);
	Reading first = take_reading(session);
	Steps steps = play_to(session, to);
	Reading last = take_reading(session);
	session->outputs.speaker = NULL;
	bool to_quit = to.steps == NO_LIMIT && to.time_us == NO_LIMIT;
	if (session->ending != (to_quit ? ENDED_BY_GAME : STILL_PLAYING))
		return error_set(error, "the game ended too soon");
	if (listener.frames != last.status.time_us * AUDIO_RATE / 1000000)
		return error_set(error, "not all of the sound was mixed");
	double ms = last.processor_ms - (from.steps == 0 ? opened_ms : first.processor_ms);
	printf("%.2f %.4f %.0f %.3f %u %.1f %.1f\n", ms,
	       ms / (double)(last.status.steps - first.status.steps),
	       (double)(last.status.time_us - first.status.time_us) / 1e3 / ms, steps.longest_share,
	       steps.changes, first.peak_mb, last.peak_mb);
	return true;
}

int main(int argc, char **argv) {
	bool rewinds = argc > 1 && strcmp(argv[1], "--rewind") == 0;
	argc -= rewinds;
	argv += rewinds;
	if (argc < 4 || argc > 5) {
		fputs("Usage: play_bench [--rewind] GAME FROM TO [INPUT-SCRIPT]\n", stderr);
		return STATUS_USAGE;
	}
	const PlaySettings settings = { .setup.seed = { true, 1 }, .input_path = argv[4] };
	Session session;
	Error error;
	double opened_ms = processor_ms();
	bool done = session_open(&session, &director_engine, argv[1], &settings, stderr, &error);
	session.saves.muted = true;
	if (!rewinds)
		session.timeline.history_budget = 0;
	done = done && measure(&session, parse_place(argv[2]), parse_place(argv[3]), opened_ms, &error);
	session_close(&session);
	return done ? STATUS_DONE : (int)command_fail(&error);
}
