/* `matinee decompile`: the scripts of a movie, a cast, a projector or a folder of them. */
#ifndef DIRECTOR_TOOLS_DECOMPILE_H
#define DIRECTOR_TOOLS_DECOMPILE_H

#include "common/file_system.h"

/* All text is UTF-8. */
typedef struct {
	/* Which script this is, for a person: `MBARN.DXR: member 12 "Door" (score script)`. */
	const char *title;
	/* Relative, unique within the game and safe to create, whatever the game's names hold. */
	const char *path;
	Bytes text;
} DecompiledScript;

typedef struct {
	bool bytecode; /* List instructions in place of Lingo. */
	bool verify;
	/* May be NULL. A failure ends the whole job. */
	bool (*take_script)(const void *user, const DecompiledScript *script, Error *error);
	/* One line about damage, a skipped file or a handler that does not round-trip. */
	void (*warn)(const char *message);
	const void *user;
} DecompileJob;

typedef struct {
	size_t damaged;                 /* Files, members and scripts that could not be read. */
	size_t handlers, round_tripped; /* Counted only when verifying. */
} DecompileTotals;

/* `start` is a file's path, or "" for every movie under the root, which the user calls `root_name`.
 * Fails where there is nothing to decompile, or `take_script` fails. */
bool decompile_game(FileSystem *files, const char *start, const char *root_name,
                    const DecompileJob *job, DecompileTotals *totals, Error *error);

#endif
