/* What hides a game from Matinee: an installer, a foreign archive or damage. Each function returns
 * true after saying what the file is and what to do about it. */
#ifndef BACKENDS_FILES_OBSTACLES_H
#define BACKENDS_FILES_OBSTACLES_H

#include "common/file_system.h"

/* Passes over installers that are Windows programs, as projectors can look like them. */
bool obstacle_is_archive(FileSystem *files, const char *path, Error *advice);
/* For a file or a folder in which no game was found. */
bool obstacle_find(FileSystem *files, const char *path, Error *advice);

#endif
