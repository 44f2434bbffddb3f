#include "engines/director/detection/start.h"

#include <stdlib.h>

#include "engines/director/format/locator.h"
#include "engines/director/format/movie_file.h"

enum { MOST_LISTED = 12 };

typedef ARRAY(const char *) Names;

typedef struct {
	Names projectors, movies;
} Candidates;

/* A damaged movie is still a candidate, so that the user hears what is wrong with it. */
static void classify(FileSystem *files, const char *folder, const char *name, Candidates *found) {
	if (name[0] == '.' || locator_is_shared_cast(name) || lingo_name_is_cast(name))
		return;
	char *path = path_join(folder, name);
	Error unreadable;
	Blob *file = files->ops->read(files, path, &unreadable);
	MovieFileKind kind = movie_file_kind(blob_bytes(file));
	if (kind == MOVIE_FILE_PROJECTOR)
		ARRAY_PUSH(found->projectors, name);
	else if (kind != MOVIE_FILE_OTHER)
		ARRAY_PUSH(found->movies, name);
	blob_release(file);
	free(path);
}

static const char *named_like(const Names *names, const char *folder_name) {
	const char *best = NULL;
	NameMatch best_match = NAME_MATCH_NONE;
	for (size_t i = 0; i < names->count; i++) {
		NameMatch match = lingo_name_match(folder_name, names->items[i], WANTED_FILE);
		if (match > best_match) {
			best = names->items[i];
			best_match = match;
		}
	}
	return best;
}

static void ask_to_choose(const Names *names, const char *kind, const char *folder_name,
                          Error *error) {
	Buffer list = { 0 };
	for (size_t i = 0; i < names->count && i < MOST_LISTED; i++)
		buffer_printf(&list, "%s%s", i ? ", " : "", names->items[i]);
	if (names->count > MOST_LISTED)
		buffer_printf(&list, " and %zu more", names->count - MOST_LISTED);
	error_set(error, "%s: holds several %s (%s); name the one to start, as in \"%s/%s\"",
	          folder_name, kind, buffer_text(&list), folder_name, names->items[0]);
	buffer_free(&list);
}

static const char *choose(const Candidates *found, const char *folder_name, Error *error) {
	bool has_projector = found->projectors.count > 0;
	const Names *names = has_projector ? &found->projectors : &found->movies;
	if (names->count == 0) {
		error_set(error, "%s: holds no Director movie or projector", folder_name);
		return NULL;
	}
	const char *chosen = names->count == 1 ? names->items[0] : named_like(names, folder_name);
	if (!chosen)
		ask_to_choose(names, has_projector ? "projectors" : "movies", folder_name, error);
	return chosen;
}

static char *start_of_folder(FileSystem *files, const char *folder, const char *folder_name,
                             Error *error) {
	FileList entries = { 0 };
	file_system_list(files, folder, &entries);
	Candidates found = { 0 };
	for (size_t i = 0; i < entries.count; i++) {
		if (!entries.items[i].is_folder)
			classify(files, folder, entries.items[i].name, &found);
	}
	const char *name = choose(&found, folder_name, error);
	char *start = name ? path_join(folder, name) : NULL;
	free(found.projectors.items);
	free(found.movies.items);
	file_list_free(&entries);
	return start;
}

char *start_find(FileSystem *files, const char *path, const char *root_name, Error *error) {
	bool is_folder;
	char *found = file_system_find(files, path, &is_folder);
	if (!found)
		error_set(error, "%s: no such file or folder", path);
	if (!found || !is_folder)
		return found;
	const char *name = *found ? path_name(found) : root_name;
	char *start = start_of_folder(files, found, name ? name : ".", error);
	free(found);
	return start;
}
