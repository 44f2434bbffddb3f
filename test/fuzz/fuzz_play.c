#include <stdio.h>
#include <stdlib.h>

#include "backends/fonts/fonts.h"
#include "common/silent_console.h"
#include "test/fuzz/fuzz.h"
#include "test/support/memory_files.h"

/* Short, since a movie may spend all of it in Lingo. */
enum { EVENT_GAP_US = 1500, PLAY_US = 30000 };

static void ignore_sound(Audio *audio, const int16_t *samples, size_t frames) {
	(void)audio, (void)samples, (void)frames;
}

/* The fonts below are kept to the end, and fontconfig holds its memory by offsets that
 * LeakSanitizer cannot follow. */
/* NOLINTBEGIN(bugprone-reserved-identifier): the sanitizer chose the name. */
const char *__lsan_default_suppressions(void);
const char *__lsan_default_suppressions(void) {
	return "leak:libfontconfig";
}
/* NOLINTEND(bugprone-reserved-identifier) */

FuzzStage fuzz_stage_new(Bytes movie) {
	static Console console;
	static Audio audio = { ignore_sound };
	static Fonts *fonts; /* Finding them takes longer than a run. */
	console = silent_console();
	if (!fonts)
		fonts = fonts_create(&console);
	FileSystem *files = memory_files_new();
	memory_files_add(files, "main.dir", movie);
	return (FuzzStage){ { .files = files, .console = &console, .fonts = fonts, .audio = &audio },
		                { .start = "main.dir", .folder_name = "game", .random_seed = 1 } };
}

void fuzz_stage_free(FuzzStage *stage) {
	stage->host.files->ops->destroy(stage->host.files);
}

static InputQueue plan_input(uint64_t time_us, const char *const *lines, size_t count) {
	static const InputEvent events[] = {
		{ .kind = INPUT_MOUSE_DOWN, .position = { 20, 20 } },
		{ .kind = INPUT_MOUSE_UP, .position = { 22, 21 } },
		{ .kind = INPUT_KEY_DOWN, .key = KEY_A, .character = 'a' },
	};
	InputQueue input = { 0 };
	for (size_t i = 0; i < count + COUNT_OF(events); i++) {
		InputEvent event =
		    i < count ? (InputEvent){ .kind = INPUT_COMMAND, .command = memory_copy_text(lines[i]) }
		              : events[i - count];
		event.time_us = time_us += EVENT_GAP_US;
		ARRAY_PUSH(input.events, event);
	}
	return input;
}

static void check_restores(const FuzzStage *stage, Game *game) {
	Snapshot snapshot = { 0 };
	director_engine.save(game, &snapshot);
	Error error;
	Game *restored = director_engine.restore(&stage->host, &stage->options, &snapshot, &error);
	if (!restored) {
		fprintf(stderr, "a state does not load: %s\n", error.message);
		abort();
	}
	director_engine.close(restored);
	snapshot_free(&snapshot);
}

void fuzz_play_on(const FuzzStage *stage, Game *game, const char *const *lines, size_t count) {
	uint64_t start_us = director_engine.status(game).time_us;
	InputQueue input = plan_input(start_us, lines, count);
	while (director_engine.run(game, &input, start_us + PLAY_US) == RUN_STEP)
		director_engine.view(game);
	director_engine.view(game);
	check_restores(stage, game);
	director_engine.close(game);
	for (size_t i = 0; i < input.events.count; i++)
		free(input.events.items[i].command);
	free(input.events.items);
}

void fuzz_play(Bytes movie, const char *const *lines, size_t count) {
	FuzzStage stage = fuzz_stage_new(movie);
	stage.options.loops = true;
	Error error;
	Game *game = director_engine.open(&stage.host, &stage.options, &error);
	if (game)
		fuzz_play_on(&stage, game, lines, count);
	fuzz_stage_free(&stage);
}
