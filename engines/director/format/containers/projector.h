/* What a projector plays: the movies inside it, or for Director 2 and 3 perhaps files beside it. */
#ifndef DIRECTOR_FORMAT_PROJECTOR_H
#define DIRECTOR_FORMAT_PROJECTOR_H

#include "common/resource_fork.h"
#include "engines/director/format/version.h"

typedef struct {
	char *name;    /* UTF-8, without the folders of the author's machine. */
	size_t offset; /* For container_open. */
} ProjectorMovie;

typedef struct {
	ProjectorMovie *items; /* The movies and casts inside it, in their order. */
	size_t count, capacity;
	ARRAY(char *) external; /* UTF-8 paths as the author's machine spelled them. */
	bool plays_first_only;  /* "Play Every Movie" is off. */
	bool loops;
} ProjectorMovies;

/* `file` is as movie_file_read gives it. */
bool projector_recognise(Bytes file);
/* False where the start of a data fork shows that projector_recognise would be. */
bool projector_may_start_with(Bytes head);
/* There is at least one movie, inside or out. Free them after a failure too. */
bool projector_read(Blob *file, ProjectorMovies *movies, Error *error);
void projector_movies_free(ProjectorMovies *movies);

/* A Macintosh projector of Director 4 or later has its settings among its resources. */
void projector_read_settings(const ResourceFork *resources, ProjectorMovies *movies);
/* The version that a Macintosh projector plays a movie of `saved_by` as. */
Version projector_version(const ResourceFork *resources, Version saved_by);

#endif
