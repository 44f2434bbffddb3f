#include "base/play/recording/replay.h"

#include <inttypes.h>
#include <stdlib.h>

#include "backends/fonts/fonts.h"
#include "base/terminal.h"

bool replay_begin(Replay *replay, const char *path, const Recording *recording,
                  const Timeline *timeline, Error *error) {
	if (!recording->is_recording)
		return error_set(error, "%s: not a recording (--input plays an input script)", path);
	if (!recording->game_name)
		return error_set(error, "%s: the recording does not name its game", path);
	if (!game_source_matches(timeline->source, recording->fingerprint, recording->game_name, error))
		return error_prefix(error, "%s", path);
	*replay = (Replay){ path, recording, timeline, .differs = false };
	const Take *last = &recording->takes.items[recording->takes.count - 1];
	if (!last->has_end)
		terminal_complain("warning: %s was cut short, and replays up to %" PRIu64 " ms", path,
		                  last->script.time_us / 1000);
	return true;
}

static bool is_promised(const Replay *replay) {
	return replay->recording->revision == replay->timeline->source->engine->revision;
}

static void append_unrecorded_fonts(const Replay *replay, Buffer *line) {
	const Recording *recording = replay->recording;
	const char *found;
	for (size_t i = 0; (found = fonts_found(replay->timeline->host->fonts, i)); i++) {
		bool is_recorded = false;
		for (size_t j = 0; j < recording->fonts.count; j++)
			is_recorded |= strcmp(recording->fonts.items[j], found) == 0;
		if (!is_recorded)
			buffer_printf(line, "; it was made without the font %s", found);
	}
}

static void differ(Replay *replay, uint64_t step, const char *how) {
	if (replay->differs)
		return;
	replay->differs = true;
	GameStatus status = timeline_status(replay->timeline);
	Buffer line = { 0 };
	buffer_printf(&line,
	              "%s: the replay first differs at step %" PRIu64 " (%" PRIu64
	              " ms, frame %d of %s): %s",
	              replay->path, step, status.time_us / 1000, status.frame, status.movie, how);
	append_unrecorded_fonts(replay, &line);
	if (is_promised(replay))
		terminal_complain("%s", buffer_text(&line));
	else
		terminal_complain("warning: %s; it is of behaviour revision %u, and this Matinee has %u",
		                  buffer_text(&line), replay->recording->revision,
		                  replay->timeline->source->engine->revision);
	buffer_free(&line);
}

void replay_check_step(Replay *replay, const Take *take, const StepCheck *check) {
	const StepCheck *recorded = take_check(take, check->step);
	if (!recorded)
		return;
	if (recorded->picture != check->picture)
		differ(replay, check->step, "the picture is not the recording's");
	else if (recorded->time_us != check->time_us)
		differ(replay, check->step, "the time is not the recording's");
	else if (recorded->sound != check->sound)
		differ(replay, check->step, "the sound is not the recording's");
}

void replay_check_end(Replay *replay, const Take *take) {
	uint64_t steps = timeline_status(replay->timeline).steps;
	if (take->checks.count > 0 && take->checks.items[take->checks.count - 1].step > steps)
		differ(replay, steps + 1, "the game stopped short of the recording");
}

bool replay_failed(const Replay *replay) {
	return replay->differs && is_promised(replay);
}
