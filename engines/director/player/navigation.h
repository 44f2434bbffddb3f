/* Moving the playhead. As in Director, `go` does all of a frame change before it returns, so the
 * new frame's handlers run on top of the one that called it. `play` freezes its whole fiber.
 *
 * These are native steps. `frame` is a number or a marker's name; `movie` is a path or NULL. */
#ifndef DIRECTOR_PLAYER_NAVIGATION_H
#define DIRECTOR_PLAYER_NAVIGATION_H

#include "engines/director/player/window.h"
#include "engines/engine.h"

Step navigation_go(Window *window, Value frame, const char *movie);
Step navigation_play(Window *window, Value frame, const char *movie);
Step navigation_play_done(Window *window);
/* On to the next frame, or off the end of the score. */
Step navigation_advance(Window *window);
/* Makes the playhead's pending jump. */
Step navigation_take_jump(Window *window);
/* Ends the run, after a stopMovie if `tell_movie`. */
Step navigation_stop(Window *window, RunResult ending, bool tell_movie);

/* The frame that a number or a marker's name stands for, or 0. */
int32_t navigation_find_frame(Vm *vm, Movie *movie, Value frame);
void navigation_register(Vm *vm);

#endif
