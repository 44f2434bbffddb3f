/* Quick looks at files, to tell whether a folder or a side of a disc holds a game. The engine
 * decides what can be played. */
#ifndef BACKENDS_FILES_SNIFF_H
#define BACKENDS_FILES_SNIFF_H

#include "common/file_system.h"

enum { SNIFF_HEAD_SIZE = 64 }; /* It holds any signature. */

/* A higher sum is more like a whole game. */
typedef enum { SIGN_PROGRAM = 1, SIGN_MOVIE = 2 } GameSign;

/* Whether the file is a movie or a projector, by its name, its Finder type or its first bytes. */
bool sniff_is_movie(FileSystem *files, const char *path);
/* The GameSigns of all the files. */
unsigned sniff_signs(FileSystem *files);

/* Part of a data fork, or NULL where it cannot be read. */
Blob *sniff_peek(FileSystem *files, const char *path, size_t start, size_t size);

typedef bool SniffTest(FileSystem *files, const char *path, void *context);
/* Whether any file under the folder passes the test. It tries the nearest, and only so many. */
bool sniff_search(FileSystem *files, const char *folder, SniffTest *test, void *context);

#endif
