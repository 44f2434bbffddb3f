/* Runs each .ls file of this folder and compares what it prints with its comments:
 *   -- versions: 404 404mac 850    The Directors to run it under; Windows unless "mac" is added.
 *   -- scripts: Animal Dog         More script members, from the folder scripts/.
 *   -- expect: 3                   The next line printed is "-- 3".
 *   -- expect line: x = 3          The next line printed is "x = 3".
 *   -- expect error: text          The next thing to happen is this error, on this line.
 * The bare statements run first, then each handler whose name starts with "test", so that a file
 * can go on after an error. */
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>

#include "engines/director/tools.h"
#include "test/support/test.h"

/* A long-running script takes longer strides, as each stop costs a whole save and load. */
enum { STRAIGHT_INSTRUCTIONS = 1000000000, SHORT_STRIDE = 24, STOPS_PER_DOUBLING = 100 };

typedef struct {
	Console console;
	GameOptions options;
	LingoSession *session;
	Buffer output;
	bool restores;
	unsigned seed, stops;
} Run;

static void note_print(Console *console, Bytes line) {
	buffer_append(&((Run *)console)->output, line);
	buffer_append_byte(&((Run *)console)->output, '\n');
}

static void note_text(Console *console, const char *text) {
	note_print(console, bytes_of_text(text));
}

static void note_fault(Console *console, const ScriptFault *fault) {
	buffer_printf(&((Run *)console)->output, "error on line %u: %s\n", fault->line, fault->message);
}

static void note_unsupported(Console *console, const char *kind, const char *name) {
	buffer_printf(&((Run *)console)->output, "unsupported %s: %s\n", kind, name);
}

static void restore_into_new_session(Run *run) {
	Snapshot snapshot = { 0 };
	Serializer saving = serializer_saving(&snapshot);
	lingo_session_sync(run->session, &saving);
	lingo_session_free(run->session);
	run->session = lingo_session_new(&run->options, &run->console);
	Serializer loading = serializer_loading(&snapshot);
	lingo_session_sync(run->session, &loading);
	snapshot_free(&snapshot);
	if (loading.failed)
		fail_msg("%s", loading.error.message);
}

static void finish(Run *run) {
	SessionStatus status;
	do {
		uint32_t longest = SHORT_STRIDE << run->stops++ / STOPS_PER_DOUBLING;
		uint32_t stride =
		    run->restores ? (uint32_t)rand_r(&run->seed) % longest : STRAIGHT_INSTRUCTIONS;
		status = lingo_session_run(run->session, stride);
		if (run->restores)
			restore_into_new_session(run);
	} while (status == SESSION_BUSY);
	run->stops = 0;
}

/* The rest of the line after the next `marker`, for the caller to free, or NULL. */
static char *next_marked(const char **text, const char *marker) {
	const char *found = strstr(*text, marker);
	if (!found)
		return NULL;
	*text = found + strlen(marker);
	return strndup(*text, strcspn(*text, "\n"));
}

static char *read_text(const char *path) {
	Blob *blob = test_read_file(path);
	char *text = strndup((const char *)blob->data, blob->size);
	blob_release(blob);
	return text;
}

static void add_file(Run *run, const char *path) {
	char *source = read_text(path);
	lingo_session_add_file(run->session, path, bytes_of_text(source), &run->output);
	free(source);
}

static void add_scripts(Run *run, const char *source) {
	char *names = next_marked(&source, "-- scripts:"), *rest = NULL;
	for (char *name = names ? strtok_r(names, " ", &rest) : NULL; name;
	     name = strtok_r(NULL, " ", &rest)) {
		char *relative = memory_format("test/lingo/scripts/%s.ls", name);
		add_file(run, test_source_path(relative).text);
		free(relative);
	}
	free(names);
}

static void play(Run *run, const char *path, const char *source) {
	run->session = lingo_session_new(&run->options, &run->console);
	add_file(run, path);
	add_scripts(run, source);
	finish(run);
	for (char *name; (name = next_marked(&source, "\non test")); free(name)) {
		char *line = memory_format("test%s", name);
		lingo_session_enter(run->session, "runner", bytes_of_text(line), false, &run->output);
		free(line);
		finish(run);
	}
	lingo_session_free(run->session);
}

static char *expected_output(const char *source) {
	Buffer expected = { 0 };
	for (unsigned number = 1; *source; number++) {
		char *line = strndup(source, strcspn(source, "\n")), *text;
		const char *at = line;
		if ((text = next_marked(&at, "-- expect: ")))
			buffer_printf(&expected, "-- %s\n", text);
		else if ((text = next_marked(&at, "-- expect line: ")))
			buffer_printf(&expected, "%s\n", text);
		else if ((text = next_marked(&at, "-- expect error: ")))
			buffer_printf(&expected, "error on line %u: %s\n", number, text);
		source += strlen(line) + (source[strlen(line)] == '\n');
		free(text);
		free(line);
	}
	return buffer_take_text(&expected);
}

static bool outputs_agree(const char *expected, const char *actual) {
	bool agree = true;
	for (unsigned number = 1; *expected || *actual; number++) {
		int wanted = (int)strcspn(expected, "\n"), got = (int)strcspn(actual, "\n");
		if (wanted != got || strncmp(expected, actual, (size_t)got) != 0) {
			print_message("# output line %u: expected %.*s, got %.*s\n", number, wanted, expected,
			              got, actual);
			agree = false;
		}
		expected += wanted + (expected[wanted] == '\n');
		actual += got + (actual[got] == '\n');
	}
	return agree;
}

static bool passes(const char *path, const char *source, const char *version, bool restores) {
	Run run = {
		.console = { note_print, note_text, note_text, note_fault, note_unsupported },
		.options = { .version = (uint16_t)strtoul(version, NULL, 10),
		             .platform = strstr(version, "mac") ? GAME_PLATFORM_MAC : GAME_PLATFORM_WINDOWS,
		             .random_seed = 1 },
		.restores = restores,
	};
	play(&run, path, source);
	char *expected = expected_output(source);
	bool agree = outputs_agree(expected, buffer_text(&run.output)) && *expected;
	if (!agree)
		print_message("# ... in %s under %s%s\n", path_name(path), version,
		              restores ? ", restored at every stop" : "");
	free(expected);
	buffer_free(&run.output);
	return agree;
}

static void script_prints_what_it_expects(void **state) {
	const char *path = *state;
	char *source = read_text(path), *rest = NULL;
	char *versions = next_marked(&(const char *){ source }, "-- versions:");
	assert_non_null(versions);
	bool passed = true;
	for (char *version = strtok_r(versions, " ", &rest); version && passed;
	     version = strtok_r(NULL, " ", &rest))
		passed = passes(path, source, version, false) && passes(path, source, version, true);
	free(versions);
	free(source);
	assert_true(passed);
}

int main(void) {
	glob_t scripts;
	if (glob(test_source_path("test/lingo/*.ls").text, 0, NULL, &scripts) != 0)
		return EXIT_FAILURE;
	struct CMUnitTest *tests = memory_new(scripts.gl_pathc, sizeof *tests);
	for (size_t i = 0; i < scripts.gl_pathc; i++) {
		tests[i] = (struct CMUnitTest){ .name = path_name(scripts.gl_pathv[i]),
			                            .test_func = script_prints_what_it_expects,
			                            .initial_state = scripts.gl_pathv[i] };
	}
	int failures = _cmocka_run_group_tests("scripts", tests, scripts.gl_pathc, NULL, NULL);
	free(tests);
	globfree(&scripts);
	return failures;
}
