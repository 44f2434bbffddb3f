/* A Lingo world with a toy host, for testing the VM. Its scripts have fields 1 and 2, `the locH` of
 * one sprite, `the context`, `the polls` and `tell`; `pause`, which waits once; `guarded #handler`,
 * which calls it under a boundary and gives the Outcome; and `box(value)`, a host object. */
#ifndef TEST_SUPPORT_LINGO_RIG_H
#define TEST_SUPPORT_LINGO_RIG_H

#include "engines/director/lingo/sync.h"

enum { RIG_FIELD_COUNT = 2 };

typedef struct {
	Console console;
	/* A line for each thing printed, each error ("error: ") and each gap ("unsupported: "). */
	Buffer output;
	Buffer call_stack; /* Of the last error. */
	Vm *vm;
	Fiber *fiber;
	Value scripts, fields[RIG_FIELD_COUNT], loc_h;
} Rig;

void rig_init(Rig *rig, Version version);
void rig_free(Rig *rig);

/* A cmocka test whose state is a Rig. It is Director 11's, so its text is UTF-8. */
#define WITH_RIG(test) cmocka_unit_test_setup_teardown(test, rig_set_up, rig_tear_down)
int rig_set_up(void **state);
int rig_tear_down(void **state);

/* The first script's bare statements become the fiber. `script 2` is the second one added. */
void rig_add_record(Rig *rig, ScriptRecord *record);
/* A line that holds only "=====" starts another script. */
void rig_add_source(Rig *rig, const char *source);

void rig_run(Rig *rig);
/* Runs until the fiber can next stop. False once it is done. */
bool rig_step(Rig *rig);

void rig_save(Rig *rig, Snapshot *snapshot);
/* Replaces the Vm by a new one. The output stays. */
bool rig_load(Rig *rig, const Snapshot *snapshot);

#endif
