/* The user's games and settings, in one INI file; docs/library.md has the format. Changes keep the
 * user's comments, and lose nothing when two are made at once. A failure in the file names it and
 * the line. */
#ifndef BASE_LIBRARY_LIBRARY_H
#define BASE_LIBRARY_LIBRARY_H

#include "base/library/game_search.h"
#include "base/play/options/settings.h"
#include "common/ini_file.h"

/* It borrows from its library. */
typedef struct {
	const char *name; /* What `matinee TARGET` takes. */
	const char *title;
	char *path;             /* Absolute, unless the library's own path is not. */
	const char *start_file; /* Or NULL. */
	PathList later_discs;
	const IniSection *section;
} Target;

typedef struct {
	IniFile file;
	ARRAY(Target) targets; /* In the order of the file. */
} Library;

/* In all of these `path` is the file, or NULL for the user's usual one. */

/* For the caller to free. */
char *library_file_path(const char *path);
/* A file that does not exist is empty. Close it after a failure too. */
bool library_open(Library *library, const char *path, Error *error);
void library_close(Library *library);

/* These give NULL where there is none. Names match in any case. */
const Target *library_find(const Library *library, const char *name);
const Target *library_find_game(const Library *library, const char *game_path,
                                const char *start_file);

/* Fills what `settings` leaves open with the target's own, or for NULL with those of all games. */
bool library_apply(const Library *library, const Target *target, PlaySettings *settings,
                   Error *error);

typedef struct {
	char *name; /* NULL for a game whose path the file cannot hold. */
	bool is_new;
} Addition;

/* Adds the games that it lacks, each with these later discs. `additions` has room for one a game;
 * the caller frees the names, after a failure too. */
bool library_add(const char *path, const FoundGames *games, const PathList *later_discs,
                 Addition *additions, Error *error);
/* All of them, or none. The games and their saves stay. */
bool library_remove(const char *path, const TextList *names, Error *error);

#endif
