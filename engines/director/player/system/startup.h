/* LINGO.INI, whose `on startUp` runs on Windows before the first movie starts. */
#ifndef DIRECTOR_PLAYER_SYSTEM_STARTUP_H
#define DIRECTOR_PLAYER_SYSTEM_STARTUP_H

#include "engines/director/player/window.h"

/* Call this once the stage has its first movie. `start` is the path of the game's first file. */
void startup_schedule(Window *stage, const char *start);

#endif
