/* Saving and loading a Lingo world. Call vm_sync_begin, then value_sync, atom_sync and fiber_sync
 * for all that the host holds, then vm_sync_end, while no fiber runs. An object that is met twice
 * is saved once, so sharing and cycles survive.
 *
 * Load into a new Vm with the same tables, classes and native operations added. After a failure
 * everything is safe to free, and nothing more. */
#ifndef DIRECTOR_LINGO_SYNC_H
#define DIRECTOR_LINGO_SYNC_H

#include "engines/director/lingo/fiber.h"

/* Covers the clock, the globals and the rest of the Vm's own state. */
void vm_sync_begin(Vm *vm, Serializer *s);
void vm_sync_end(Vm *vm, Serializer *s);

/* Loading releases what the slot held. A Script is saved with its code and its properties. */
void value_sync(Vm *vm, Serializer *s, Value *value);
void atom_sync(Vm *vm, Serializer *s, Atom *atom);
/* The fiber may be NULL. Loading frees the one that was there. */
void fiber_sync(Vm *vm, Serializer *s, Fiber **fiber);

#endif
