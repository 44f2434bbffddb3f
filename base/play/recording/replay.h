/* Compares a run with the recording that it replays, and tells of the first difference. */
#ifndef BASE_PLAY_RECORDING_REPLAY_H
#define BASE_PLAY_RECORDING_REPLAY_H

#include "base/play/recording/recording.h"
#include "base/play/state/timeline.h"

typedef struct {
	const char *path;
	const Recording *recording; /* NULL where nothing is replayed. */
	const Timeline *timeline;
	bool differs;
} Replay;

/* Fails unless the file is a recording of the timeline's game. */
bool replay_begin(Replay *replay, const char *path, const Recording *recording,
                  const Timeline *timeline, Error *error);
void replay_check_step(Replay *replay, const Take *take, const StepCheck *check);
/* Call when the take has run its course, or the game has stopped by itself. */
void replay_check_end(Replay *replay, const Take *take);
/* Whether there was a difference where the recording promised none. */
bool replay_failed(const Replay *replay);

#endif
