/* A saved state names its movies by path, and the discs of a game often have different movies at
 * one path. This view of the sandbox notes which disc was in the drive when each was last opened,
 * so that a restored game gets the same ones. */
#ifndef DIRECTOR_MOVIE_ORIGINS_H
#define DIRECTOR_MOVIE_ORIGINS_H

#include "common/sandbox.h"

typedef struct {
	char *path;
	uint32_t disc;
} MovieOrigin;

typedef struct {
	FileSystem files;
	Sandbox *sandbox;
	ARRAY(MovieOrigin) noted; /* A movie that is not here came with the first disc in the drive. */
	bool is_restoring;        /* Reading then follows the notes, and makes none. */
} MovieOrigins;

MovieOrigins *movie_origins_new(Sandbox *sandbox) __attribute__((returns_nonnull));
void movie_origins_free(MovieOrigins *origins);
void movie_origins_sync(Serializer *s, MovieOrigins *origins);

#endif
