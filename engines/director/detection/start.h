/* Which file a game starts at. */
#ifndef DIRECTOR_DETECTION_START_H
#define DIRECTOR_DETECTION_START_H

#include "common/file_system.h"

/* The path of the file to play, for the caller to free. A file is its own start. A folder ("" for
 * the root, which the user calls `root_name`) starts at its projector, its only movie, or the movie
 * named like it. Otherwise the message lists the candidates and says how to choose. */
char *start_find(FileSystem *files, const char *path, const char *root_name, Error *error);

#endif
