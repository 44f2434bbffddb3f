/* Handlers that several libraries have under names of their own. */
#ifndef DIRECTOR_XTRAS_POINTER_AND_KEYS_H
#define DIRECTOR_XTRAS_POINTER_AND_KEYS_H

#include "engines/director/lingo/vm.h"

/* Its last two arguments are a point of the screen. */
Step move_mouse(Vm *vm, Call *call);
/* Its last argument is the system's own code for a key. */
Step key_is_down(Vm *vm, Call *call);

#endif
