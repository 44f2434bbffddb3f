/* The game's own XObjects, Xtras and XCMDs. Their code cannot run here, but their tables say what
 * each has, so a stand-in can answer with a neutral value of the right type. Each use is reported.
 */
#ifndef DIRECTOR_XTRAS_OWN_LIBRARY_H
#define DIRECTOR_XTRAS_OWN_LIBRARY_H

#include "common/resource_fork.h"
#include "engines/director/format/method_table.h"
#include "engines/director/lingo/vm.h"

void own_library_register(Vm *vm);

/* It serves for the library and for its instances. */
Value own_library_stand_in(Vm *vm, Bytes name, const MethodTable *table);
/* Makes the XCMDs and XFCNs among these resources callable. */
void own_library_add_commands(Vm *vm, const ResourceFork *resources);
/* Returns whether the file is an Xtra. Those in the game's Xtras folder need no such call. */
bool own_library_add_xtra(Vm *vm, const char *path);
bool own_library_is_xtra_name(const char *path);

/* The stand-in for a name, or for a number that counts on after `built_in_count`; or VOID. */
Value own_library_find_xtra(Vm *vm, Value wanted, int32_t built_in_count);
/* From 0, and ATOM_NONE after the last. */
Atom own_library_xtra_name(Vm *vm, uint32_t index);
/* Whether one has this global handler. */
bool own_library_has_handler(Vm *vm, Atom name);

#endif
