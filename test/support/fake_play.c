#include "test/support/fake_play.h"

#include <unistd.h>

#include "common/checksum.h"

int fake_play_set_up(void **state) {
	(void)state;
	scratch_write("game/FAKE.DIR", "a game");
	return chdir(test_scratch_path("").text);
}

static void take_text(FILE *file, char *text, size_t size) {
	rewind(file);
	text[fread(text, 1, size - 1, file)] = '\0';
	fclose(file);
}

static Outcome play(const PlaySettings *settings, Backend *backend) {
	const volatile sig_atomic_t interrupted = 0;
	FILE *output = tmpfile(), *complaints = tmpfile();
	int usual_stderr = dup(STDERR_FILENO);
	dup2(fileno(complaints), STDERR_FILENO);
	Outcome outcome = { 0 };
	Session session;
	if (session_open(&session, &fake_engine, "game/FAKE.DIR", settings, output, &outcome.refusal) &&
	    session_begin(&session, &outcome.refusal)) {
		Loop loop;
		loop_begin(&loop, &session, backend, &interrupted);
		while (loop_goes_on(&loop))
			loop_turn(&loop);
		loop_end(&loop);
		outcome.succeeded = session_finish(&session);
		GameView view = timeline_view(&session.timeline);
		outcome.picture = checksum_add_picture(0, view.stage, view.palette);
		outcome.steps = timeline_status(&session.timeline).steps;
		outcome.time_us = timeline_status(&session.timeline).time_us;
		outcome.clock_us = backend->clock->now_us(backend->clock);
	}
	session_close(&session);
	dup2(usual_stderr, STDERR_FILENO);
	close(usual_stderr);
	take_text(output, outcome.output, sizeof outcome.output);
	take_text(complaints, outcome.complaints, sizeof outcome.complaints);
	return outcome;
}

Outcome fake_play_headless(PlaySettings settings, const char *input) {
	settings.headless = true;
	if (input) {
		scratch_write("input.txt", input);
		settings.input_path = "input.txt";
	}
	Backend *backend = headless_backend_open();
	Outcome outcome = play(&settings, backend);
	backend->destroy(backend);
	return outcome;
}

Outcome fake_play_in_window(PlaySettings settings, const Gesture *gestures, size_t count) {
	FakeWindow window;
	fake_window_init(&window, gestures, count);
	Outcome outcome = play(&settings, &window.backend);
	outcome.dialogs = window.video.dialogs;
	return outcome;
}
