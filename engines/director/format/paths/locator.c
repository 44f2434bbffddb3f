#include "engines/director/format/paths/locator.h"

#include <stdlib.h>

#include "common/path_list.h"
#include "engines/director/format/containers/container_budget.h"
#include "engines/director/format/containers/movie_file.h"
#include "engines/director/format/paths/url.h"

enum { SEARCH_PATH_LIMIT = 1024 };

struct Locator {
	FileSystem *files;
	char *start;
	char *start_folder;
	char *base_url;
	Site site;
	Blob *projector;
	ProjectorMovies movies; /* Each name here is a whole path. */
	PathList playlist;      /* The paths of the movies that it plays. */
	ResourceFork resources;
	PathList search_folders;
	ContainerBudget *budget;
};

static const char *const shared_cast_names[] = { "Shared Cast", "SHARED", "SHARDCST" };

bool locator_is_shared_cast(const char *path) {
	for (size_t i = 0; i < COUNT_OF(shared_cast_names); i++) {
		if (lingo_name_match(shared_cast_names[i], path_name(path), WANTED_MOVIE) >=
		    NAME_MATCH_SAME_KIND)
			return true;
	}
	return false;
}

static bool list_external_movies(Locator *locator, Error *error) {
	const SearchFrom from = { .folder = locator->start_folder };
	for (size_t i = 0; i < locator->movies.external.count; i++) {
		const char *spelling = locator->movies.external.items[i];
		char *path = locator_find(locator, &from, spelling, WANTED_MOVIE);
		if (path)
			ARRAY_PUSH(locator->playlist, path);
		else if (locator->playlist.count == 0)
			return error_set(error, "its movie \"%s\" is missing", spelling);
	}
	return true;
}

static bool adopt_projector(Locator *locator, Blob *file, Error *error) {
	if (!projector_read(file, &locator->movies, error))
		return false;
	locator->projector = blob_retain(file);
	locator_read_resources(locator, locator->start, &locator->resources);
	projector_read_settings(&locator->resources, &locator->movies);
	for (size_t i = 0; i < locator->movies.count; i++) {
		char *name = locator->movies.items[i].name;
		char *path = locator->movies.items[i].name = path_join(locator->start_folder, name);
		free(name);
		if (!locator_is_shared_cast(path) && !lingo_name_is_cast(path))
			ARRAY_PUSH(locator->playlist, memory_copy_text(path));
	}
	return list_external_movies(locator, error) &&
	       (locator->playlist.count > 0 || error_set(error, "this projector holds only casts"));
}

/* A Mac OS X projector counts as lying where its bundle does. */
static char *folder_of_start(const char *start) {
	const char *inside = strstr(start, "/Contents/MacOS/");
	char *file =
	    memory_format("%.*s", (int)(inside ? (size_t)(inside - start) : strlen(start)), start);
	char *folder = path_folder(file);
	free(file);
	return folder;
}

Locator *locator_new(FileSystem *files, const char *start, Error *error) {
	Locator *locator = memory_new(1, sizeof *locator);
	locator->files = files;
	locator->budget = container_budget_new();
	locator->start = memory_copy_text(start);
	locator->start_folder = folder_of_start(start);
	locator->site = (Site){ .files = files, .folder = locator->start_folder };
	Blob *file = movie_file_read(files, start, error);
	bool usable = file && (movie_file_kind(blob_bytes(file)) != MOVIE_FILE_PROJECTOR ||
	                       adopt_projector(locator, file, error));
	blob_release(file);
	if (usable)
		return locator;
	error_prefix(error, "%s", start);
	locator_free(locator);
	return NULL;
}

void locator_free(Locator *locator) {
	if (!locator)
		return;
	projector_movies_free(&locator->movies);
	path_list_free(&locator->playlist);
	path_list_free(&locator->search_folders);
	resource_fork_free(&locator->resources);
	blob_release(locator->projector);
	container_budget_release(locator->budget);
	free(locator->base_url);
	free(locator->start_folder);
	free(locator->start);
	free(locator);
}

void locator_set_base_url(Locator *locator, const char *url) {
	free(locator->base_url);
	locator->site.base_url = locator->base_url =
	    url ? site_base_url(url, locator->start_folder) : NULL;
}

bool locator_add_search_path(Locator *locator, const char *spelling, Error *error) {
	char *folder = locator_find(locator, &(SearchFrom){ .folder = locator->start_folder }, spelling,
	                            WANTED_FOLDER);
	if (folder)
		ARRAY_PUSH(locator->search_folders, folder);
	return folder || error_set(error, "the search path %s is not a folder of the game", spelling);
}

const Site *locator_site(const Locator *locator) {
	return &locator->site;
}

const char *locator_start(const Locator *locator) {
	return locator->projector ? locator->playlist.items[0] : locator->start;
}

static const ProjectorMovie *embedded_movie(const Locator *locator, const char *path) {
	for (size_t i = 0; i < locator->movies.count; i++) {
		if (strcmp(locator->movies.items[i].name, path) == 0)
			return &locator->movies.items[i];
	}
	return NULL;
}

const char *locator_projector_movie(const Locator *locator, size_t index) {
	return index < locator->playlist.count ? locator->playlist.items[index] : NULL;
}

const char *locator_next_in_projector(const Locator *locator, const char *path) {
	size_t count = locator->playlist.count;
	/* A movie may be listed twice. Going by its last place, the list always ends. */
	size_t next = count;
	while (next > 0 && strcmp(locator->playlist.items[next - 1], path) != 0)
		next--;
	if (next > 0 && next < count && !locator->movies.plays_first_only)
		return locator->playlist.items[next];
	return locator->movies.loops ? locator->playlist.items[0] : NULL;
}

const ResourceFork *locator_projector_resources(const Locator *locator) {
	return &locator->resources;
}

void locator_read_resources(const Locator *locator, const char *path, ResourceFork *resources) {
	Blob *fork = file_system_read_resources(locator->files, path);
	Error ignored; /* Nothing that is needed to start is in them. */
	resource_fork_open(fork, resources, &ignored);
	blob_release(fork);
}

/* What is being looked for, and how loosely its last name may match. */
typedef struct {
	const Locator *locator;
	Wanted wanted;
	NameMatch least;
} Search;

static char *find_embedded(const Search *search, const char *name) {
	const char *best = NULL;
	NameMatch best_match = NAME_MATCH_NONE;
	for (size_t i = 0; search->wanted == WANTED_MOVIE && i < search->locator->movies.count; i++) {
		const char *path = search->locator->movies.items[i].name;
		NameMatch match = lingo_name_match(name, path_name(path), WANTED_MOVIE);
		if (match > best_match) {
			best = path;
			best_match = match;
		}
	}
	return best && best_match >= search->least ? memory_copy_text(best) : NULL;
}

static char *find_in_folder(const Search *search, const char *folder, const char *name) {
	FileList entries = { 0 };
	file_system_list(search->locator->files, folder, &entries);
	const char *best = NULL;
	NameMatch best_match = NAME_MATCH_NONE;
	for (size_t i = 0; i < entries.count; i++) {
		const FileEntry *entry = &entries.items[i];
		if (entry->is_folder != (search->wanted == WANTED_FOLDER))
			continue;
		NameMatch match = lingo_name_match(name, entry->name, search->wanted);
		if (match > best_match || strcmp(name, entry->name) == 0) {
			best = entry->name;
			best_match = match;
		}
	}
	char *found = best && best_match >= search->least ? path_join(folder, best) : NULL;
	file_list_free(&entries);
	return found;
}

/* Follows the path's names, from number `first` on, down from `base`. */
static char *descend(const Search *search, const char *base, const LingoPath *path, size_t first) {
	const Search folders = { search->locator, WANTED_FOLDER, NAME_MATCH_SHORTENED };
	char *found = memory_copy_text(base);
	for (size_t i = first; found && i < path->names.count; i++) {
		const Search *step = i + 1 == path->names.count ? search : &folders;
		char *deeper = find_in_folder(step, found, path->names.items[i]);
		free(found);
		found = deeper;
	}
	return found;
}

static void add_folder(PathList *folders, char *folder) {
	for (size_t i = 0; folder && i < folders->count; i++) {
		if (strcmp(folders->items[i], folder) == 0) {
			free(folder);
			return;
		}
	}
	if (folder)
		ARRAY_PUSH(*folders, folder);
}

/* Where to try a path that does not lead anywhere as it stands, nearest first. */
static PathList likely_folders(const Locator *locator, const SearchFrom *from) {
	PathList folders = { 0 };
	add_folder(&folders, memory_copy_text(from->folder));
	const SearchFrom here = { .folder = from->folder };
	for (size_t i = 0; i < from->search_path_count && i < SEARCH_PATH_LIMIT; i++)
		add_folder(&folders, locator_find(locator, &here, from->search_paths[i], WANTED_FOLDER));
	for (size_t i = 0; i < locator->search_folders.count; i++)
		add_folder(&folders, memory_copy_text(locator->search_folders.items[i]));
	for (char *above = path_folder(from->folder);;) {
		char *next = *above ? path_folder(above) : NULL;
		add_folder(&folders, above);
		if (!next)
			break;
		above = next;
	}
	add_folder(&folders, memory_copy_text(locator->start_folder));
	return folders;
}

static char *find_path(const Search *search, const SearchFrom *from, const LingoPath *path) {
	char *base = lingo_path_base(from->folder, path);
	char *found = NULL;
	/* What looks like a disk is a folder if the movie has one of that name beside it. */
	if (path->anchor == PATH_ON_VOLUME && path->names.count > 0)
		found = descend(search, from->folder, path, 0);
	size_t first = path->anchor == PATH_ON_VOLUME;
	if (!found && (first < path->names.count || search->wanted == WANTED_FOLDER))
		found = descend(search, base, path, first);
	free(base);
	PathList folders = found ? (PathList){ 0 } : likely_folders(search->locator, from);
	for (size_t dropped = 0; !found && dropped < path->names.count; dropped++) {
		for (size_t i = 0; !found && i < folders.count; i++)
			found = descend(search, folders.items[i], path, dropped);
	}
	path_list_free(&folders);
	return found;
}

/* A name in full anywhere beats one that only matches when cut down. */
char *locator_find(const Locator *locator, const SearchFrom *from, const char *spelling,
                   Wanted wanted) {
	static const NameMatch passes[] = { NAME_MATCH_STEM, NAME_MATCH_SHORTENED };
	bool may_be_url = url_is_absolute(spelling) || (locator->base_url && !strpbrk(spelling, ":\\"));
	char *found = may_be_url ? site_find(&locator->site, from->folder, spelling, wanted) : NULL;
	LingoPath path = lingo_path_parse(spelling);
	for (size_t i = 0; !found && i < COUNT_OF(passes); i++) {
		const Search search = { locator, wanted, passes[i] };
		if (path.names.count > 0)
			found = find_embedded(&search, path.names.items[path.names.count - 1]);
		if (!found)
			found = find_path(&search, from, &path);
	}
	lingo_path_free(&path);
	return found;
}

char *locator_find_in(const Locator *locator, FileSystem *files, const SearchFrom *from,
                      const char *spelling, Wanted wanted) {
	const Locator other = { .files = files,
		                    .start_folder = locator->start_folder,
		                    .site = { .files = files, .folder = locator->start_folder } };
	return locator_find(&other, from, spelling, wanted);
}

char *locator_place(const Locator *locator, const SearchFrom *from, const char *spelling) {
	LingoPath path = lingo_path_parse(spelling);
	char *place = NULL;
	if (path.names.count > (path.anchor == PATH_ON_VOLUME)) {
		char *name = path.names.items[--path.names.count];
		const Search folders = { locator, WANTED_FOLDER, NAME_MATCH_SHORTENED };
		const Search same_name = { locator, WANTED_FILE, NAME_MATCH_EXACT };
		char *folder = find_path(&folders, from, &path);
		place = find_in_folder(&same_name, folder ? folder : from->folder, name);
		if (!place)
			place = path_join(folder ? folder : from->folder, name);
		free(folder);
		free(name);
	}
	lingo_path_free(&path);
	return place;
}

char *locator_find_shared_cast(const Locator *locator, const char *movie_path) {
	if (locator_is_shared_cast(movie_path))
		return NULL;
	const Search search = { locator, WANTED_MOVIE, NAME_MATCH_SAME_KIND };
	char *folder = path_folder(movie_path), *found = NULL;
	bool beside_projector = strcmp(folder, locator->start_folder) == 0;
	for (size_t i = 0; !found && beside_projector && i < COUNT_OF(shared_cast_names); i++)
		found = find_embedded(&search, shared_cast_names[i]);
	for (size_t i = 0; !found && i < COUNT_OF(shared_cast_names); i++)
		found = find_in_folder(&search, folder, shared_cast_names[i]);
	free(folder);
	return found;
}

Blob *locator_read(const Locator *locator, const char *path, Error *error) {
	Blob *file = locator->files->ops->read(locator->files, path, error);
	if (!file)
		error_prefix(error, "%s", path);
	return file;
}

static Container *open_file(const Locator *locator, const char *path, Blob *copy, Error *error) {
	Blob *file = copy ? blob_retain(copy) : movie_file_read(locator->files, path, error);
	Container *container = file ? movie_file_open(file, error) : NULL;
	blob_release(file);
	return container;
}

Container *locator_open_movie(const Locator *locator, const char *path, Error *error) {
	return locator_open_copy(locator, path, NULL, error);
}

Container *locator_open_copy(const Locator *locator, const char *path, Blob *copy, Error *error) {
	const ProjectorMovie *embedded = embedded_movie(locator, path);
	Container *container = embedded ? container_open(locator->projector, embedded->offset, error)
	                                : open_file(locator, path, copy, error);
	if (container && container_budget_charge(locator->budget, container, error))
		return container;
	container_release(container);
	if (embedded)
		error_prefix(error, "%s: %s", locator->start, path_name(path));
	else
		error_prefix(error, "%s", path);
	return NULL;
}
