/* The discs of a game as one FileSystem, in which an earlier disc hides a later one's files. */
#ifndef BACKENDS_FILES_DISCS_DISC_SET_H
#define BACKENDS_FILES_DISCS_DISC_SET_H

#include "backends/files/discs/tracks.h"

typedef struct {
	Disc disc;
	Tracks tracks;
	char *name;
} OpenDisc;

typedef struct {
	FileSystem files;
	ARRAY(OpenDisc) discs;
	ARRAY(FileSystem *) containers; /* The folders and archives that hold images. */
} DiscSet;

/* Release with its files' ops->destroy. */
DiscSet *disc_set_new(void) __attribute__((returns_nonnull));
/* Takes over the disc's files, which must accept paths in any case, and the tracks. It copies the
 * name. */
void disc_set_add(DiscSet *set, Disc disc, Tracks tracks);

#endif
