/* HFS, the Macintosh's file system, as "Inside Macintosh: Files" lays it out. */
#ifndef BACKENDS_FILES_DISCS_HFS_H
#define BACKENDS_FILES_DISCS_HFS_H

#include "backends/files/volume.h"

/* Where the volume starts in an image that is bare, partitioned or DiskCopy 4.2's. It may be HFS+,
 * which hfs_open names and refuses. */
bool hfs_locate(Source *image, size_t *start);
Volume *hfs_open(Source *image, size_t start, const char *language, Error *error);

#endif
