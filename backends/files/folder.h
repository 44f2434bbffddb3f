/* A folder on disk as a FileSystem. It holds only plain files and folders, and links to files that
 * lie inside it, so nothing in it can block, loop or lead out. */
#ifndef BACKENDS_FILES_FOLDER_H
#define BACKENDS_FILES_FOLDER_H

#include "common/file_system.h"

/* A folder that does not exist is empty. Release with its ops->destroy. */
FileSystem *folder_open(const char *path) __attribute__((returns_nonnull));
/* The same, and faster, for one whose files do not change while it is open. */
FileSystem *folder_open_fixed(const char *path) __attribute__((returns_nonnull));
/* The same for a mirror of web sites, whose top shows only the folders of hosts. */
FileSystem *folder_open_mirror(const char *path) __attribute__((returns_nonnull));

/* The bytes of all the files below a folder, and `entry_size` more for each file and folder. */
uint64_t folder_size(const char *path, uint64_t entry_size);

#endif
