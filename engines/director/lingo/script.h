/* Scripts as the VM runs them, and their instances. Both are values, so they outlive their movie
 * while anything holds them, and value_sync saves them whole, code included. */
#ifndef DIRECTOR_LINGO_SCRIPT_H
#define DIRECTOR_LINGO_SCRIPT_H

#include "common/blob.h"
#include "engines/director/format/scripts/script.h"
#include "engines/director/lingo/atom.h"
#include "engines/director/lingo/heap.h"

/* A chain longer than this is taken for a loop of ancestors. */
enum { ANCESTOR_LIMIT = 256 };

typedef struct Script Script;
typedef struct Code Code;

typedef struct {
	Collectable container;
	Script *script;    /* Held, except by the script's own Instance. */
	uint32_t id;       /* What printing shows in place of an address; 0 for a script. */
	uint16_t count;    /* Of `properties`. */
	bool disposed;     /* A factory's instance after mDispose. */
	Value *properties; /* In the order of the script's property_names. */
	/* VOID, or a property list of the properties added later and of what mPut stored. */
	Value extras;
} Instance;

typedef struct {
	Script *script;
	const HandlerRecord *record;
	Atom name; /* ATOM_NONE for the statements outside any handler. */
	/* Verified and translated when first called, and when first called by vm_call_nested. */
	Code *code, *nested_code;
} Handler;

/* What a name means in a script. */
typedef struct {
	Atom name;        /* ATOM_NONE in an empty slot. */
	int32_t property; /* An index, or -1. */
	Handler *handler; /* Or NULL. */
} ScriptName;

struct Script {
	Instance instance; /* `new` and a movie script's handlers run with the script's own. */
	ScriptRecord *record;
	Value name;   /* A string, for printing and for errors. A factory has its own name. */
	Value member; /* Whatever the host chose. */
	/* A linear list with a Script for each factory that the source defines, or VOID. */
	Value factories;
	Handler *handlers;
	Atom *property_names;
	uint32_t handler_count, property_count;
	/* A hash table that always has an empty slot. It answers as fast as a cache at the call site
	 * would, and stays fast where one site meets many scripts. */
	ScriptName *names;
	uint32_t name_mask;
	int32_t ancestor; /* The index of that property, or -1. */
	uint64_t serial; /* Never used twice in a Vm, so caches can name a script without holding it. */
	size_t weight;   /* See budget_weigh. */
	Blob *packed;    /* The record as snapshots share it; NULL until first saved. */
};

/* Holds the record. Release the script with value_release(vm, value_of(script)). */
Script *script_new(Vm *vm, ScriptRecord *record, Bytes name, Value member)
    __attribute__((returns_nonnull));
/* For the heap: frees all that a script owns but its values. */
void script_free_code(Vm *vm, Script *script);
/* NULL if there is none. ATOM_NONE finds the statements outside any handler. */
Handler *script_find_handler(const Script *script, Atom name);
/* Borrowed; NULL if the script defines no such factory. */
Script *script_find_factory(const Vm *vm, const Script *script, Atom name);

/* An empty slot if the script does not have the name. */
static inline ScriptName *script_name(const Script *script, Atom name) {
	for (uint32_t i = name;; i++) {
		ScriptName *slot = &script->names[i & script->name_mask];
		if (slot->name == name || slot->name == ATOM_NONE)
			return slot;
	}
}

static inline bool script_is_factory(const Script *script) {
	return script->record->factory_name != NAME_NONE;
}

/* With every property VOID. No handler runs. */
Instance *instance_new(Vm *vm, Script *script) __attribute__((returns_nonnull));
/* The slot of a property of the instance itself, or NULL. */
Value *instance_own_property(Vm *vm, Instance *instance, Atom name);
/* The same, looking through ancestors too. */
Value *instance_find_property(Vm *vm, Instance *instance, Atom name);
/* The same, but a property that none of them has is added to the instance. */
Value *instance_ensure_property(Vm *vm, Instance *instance, Atom name);
/* The slot for a key among the extras, added if need be. */
Value *instance_ensure_extra(Vm *vm, Instance *instance, Value key);
/* Borrowed; VOID if there is none. */
Value instance_ancestor(Vm *vm, Instance *instance);
/* Looks through ancestors, and sets `*owner` to the instance whose script has the handler. */
Handler *instance_find_handler(Vm *vm, Instance *instance, Atom name, Instance **owner);

/* An instance or a script. */
static inline bool value_is_instance(Value value) {
	return value_tag(value) == TAG_INSTANCE;
}

static inline Instance *value_as_instance(Value value) {
	return value_as_object(value);
}

/* For VALUE_SCRIPT. */
static inline Script *value_as_script(Value value) {
	return value_as_object(value);
}

#endif
