/* The keys that belong to Matinee rather than to the game. */
#ifndef BASE_PLAY_SHORTCUTS_H
#define BASE_PLAY_SHORTCUTS_H

#include "base/play/loop.h"

/* Acts on the event and returns true if it is one of them. */
bool shortcuts_take(Loop *loop, const ControlEvent *event);

#endif
