/* Shows Macintosh files as they were before they were copied to a system without forks: MacBinary,
 * AppleSingle, AppleDouble (._x, also under __MACOSX), x.rsrc and x.finf side files and punycoded
 * names. Side files are not listed. Paths may be in any case, and a file also answers to its stored
 * name, to its side file's, and to `x` where it is a MacBinary `x.bin`. */
#ifndef BACKENDS_FILES_MAC_FILES_H
#define BACKENDS_FILES_MAC_FILES_H

#include "common/file_system.h"

/* It owns `stored`. Each folder is listed once, when it is first needed. */
FileSystem *mac_files_open(FileSystem *stored) __attribute__((returns_nonnull));
/* Makes a folder the root, if there is such a one. */
void mac_files_enter(FileSystem *files, const char *folder);
/* A wrapped or renamed file as it is stored, and its name there, which lives as long as `files`.
 * NULL for any other. */
Blob *mac_files_read_stored(FileSystem *files, const char *path, const char **name);

#endif
