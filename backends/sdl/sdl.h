/* The parts of the SDL backend. */
#ifndef BACKENDS_SDL_SDL_H
#define BACKENDS_SDL_SDL_H

#include <SDL.h>

#include "backends/backend.h"

typedef struct {
	Cursor wanted;
	int scale; /* 0 until a cursor has been set. */
	SDL_Cursor *shown;
} SdlCursor;

typedef struct {
	Surface picture; /* Kept, as a renderer may lose its textures. Empty where there is no panel. */
	SDL_Texture *texture; /* Made when it is first drawn. */
} SdlPanel;

/* Places and sizes in the window are in points, as SDL's events are. On a dense display a point is
 * more than one pixel. */
typedef struct {
	Video video;
	WindowOptions options;
	SDL_Window *window; /* Made when the stage's size is first known. */
	SDL_Renderer *renderer;
	SDL_Texture *stage;    /* NULL where it has to be made and filled anew. */
	SDL_Texture *enlarged; /* By a whole factor, on the way to sharp scaling. */
	SdlPanel panels[PANEL_COUNT];
	Point stage_size;
	SDL_Rect place; /* Of the stage in the window. */
	SDL_Rect caret; /* As the input method was last told. */
	bool needs_drawing;
	SdlCursor cursor;
	Point pointer_corner; /* Of PANEL_POINTER in the window. */
} SdlVideo;

/* The pointer that controllers move. It is drawn, as not every desktop lets its own be moved. */
typedef struct {
	SDL_FPoint place; /* In the window. The mouse moves it too. */
	bool is_shown;
	SdlCursor drawn; /* What its panel shows. */
	Point hot_spot;
} SdlPointer;

typedef struct {
	ARRAY(SDL_GameController *) open;
	bool is_started;
	uint64_t first_poll_ms, moved_ms;
	Key repeating; /* The arrow that is held, or KEY_NONE. */
	uint64_t repeat_ms;
	SdlPointer pointer;
} SdlControllers;

typedef struct {
	Speaker speaker;
	SDL_AudioDeviceID device; /* 0 while there is none. */
	int32_t mean_queued;      /* In frames, smoothed over the device's bursts. */
	uint32_t since_nudge;     /* Frames since one was dropped or doubled. */
} SdlSpeaker;

typedef struct {
	Controls controls;
	SdlVideo *video;
	SdlSpeaker *speaker;
	ARRAY(ControlEvent) events; /* Made from one of SDL's, and handed out from `next`. */
	size_t next;
	PathList dropped;
	SdlControllers controllers;
} SdlControls;

void sdl_video_init(SdlVideo *video, const WindowOptions *options);
void sdl_video_free(SdlVideo *video);
/* Takes note of an event about the window or the renderer. */
void sdl_video_notice(SdlVideo *video, const SDL_Event *event);
Point sdl_video_to_stage(const SdlVideo *video, int x, int y);

/* A picture is enlarged `scale` times. */
void sdl_cursor_set(SdlCursor *cursor, const Cursor *wanted, int scale);
void sdl_cursor_free(SdlCursor *cursor);
bool sdl_cursors_equal(const Cursor *a, const Cursor *b);

/* Shows the game's cursor at the pointer's place, instead of the mouse's. */
void sdl_pointer_show(SdlPointer *pointer, SdlVideo *video);
void sdl_pointer_hide(SdlPointer *pointer, SdlVideo *video);

/* Both add to the controls' events: what one of SDL's means, and what the passing of time does. */
void sdl_controllers_translate(SdlControls *controls, const SDL_Event *event);
void sdl_controllers_update(SdlControls *controls);

void sdl_controls_init(SdlControls *controls, SdlVideo *video, SdlSpeaker *speaker);
void sdl_controls_free(SdlControls *controls);

/* False where there is no audio device. */
bool sdl_speaker_open(SdlSpeaker *speaker);
/* After its device is unplugged it goes on with the default one, at once or when there is one. */
void sdl_speaker_notice(SdlSpeaker *speaker, const SDL_AudioDeviceEvent *event);

#endif
