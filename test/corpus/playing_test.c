/* Every Director 4 movie in the corpus, played. */
#include <stdlib.h>

#include "backends/fonts/fonts.h"
#include "base/play/game_source.h"
#include "base/play/output/run_log.h"
#include "base/play/recording/words.h"
#include "common/sandbox.h"
#include "common/silent_console.h"
#include "engines/director/format/document.h"
#include "test/support/movie_fixture.h"
#include "test/support/test.h"
#include "test/support/transcript.h"

enum { DIRECTOR_4_MOVIES = 132, PLAYED_US = 30000000, COMPARED_US = 500000 };

typedef void (*Visit)(const Trial *trial, RunLog *log);

static void visit_movie(const char *relative, Fonts *fonts, Visit visit) {
	Setup setup = { 0 };
	setup_complete(&setup, true);
	GameSource source;
	Error error;
	if (!game_source_open(&source, &director_engine, test_corpus_path(relative).text, &setup,
	                      &error))
		fail_msg("%s", error.message);
	RunLog log;
	run_log_init(&log, stdout);
	const Trial trial = { .engine = source.engine,
		                  .files = source.location.files,
		                  .fonts = fonts,
		                  .options = game_source_options(&source, &setup),
		                  .duration_us = COMPARED_US };
	visit(&trial, &log);
	run_log_free(&log);
	game_source_close(&source);
}

static void each_movie(Visit visit) {
	Blob *facts = test_read_file(test_corpus_path("FACTS.tsv").text);
	RunLog log;
	run_log_init(&log, stdout);
	Fonts *fonts = fonts_create(&log.console);
	Lines lines = lines_of(blob_bytes(facts));
	size_t count = 0;
	for (char *line; (line = lines_next(&lines));) {
		char *tab = strchr(line, '\t');
		if (!tab || strtol(tab, NULL, 10) / 100 != 4)
			continue;
		*tab = '\0';
		visit_movie(line, fonts, visit);
		count++;
	}
	lines_free(&lines);
	fonts_destroy(fonts);
	run_log_free(&log);
	blob_release(facts);
	assert_int_equal(count, DIRECTOR_4_MOVIES);
}

static void fail_at_fault(Console *console, const ScriptFault *fault) {
	(void)console;
	fail_msg("%s: %s", fault->movie, fault->message);
}

static void play(const Trial *trial, RunLog *log) {
	log->console.print = silent_console().print;
	log->console.script_fault = fail_at_fault;
	const Host host = { .files = trial->files, .console = &log->console, .fonts = trial->fonts };
	Error error;
	Game *game = trial->engine->open(&host, &trial->options, &error);
	if (!game)
		fail_msg("%s", error.message);
	InputQueue input = { 0 };
	while (trial->engine->run(game, &input, PLAYED_US) == RUN_STEP)
		continue;
	assert_true(trial->engine->status(game).steps > 0);
	trial->engine->close(game);
}

static void all_play_half_a_minute_without_a_script_error(void **state) {
	(void)state;
	each_movie(play);
}

static Blob *rewrite(FileSystem *files, const char *path) {
	Error error;
	TestMovie movie = test_movie_open(files->ops->read(files, path, &error));
	MovieDocument document;
	Buffer written = { 0 };
	assert_true(document_load(movie.container, &document, &error));
	assert_true(document_write(&document, &written, &error));
	document_free(&document);
	container_release(movie.container);
	return blob_from_buffer(&written);
}

static void compare_with_rewritten(const Trial *trial, RunLog *log) {
	(void)log;
	const char *path = trial->options.start;
	Error error;
	Sandbox *overlay = sandbox_new(trial->files, NULL);
	Blob *copy = rewrite(trial->files, path);
	assert_true(sandbox_write(overlay, path, copy, &error));
	blob_release(copy);
	Trial rewritten = *trial;
	rewritten.files = sandbox_files(overlay);
	Transcript before = { 0 }, after = { 0 };
	if (!transcript_make(&before, trial, PLAY_STRAIGHT, NULL, &error) ||
	    !transcript_make(&after, &rewritten, PLAY_STRAIGHT, NULL, &error) ||
	    !transcript_matches(&before, &after, &error))
		fail_msg("%s: %s", path, error.message);
	transcript_free(&before);
	transcript_free(&after);
	sandbox_free(overlay);
}

static void all_look_and_sound_the_same_once_written_again(void **state) {
	(void)state;
	each_movie(compare_with_rewritten);
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(all_play_half_a_minute_without_a_script_error),
		cmocka_unit_test(all_look_and_sound_the_same_once_written_again),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
