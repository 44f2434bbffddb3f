/* Lingo's view of the player: the tables of commands, functions and `the` properties. */
#ifndef DIRECTOR_BINDINGS_BINDINGS_H
#define DIRECTOR_BINDINGS_BINDINGS_H

#include "engines/director/player/player.h"

/* For player_new. */
extern const LingoHost bindings_host;

void bindings_register(Vm *vm);

#endif
