/* The builtins that are about frames, scripts and factories; operations.h lists them. */
#ifndef DIRECTOR_LINGO_VM_BUILTINS_H
#define DIRECTOR_LINGO_VM_BUILTINS_H

#include "engines/director/lingo/vm.h"

void builtins_register(Vm *vm);

#endif
