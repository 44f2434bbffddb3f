/* Director's rarer instructions, as functions over a row of operands. None of them calls or waits.
 * In the lists of arguments, `field` is a designator and perhaps a cast, and `chunk` is eight
 * bounds; see format/scripts/bytecode.h. */
#ifndef DIRECTOR_LINGO_VM_HELPERS_H
#define DIRECTOR_LINGO_VM_HELPERS_H

#include "engines/director/lingo/operations.h"

/* The variable is Call.name. The variant is VARIABLE_GLOBAL, VARIABLE_PROPERTY for the frame's own
 * object, or else the name is looked up as in the running handler. */
Step helper_get_variable(Vm *vm, Call *call);
Step helper_set_variable(Vm *vm, Call *call); /* value */
/* A bare word that nothing declares: the variable if there is one, else the word as a symbol. */
enum { WORD_OR_SYMBOL, WORD_OR_VOID }; /* What a word that names no variable gives. */
Step helper_get_word(Vm *vm, Call *call);
/* Valid until any other Lingo work is done. */
Value *variable_slot(Vm *vm, VariableType type, Atom name);

Step helper_search(Vm *vm, Call *call);       /* a, b; the variant is OP_CONTAINS or OP_STARTS */
Step helper_get_chunk(Vm *vm, Call *call);    /* chunk, string */
Step helper_last_chunk(Vm *vm, Call *call);   /* string; the variant is the ChunkType */
Step helper_count_chunks(Vm *vm, Call *call); /* Likewise. */
/* As chunk_get and chunk_count, for the text of any value. */
Value chunk_of_value(Vm *vm, Value value, const ChunkPath *path);
int32_t chunk_count_of_value(Vm *vm, Value value, ChunkType type);
bool chunk_path_add(Vm *vm, ChunkPath *path, ChunkRange range);
/* Appends the ranges that eight bounds stand for. */
bool chunk_path_add_bounds(Vm *vm, ChunkPath *path, const Value *bounds);

Step helper_member(Vm *vm, Call *call);    /* field */
Step helper_get_field(Vm *vm, Call *call); /* field */
Step helper_numbered(Vm *vm, Call *call);  /* number; the variant is the ValueType to make */
Step helper_cast_lib(Vm *vm, Call *call);  /* name or number; otherwise as the two around it */
/* name; what the builtin Call.name, such as `script` or `xtra`, makes of it */
Step helper_class(Vm *vm, Call *call);
Step helper_compare_sprites(Vm *vm, Call *call); /* a, b; the variant is true for `within` */
Step helper_tell(Vm *vm, Call *call);            /* target */
Step helper_end_tell(Vm *vm, Call *call);

/* The host's own, but a script error where it has none. */
bool host_find_member(Vm *vm, const Value *field, uint32_t count, Value *member);
bool host_get_field(Vm *vm, Value member, Value *text);
bool host_lacks(Vm *vm);

#endif
