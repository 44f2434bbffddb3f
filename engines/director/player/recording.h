/* Score recording: Lingo writing the stage into the score. A score that has been recorded into is
 * part of the state. Nothing here runs Lingo or takes time. */
#ifndef DIRECTOR_PLAYER_RECORDING_H
#define DIRECTOR_PLAYER_RECORDING_H

#include "engines/director/player/window.h"

/* Moves the playhead, past the end too. What was not recorded is lost. */
void recording_go(Window *window, int32_t frame);
/* Each of these three gives false where the score would be too long. The first two leave the
 * playhead in the frame after. */
bool recording_update_frame(Window *window);
bool recording_insert_frame(Window *window);
bool recording_set_cells(Window *window, const MainChannels *cells);
void recording_delete_frame(Window *window);
void recording_clear_frame(Window *window);
/* Takes the score. The markers stay. */
void recording_replace_score(Window *window, ScoreRecord *score);
/* An empty name takes the frame's marker away. */
void recording_set_marker(Window *window, Bytes name);

/* Counts a recorded score with what scripts hold. It is for the audit, so it saves nothing. */
void recording_weigh(Movie *movie);

void recording_sync(Serializer *s, Movie *movie);

#endif
