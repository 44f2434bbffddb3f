/* How C code is called from Lingo, and how it calls back. It never re-enters the VM: it asks for a
 * call or a wait, and returns. */
#ifndef DIRECTOR_LINGO_CALL_H
#define DIRECTOR_LINGO_CALL_H

#include "engines/director/lingo/script.h"

typedef enum {
	STEP_DONE,  /* Finished, with Call.result. */
	STEP_CALL,  /* From vm_call_* and vm_start. */
	STEP_WAIT,  /* Native operations only: the fiber stops, and the next run enters it again. */
	STEP_ERROR, /* From vm_error. */
	STEP_ABORT, /* Unwinds to the nearest BOUNDARY_EVENT, with no error: `abort`, `pass`. */
} Step;

/* How the last call that a native operation made has ended. */
typedef enum {
	OUTCOME_NONE, /* It has just started, or it waited. */
	OUTCOME_RETURNED,
	OUTCOME_NO_HANDLER, /* vm_call_method found none. */
	OUTCOME_ERROR,      /* Boundaries only. */
	OUTCOME_ABORTED,    /* Likewise. */
	OUTCOME_COUNT
} Outcome;

typedef struct {
	void *host;        /* As given to vm_new. */
	const Value *args; /* Borrowed, and valid until the function returns. */
	uint32_t argc;
	int32_t variant; /* The row's. */
	Atom name;       /* The name that was called. */
	bool is_command; /* The caller drops the result. */
	Value result;    /* Starts as VOID. The VM takes it. */

	/* The rest is for native operations. A loaded state can hold any value in a slot or an
	 * argument, so check a value's type before following it. */
	uint32_t phase; /* Starts at 0. The step changes it. */
	Value *slots;   /* Start as VOID. Change them with value_store. */
	Outcome outcome;
	Value returned; /* Borrowed: the result, after OUTCOME_RETURNED. */
} Call;

typedef Step (*Function)(Vm *vm, Call *call);

enum { ARGS_ANY = UINT8_MAX, V_ANY = VERSION_OLDEST };

/* A handler that is written in C. For a method, the receiver is args[0] and counts as one.
 * Too few arguments are a script error; those beyond `most` are dropped, as Director does. */
typedef struct {
	const char *name; /* Among methods, NULL stands for every name that has no row. */
	Version since, until;
	uint8_t fewest, most;
	Function function;
	int32_t variant;
} Builtin;

/* The arguments say whose property it is (see Scope); a setter gets the new value last. */
typedef struct {
	const char *name; /* NULL stands for every name that has no row. */
	Version since, until;
	Function get, set; /* Either may be NULL, which makes that use a script error. */
	int32_t variant;
} Property;

typedef enum {
	BOUNDARY_NONE,
	/* Errors above it are reported, then they and aborts unwind to it, and it goes on. */
	BOUNDARY_EVENT,
	/* Errors above it unwind to it and nobody is told, as for `value`. Aborts pass through. */
	BOUNDARY_SILENT,
} Boundary;

/* An operation that calls Lingo or waits. It is a frame on the fiber, and `step` is entered when
 * it starts, when a call that it asked for has ended, and after a wait. Being unwound or freed
 * only releases its slots. */
typedef struct {
	const char *name; /* Saved states know it by this. */
	uint32_t slot_count;
	uint32_t phase_count; /* A state with a phase beyond these is refused. */
	Boundary boundary;
	Function step;
} Native;

/* Each of these is used as `return vm_...(...)`, and borrows its arguments. From a native
 * operation, the callee runs on top of it and it is entered again afterwards. From a builtin or a
 * property, the callee takes its place and gives its result. */

/* `self` owns the properties that the handler sees: an instance of the handler's script, or NULL
 * for the script itself. It is not added to the arguments. */
Step vm_call_handler(Vm *vm, Handler *handler, Instance *self, const Value *args, uint32_t argc);
/* Calls the handler of an instance or its ancestors, or the method of a host object, with the
 * receiver put before the arguments. Without one the result is VOID and OUTCOME_NO_HANDLER. */
Step vm_call_method(Vm *vm, Value receiver, Atom name, const Value *args, uint32_t argc);
/* Does what `name(args)` in a script would do. */
Step vm_call_name(Vm *vm, Atom name, const Value *args, uint32_t argc);
/* For `do` and `value`. The handler's variables stand for the arguments, locals and properties of
 * the same name in the nearest running handler, if there is one, and else for globals in use. */
Step vm_call_nested(Vm *vm, Handler *handler);
/* `the name of target` */
Step vm_get_property(Vm *vm, Value target, Atom name);
Step vm_start(Vm *vm, const Native *native, const Value *args, uint32_t argc);

/* Raises a script error. The message is in the profile's encoding. */
Step vm_error(Vm *vm, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* The same for functions that give a bool: returns false, and their caller returns STEP_ERROR. */
bool vm_fail(Vm *vm, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* For a row whose work is needless on a modern machine. The vocabulary lists it as such. */
Step call_does_nothing(Vm *vm, Call *call);
/* For rows that are missing here: they count their use, and give VOID. */
Step call_missing_function(Vm *vm, Call *call);
Step call_missing_property(Vm *vm, Call *call);

/* For work that has raised its own error where it failed. */
static inline Step step_of(bool succeeded) {
	return succeeded ? STEP_DONE : STEP_ERROR;
}

/* Takes the result. */
static inline Step call_return(Call *call, Value result) {
	call->result = result;
	return STEP_DONE;
}

/* VOID beyond the last argument. */
static inline Value call_argument(const Call *call, uint32_t index) {
	return index < call->argc ? call->args[index] : VOID_VALUE;
}

#endif
