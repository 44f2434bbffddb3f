#include "base/library/library.h"

#include <stdlib.h>
#include <strings.h>

#include "backends/files/sample.h"
#include "base/library/setting_lines.h"
#include "base/library/user_files.h"
#include "common/utf8.h"
#include "engines/director/tools.h"

static const char USUAL_FILE[] = "matinee.ini", ALL_GAMES[] = "matinee";

char *library_file_path(const char *path) {
	return path ? memory_copy_text(path) : user_file_path(USUAL_FILE);
}

static bool is_for_all_games(const IniSection *section) {
	return strcasecmp(section->name, ALL_GAMES) == 0;
}

static bool key_describes(const char *key) {
	return strcmp(key, "title") == 0 || strcmp(key, "path") == 0 || strcmp(key, "disc") == 0;
}

static bool read_settings(const Library *library, const IniSection *section, PlaySettings *settings,
                          Error *error) {
	bool is_all = is_for_all_games(section);
	return setting_lines_read(&library->file, section,
	                          is_all ? LINES_OF_ALL_GAMES : LINES_OF_ONE_GAME,
	                          is_all ? NULL : key_describes, settings, error);
}

static char *game_path_of(const Library *library, const char *written) {
	const char *home = getenv("HOME");
	if (home && strncmp(written, "~/", 2) == 0)
		return path_join(home, written + 2);
	char *folder = path_folder(*written == '/' ? "" : library->file.name);
	char *path = path_join(folder, written);
	free(folder);
	return path;
}

static PathList later_discs_of(const Library *library, const IniSection *section) {
	PathList discs = { 0 };
	for (size_t i = 0; i < section->settings.count; i++) {
		if (strcmp(section->settings.items[i].key, "disc") == 0)
			ARRAY_PUSH(discs, game_path_of(library, section->settings.items[i].value));
	}
	return discs;
}

static bool add_target(Library *library, const IniSection *section, Error *error) {
	const char *path = ini_section_value(section, "path");
	const char *title = ini_section_value(section, "title");
	const Target *earlier = library_find(library, section->name);
	if (earlier)
		return error_set(error, "[%s] is also at line %u", section->name, earlier->section->line);
	if (!path || !*path)
		return error_set(error, "[%s] needs a path", section->name);
	if (!utf8_is_valid(bytes_of_text(section->name)) ||
	    (title && !utf8_is_valid(bytes_of_text(title))))
		return error_set(error, "this game's title is not UTF-8 text; save the file as UTF-8");
	ARRAY_PUSH(library->targets,
	           (Target){ section->name, title && *title ? title : section->name,
	                     game_path_of(library, path), ini_section_value(section, "start-file"),
	                     later_discs_of(library, section), section });
	return true;
}

static bool read_library(Library *library, const char *path, Bytes text, Error *error) {
	*library = (Library){ 0 };
	bool valid = ini_file_read(path, text, &library->file, error);
	for (size_t i = 0; valid && i < library->file.sections.count; i++) {
		const IniSection *section = &library->file.sections.items[i];
		valid = read_settings(library, section, &(PlaySettings){ 0 }, error) &&
		        (is_for_all_games(section) || add_target(library, section, error) ||
		         ini_file_blame(&library->file, section->line, error));
	}
	return valid;
}

bool library_open(Library *library, const char *path, Error *error) {
	*library = (Library){ 0 };
	char *file = library_file_path(path);
	Blob *text = user_file_read(file, error);
	bool valid = text && read_library(library, file, blob_bytes(text), error);
	blob_release(text);
	free(file);
	return valid;
}

void library_close(Library *library) {
	for (size_t i = 0; i < library->targets.count; i++) {
		free(library->targets.items[i].path);
		path_list_free(&library->targets.items[i].later_discs);
	}
	free(library->targets.items);
	ini_file_free(&library->file);
}

const Target *library_find(const Library *library, const char *name) {
	for (size_t i = 0; i < library->targets.count; i++) {
		if (strcasecmp(library->targets.items[i].name, name) == 0)
			return &library->targets.items[i];
	}
	return NULL;
}

/* For the caller to free. A path that leads into an archive is only made absolute. */
static char *full_path(const char *path) {
	Error absent;
	char *full = sample_is_meant(path) ? sample_find(&absent) : realpath(path, NULL);
	if (full)
		return full;
	char *here = *path == '/' ? NULL : realpath(".", NULL);
	full = path_join(here ? here : "", path);
	free(here);
	return full;
}

const Target *library_find_game(const Library *library, const char *game_path,
                                const char *start_file) {
	char *full = full_path(game_path);
	const Target *found = NULL;
	for (size_t i = 0; !found && i < library->targets.count; i++) {
		const Target *target = &library->targets.items[i];
		if (strcmp(target->path, full) == 0 &&
		    strcasecmp(target->start_file ? target->start_file : "",
		               start_file ? start_file : "") == 0)
			found = target;
	}
	free(full);
	return found;
}

bool library_apply(const Library *library, const Target *target, PlaySettings *settings,
                   Error *error) {
	for (size_t i = library->file.sections.count; i-- > 0;) {
		const IniSection *section = &library->file.sections.items[i];
		if (target ? section != target->section : !is_for_all_games(section))
			continue;
		PlaySettings own = { 0 };
		if (!read_settings(library, section, &own, error) ||
		    !settings_fall_back(settings, &own, error))
			return false;
	}
	return true;
}

typedef struct {
	const char *path;
	const FoundGames *games;
	const PathList *later_discs;
	Addition *additions;
	Library library;
	Map taken; /* The hashes of names, each with the last number that was put after it. */
} Adding;

static uint32_t hash_of(const char *name) {
	return hash_ignoring_case(bytes_of_text(name));
}

static char *free_name(Adding *adding, const char *id) {
	char *name = memory_copy_text(id);
	size_t number = map_get(&adding->taken, hash_of(id));
	if (number == 0 && strcasecmp(id, ALL_GAMES) == 0)
		number = 1;
	for (bool is_taken = number > 0; is_taken; is_taken = map_get(&adding->taken, hash_of(name))) {
		free(name);
		name = memory_format("%s-%zu", id, ++number);
	}
	map_put(&adding->taken, hash_of(name), 1);
	map_put(&adding->taken, hash_of(id), number ? number : 1);
	return name;
}

static void write_target(const char *name, const char *path, const FoundGame *game, Buffer *out) {
	char *title = found_game_full_title(game);
	ini_write_heading(name, out);
	if (ini_can_hold(title))
		ini_write_setting("title", title, out);
	ini_write_setting("path", path, out);
	if (game->start_file)
		ini_write_setting("start-file", game->start_file, out);
	free(title);
}

static void write_discs(const PathList *discs, Buffer *out) {
	for (size_t i = 0; i < discs->count; i++) {
		char *path = full_path(discs->items[i]);
		if (ini_can_hold(path))
			ini_write_setting("disc", path, out);
		free(path);
	}
}

static Addition add_game(Adding *adding, const FoundGame *game, Buffer *out) {
	const Target *present = library_find_game(&adding->library, game->path, game->start_file);
	if (present)
		return (Addition){ memory_copy_text(present->name), false };
	char *path = full_path(game->path);
	const char *start_file = game->start_file ? game->start_file : "";
	Addition addition = { 0 };
	if (ini_can_hold(path) && ini_can_hold(start_file) && strlen(start_file) < sizeof(SetupText)) {
		addition = (Addition){ free_name(adding, game->id), true };
		write_target(addition.name, path, game, out);
		write_discs(adding->later_discs, out);
	}
	free(path);
	return addition;
}

static bool append_games(void *user, Bytes contents, Buffer *changed, Error *error) {
	Adding *adding = user;
	bool valid = read_library(&adding->library, adding->path, contents, error);
	for (size_t i = 0; i < adding->library.targets.count; i++)
		map_put(&adding->taken, hash_of(adding->library.targets.items[i].name), 1);
	buffer_append(changed, contents);
	for (size_t i = 0; valid && i < adding->games->count; i++)
		adding->additions[i] = add_game(adding, &adding->games->items[i], changed);
	map_free(&adding->taken);
	library_close(&adding->library);
	return valid;
}

bool library_add(const char *path, const FoundGames *games, const PathList *later_discs,
                 Addition *additions, Error *error) {
	char *file = library_file_path(path);
	bool added = user_file_update(
	    file, append_games, &(Adding){ file, games, later_discs, .additions = additions }, error);
	free(file);
	return added;
}

typedef struct {
	const char *path;
	const TextList *names;
} Removal;

static bool drop_target(const char *path, const char *name, Buffer *text, Error *error) {
	Library library;
	bool valid = read_library(&library, path, buffer_bytes(text), error);
	const Target *target = valid ? library_find(&library, name) : NULL;
	if (target) {
		Buffer rest = { 0 };
		ini_write_without(buffer_bytes(text), target->section, &rest);
		buffer_free(text);
		*text = rest;
	} else if (valid) {
		valid =
		    error_set(error, "the library has no game called \"%s\" (see \"matinee list\")", name);
	}
	library_close(&library);
	return valid;
}

static bool drop_targets(void *user, Bytes contents, Buffer *changed, Error *error) {
	const Removal *removal = user;
	buffer_append(changed, contents);
	bool dropped = true;
	for (size_t i = 0; dropped && i < removal->names->count; i++)
		dropped = drop_target(removal->path, removal->names->items[i], changed, error);
	return dropped;
}

bool library_remove(const char *path, const TextList *names, Error *error) {
	char *file = library_file_path(path);
	bool removed = user_file_update(file, drop_targets, &(Removal){ file, names }, error);
	free(file);
	return removed;
}
