/* A movie of Director 3 for Windows (RIFF of the form 'RMMP'), which is a Macintosh movie's
 * resources under another map. */
#ifndef DIRECTOR_FORMAT_RIFF_RESOURCES_H
#define DIRECTOR_FORMAT_RIFF_RESOURCES_H

#include "common/resource_fork.h"

bool riff_resources_recognise(Bytes bytes);
/* Reads the movie at `offset`, and gives its resources the Macintosh's types. */
bool riff_resources_open(Blob *file, size_t offset, ResourceFork *fork, Error *error);

#endif
