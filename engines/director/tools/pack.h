/* `matinee pack`: a movie or cast from a manifest and the files it names. See docs/pack.md. */
#ifndef DIRECTOR_TOOLS_PACK_H
#define DIRECTOR_TOOLS_PACK_H

#include "common/file_system.h"

/* Appends the movie that "movie.ini" in the root describes. Messages call the root `root_name`. */
bool pack_movie(FileSystem *files, const char *root_name, Buffer *out, Error *error);

#endif
