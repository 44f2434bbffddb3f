#include "test/support/fake_window.h"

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
	(void)stage, (void)palette, (void)error;
	((FakeVideo *)video)->drawings += !rect_is_empty(changed);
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

static void wait_for_gesture(Controls *base, uint64_t limit_us) {
	FakeControls *controls = (FakeControls *)base;
	uint64_t until_us = controls->clock->time_us + limit_us;
	if (controls->next != controls->end && controls->next->at_ms * 1000 < until_us)
		until_us = controls->next->at_ms * 1000;
	if (until_us > controls->clock->time_us)
		controls->clock->time_us = until_us;
}

static void reuse(Video *video, const WindowOptions *options) {
	buffer_printf(&((FakeVideo *)video)->titles, "%s\n", options->title);
}

static Point window_size(Video *video) {
	return ((FakeVideo *)video)->size;
}

void fake_window_init(FakeWindow *window, const Gesture *gestures, size_t count) {
	*window = (FakeWindow){
		{ &window->clock.clock, &window->controls.controls, .video = &window->video.video },
		{ .clock = { now_us, pass } },
		{ { poll_gesture, wait_for_gesture },
		  &window->clock,
		  gestures,
		  count ? gestures + count : gestures },
		{ .video = { present, set_cursor, set_panel, .set_caret = set_caret, .reuse = reuse,
		             .window_size = window_size } },
	};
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
