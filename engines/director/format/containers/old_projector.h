/* The projectors of Director 2 and 3, for projector.c. */
#ifndef DIRECTOR_FORMAT_OLD_PROJECTOR_H
#define DIRECTOR_FORMAT_OLD_PROJECTOR_H

#include "engines/director/format/containers/projector.h"

bool old_projector_recognise(Bytes file);
bool old_projector_read(Blob *file, ProjectorMovies *movies, Error *error);

#endif
