/* A search for games that a person at a terminal is waiting for. */
#ifndef BASE_LIBRARY_SEARCH_PROGRESS_H
#define BASE_LIBRARY_SEARCH_PROGRESS_H

#include "base/command.h"
#include "base/library/game_search.h"

typedef struct {
	bool recursive, ignores_entries;
} SearchOptions;

/* Searches each path, showing on standard error where it has got to, and what it could not open or
 * found no game in. False after any such path; the games of the others are still given. */
bool search_with_progress(const TextList *paths, SearchOptions options, FoundGames *games);

#endif
