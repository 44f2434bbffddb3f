/* The devices that a game is played on: one small table a service. */
#ifndef BACKENDS_BACKEND_H
#define BACKENDS_BACKEND_H

#include "common/cursor.h"
#include "common/host.h"
#include "common/input.h"
#include "common/path_list.h"
#include "common/surface.h"

typedef enum { SCALE_SHARP, SCALE_INTEGER, SCALE_SMOOTH } ScaleMode;

typedef struct {
	const char *title;
	ScaleMode scale;
	bool fullscreen;
	bool keeps_size;   /* Otherwise a window that the user has not resized follows the stage. */
	bool must_be_seen; /* A driver that shows nothing is refused, even where it was asked for. */
} WindowOptions;

/* Where the host's own pictures lie over the stage: in the top left corner, in the middle, and
 * where a controller points. */
typedef enum { PANEL_NOTICE, PANEL_DIALOG, PANEL_POINTER, PANEL_COUNT } PanelPlace;

typedef struct Video Video;
struct Video {
	/* Only `changed` differs from the call before. Does nothing where there is nothing new. */
	bool (*present)(Video *video, const Surface *stage, const Palette *palette, Rect changed,
	                Error *error);
	void (*set_cursor)(Video *video, const Cursor *cursor);
	/* Copies a PIXEL_COLOR surface with alpha, or removes the panel where it is NULL. */
	void (*set_panel)(Video *video, PanelPlace place, const Surface *panel);
	void (*toggle_fullscreen)(Video *video);
	/* Where on the stage an input method shows what is being composed. */
	void (*set_caret)(Video *video, Rect caret);
	/* Hands the window to another user, without the panels of the last. The title is borrowed. */
	void (*reuse)(Video *video, const WindowOptions *options);
	/* Zero until something has been presented. */
	Point (*window_size)(Video *video);
};

typedef enum { MODIFIER_NONE, MODIFIER_ALT, MODIFIER_CONTROL, MODIFIER_BOTH } Modifier;

typedef enum {
	CONTROL_INPUT,
	CONTROL_CLOSE, /* The user closed the window. */
	CONTROL_LEAVE, /* A controller's button for the launcher. */
	CONTROL_DROP,
	CONTROL_WHEEL,
} ControlKind;

typedef struct {
	ControlKind kind;
	PathList *dropped; /* The receiver may take them, before it polls again. */
	float notches;     /* Of the wheel, downwards. */
	InputEvent input;  /* Without a time. */
	bool is_from_controller;
	/* For keys: */
	Key label; /* Where a US keyboard has what is printed on this key. Shortcuts go by this. */
	Modifier modifier;
	bool repeats;
} ControlEvent;

typedef struct Controls Controls;
struct Controls {
	bool (*poll)(Controls *controls, ControlEvent *event);
	/* For a window: sleeps until there may be something to poll, or at most for so long. */
	void (*wait)(Controls *controls, uint64_t limit_us);
};

typedef struct Clock Clock;
struct Clock {
	uint64_t (*now_us)(Clock *clock);
	/* May sleep for longer. */
	void (*sleep)(Clock *clock, uint64_t duration_us);
};

typedef struct Speaker Speaker;
struct Speaker {
	Audio audio;
	unsigned volume; /* In percent. */
};

typedef struct Backend Backend;
struct Backend {
	Clock *clock;
	Controls *controls;
	Video *video;     /* NULL where nobody watches, which spares the drawing. */
	Speaker *speaker; /* NULL where nobody listens. */
	void (*destroy)(Backend *backend);
};

/* No devices, and a clock that leaps ahead instead of sleeping. */
Backend *headless_backend_open(void) __attribute__((returns_nonnull));
/* Fails where there is no display, or in a build without SDL. Plays silently without a speaker. */
Backend *sdl_backend_open(const WindowOptions *options, Error *error);

#endif
