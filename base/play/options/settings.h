/* What the options of "matinee play" ask for. Zero and NULL are the defaults. */
#ifndef BASE_PLAY_OPTIONS_SETTINGS_H
#define BASE_PLAY_OPTIONS_SETTINGS_H

#include "backends/backend.h"
#include "base/play/options/setup.h"

enum { FULL_VOLUME = 100 };

typedef struct {
	const char *game_path, *config_path; /* See base/library/launch.h. */
	bool ignores_entries, detects_here;

	bool headless;
	OptionalNumber steps, time_us; /* The limits. */
	Setup setup;
	TextList later_discs; /* The paths that follow the game's. */
	const char *save_path;
	TextList commands;
	const char *input_path;

	const char *screenshot_path, *frames_path, *wav_path, *report_path, *profile_path;
	TextList traced;
	const char *trace_path;

	const char *record_path, *replay_path;
	const char *save_state_path, *load_state_path;
	bool resume;

	OptionalNumber scale; /* A ScaleMode. */
	OptionalNumber fullscreen;
	OptionalNumber volume; /* In percent. */
} PlaySettings;

/* Borrows them. */
static inline TextList text_list_of(const PathList *paths) {
	return (TextList){ (void *)paths->items, paths->count, 0 };
}

#endif
