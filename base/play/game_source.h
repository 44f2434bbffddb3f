/* The game that the user named: its files, its engine, and what tells it from other games. */
#ifndef BASE_PLAY_GAME_SOURCE_H
#define BASE_PLAY_GAME_SOURCE_H

#include "backends/files/location.h"
#include "base/play/options/setup.h"

typedef struct {
	const Engine *engine;
	GameLocation location;
	char *start, *name; /* The path and the name of the file that it starts from. */
	/* The size of that file's data fork (or else its resource fork) in the top half, and below it
	 * the CRC-32 of the fork's first and last MiB. */
	uint64_t fingerprint;
	/* The same two for the file as it lies on disk, in MacBinary or under a punycoded name. Save
	 * folders, states and recordings of the first release know a game by these. */
	char *stored_name;
	uint64_t stored_fingerprint;
} GameSource;

/* Close it after a failure too. */
bool game_source_open(GameSource *source, const Engine *engine, const char *path,
                      const Setup *setup, Error *error);
/* The same for a game on several discs. */
bool game_source_open_discs(GameSource *source, const Engine *engine, const TextList *paths,
                            const Setup *setup, Error *error);
void game_source_close(GameSource *source);

/* Borrows from both. */
GameOptions game_source_options(const GameSource *source, const Setup *setup);
/* Fails unless a recording or a state, which names its game in this way, is of this one. */
bool game_source_matches(const GameSource *source, uint64_t fingerprint, const char *name,
                         Error *error);
/* Under the user's data folder, for the caller to free. */
char *game_source_save_folder(const GameSource *source);

#endif
