#include "backends/sdl/sdl.h"

#include <fcntl.h>
#include <time.h>
#include <unistd.h>

typedef struct {
	Backend backend;
	Clock clock;
	SdlVideo video;
	SdlControls controls;
	SdlSpeaker speaker;
} Sdl;

static uint64_t now_us(Clock *clock) {
	(void)clock;
	struct timespec now;
	clock_gettime(CLOCK_MONOTONIC, &now);
	return (uint64_t)now.tv_sec * 1000000 + (uint64_t)now.tv_nsec / 1000;
}

static void sleep_for(Clock *clock, uint64_t duration_us) {
	(void)clock;
	SDL_Delay((uint32_t)((duration_us + 999) / 1000));
}

static void destroy(Backend *backend) {
	Sdl *sdl = (Sdl *)backend;
	sdl_controls_free(&sdl->controls);
	sdl_video_free(&sdl->video);
	SDL_Quit();
	free(sdl);
}

/* Without a display SDL falls back on a driver that shows nothing. */
static bool is_unseen_by_accident(const WindowOptions *options) {
	const char *driver = SDL_GetCurrentVideoDriver();
	return (options->must_be_seen || !SDL_getenv("SDL_VIDEODRIVER")) &&
	       (strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0);
}

static Backend *open_devices(const WindowOptions *options, Error *error) {
	SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
	/* The input method shows the composition itself, and hands over the finished text. */
	SDL_SetHint(SDL_HINT_IME_INTERNAL_EDITING, "1");
	SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
	SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
	SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
	bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
	if (!started || is_unseen_by_accident(options)) {
		error_set(error, "cannot open a window (%s); --headless plays without one",
		          started ? "there is no display" : SDL_GetError());
		SDL_Quit();
		return NULL;
	}
	Sdl *sdl = memory_new(1, sizeof *sdl);
	sdl->clock = (Clock){ now_us, sleep_for };
	sdl_video_init(&sdl->video, options);
	sdl_controls_init(&sdl->controls, &sdl->video, &sdl->speaker);
	sdl->backend =
	    (Backend){ &sdl->clock, &sdl->controls.controls, &sdl->video.video,
		           sdl_speaker_open(&sdl->speaker) ? &sdl->speaker.speaker : NULL, destroy };
	return &sdl->backend;
}

/* ALSA and Wayland print a screenful about each device that SDL tries and does not find. */
Backend *sdl_backend_open(const WindowOptions *options, Error *error) {
	int usual_stderr = dup(STDERR_FILENO), nowhere = open("/dev/null", O_WRONLY);
	dup2(nowhere, STDERR_FILENO);
	Backend *backend = open_devices(options, error);
	dup2(usual_stderr, STDERR_FILENO);
	close(usual_stderr);
	close(nowhere);
	return backend;
}
