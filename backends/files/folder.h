/* A folder on disk as a FileSystem. It holds only plain files and folders, and links to files that
 * lie inside it, so nothing in it can block, loop or lead out. */
#ifndef BACKENDS_FILES_FOLDER_H
#define BACKENDS_FILES_FOLDER_H

#include "common/file_system.h"

/* A game as GameOptions wants it. */
typedef struct {
	FileSystem *files; /* The folder that the user named, or the one that holds the named file. */
	char *start;       /* That file's true name, or "" for a folder. */
	char *folder_name;
	FileSystem *folder;
} GameLocation;

/* A folder that does not exist is empty. Release with its ops->destroy. */
FileSystem *folder_open(const char *path) __attribute__((returns_nonnull));

/* The last name of `path` may be in any case, and "sample" is the sample game. A failure's message
 * names the path. */
bool game_location_open(const char *path, GameLocation *location, Error *error);
/* For a game inside a mirror of web sites, as in content/www.example.com/games: the files become
 * those of all the mirror's hosts, and `start` the path through them. */
void game_location_take_in_mirror(GameLocation *location);
void game_location_close(GameLocation *location);

#endif
