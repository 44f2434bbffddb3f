#include <stdlib.h>
#include <unistd.h>

#include "backends/files/disk.h"
#include "base/check/report.h"
#include "base/check/workers.h"
#include "base/library/known_games.h"
#include "base/terminal.h"

enum { USUAL_SECONDS = 30, USUAL_TIME_LIMIT = 120, USUAL_MEMORY_LIMIT = 2048, JOB_LIMIT = 256 };
enum { US_IN_SECOND = 1000000 };

typedef struct {
	bool json, from_json;
	const char *html_path;
	OptionalNumber jobs, time_us, seed, time_limit_us, memory_limit;
} Settings;

#define AT(field) offsetof(Settings, field)

static const Option options[] = {
	{ "json", 0, NULL, option_flag, AT(json), "Print a line of JSON for each game" },
	{ "html", 0, "FILE", option_text, AT(html_path), "Write a page with thumbnails too" },
	{ "from-json", 0, NULL, option_flag, AT(from_json),
	  "Take each PATH as the saved output of --json" },
	{ "jobs", 'j', "N", option_number, AT(jobs), "Check N games at once (one a processor)" },
	{ "seconds", 0, "S", option_seconds, AT(time_us), "Play S seconds of movie time (30)" },
	{ "random-seed", 0, "N", option_number, AT(seed), "Seed the clicks, keys and game (1)" },
	{ "time-limit", 0, "S", option_seconds, AT(time_limit_us),
	  "Give up on a game after S seconds on the clock (120)" },
	{ "memory-limit", 0, "MIB", option_number, AT(memory_limit),
	  "Give up on a game that uses more memory (2048)" },
};

typedef struct {
	const Settings *settings;
	json_t *results;
	bool failed;
} Check;

static void take_result(void *user, json_t *result) {
	Check *check = user;
	if (check->settings->json) {
		json_dumpf(result, stdout, JSON_COMPACT | JSON_ENSURE_ASCII);
		putchar('\n');
	} else {
		if (json_array_size(check->results) == 0)
			table_print_heading();
		table_print_row(result);
	}
	check->failed |= result_verdict(result) >= VERDICT_DAMAGED;
	if (!check->settings->html_path)
		json_object_del(result, "thumbnail");
	json_array_append_new(check->results, result);
}

static void fail(Check *check, const Error *error) {
	command_fail(error);
	check->failed = true;
}

typedef struct {
	GameSearch search;
	Check *check;
} Search;

static void note_skipped(GameSearch *search, const Error *error) {
	fail(((Search *)search)->check, error);
}

static bool search_path(Search *search, const char *path, FoundGames *games, Error *error) {
	size_t before = games->count;
	return game_search(&search->search, path, games, error) &&
	       (games->count > before || error_set(error, "%s: no game is in it", path));
}

static void check_games(Check *check, const TextList *paths) {
	const Settings *settings = check->settings;
	FoundGames games = { 0 };
	Entries entries = { 0 };
	Search search = { { .entries = &entries, .recursive = true, .skipping = note_skipped }, check };
	Error error;
	bool loaded = known_games_load(&entries, &error);
	if (!loaded)
		fail(check, &error);
	for (size_t i = 0; loaded && i < paths->count; i++) {
		if (!search_path(&search, paths->items[i], &games, &error))
			fail(check, &error);
	}
	long processors = sysconf(_SC_NPROCESSORS_ONLN);
	Workload load = {
		.plan = { &entries, option_or(settings->time_us, (uint64_t)USUAL_SECONDS * US_IN_SECOND),
		          (uint32_t)option_or(settings->seed, 1) },
		.jobs = option_or(settings->jobs, processors > 0 ? (uint64_t)processors : 1),
		.time_limit_us =
		    option_or(settings->time_limit_us, (uint64_t)USUAL_TIME_LIMIT * US_IN_SECOND),
		.memory_limit_mib = option_or(settings->memory_limit, USUAL_MEMORY_LIMIT),
		.take_result = take_result,
		.user = check,
	};
	if (!workers_run(&load, &games, &error))
		fail(check, &error);
	found_games_free(&games);
	entries_free(&entries);
}

/* All are read before any is shown, so that a mistake leaves no partial report. */
static void read_results(Check *check, const TextList *paths) {
	json_t *saved = json_array();
	Error error;
	bool read = true;
	for (size_t i = 0; read && i < paths->count; i++)
		read = results_read(paths->items[i], saved, &error);
	if (read && json_array_size(saved) == 0)
		read = error_set(&error, "%s: it has no results", paths->items[0]);
	if (!read)
		fail(check, &error);
	for (size_t i = 0; read && i < json_array_size(saved); i++)
		take_result(check, json_incref(json_array_get(saved, i)));
	json_decref(saved);
}

static void finish(Check *check) {
	const Settings *settings = check->settings;
	if (!settings->json)
		table_print_totals(check->results);
	if (!settings->html_path)
		return;
	Buffer page = { 0 };
	Error error;
	page_write(check->results, &page);
	if (!disk_write(settings->html_path, buffer_bytes(&page), &error))
		fail(check, &error);
	buffer_free(&page);
}

static ExitStatus run(const void *data, const TextList *operands) {
	const Settings *settings = data;
	if (option_or(settings->jobs, 1) == 0 || settings->jobs.value > JOB_LIMIT)
		return command_misused(&check_command, "--jobs needs a number from 1 to %d", JOB_LIMIT);
	if (option_or(settings->time_limit_us, 1) == 0 || option_or(settings->memory_limit, 1) == 0)
		return command_misused(&check_command, "a limit must be above 0");
	Error error;
	if (settings->html_path && !disk_check_writable(settings->html_path, &error))
		return command_fail(&error);
	Check check = { .settings = settings, .results = json_array() };
	(settings->from_json ? read_results : check_games)(&check, operands);
	if (json_array_size(check.results) > 0)
		finish(&check);
	json_decref(check.results);
	return check.failed ? STATUS_FAILED : STATUS_DONE;
}

const Command check_command = {
	.name = "check",
	.operands = "PATH ...",
	.summary = "Try whole collections, and say what each game lacks",
	.fewest_operands = 1,
	.most_operands = SIZE_MAX,
	.options = options,
	.option_count = COUNT_OF(options),
	.settings_size = sizeof(Settings),
	.run = run,
};
