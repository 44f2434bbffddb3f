/* What a file on disk holds: a movie or cast, or a projector's movies. */
#ifndef DIRECTOR_FORMAT_MOVIE_FILE_H
#define DIRECTOR_FORMAT_MOVIE_FILE_H

#include "common/file_system.h"
#include "engines/director/format/containers/container.h"
#include "engines/director/format/containers/projector.h"

typedef enum {
	MOVIE_FILE_OTHER,
	MOVIE_FILE_MOVIE, /* Or a cast. */
	MOVIE_FILE_PROJECTOR,
	MOVIE_FILE_OLD_MOVIE, /* Director 2 or 3. */
} MovieFileKind;

/* The fork of a file that the functions here and in projector.h take: its data, or the resources of
 * a Macintosh movie or projector of Director 2 or 3. Fails as reading any file does. */
Blob *movie_file_read(FileSystem *files, const char *path, Error *error);

/* Goes by signatures alone, so a damaged file still has its kind. */
MovieFileKind movie_file_kind(Bytes file);
/* The same for a path. Of most other files it reads only the first bytes. */
MovieFileKind movie_file_identify(FileSystem *files, const char *path);

/* The file's movie or cast; a projector's first. A failure's message does not name the file. */
Container *movie_file_open(Blob *file, Error *error);

#endif
