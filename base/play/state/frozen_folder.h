/* A view of a folder in which nothing changes once it has been looked at. A game sees its save
 * folder through one, so that rewinding and replaying find what the first run found. */
#ifndef BASE_PLAY_STATE_FROZEN_FOLDER_H
#define BASE_PLAY_STATE_FROZEN_FOLDER_H

#include "common/file_system.h"

typedef struct {
	char *path;
	Blob *contents; /* NULL for a folder, */
	FileList names; /* which has these. */
} FrozenEntry;

typedef struct {
	FileSystem files;
	FileSystem *source;         /* Borrowed; NULL where the entries are all that there is. */
	const char *hidden_name;    /* Left out of the listings; may be NULL. */
	ARRAY(FrozenEntry) entries; /* In the order first seen. */
} FrozenFolder;

void frozen_folder_init(FrozenFolder *folder, FileSystem *source);
void frozen_folder_free(FrozenFolder *folder);

#endif
