/* Writes a recording as the game is played. Each step reaches the file as it ends, so a crash loses
 * no more than the last. */
#ifndef BASE_PLAY_RECORDING_RECORDER_H
#define BASE_PLAY_RECORDING_RECORDER_H

#include "base/play/game_source.h"
#include "base/play/recording/recording.h"

typedef struct Recorder Recorder;

/* `saves` is what the game sees of its save folder, and must outlive the recorder. */
Recorder *recorder_open(const char *path, const GameSource *source, const Setup *setup,
                        const FrozenFolder *saves, Error *error);
/* Reports the first write that failed. Accepts NULL. */
bool recorder_close(Recorder *recorder, Error *error);
/* Why it has stopped writing, or NULL. Accepts NULL. */
const Error *recorder_failure(const Recorder *recorder);

void recorder_add_font(Recorder *recorder, const char *name);
void recorder_add_event(Recorder *recorder, const InputEvent *event);
void recorder_add_check(Recorder *recorder, const StepCheck *check);
/* Ends the take at this time, or with this step unless it is NO_LIMIT. */
void recorder_end_take(Recorder *recorder, uint64_t time_us, uint64_t step);
/* Starts a take from a state file. */
void recorder_add_state(Recorder *recorder, Bytes state_file);
/* Drops all of this take that followed the end of this step. */
void recorder_rewind(Recorder *recorder, uint64_t step);

#endif
