#include <fcntl.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/debug/terminal/shell.h"
#include "base/launcher/lobby.h"
#include "base/play/options/flashpoint_options.h"
#include "base/play/play.h"

static bool option_volume(const char *text, void *field, Error *expected) {
	OptionalNumber *volume = field;
	volume->given = parse_number(text, FULL_VOLUME, &volume->value);
	return volume->given || error_set(expected, "a percentage from 0 to 100");
}

static bool option_scale(const char *text, void *field, Error *expected) {
	static const char *const names[] = {
		[SCALE_SHARP] = "sharp", [SCALE_INTEGER] = "integer", [SCALE_SMOOTH] = "smooth"
	};
	for (ScaleMode mode = 0; mode < COUNT_OF(names); mode++) {
		if (strcasecmp(text, names[mode]) == 0) {
			*(OptionalNumber *)field = (OptionalNumber){ true, mode };
			return true;
		}
	}
	return error_set(expected, "integer, sharp or smooth");
}

#define AT(field) offsetof(PlaySettings, field)

static const Option options[] = {
	{ "headless", 0, NULL, option_flag, AT(headless),
	  "Use no devices, and run as fast as possible" },
	{ "frames", 0, "N", option_number, AT(steps), "Stop after N steps from the movie's start" },
	{ "seconds", 0, "S", option_seconds, AT(time_us), "Stop after S seconds of movie time" },
	{ "start-file", 0, "FILE", option_setup_text, AT(setup.start_file),
	  "Which file of a folder or a disc to start" },
	{ "start-movie", 0, "NAME@FRAME", option_start_point, AT(setup.start),
	  "Start at this movie, or frame or marker, or both" },
	{ "director-version", 0, "N", option_director_version, AT(setup.version),
	  "Play as this version: 4, 8.5, 404" },
	{ "platform", 0, "win|mac", option_platform, AT(setup.platform), "Play as on this platform" },
	{ "language", 0, "CODE", option_setup_text, AT(setup.language), "The game's language: en, ja" },
	{ "color-depth", 0, "8|32", option_color_depth, AT(setup.color_depth), "The stage's depth" },
	{ "loop", 0, NULL, option_flag, AT(setup.loops), "Go round after the last frame" },
	{ "max-tempo", 0, "N", option_max_tempo, AT(setup.pace), "Play at most N frames a second" },
	{ "cpu-speed", 0, "PERCENT", option_cpu_speed, AT(setup.pace),
	  "Run scripts and draw as a slower machine did" },
	{ "run-from-cd", 0, NULL, option_flag, AT(setup.runs_from_cd),
	  "Play from the CD, not from the hard disk" },
	{ "dialogs-until", 0, "S", option_seconds, AT(setup.dialogs_until_us),
	  "After S seconds, answer the game's dialogs unasked" },
	{ "param", 0, "NAME=VALUE", option_parameter, AT(setup.parameters),
	  "Give the movie a web page's parameter; may be repeated" },
	{ "base-url", 0, "URL", option_setup_text, AT(setup.base_url),
	  "Where on the web the movie believes that it is" },
	{ "search-path", 0, "FOLDER", option_quirk_search_path, AT(setup.quirks),
	  "Look for the game's files here too" },
	{ "invent", 0, "FILE", option_quirk_file, AT(setup.quirks),
	  "Show the game a file that it lacks" },
	{ "text", 0, "LINE", option_quirk_text, AT(setup.quirks), "Add a line to that file" },
	{ "substitute-font", 0, "NAME=OTHER", option_quirk_font, AT(setup.quirks),
	  "Draw one font as another" },
	{ "lingo", 0, "LINE", option_quirk_lingo, AT(setup.quirks),
	  "A line of a handler that replaces the game's" },
	{ "script", 0, "[MOVIE:]NAME", option_quirk_handlers, AT(setup.quirks),
	  "The script that the following --lingo is for" },
	{ "force", 0, "NAME=VALUE", option_quirk_property, AT(setup.quirks),
	  "Fix the value of a \"the\" property" },
	{ "skip", 0, "COMMAND", option_quirk_skip, AT(setup.quirks),
	  "Make a Lingo command do nothing" },
	{ "no-entries", 0, NULL, option_flag, AT(ignores_entries),
	  "Use no detection entry or its quirks" },
	{ "random-seed", 0, "N", option_number, AT(setup.seed), "Seed the random numbers" },
	{ "date", 0, "DATE", option_date, AT(setup.date),
	  "Start the clock at 1996-12-24[T18:30[:00]]" },
	{ "savepath", 0, "DIR", option_text, AT(save_path),
	  "The folder for all that this game writes" },
	{ "do", 0, "LINGO", option_text_list, AT(commands), "Run a line once the movie has started" },
	{ "input", 0, "FILE", option_text, AT(input_path), "Play an input script" },
	{ "screenshot", 0, "FILE.png", option_text, AT(screenshot_path), "Save the stage at the end" },
	{ "dump-frames", 0, "DIR", option_text, AT(frames_path), "Save every step as a numbered PNG" },
	{ "wav", 0, "FILE", option_text, AT(wav_path), "Save the mixed sound" },
	{ "report", 0, "FILE.json", option_text, AT(report_path), "Save the run report" },
	{ "profile", 0, "FILE", option_text, AT(profile_path),
	  "Save the time by handler, as folded stacks" },
	{ "trace", 0, "EXPRESSION", option_text_list, AT(traced),
	  "Add a column to the trace, which has a row a step" },
	{ "trace-file", 0, "FILE.csv", option_text, AT(trace_path),
	  "Write the trace here, not to standard output" },
	{ "record", 0, "FILE", option_text, AT(record_path), "Record the run for exact replay" },
	{ "replay", 0, "FILE", option_text, AT(replay_path), "Replay a recording and check it" },
	{ "save-state", 0, "FILE", option_text, AT(save_state_path), "Save the state at the end" },
	{ "load-state", 0, "FILE", option_text, AT(load_state_path), "Go on from a saved state" },
	{ "resume", 0, NULL, option_flag, AT(resume), "Go on from where this game was last quit" },
	{ "scale", 0, "MODE", option_scale, AT(scale),
	  "Fill the window: sharp (default), integer, smooth" },
	{ "fullscreen", 'f', NULL, option_switch_on, AT(fullscreen), "Start in full screen" },
	{ "no-fullscreen", 'F', NULL, option_switch_off, AT(fullscreen), "Start in a window" },
	{ "volume", 0, "PERCENT", option_volume, AT(volume), "Start at this volume" },
	{ "config", 'c', "FILE", option_text, AT(config_path), "Use this library file" },
	{ "path", 'p', "PATH", option_text, AT(game_path), NULL },
	{ "auto-detect", 0, NULL, option_flag, AT(detects_here), NULL },
	FLASHPOINT_OPTIONS
};

static bool is_scripted(const PlaySettings *settings) {
	return settings->headless || settings->steps.given || settings->time_us.given ||
	       settings->replay_path || settings->input_path || settings->commands.count > 0 ||
	       settings->report_path || settings->screenshot_path;
}

/* A desktop appends standard error to its log, or sends it to a socket or nowhere. A script pipes
 * it, or gives it a file of its own. */
static bool has_reader(void) {
	struct stat status;
	if (isatty(STDIN_FILENO) || isatty(STDOUT_FILENO) || isatty(STDERR_FILENO))
		return true;
	bool appends = fcntl(STDERR_FILENO, F_GETFL) & O_APPEND;
	return fstat(STDERR_FILENO, &status) == 0 &&
	       (S_ISFIFO(status.st_mode) || (S_ISREG(status.st_mode) && !appends));
}

/* As ScummVM has it, the launcher's own options need no game. */
static bool asks_for_launcher(const PlaySettings *settings, const TextList *operands) {
	return operands->count == 0 && !settings->game_path && !settings->detects_here &&
	       (settings->config_path || settings->fullscreen.given) && !is_scripted(settings);
}

static ExitStatus play_and_leave(Play *play, LobbyEntry *entry) {
	play->loop.can_leave = !session_has_limit(&play->session);
	shell_play(&play->loop);
	bool leaves = play->loop.departure == DEPARTURE_FOR_LAUNCHER;
	entry->dropped = path_list_take(&play->loop.dropped);
	ExitStatus status = play_close(play), later = STATUS_DONE;
	if (leaves)
		lobby_open(entry, &later);
	path_list_free(&entry->dropped);
	return status == STATUS_DONE ? later : status;
}

static ExitStatus run_play(const void *data, const TextList *operands) {
	const PlaySettings *settings = data;
	LobbyEntry entry = { settings->config_path, .fullscreen = settings->fullscreen };
	ExitStatus status;
	if (asks_for_launcher(settings, operands) && lobby_open(&entry, &status))
		return status;
	Play play;
	status = play_open_command(&play, &play_command, settings, operands);
	if (status == STATUS_DONE)
		return play_and_leave(&play, &entry);
	if (status == STATUS_FAILED && operands->count > 0 && !is_scripted(settings) && !has_reader()) {
		entry.failed_game = operands->items[0];
		entry.failure = &play.refusal;
		lobby_open(&entry, &status);
	}
	return status;
}

const Command play_command = {
	.name = "play",
	.operands = "GAME [DISC ...]",
	.summary = "Play a movie, a projector, a web page, a folder, an archive or a disc image",
	.most_operands = SIZE_MAX,
	.options = options,
	.option_count = COUNT_OF(options),
	.settings_size = sizeof(PlaySettings),
	.run = run_play,
};
