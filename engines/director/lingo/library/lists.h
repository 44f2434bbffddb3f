/* What the functions of linear lists, property lists and objects share. */
#ifndef DIRECTOR_LINGO_LIBRARY_LISTS_H
#define DIRECTOR_LINGO_LIBRARY_LISTS_H

#include "engines/director/lingo/library/internal.h"

/* The variant of a function that looks for a property. */
typedef enum { PROPERTY_OPTIONAL, PROPERTY_REQUIRED } PropertyNeed;

/* Turns a position from 1 to `count` into an index from 0. */
bool argument_index(Vm *vm, Value position, uint32_t count, uint32_t *index);
bool list_has_room(Vm *vm, uint32_t count);
Step error_no_property(Vm *vm, Value key);
/* For a function that has changed a list, or failed on the way. */
Step list_changed(const Walk *walk);

/* These take any list and a position. */
Step list_get_at(Vm *vm, Call *call);
Step list_set_at(Vm *vm, Call *call);

/* Gives TRUE or FALSE, but leaves `the result` alone. */
Step list_report_deletion(Vm *vm, Call *call, bool deleted);

#endif
