#include "test/support/fake_play.h"

#include <unistd.h>

#include "common/checksum.h"

typedef struct {
	Clock clock;
	uint64_t time_us;
} FakeClock;

typedef struct {
	Controls controls;
	FakeClock *clock;
	const Gesture *next, *end;
} FakeControls;

typedef struct {
	Video video;
	size_t dialogs;
} FakeVideo;

static uint64_t now_us(Clock *clock) {
	return ((FakeClock *)clock)->time_us;
}

static void pass(Clock *clock, uint64_t duration_us) {
	((FakeClock *)clock)->time_us += duration_us;
}

static bool poll_gesture(Controls *base, ControlEvent *event) {
	FakeControls *controls = (FakeControls *)base;
	if (controls->next == controls->end || controls->next->at_ms * 1000 > controls->clock->time_us)
		return false;
	controls->clock->time_us += controls->next->stall_ms * 1000;
	*event = controls->next++->event;
	return true;
}

static bool present(Video *video, const Surface *stage, const Palette *palette, Rect changed,
                    Error *error) {
	(void)video, (void)stage, (void)palette, (void)changed, (void)error;
	return true;
}

static void set_cursor(Video *video, const Cursor *cursor) {
	(void)video, (void)cursor;
}

static void set_caret(Video *video, Rect caret) {
	(void)video, (void)caret;
}

static void set_panel(Video *video, PanelPlace place, const Surface *panel) {
	((FakeVideo *)video)->dialogs += place == PANEL_DIALOG && panel;
}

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
		loop_run(&session, backend, &interrupted);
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
	FakeClock clock = { .clock = { now_us, pass } };
	FakeControls controls = { { .poll = poll_gesture }, &clock, gestures, gestures + count };
	FakeVideo video = { .video = { present, set_cursor, .set_panel = set_panel,
		                           .set_caret = set_caret } };
	Outcome outcome =
	    play(&settings, &(Backend){ &clock.clock, &controls.controls, .video = &video.video });
	outcome.dialogs = video.dialogs;
	return outcome;
}

Gesture gesture_key(uint64_t at_ms, InputKind kind, Modifier modifier, Key key) {
	return (Gesture){ at_ms, .event = { .input = { .kind = kind, .key = key },
		                                .label = key,
		                                .modifier = modifier } };
}

Gesture gesture_mouse(uint64_t at_ms, InputKind kind, int32_t x, int32_t y) {
	return (Gesture){ at_ms, .event.input = { .kind = kind, .position = { x, y } } };
}

Gesture gesture_close(uint64_t at_ms) {
	return (Gesture){ at_ms, .event.kind = CONTROL_CLOSE };
}
