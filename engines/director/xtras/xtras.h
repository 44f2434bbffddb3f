/* The XObjects that are built in. No library file is needed to open one. */
#ifndef DIRECTOR_XTRAS_XTRAS_H
#define DIRECTOR_XTRAS_XTRAS_H

#include "engines/director/lingo/vm.h"

/* One class serves an XObject and its instances: `Name(mNew)` is a method of an object of it. */
extern const HostClass file_io_class, unit_test_class;

/* Adds the classes, `openXLib` and `closeXLib`. */
void xtras_register(Vm *vm);
/* For a new game: opens those that Director itself carried. */
void xtras_open_standard(Vm *vm);

#endif
