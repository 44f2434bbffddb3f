/* The files in the user's configuration folder. Every message names the file. */
#ifndef BASE_LIBRARY_USER_FILES_H
#define BASE_LIBRARY_USER_FILES_H

#include "common/blob.h"
#include "common/error.h"

/* For the caller to free. */
char *user_file_path(const char *name);
/* A file that does not exist is empty. */
Blob *user_file_read(const char *path, Error *error);

/* Puts the file's new contents in `changed`. */
typedef bool (*UserFileEdit)(void *user, Bytes contents, Buffer *changed, Error *error);
/* Reads, edits and replaces a file while no other Matinee can. A failure leaves it as it was. */
bool user_file_update(const char *path, UserFileEdit edit, void *user, Error *error);

#endif
