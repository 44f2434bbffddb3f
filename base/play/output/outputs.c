#include "base/play/output/outputs.h"

#include <inttypes.h>
#include <stdlib.h>

#include "backends/files/disk.h"
#include "common/checksum.h"
#include "common/json_text.h"
#include "common/png.h"

static bool needs_samples(const PlaySettings *settings) {
	return settings->wav_path || settings->record_path || settings->replay_path;
}

static void take_sound(Audio *audio, const int16_t *samples, size_t frames) {
	Outputs *outputs = (Outputs *)audio;
	if (outputs->muted)
		return;
	if (outputs->speaker)
		outputs->speaker->write(outputs->speaker, samples, frames);
	if (!needs_samples(outputs->settings))
		return;
	outputs->samples.size = 0;
	uint8_t *at = buffer_extend(&outputs->samples, frames * AUDIO_CHANNELS * sizeof *samples);
	for (size_t i = 0; i < frames * AUDIO_CHANNELS; i++) {
		*at++ = (uint8_t)samples[i];
		*at++ = (uint8_t)((uint16_t)samples[i] >> 8);
	}
	wav_file_write(&outputs->wav, buffer_bytes(&outputs->samples));
	if (outputs->settings->record_path || outputs->settings->replay_path)
		outputs->sound_checksum =
		    checksum_add(outputs->sound_checksum, buffer_bytes(&outputs->samples));
}

void outputs_init(Outputs *outputs, const PlaySettings *settings, Timeline *timeline) {
	*outputs = (Outputs){ { take_sound }, settings, .timeline = timeline };
}

Audio *outputs_audio(Outputs *outputs) {
	return !outputs->settings->headless || needs_samples(outputs->settings) ? &outputs->audio
	                                                                        : NULL;
}

bool outputs_open(Outputs *outputs, Error *error) {
	const PlaySettings *settings = outputs->settings;
	if (settings->frames_path && !disk_make_folders(settings->frames_path, error))
		return false;
	const char *const paths[] = { settings->screenshot_path, settings->report_path,
		                          settings->save_state_path, settings->wav_path,
		                          settings->trace_path,      settings->record_path };
	for (size_t i = 0; i < COUNT_OF(paths); i++) {
		if (paths[i] && !disk_check_writable(paths[i], error))
			return false;
	}
	if ((settings->trace_path || settings->traced.count > 0) &&
	    !trace_open(&outputs->trace, settings->trace_path, &settings->traced, outputs->timeline,
	                error))
		return false;
	return !settings->wav_path || wav_file_open(&outputs->wav, settings->wav_path, error);
}

bool outputs_close(Outputs *outputs, Error *error) {
	buffer_free(&outputs->samples);
	buffer_free(&outputs->png);
	outputs->png_number = 0;
	bool traced = trace_close(&outputs->trace, error);
	return wav_file_close(&outputs->wav, error) && traced;
}

bool outputs_write_screenshot(Outputs *outputs, const char *path, Error *error) {
	GameView view = timeline_view(outputs->timeline);
	if (outputs->png_number != outputs->timeline->picture_number) {
		outputs->png.size = 0;
		if (!png_from_surface(view.stage, view.palette, &outputs->png, error))
			return error_prefix(error, "%s", path);
		outputs->png_number = outputs->timeline->picture_number;
	}
	return disk_write_output(path, buffer_bytes(&outputs->png), error);
}

bool outputs_add_step(Outputs *outputs, Error *error) {
	trace_add_row(&outputs->trace, outputs->timeline);
	if (!outputs->settings->frames_path)
		return true;
	char *path = memory_format("%s/%06" PRIu64 ".png", outputs->settings->frames_path,
	                           timeline_status(outputs->timeline).steps);
	bool written = outputs_write_screenshot(outputs, path, error);
	free(path);
	return written;
}

static uint32_t picture_checksum(Outputs *outputs) {
	GameView view = timeline_view(outputs->timeline);
	if (outputs->checksum_number != outputs->timeline->picture_number)
		outputs->picture_checksum = checksum_add_picture(0, view.stage, view.palette);
	outputs->checksum_number = outputs->timeline->picture_number;
	return outputs->picture_checksum;
}

StepCheck outputs_check(Outputs *outputs) {
	GameStatus status = timeline_status(outputs->timeline);
	StepCheck check = { status.steps, status.time_us, picture_checksum(outputs),
		                outputs->sound_checksum };
	outputs->sound_checksum = 0;
	return check;
}

bool outputs_write_report(Outputs *outputs, const RunLog *log, const char *ended, Error *error) {
	char checksum[sizeof "9a3f01c2"];
	snprintf(checksum, sizeof checksum, "%08" PRIx32, picture_checksum(outputs));
	GameStatus status = timeline_status(outputs->timeline);
	json_t *report =
	    json_pack("{ss sI sI so si ss}", "ended", ended, "steps", (json_int_t)status.steps, "ms",
	              (json_int_t)(status.time_us / 1000), "movie", json_of_text(status.movie), "frame",
	              (int)status.frame, "stage_crc32", checksum);
	run_log_report(log, report);
	char *text = json_dumps(report, JSON_INDENT(2)), *lines = memory_format("%s\n", text);
	bool written = disk_write_output(outputs->settings->report_path, bytes_of_text(lines), error);
	free(lines);
	free(text);
	json_decref(report);
	return written;
}
