/* A hash table of a long property list's keys. It is a cache, which lasts through appending and
 * removing but not through any other move. */
#ifndef DIRECTOR_LINGO_KEY_INDEX_H
#define DIRECTOR_LINGO_KEY_INDEX_H

#include "engines/director/lingo/prop_list.h"

/* Makes the index if need be. All keys, `key` too, must be symbols and strings, or with `exact`
 * symbols and integers. */
PropEntry *key_index_find(Vm *vm, PropList *list, Value key, bool exact);
/* For a list that has an index, before the entry goes. */
void key_index_remove(Vm *vm, PropList *list, uint32_t position);
void key_index_drop(Vm *vm, PropList *list);

#endif
