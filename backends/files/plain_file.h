/* An open file on disk, of which only the parts that are asked for are read. */
#ifndef BACKENDS_FILES_PLAIN_FILE_H
#define BACKENDS_FILES_PLAIN_FILE_H

#include "common/blob.h"
#include "common/error.h"

typedef struct {
	int descriptor;
	size_t size;
	char *path;
	Blob *head, *whole; /* NULL until first needed. */
} PlainFile;

/* Takes the descriptor and copies the path. NULL for anything but a plain file. Errors do not name
 * it. */
PlainFile *plain_file_adopt(int descriptor, const char *path, Error *error);
/* Accepts NULL. What was read stays valid. */
void plain_file_close(PlainFile *file);
/* As much of the range as exists. */
Blob *plain_file_read(PlainFile *file, size_t start, size_t size, Error *error);

/* Large files are mapped into memory. From this call on, one that can no longer be read ends the
 * process with a failing status and a message that names it, in place of a crash. */
void plain_file_guard_mappings(void);

#endif
