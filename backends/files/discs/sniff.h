/* Quick looks at files, to choose between the sides of a disc and to say why no game was found.
 * The engine decides what can be played. */
#ifndef BACKENDS_FILES_DISCS_SNIFF_H
#define BACKENDS_FILES_DISCS_SNIFF_H

#include "common/file_system.h"

/* A higher sum is more like a whole game. */
typedef enum { SIGN_PROGRAM = 1, SIGN_MOVIE = 2 } GameSign;

/* Whether the file is a movie or a projector, by its name, its Finder type or its first bytes. */
bool sniff_is_movie(FileSystem *files, const char *path);
/* The GameSigns of all the files. */
unsigned sniff_signs(FileSystem *files);

/* These two return true after saying what the file is and what to do about it. The first passes
 * over Windows programs, which may be projectors; the second takes a folder too. */
bool sniff_is_foreign_archive(FileSystem *files, const char *path, Error *advice);
bool sniff_find_obstacle(FileSystem *files, const char *path, Error *advice);

#endif
