/* A game at one moment, in memory and as a file; docs/replay.md has the format. */
#ifndef BASE_PLAY_STATE_STATE_FILE_H
#define BASE_PLAY_STATE_STATE_FILE_H

#include "base/play/game_source.h"
#include "base/play/recording/held_input.h"

/* Its run's Setup is kept apart: it is large, and the same in all of a history. */
typedef struct {
	uint64_t time_us, steps;
	uint64_t input_from_us; /* The game has taken all input stamped earlier. */
	HeldInput held;
	Snapshot snapshot;
} State;

/* The file's bytes, with a thumbnail of `view`; NULL on failure. */
Blob *state_file_write(const GameSource *source, Setup *setup, State *state, const GameView *view,
                       Error *error);
/* Checks all but what is inside the snapshot, which is the engine's job. On success the caller
 * frees that snapshot and the thumbnail, which may be NULL. Messages do not name the file. */
bool state_file_read(const GameSource *source, Bytes file, Setup *setup, State *state,
                     Surface *thumbnail, Error *error);

#endif
