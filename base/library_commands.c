/* add, list and remove. */
#include <stdlib.h>
#include <strings.h>

#include "base/json_output.h"
#include "base/library/known_games.h"
#include "base/library/library.h"
#include "base/library/search_progress.h"
#include "base/table.h"
#include "base/terminal.h"

typedef struct {
	const char *config_path;
	bool is_spelled_as_option, recursive, json, lists_entries;
} Settings;

#define AT(field) offsetof(Settings, field)
#define CONFIG_OPTION                                                                              \
	{ "config", 'c', "FILE", option_text, AT(config_path), "Use this library file" }

static const Option add_options[] = {
	CONFIG_OPTION,
	{ "path", 'p', "PATH", option_operand, 0, NULL },
	{ "recursive", 'r', NULL, option_flag, AT(recursive), NULL },
	{ "add", 0, NULL, option_flag, AT(is_spelled_as_option), NULL },
};

static const Option list_options[] = {
	CONFIG_OPTION,
	{ "json", 0, NULL, option_flag, AT(json), "Print JSON" },
	{ "list-games", 'z', NULL, option_flag, AT(lists_entries),
	  "List the games that have detection entries instead" },
	{ "list-targets", 't', NULL, option_flag, AT(is_spelled_as_option), NULL },
};

static const Option remove_options[] = { CONFIG_OPTION };

static bool print_additions(const FoundGames *games, const Addition *additions) {
	Table table = { .column_count = 3 };
	size_t added = 0, refused = 0;
	for (size_t i = 0; i < games->count; i++) {
		const FoundGame *game = &games->items[i];
		added += additions[i].is_new;
		refused += !additions[i].name;
		if (additions[i].name)
			table_add_row(&table, (const char *[]){ additions[i].is_new ? "Added" : "Already there",
			                                        additions[i].name, game->title });
		else
			terminal_complain("%s: its path has a line break or is too long", game->path);
	}
	table_finish(&table);
	printf("Added %zu of %zu %s.\n", added, games->count, games->count == 1 ? "game" : "games");
	return refused == 0;
}

static bool add_games(const char *config_path, const FoundGames *games) {
	Addition *additions = memory_new(games->count, sizeof *additions);
	Error error;
	bool written = library_add(config_path, games, &(PathList){ 0 }, additions, &error);
	if (!written)
		command_fail(&error);
	bool added = written && print_additions(games, additions);
	for (size_t i = 0; i < games->count; i++)
		free(additions[i].name);
	free(additions);
	return added;
}

/* ScummVM's --add takes the current folder, and looks below it only when asked. */
static ExitStatus run_add(const void *data, const TextList *operands) {
	const Settings *settings = data;
	if (operands->count == 0 && !settings->is_spelled_as_option)
		return command_misused(&add_command, "add needs PATH");
	const TextList here = { (const char *[]){ "." }, 1, 1 };
	const TextList *paths = operands->count > 0 ? operands : &here;
	SearchOptions search = { .recursive = settings->recursive || !settings->is_spelled_as_option };
	bool done = true;
	for (size_t i = 0; i < paths->count; i++) {
		FoundGames games = { 0 };
		done &= search_with_progress(&(TextList){ &paths->items[i], 1, 1 }, search, &games) &&
		        add_games(settings->config_path, &games);
		found_games_free(&games);
	}
	return done ? STATUS_DONE : STATUS_FAILED;
}

/* Rows that are printed as a table under `headings`, or as objects with these keys. */
typedef struct {
	Table table;
	const char *const *keys;
	json_t *objects; /* NULL for a table. */
} Listing;

static Listing listing_new(bool json, size_t columns, const char *const *headings,
                           const char *const *keys) {
	Listing listing = { { .column_count = columns }, keys, json ? json_array() : NULL };
	if (!json)
		table_add_row(&listing.table, headings);
	return listing;
}

/* A listing of two columns has no path. */
static void listing_add(Listing *listing, const char *name, const char *title, const char *path) {
	const char *const cells[] = { name, title, path };
	if (!listing->objects) {
		table_add_row(&listing->table, cells);
		return;
	}
	json_t *object = json_object();
	for (size_t i = 0; i < COUNT_OF(cells) && cells[i]; i++)
		json_object_set_new(object, listing->keys[i], json_of_name(cells[i]));
	json_array_append_new(listing->objects, object);
}

static void listing_finish(Listing *listing) {
	if (listing->objects)
		json_print(listing->objects);
	else
		table_finish(&listing->table);
}

static bool list_targets(const Settings *settings, Error *error) {
	static const char *const headings[] = { "Target", "Title", "Path" };
	static const char *const keys[] = { "target", "title", "path" };
	Library library;
	bool opened = library_open(&library, settings->config_path, error);
	if (opened) {
		Listing listing = listing_new(settings->json, COUNT_OF(keys), headings, keys);
		for (size_t i = 0; i < library.targets.count; i++) {
			const Target *target = &library.targets.items[i];
			listing_add(&listing, target->name, target->title, target->path);
		}
		listing_finish(&listing);
	}
	library_close(&library);
	return opened;
}

/* By id, and then the newest first. */
static int compare_entries(const void *left, const void *right) {
	const Entry *a = *(const Entry *const *)left, *b = *(const Entry *const *)right;
	int order = strcasecmp(a->id, b->id);
	return order ? order : (a < b) - (a > b);
}

static void print_entries(const Entries *entries, bool json) {
	static const char *const headings[] = { "ID", "Title" }, *const keys[] = { "id", "title" };
	const Entry **sorted = memory_new(entries->list.count, sizeof *sorted);
	size_t count = 0;
	for (size_t i = 0; i < entries->list.count; i++) {
		if (entries->list.items[i].files.count > 0)
			sorted[count++] = &entries->list.items[i];
	}
	qsort(sorted, count, sizeof *sorted, compare_entries);
	Listing listing = listing_new(json, COUNT_OF(keys), headings, keys);
	for (size_t i = 0; i < count; i++) {
		if (i == 0 || strcasecmp(sorted[i]->id, sorted[i - 1]->id) != 0)
			listing_add(&listing, sorted[i]->id, sorted[i]->title, NULL);
	}
	listing_finish(&listing);
	free(sorted);
}

static bool list_entries(const Settings *settings, Error *error) {
	Entries entries;
	bool loaded = known_games_load(&entries, error);
	if (loaded)
		print_entries(&entries, settings->json);
	entries_free(&entries);
	return loaded;
}

static ExitStatus run_list(const void *data, const TextList *operands) {
	(void)operands;
	const Settings *settings = data;
	Error error;
	return (settings->lists_entries ? list_entries : list_targets)(settings, &error)
	           ? STATUS_DONE
	           : command_fail(&error);
}

static ExitStatus run_remove(const void *data, const TextList *operands) {
	Error error;
	if (!library_remove(((const Settings *)data)->config_path, operands, &error))
		return command_fail(&error);
	for (size_t i = 0; i < operands->count; i++)
		terminal_printf(stdout, "Removed %s. Its files and saves stay.\n", operands->items[i]);
	return STATUS_DONE;
}

const Command add_command = {
	.name = "add",
	.operands = "PATH ...",
	.summary = "Add the games in and below a folder to the library",
	.most_operands = SIZE_MAX,
	.options = add_options,
	.option_count = COUNT_OF(add_options),
	.settings_size = sizeof(Settings),
	.run = run_add,
};

const Command list_command = {
	.name = "list",
	.operands = "",
	.summary = "List the games in the library",
	.options = list_options,
	.option_count = COUNT_OF(list_options),
	.settings_size = sizeof(Settings),
	.run = run_list,
};

const Command remove_command = {
	.name = "remove",
	.operands = "TARGET ...",
	.summary = "Take games out of the library",
	.fewest_operands = 1,
	.most_operands = SIZE_MAX,
	.options = remove_options,
	.option_count = COUNT_OF(remove_options),
	.settings_size = sizeof(Settings),
	.run = run_remove,
};
