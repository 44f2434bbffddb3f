#include "base/library/game_search.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>

#include "backends/files/disk.h"
#include "backends/files/obstacles.h"
#include "base/library/known_games.h"
#include "base/library/surveyed_path.h"
#include "common/encoding.h"

enum { ID_SIZE_LIMIT = 40 };

/* One path that is being searched. */
typedef struct {
	SurveyedPath surveyed;
	GameSearch *search;
	const char *path;
	bool is_on_disk; /* It is a folder, and no archive. */
	ARRAY(char *) archives;
} Visit;

static char *join_to_path(const Visit *visit, const Node *node) {
	const char *below = node_path_from(node, visit->surveyed.place);
	bool has_slash = *visit->path && visit->path[strlen(visit->path) - 1] == '/';
	return has_slash ? memory_format("%s%s", visit->path, below) : path_join(visit->path, below);
}

static bool has_extension(const Node *file, const char *const *extensions) {
	while (*extensions && strcasecmp(path_extension(file->name), *extensions) != 0)
		extensions++;
	return *extensions && !file->is_folder;
}

static bool has_cue_sheet(Node *file) {
	char *stem = path_stem(file->name), *name = memory_format("%s.cue", stem);
	bool has = node_find(file->parent, name) != NULL;
	free(name);
	free(stem);
	return has;
}

/* The tracks that a cue sheet lists are no discs of their own. */
static bool is_archive(Node *file) {
	static const char *const archives[] = { "zip", "7z", "cue", NULL };
	static const char *const images[] = { "iso", "img", "toast", "cdr", "dsk", "hfs", "mdf", NULL };
	return has_extension(file, archives) || (has_extension(file, images) && !has_cue_sheet(file));
}

static void enter_folder(Survey *survey, Node *folder) {
	Visit *visit = (Visit *)survey;
	if (visit->search->entering) {
		char *path = join_to_path(visit, folder);
		visit->search->entering(visit->search, path);
		free(path);
	}
	const Nodes *children = node_children(folder);
	for (size_t i = 0; visit->is_on_disk && !folder->is_claimed && i < children->count; i++) {
		Node *file = children->items[i];
		if (is_archive(file))
			ARRAY_PUSH(visit->archives, join_to_path(visit, file));
	}
}

static void set_place(const Visit *visit, const Finding *finding, FoundGame *game) {
	const Node *place = visit->surveyed.place, *start = finding->start;
	const Node *named =
	    finding->is_alone || start->parent != finding->folder ? finding->folder : start;
	if (!place->is_folder)
		named = place;
	game->path = named == place ? memory_copy_text(visit->path) : join_to_path(visit, named);
	bool needs_start = named->is_folder && !finding->is_alone;
	/* An archive's files, and those with encoded names, have no such path on disk. */
	if (named != place && !(visit->is_on_disk && disk_exists(game->path))) {
		free(game->path);
		game->path = memory_copy_text(visit->path);
		named = place;
		needs_start = true;
	}
	game->start_file = needs_start ? memory_copy_text(node_path_from(start, named)) : NULL;
}

static char *id_from_title(const char *title) {
	Buffer id = { 0 };
	for (const char *at = title; *at && id.size < ID_SIZE_LIMIT; at++) {
		if (!isalnum((uint8_t)*at))
			continue;
		if (id.size > 0 && !isalnum((uint8_t)at[-1]))
			buffer_append_byte(&id, '-');
		buffer_append_byte(&id, ascii_lower((uint8_t)*at));
	}
	if (id.size == 0)
		buffer_append_text(&id, "game");
	return buffer_take_text(&id);
}

static void name_unknown(const Visit *visit, const Finding *finding, FoundGame *game) {
	char *name =
	    finding->is_alone
	        ? memory_copy_text(survey_folder_name(&visit->surveyed.survey, finding->folder))
	        : path_stem(node_movie(finding->start)->name);
	game->title = encoding_to_utf8(ENCODING_UTF8, bytes_of_text(name));
	game->id = id_from_title(game->title);
	game->variant = memory_copy_text("");
	free(name);
}

static void name_known(const Entries *entries, const Node *movie, DetectedTraits *traits,
                       Setup *setup, FoundGame *game) {
	const Entry *entry = movie->entry;
	game->known = true;
	game->id = memory_copy_text(entry->id);
	game->title = memory_copy_text(entry->title);
	game->variant = memory_copy_text(entry->variant);
	PlaySettings settings = { 0 };
	Error too_many; /* Playing reports it. */
	known_games_apply(entries, movie, &settings, &too_many);
	*setup = settings.setup;
	traits->version = setup->version ? setup->version : traits->version;
	if (setup->platform != GAME_PLATFORM_DETECT)
		traits->platform = setup->platform == GAME_PLATFORM_MAC ? "mac" : "win";
	if (setup->language.text[0])
		traits->language = setup->language.text;
}

static FoundGame describe(const Visit *visit, const Finding *finding) {
	const Node *movie = node_movie(finding->start);
	FoundGame game = { .start = memory_copy_text(node_is_within(movie, finding->folder)
		                                             ? node_path_from(movie, finding->folder)
		                                             : movie->path) };
	set_place(visit, finding, &game);
	DetectedTraits traits = detect_traits(finding);
	Setup setup;
	if (movie->entry)
		name_known(visit->search->entries, movie, &traits, &setup, &game);
	else
		name_unknown(visit, finding, &game);
	game.version = traits.version;
	game.platform = memory_copy_text(traits.platform);
	game.language = memory_copy_text(traits.language);
	return game;
}

static bool search_path(GameSearch *search, const char *path, FoundGames *games, Error *error) {
	struct stat status;
	Visit visit = { .search = search,
		            .path = path,
		            .is_on_disk = stat(path, &status) == 0 && S_ISDIR(status.st_mode) };
	if (!surveyed_path_open(&visit.surveyed, path, NULL, search->entries, error))
		return false;
	Survey *survey = &visit.surveyed.survey;
	survey->entering = enter_folder;
	if (search->recursive && visit.surveyed.place->is_folder)
		survey_all(survey, visit.surveyed.place);
	else
		survey_one(survey, visit.surveyed.place);
	for (size_t i = 0; i < survey->findings.count; i++)
		ARRAY_PUSH(*games, describe(&visit, &survey->findings.items[i]));
	const GameLocation *location = &visit.surveyed.location;
	bool is_hidden = survey->findings.count + visit.archives.count == 0 &&
	                 obstacle_find(location->files, location->start, error);
	surveyed_path_close(&visit.surveyed);
	for (size_t i = 0; i < visit.archives.count; i++) {
		Error cause;
		if (!search_path(search, visit.archives.items[i], games, &cause) && search->skipping)
			search->skipping(search, &cause);
		free(visit.archives.items[i]);
	}
	free(visit.archives.items);
	return !is_hidden || error_prefix(error, "%s", path);
}

static int compare_games(const void *left, const void *right) {
	const FoundGame *a = left, *b = right;
	int order = strcmp(a->path, b->path);
	return order ? order
	             : strcmp(a->start_file ? a->start_file : "", b->start_file ? b->start_file : "");
}

bool game_search(GameSearch *search, const char *path, FoundGames *games, Error *error) {
	size_t first = games->count;
	bool opened = search_path(search, path, games, error);
	if (games->count > first)
		qsort(games->items + first, games->count - first, sizeof *games->items, compare_games);
	return opened;
}

void found_games_free(FoundGames *games) {
	for (size_t i = 0; i < games->count; i++) {
		FoundGame *game = &games->items[i];
		char *texts[] = { game->path,  game->start_file, game->start,    game->id,
			              game->title, game->variant,    game->language, game->platform };
		for (size_t j = 0; j < COUNT_OF(texts); j++)
			free(texts[j]);
	}
	free(games->items);
	*games = (FoundGames){ 0 };
}

char *found_game_full_title(const FoundGame *game) {
	return *game->variant ? memory_format("%s (%s)", game->title, game->variant)
	                      : memory_copy_text(game->title);
}
