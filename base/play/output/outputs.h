/* Where a run's picture and sound go besides the window: the speaker, files and checksums. */
#ifndef BASE_PLAY_OUTPUT_OUTPUTS_H
#define BASE_PLAY_OUTPUT_OUTPUTS_H

#include "base/play/options/settings.h"
#include "base/play/output/run_log.h"
#include "base/play/output/trace.h"
#include "base/play/output/wav_file.h"
#include "base/play/recording/recording.h"

typedef struct {
	Audio audio;
	const PlaySettings *settings;
	Timeline *timeline;
	Audio *speaker; /* May be NULL, and may change at any time. */
	bool muted;     /* Set while the game repeats what it has done before. */
	WavFile wav;
	Trace trace;
	Buffer samples;
	uint32_t sound_checksum; /* Since the last check. */
	/* Each is for the picture with this number, so a still stage costs nothing. */
	uint64_t png_number, checksum_number;
	Buffer png;
	uint32_t picture_checksum;
} Outputs;

void outputs_init(Outputs *outputs, const PlaySettings *settings, Timeline *timeline);
/* For Host.audio: NULL where no sound is wanted. */
Audio *outputs_audio(Outputs *outputs);
/* Makes the files that grow, and makes sure that the others can be written. */
bool outputs_open(Outputs *outputs, Error *error);
/* Completes the files that grow. */
bool outputs_close(Outputs *outputs, Error *error);

/* Call as each step ends. */
bool outputs_add_step(Outputs *outputs, Error *error);
/* The checksums of the step that has just ended. */
StepCheck outputs_check(Outputs *outputs);

bool outputs_write_screenshot(Outputs *outputs, const char *path, Error *error);
bool outputs_write_report(Outputs *outputs, const RunLog *log, const char *ended, Error *error);

#endif
