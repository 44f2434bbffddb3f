/* Input scripts and recordings as read from their files; docs/replay.md has the format. An input
 * script is a recording with one take and nothing in it but input. */
#ifndef BASE_PLAY_RECORDING_RECORDING_H
#define BASE_PLAY_RECORDING_RECORDING_H

#include "base/play/options/setup.h"
#include "base/play/recording/input_script.h"
#include "base/play/state/frozen_folder.h"

#define RECORDING_MAGIC "matinee-recording"
#define NO_LIMIT UINT64_MAX

enum { RECORDING_FORMAT = 1 };

/* Where a run stops: at the first of these that it reaches. */
typedef struct {
	uint64_t steps, time_us;
} Limit;

/* The picture at the end of a step, and the sound during it. */
typedef struct {
	uint64_t step, time_us;
	uint32_t picture, sound;
} StepCheck;

/* An unbroken stretch of play. Loading a state starts another. */
typedef struct {
	Blob *state; /* The state file that it starts from; NULL for the game's start. */
	InputScript script;
	ARRAY(StepCheck) checks; /* In order of step. */
	Limit end;
	bool has_end; /* Without an `end` line it ends at its last whole line. */
} Take;

typedef struct {
	bool is_recording; /* Not just an input script. */
	uint32_t revision;
	uint64_t fingerprint;
	char *game_name;
	Setup setup;
	ARRAY(char *) fonts;
	FrozenFolder saves;
	ARRAY(Take) takes; /* At least one. */
} Recording;

/* Free it after a failure too. Messages start with "name:line:". */
bool recording_parse(Recording *recording, const char *name, Bytes text, Error *error);
bool recording_read(Recording *recording, const char *path, Error *error);
void recording_free(Recording *recording);

/* NULL where the take has no check for this step. */
const StepCheck *take_check(const Take *take, uint64_t step);

#endif
