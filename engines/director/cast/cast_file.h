/* Opening the file of a movie or a cast. The game may replace or delete a file that is open, as
 * `saveMovie` does, so a saved state cannot go by its path alone. It holds the file too, unless
 * that is one of the game's own. */
#ifndef DIRECTOR_CAST_CAST_FILE_H
#define DIRECTOR_CAST_CAST_FILE_H

#include "engines/director/cast/environment.h"

typedef struct {
	Container *container; /* NULL after a failure, whose message names the file. */
	Blob *written;        /* The file, if the game wrote it in this run or an earlier one. */
} CastFile;

/* What is at the path now. */
CastFile cast_file_open(const CastEnvironment *environment, const char *path, Error *error);
/* What was there when a file with this `written` was opened. */
CastFile cast_file_reopen(const CastEnvironment *environment, const char *path, Blob *written,
                          Error *error);
void cast_file_close(CastFile file);

#endif
