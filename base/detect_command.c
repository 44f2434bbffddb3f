#include <stdlib.h>

#include "base/json_output.h"
#include "base/library/known_games.h"
#include "base/library/search_progress.h"
#include "base/table.h"
#include "base/terminal.h"
#include "common/utf8.h"

typedef struct {
	bool json, is_spelled_as_option;
	SearchOptions search;
	const char *id, *title, *variant, *dump_path, *config_path;
} Settings;

static bool option_id(const char *text, void *field, Error *expected) {
	*(const char **)field = text;
	return entry_check_id(text, expected) ||
	       error_set(expected, "letters, digits, '-', '_' and '.'");
}

static bool option_line(const char *text, void *field, Error *expected) {
	*(const char **)field = text;
	return (*text && ini_can_hold(text) && utf8_is_valid(bytes_of_text(text))) ||
	       error_set(expected, "one line of UTF-8");
}

#define AT(field) offsetof(Settings, field)

static const Option options[] = {
	{ "json", 0, NULL, option_flag, AT(json), "Print JSON" },
	{ "recursive", 'r', NULL, option_flag, AT(search.recursive),
	  "Find every game in and below a folder" },
	{ "no-entries", 0, NULL, option_flag, AT(search.ignores_entries), "Go by the files alone" },
	{ "add-entry", 0, "ID", option_id, AT(id), "Add the game to your detection file" },
	{ "title", 0, "TITLE", option_line, AT(title), "The new entry's title" },
	{ "variant", 0, "TEXT", option_line, AT(variant), "Its edition, such as Demo" },
	{ "import", 0, "FILE", option_text, AT(dump_path),
	  "Take in what scummvm --dump-all-detection-entries prints" },
	{ "path", 'p', "PATH", option_operand, 0, NULL },
	{ "config", 'c', "FILE", option_text, AT(config_path), NULL },
	{ "detect", 0, NULL, option_flag, AT(is_spelled_as_option), NULL },
};

static json_t *game_as_json(const FoundGame *game) {
	return json_pack(
	    "{s:b, s:o, s:o, s:o, s:o, s:o, s:o, s:o, s:o, s:o}", "known", game->known, "id",
	    json_of_optional(game->id), "title", json_of_optional(game->title), "variant",
	    json_of_optional(game->variant), "path", json_of_optional(game->path), "start_file",
	    json_of_optional(game->start_file), "start", json_of_optional(game->start),
	    "director_version", game->version ? json_integer(game->version) : json_null(), "platform",
	    json_of_optional(game->platform), "language", json_of_optional(game->language));
}

static void print_json(const FoundGames *games) {
	json_t *list = json_array();
	for (size_t i = 0; i < games->count; i++)
		json_array_append_new(list, game_as_json(&games->items[i]));
	json_print(list);
}

static char *describe_player(const FoundGame *game) {
	if (game->version == 0)
		return memory_copy_text("damaged");
	Buffer text = { 0 };
	append_director_version(game->version, &text);
	buffer_printf(&text, " %s%s%s", game->platform, *game->language ? " " : "", game->language);
	return buffer_take_text(&text);
}

static void add_row(Table *table, const FoundGame *game) {
	char *player = describe_player(game);
	char *title = found_game_full_title(game);
	char *path = game->start_file
	                 ? memory_format("%s --start-file \"%s\"", game->path, game->start_file)
	                 : memory_copy_text(game->path);
	table_add_row(table, (const char *[]){ game->known ? game->id : "unknown", title, player,
	                                       game->start, path });
	free(path);
	free(title);
	free(player);
}

static void print_table(const FoundGames *games) {
	Table table = { .column_count = 5 };
	if (games->count > 0)
		table_add_row(&table, (const char *[]){ "ID", "Title", "Director", "Start", "Path" });
	for (size_t i = 0; i < games->count; i++)
		add_row(&table, &games->items[i]);
	table_finish(&table);
}

static ExitStatus detect(const Settings *settings, const TextList *paths) {
	FoundGames games = { 0 };
	bool found = search_with_progress(paths, settings->search, &games);
	if (!settings->json)
		print_table(&games);
	else
		print_json(&games);
	if (!settings->search.recursive && paths->count == 1 && games.count > 1)
		terminal_complain("these starts are equally likely; to choose, play one by its path");
	found_games_free(&games);
	return found ? STATUS_DONE : STATUS_FAILED;
}

static ExitStatus add_entry(const Settings *settings, const char *path) {
	Buffer text = { 0 };
	Error error;
	bool added = known_games_add(path, settings->id, settings->title,
	                             settings->variant ? settings->variant : "", &text, &error);
	if (added) {
		char *file = known_games_user_path();
		terminal_write(stdout, buffer_bytes(&text));
		terminal_complain("the entry is in %s", file);
		free(file);
	}
	buffer_free(&text);
	return added ? STATUS_DONE : command_fail(&error);
}

static ExitStatus import(const char *path) {
	ImportCounts counts;
	Error error;
	if (!known_games_import(path, &counts, &error))
		return command_fail(&error);
	printf("Imported %zu entries; %zu were there already, and %zu are for other engines or have no "
	       "MD5.\n",
	       counts.added, counts.present, counts.passed_over);
	return STATUS_DONE;
}

/* NULL where the options go together. */
static const char *conflict_in(const Settings *settings, size_t path_count) {
	if (settings->dump_path)
		return path_count > 0 || settings->id ? "--import takes no PATH and no --add-entry" : NULL;
	if (path_count == 0 && !settings->is_spelled_as_option)
		return "detect needs PATH";
	if (!settings->id)
		return settings->title || settings->variant ? "--title and --variant need --add-entry"
		                                            : NULL;
	if (path_count != 1 || settings->search.recursive)
		return "--add-entry takes one game";
	return settings->title ? NULL : "--add-entry needs --title";
}

static ExitStatus run(const void *data, const TextList *operands) {
	const Settings *settings = data;
	const char *conflict = conflict_in(settings, operands->count);
	if (conflict)
		return command_misused(&detect_command, "%s", conflict);
	if (settings->dump_path)
		return import(settings->dump_path);
	if (settings->id)
		return add_entry(settings, operands->items[0]);
	const TextList here = { (const char *[]){ "." }, 1, 1 };
	return detect(settings, operands->count > 0 ? operands : &here);
}

const Command detect_command = {
	.name = "detect",
	.operands = "PATH ...",
	.summary = "Identify games, and teach Matinee new ones",
	.most_operands = SIZE_MAX,
	.options = options,
	.option_count = COUNT_OF(options),
	.settings_size = sizeof(Settings),
	.run = run,
};
