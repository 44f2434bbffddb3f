/* Interned names. Case is ignored, and a name keeps its first spelling. Atoms are small numbers
 * that last as long as their Vm; they differ from one Vm to the next. */
#ifndef DIRECTOR_LINGO_ATOM_H
#define DIRECTOR_LINGO_ATOM_H

#include "common/buffer.h"
#include "common/memory.h"
#include "engines/director/lingo/value.h"

/* The names that the VM itself gives a meaning. It relies on the order of the chunk types and of
 * a point's coordinates. */
/* clang-format off */
#define FIXED_ATOMS(X) \
	X(ANCESTOR, "ancestor") X(ME, "me") X(NEW, "new") \
	X(BIRTH, "birth") X(M_NEW, "mNew") X(RETURN, "return") \
	X(CHAR, "char") X(WORD, "word") X(ITEM, "item") \
	X(LINE, "line") X(GET_AT, "getAt") X(SET_AT, "setAt") \
	X(GET_PROP, "getProp") X(GET_A_PROP, "getaProp") X(GET_PROP_REF, "getPropRef") \
	X(SET_PROP, "setProp") X(SET_A_PROP, "setaProp") X(COUNT, "count") \
	X(APPEND, "append") X(ADD, "add") X(LOC_H, "locH") \
	X(LOC_V, "locV") X(PARAGRAPH, "paragraph") X(REF, "ref")
/* clang-format on */

enum {
	ATOM_NONE, /* The empty name. */
#define X(name, text) ATOM_##name,
	FIXED_ATOMS(X)
#undef X
};

typedef struct {
	uint8_t *text; /* With a terminator after it. */
	uint32_t size, hash;
	Value global; /* The global variable of this name. */
	bool is_global;
} AtomEntry;

typedef struct {
	ARRAY(AtomEntry) entries;
	Atom *buckets;
	size_t bucket_count;
	size_t weight; /* See budget_weigh. */
} AtomTable;

void atom_table_init(Vm *vm);
void atom_table_free(AtomTable *table);

/* Names are in the profile's encoding. */
Atom atom_intern(Vm *vm, Bytes name);
Atom atom_of(Vm *vm, const char *name);
/* Keeps only so many of the oldest names. Nothing may hold any of the rest. */
void atom_forget_newest(Vm *vm, size_t kept);
/* ATOM_NONE for a name that nothing has used. */
Atom atom_find(const Vm *vm, Bytes name);

/* Both stay valid as long as the Vm does. */
Bytes atom_bytes(const Vm *vm, Atom atom);
const char *atom_text(const Vm *vm, Atom atom);

#endif
