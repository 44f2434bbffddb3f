/* Turns what the user named into discs: a folder, an archive, an image, or images in either. */
#ifndef BACKENDS_FILES_MOUNT_H
#define BACKENDS_FILES_MOUNT_H

#include "backends/files/discs/disc_set.h"
#include "backends/files/discs/image.h"

/* Set the first three. The texts that result are the caller's to free, after a failure too. */
typedef struct {
	DiscSet *set;
	const DiscOptions *options;
	const char *inner; /* A path that the user gave within the archive or image, or "". */

	char *start;   /* What that path, or the named file, is called on the disc. */
	char *title;   /* What the user calls the first disc that was added. */
	char *refused; /* An entry that was left out because it leads outside, or NULL. */
	bool is_plain; /* The disc is the folder on disk itself. */
} Mount;

/* Adds the discs of a folder on disk, or of the file `name` in it unless that is "". */
bool mount_path(Mount *mount, const char *folder, const char *name, Error *error);

#endif
