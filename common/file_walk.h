/* Every file under a folder. */
#ifndef COMMON_FILE_WALK_H
#define COMMON_FILE_WALK_H

#include "common/file_system.h"
#include "common/path_list.h"

/* Appends their paths in the order of the listings, with a folder's files in the folder's place. */
void file_walk(FileSystem *files, const char *folder, PathList *paths);

#endif
