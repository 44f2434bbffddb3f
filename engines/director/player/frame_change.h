/* All that happens from leaving one frame to the next one's enterFrame, as a native operation, and
 * `updateStage`, which is its middle part alone. navigation.h decides when and where to go. */
#ifndef DIRECTOR_PLAYER_FRAME_CHANGE_H
#define DIRECTOR_PLAYER_FRAME_CHANGE_H

#include "engines/director/player/window.h"

/* The next three are native steps. `frame` and `movie` are as in navigation.h. */
Step frame_change_jump(Window *window, Value frame, const char *movie);
/* As the score does by itself. Unlike a jump, it leaves what scripts did to the sprites. */
Step frame_change_play_on(Window *window, int32_t frame);
Step frame_change_update_stage(Window *window);

/* Whether the running handler is one whose `go` has to wait until its frame is ready. */
bool frame_change_defers_jumps(const Window *window);
void frame_change_register(Vm *vm);

#endif
