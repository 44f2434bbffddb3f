/* What a file on disk holds: a movie or cast, bare or in MacBinary, or a projector's movies. */
#ifndef DIRECTOR_FORMAT_MOVIE_FILE_H
#define DIRECTOR_FORMAT_MOVIE_FILE_H

#include "common/memory.h"
#include "engines/director/format/container.h"

typedef enum {
	MOVIE_FILE_OTHER,
	MOVIE_FILE_MOVIE, /* Or a cast. */
	MOVIE_FILE_PROJECTOR,
	MOVIE_FILE_OLD_MOVIE, /* Director 2 or 3. */
} MovieFileKind;

typedef struct {
	char *name;    /* UTF-8, without the folders of the author's machine. */
	size_t offset; /* For container_open. */
} ProjectorMovie;

typedef ARRAY(ProjectorMovie) ProjectorMovies;

/* Goes by signatures alone, so a damaged file still has its kind. */
MovieFileKind movie_file_kind(Bytes file);

/* The file's movie or cast; a projector's first. A failure's message does not name the file. */
Container *movie_file_open(Blob *file, Error *error);

/* A projector's movies and casts, in their order; there is at least one. */
bool projector_read(Blob *file, ProjectorMovies *movies, Error *error);
void projector_movies_free(ProjectorMovies *movies);

#endif
