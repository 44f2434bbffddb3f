/* Counts a game's moments, and decides at which of them it stops. */
#ifndef DIRECTOR_DEBUG_MOMENTS_H
#define DIRECTOR_DEBUG_MOMENTS_H

#include "engines/director/debug/core.h"

/* Fills all of a Debugger's probe but `leave`. */
void moments_hook(Probe *probe);

#endif
