/* The parts of a Lingo world that never change, as blobs: code, names and long strings. Each is
 * packed once, and then every snapshot shares it. */
#ifndef DIRECTOR_LINGO_PACKED_H
#define DIRECTOR_LINGO_PACKED_H

#include "engines/director/lingo/vm.h"

struct SyncSession {
	/* The objects met so far, in order, which is also how they are numbered. Held. */
	ARRAY(Value) objects;
	size_t filled; /* How many of those have had their contents described. */
	bool filling;
	ARRAY(NameTable *) tables; /* Likewise numbered, and held. */
	Map numbers;       /* Saving: from an object's or table's address to its number plus one. */
	Map long_strings;  /* Saving: from an address to a place in Vm.packed_strings plus one. */
	ARRAY(Atom) atoms; /* Loading: ours for each of the state's. */
};

/* Drops what nothing else holds any more, or everything. */
void packed_forget(Vm *vm, bool everything);

/* Every name, for its spelling. */
void packed_sync_atoms(Vm *vm, Serializer *s);
/* When loading, each of these gives something new, or VOID after a failure. */
Value packed_sync_string(Vm *vm, Serializer *s, Value string);
/* A script's code and name, but not its values. */
Value packed_sync_script(Vm *vm, Serializer *s, Script *script);

#endif
