/* What debug_session.c needs of moving in time. */
#ifndef BASE_DEBUG_TRAVEL_H
#define BASE_DEBUG_TRAVEL_H

#include "base/debug/debug_session.h"

/* Starts on the timeline's game, which has just been made. Gives whether it stops at once. */
bool travel_begin(DebugSession *debug);
/* For LoopDriver.advance. */
bool travel_advance(LoopDriver *driver, uint64_t until_us);
/* Repeats all the history that is ahead. */
void travel_to_furthest(DebugSession *debug);
/* Forgets it instead. */
void travel_branch(DebugSession *debug);

#endif
