/* The game that the user named: its files, its engine, and what tells it from other games. */
#ifndef BASE_PLAY_GAME_SOURCE_H
#define BASE_PLAY_GAME_SOURCE_H

#include "backends/files/folder.h"
#include "base/play/setup.h"

typedef struct {
	const Engine *engine;
	GameLocation location;
	char *name; /* Of the file that it starts from. */
	/* That file's size in the top half, and below it the CRC-32 of its first and last MiB. */
	uint64_t fingerprint;
} GameSource;

/* Close it after a failure too. */
bool game_source_open(GameSource *source, const Engine *engine, const char *path,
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
