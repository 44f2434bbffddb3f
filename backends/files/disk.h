/* Files and folders that the user names. Every failure's message names the path and the cause. */
#ifndef BACKENDS_FILES_DISK_H
#define BACKENDS_FILES_DISK_H

#include <stdio.h>

#include "common/blob.h"
#include "common/error.h"

typedef enum { USER_DATA, USER_CONFIG, USER_STATE, USER_CACHE } UserFolder;

/* All of a file, or of a pipe such as /dev/stdin; NULL on failure. */
Blob *disk_read(const char *path, Error *error);
/* Replaces the file whole or not at all, even if the process is killed or the disk is full. A
 * device or a pipe is written directly. */
bool disk_write(const char *path, Bytes contents, Error *error);
/* The same without waiting for the disk, for output that can be made again: a power cut may lose
 * it. */
bool disk_write_output(const char *path, Bytes contents, Error *error);
/* Makes the folder and any missing above it. */
bool disk_make_folders(const char *path, Error *error);
/* disk_write, after making the folders that the file lies in. */
bool disk_write_in_new_folders(const char *path, Bytes contents, Error *error);
/* Whether this is a name under which those functions write. One that a kill leaves behind is
 * removed by the next disk_write in its folder. */
bool disk_is_temporary(const char *name);
bool disk_exists(const char *path);
/* A file that is not there counts as removed. */
bool disk_remove(const char *path, Error *error);
/* Likewise, and one that still holds something stays. */
bool disk_remove_folder(const char *path, Error *error);
/* Fails where a write to this path plainly would, so that a long run need not find that out. */
bool disk_check_writable(const char *path, Error *error);

/* For output that grows during a run. Closing reports any write that failed, and accepts NULL. */
FILE *disk_open_stream(const char *path, const char *mode, Error *error);
bool disk_close_stream(FILE *stream, const char *path, Error *error);

/* Matinee's folder under an XDG base directory, for the caller to free. It may not exist yet. */
char *disk_user_folder(UserFolder which);

#endif
