/* The game that the user named, as every command opens it: a file, a folder, an archive or a disc
 * image, or a path into one of the last two, such as game.iso/DATA/INTRO.DIR. */
#ifndef BACKENDS_FILES_LOCATION_H
#define BACKENDS_FILES_LOCATION_H

#include "backends/files/disc_options.h"
#include "common/disc.h"

/* A game as GameOptions wants it. */
typedef struct {
	FileSystem *files; /* All its discs. A named file's disc is the folder that holds it. */
	char *start;       /* The path of the named file, or of a folder: "" for the top one. */
	char *folder_name;
	char *root;    /* The folder on disk, where `files` is just that; or NULL. */
	char *warning; /* What the user should hear although it opened, or NULL. */
} GameLocation;

/* The discs of one game; the first path says where it starts. A path's last name may be in any
 * case, and "sample" is the sample game. A failure's message names the path, and leaves nothing to
 * close. */
bool game_location_open_discs(const char *const *paths, size_t count, const DiscOptions *options,
                              GameLocation *location, Error *error);
/* For a game inside a mirror of web sites, as in content/www.example.com/games: the files become
 * those of all the mirror's hosts, and `start` the path through them. */
void game_location_take_in_mirror(GameLocation *location);
/* After no game was found there: adds the cause to `error`, if it is an installer or damage.
 * Returns false. */
bool game_location_explain(const GameLocation *location, Error *error);
void game_location_close(GameLocation *location);

#endif
