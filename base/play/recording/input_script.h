/* Input as text, one event a line; docs/playing.md has the verbs. */
#ifndef BASE_PLAY_RECORDING_INPUT_SCRIPT_H
#define BASE_PLAY_RECORDING_INPUT_SCRIPT_H

#include "base/play/recording/held_input.h"

typedef struct {
	uint64_t time_us;
	char *path;
} ScreenshotCue;

/* A zeroed script is empty. It owns its events' commands. */
typedef struct {
	InputQueue input;
	ARRAY(ScreenshotCue) screenshots;
	/* While lines are being added: */
	uint64_t time_us;
	InputQueue releases; /* Owed by `click` and `key`. */
	HeldInput held;
} InputScript;

/* Reads a line's time, which must not go back. These messages name neither file nor line. */
bool input_script_set_time(InputScript *script, const char *word, Error *error);
/* Adds the rest of that line. */
bool input_script_add(InputScript *script, const char *verb, char *arguments, Error *error);
/* Call after the last line. */
void input_script_finish(InputScript *script);
void input_script_free(InputScript *script);

/* Appends a time as lines start with it, and the line that gives exactly this event. */
void input_script_write_time(uint64_t time_us, Buffer *out);
void input_script_write_event(const InputEvent *event, Buffer *out);

#endif
