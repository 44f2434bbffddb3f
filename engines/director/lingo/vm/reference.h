/* A VALUE_REFERENCE names a variable, a property or a field, or a chunk of one, so that it can be
 * changed. The verbose forms (`put x into char 1 of y`) and dot syntax both go through one. */
#ifndef DIRECTOR_LINGO_VM_REFERENCE_H
#define DIRECTOR_LINGO_VM_REFERENCE_H

#include "engines/director/lingo/vm/helpers.h"

/* A helper. Its arguments are a chunk if there are so many, then a field if the variant is
 * VARIABLE_FIELD; any other variable is as for helper_get_variable. */
Step reference_make(Vm *vm, Call *call);
Step reference_put(Vm *vm, Call *call);    /* value, reference; the variant is the PutMode */
Step reference_delete(Vm *vm, Call *call); /* reference */
Step reference_hilite(Vm *vm, Call *call); /* reference */

/* For a string in a property of an instance or a property list, or a member's text. Else VOID. */
Value reference_to_property(Vm *vm, Value owner, Value name);
/* Whether a method of this name changes what a reference names. */
bool reference_is_changed_by(const Vm *vm, Atom method);

/* The ChunkType that a symbol such as #word names, or 0. */
ChunkType chunk_type_named(Value name);
/* getProp, getPropRef, setProp or count, by Call.name, of the chunks of a string, a member or a
 * reference. The second argument is a name that chunk_type_named knows. */
Step reference_index_chunks(Vm *vm, Call *call);

void reference_register(Vm *vm);

#endif
