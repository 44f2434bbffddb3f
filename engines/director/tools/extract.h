/* `matinee extract`: a game's members and scores as files that `pack` takes. See docs/pack.md. */
#ifndef DIRECTOR_TOOLS_EXTRACT_H
#define DIRECTOR_TOOLS_EXTRACT_H

#include "common/host.h"

typedef struct {
	Host host; /* Its files, fonts and codecs. */
	/* The path is relative, unique in any case and safe to create, whatever the game's names hold.
	 * A failure ends the whole job. */
	bool (*take_file)(void *user, const char *path, Bytes contents, Error *error);
	void (*warn)(const char *message);
	void *user;
} ExtractJob;

typedef struct {
	size_t movies, members;
	size_t damaged; /* Files, members and scripts that could not be read. */
} ExtractTotals;

/* `start` is a file's path, or "" for every movie under the root, which the user calls `root_name`.
 * Fails where there is nothing to extract, or `take_file` fails. */
bool extract_game(const ExtractJob *job, const char *start, const char *root_name,
                  ExtractTotals *totals, Error *error);

#endif
