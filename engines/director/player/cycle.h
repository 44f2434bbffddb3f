/* The frame cycle: the operation at the bottom of each window's fiber. Whenever no handler is
 * running it picks the next thing that is due: a jump, input, a timeout, an idle, exitFrame or the
 * next frame. It keeps no state of its own, so a `go` from anywhere needs no undoing here. */
#ifndef DIRECTOR_PLAYER_CYCLE_H
#define DIRECTOR_PLAYER_CYCLE_H

#include "engines/director/player/window.h"

Fiber *cycle_new(Window *window) __attribute__((returns_nonnull));
/* When the window next has something to do, as far as is known now, or TIME_NEVER. */
uint64_t cycle_wake_time(Window *window);
void cycle_register(Vm *vm);

#endif
