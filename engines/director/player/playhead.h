/* Where the playhead is and how long it stays. Nothing here runs Lingo. */
#ifndef DIRECTOR_PLAYER_PLAYHEAD_H
#define DIRECTOR_PLAYER_PLAYHEAD_H

#include "engines/director/player/window.h"

/* Frames a second. */
int32_t playhead_rate(const Playhead *playhead);
uint64_t playhead_period(const Window *window);
/* When the score lets go of this frame, or TIME_NEVER while it waits for something else. */
uint64_t playhead_release_time(Window *window);
/* Ends the frame's time, which was due to end at `due`. */
void playhead_release(Window *window, uint64_t due);
void playhead_set_paused(Window *window, bool paused);

/* Puts the frame's sprites in the channels. */
void playhead_place(Window *window, int32_t frame, bool jumped);
/* The same, and takes up its tempo and its waits. */
void playhead_enter(Window *window, int32_t frame, bool jumped);
/* Draws the stage, with the effects that are due. On `arriving` in a frame
 * that includes its palette, its transition and its sounds. Returns how long it takes. */
uint64_t playhead_present(Window *window, bool arriving);

#endif
