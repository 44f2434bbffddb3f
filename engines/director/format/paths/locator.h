/* Finds the files that a movie names, inside the game and nowhere else. A "spelling" is a path
 * from Lingo or from a member, as UTF-8. A "path" is a FileSystem's, in its true case; it is
 * stable, so a saved state can keep it. A projector's movies have paths as if they lay beside it,
 * and hide any file of the same name. Returned text is for the caller to free. */
#ifndef DIRECTOR_FORMAT_PATHS_LOCATOR_H
#define DIRECTOR_FORMAT_PATHS_LOCATOR_H

#include "common/file_system.h"
#include "common/resource_fork.h"
#include "engines/director/format/containers/container.h"
#include "engines/director/format/paths/site.h"

typedef struct Locator Locator;

typedef struct {
	const char *folder;              /* The current movie's: path_folder() of its path. */
	const char *const *search_paths; /* Spellings, as in `the searchPath`. */
	size_t search_path_count;
} SearchFrom;

/* `start` is the path of a movie or projector; detection/start.h finds a folder's. The files must
 * outlive the locator. Messages from here name the file. */
Locator *locator_new(FileSystem *files, const char *start, Error *error);
void locator_free(Locator *locator);

/* Puts the game on the web, with its start in the folder of this URL; NULL leaves it on a disk. */
void locator_set_base_url(Locator *locator, const char *url);
const Site *locator_site(const Locator *locator);
/* Adds a folder, spelled from the start's, to be searched whatever `the searchPath` is. */
bool locator_add_search_path(Locator *locator, const char *spelling, Error *error);

/* The path of the movie that plays first. Borrowed. */
const char *locator_start(const Locator *locator);
/* Each of a projector's movies in turn, and then NULL. Borrowed. */
const char *locator_projector_movie(const Locator *locator, size_t index);
/* Empty unless the game starts at a Macintosh projector. */
const ResourceFork *locator_projector_resources(const Locator *locator);
/* A file's resources, for the caller to free; empty where it has none or they are damaged. */
void locator_read_resources(const Locator *locator, const char *path, ResourceFork *resources);
/* The movie that a projector plays when this one ends, or NULL. Borrowed. */
const char *locator_next_in_projector(const Locator *locator, const char *path);

/* A path, or NULL. Case and extension may differ, names may be cut down for DOS, and leading
 * folders that do not exist are dropped. WANTED_MOVIE also finds external casts. */
char *locator_find(const Locator *locator, const SearchFrom *from, const char *spelling,
                   Wanted wanted);
/* The same among other files, such as those of one disc. */
char *locator_find_in(const Locator *locator, FileSystem *files, const SearchFrom *from,
                      const char *spelling, Wanted wanted);
/* The path for a file about to be written: the file of just that name if there is one, or else a
 * new name in as much of its folder as exists. NULL where the spelling has no name. */
char *locator_place(const Locator *locator, const SearchFrom *from, const char *spelling);
/* The path of the shared cast beside a movie, or NULL. A shared cast has none itself. */
char *locator_find_shared_cast(const Locator *locator, const char *movie_path);
bool locator_is_shared_cast(const char *path);

Container *locator_open_movie(const Locator *locator, const char *path, Error *error);
/* The same, with `copy` in place of the file unless it is NULL. */
Container *locator_open_copy(const Locator *locator, const char *path, Blob *copy, Error *error);
Blob *locator_read(const Locator *locator, const char *path, Error *error);

#endif
