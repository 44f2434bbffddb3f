/* A pretended person at a pretended window, whose clock moves only while the program sleeps. */
#ifndef TEST_SUPPORT_FAKE_WINDOW_H
#define TEST_SUPPORT_FAKE_WINDOW_H

#include "backends/backend.h"

typedef struct {
	uint64_t at_ms; /* On the window's clock. */
	ControlEvent event;
	uint64_t stall_ms; /* The machine then freezes for this long. */
} Gesture;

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
	size_t dialogs;  /* How many were shown. */
	size_t drawings; /* How many presented pictures had changed. */
	Point size;
	Buffer titles; /* Each that it was given, and a line end. */
} FakeVideo;

/* It points into itself. Whoever has it reused frees the titles. */
typedef struct {
	Backend backend;
	FakeClock clock;
	FakeControls controls;
	FakeVideo video;
} FakeWindow;

void fake_window_init(FakeWindow *window, const Gesture *gestures, size_t count);

Gesture gesture_key(uint64_t at_ms, InputKind kind, Modifier modifier, Key key);
Gesture gesture_mouse(uint64_t at_ms, InputKind kind, int32_t x, int32_t y);
Gesture gesture_close(uint64_t at_ms);

#endif
