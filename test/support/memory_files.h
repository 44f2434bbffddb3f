/* A FileSystem of files that a test makes in memory. Folders appear as their files need them. */
#ifndef TEST_SUPPORT_MEMORY_FILES_H
#define TEST_SUPPORT_MEMORY_FILES_H

#include "common/file_system.h"

/* Release with its ops->destroy. */
FileSystem *memory_files_new(void);
/* Copies the contents. A later file of the same path hides an earlier one. */
void memory_files_add(FileSystem *files, const char *path, Bytes contents);
/* The same for a Macintosh file. */
void memory_files_add_forks(FileSystem *files, const char *path, Bytes data, Bytes resources,
                            uint32_t type);

#endif
