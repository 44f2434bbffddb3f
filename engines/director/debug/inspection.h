/* Looking at a stopped game, and changing it. Looking never changes how the game goes on. */
#ifndef DIRECTOR_DEBUG_INSPECTION_H
#define DIRECTOR_DEBUG_INSPECTION_H

#include "engines/director/debug/sources.h"

/* Stack frames count from the innermost handler, which is 0. Those frozen by `play` come last. Any
 * number beyond them stands for no handler, where only globals are seen. */
#define DEBUG_NO_FRAME SIZE_MAX

typedef struct {
	char *handler, *script;
	const DebugSource *source;      /* NULL, with line 0, for `do` and the like. */
	uint32_t line, offset, address; /* As a DebugInstruction has them. */
	bool is_within_line;            /* Part of the line has run. */
	const char *frozen_in;          /* "go" or "play" for a handler that waits in one; else NULL. */
} DebugFrame;

size_t debugger_frame_count(const Debugger *debugger);
/* False where there is no such frame, and then there is nothing to free. */
bool debugger_frame(Debugger *debugger, size_t index, DebugFrame *frame);
void debug_frame_free(DebugFrame *frame);

/* Names something that has variables in it, until the game next runs. 0 is none. */
typedef uint32_t DebugHandle;

typedef enum {
	DEBUG_ARGUMENTS,
	DEBUG_LOCALS,
	DEBUG_PROPERTIES, /* Of `me`. Its ancestor is one of them. */
	DEBUG_GLOBALS,
} DebugScope;

typedef struct {
	char *name;
	char *value; /* As `put` shows it, cut short if it is long. */
	const char *type;
	char *expression; /* Gives it in its frame; NULL if none does. */
	DebugHandle children;
	uint32_t child_count;
	bool is_indexed; /* The children are a linear list's. */
} DebugVariable;

typedef ARRAY(DebugVariable) DebugVariables;

DebugHandle debugger_scope(Debugger *debugger, size_t frame, DebugScope scope);
uint32_t debugger_variable_count(const Debugger *debugger, DebugHandle handle);
/* As a DebugVariable says of its children. */
bool debugger_is_indexed(const Debugger *debugger, DebugHandle handle);
/* As many of the range as there are. A stale handle has none. */
DebugVariables debugger_variables(Debugger *debugger, DebugHandle handle, uint32_t first,
                                  uint32_t count);
/* The first of that name, and the frame that its expression is for. Free it after success. */
bool debugger_find_variable(Debugger *debugger, DebugHandle handle, const char *name,
                            DebugVariable *variable, size_t *frame);
void debug_variable_free(DebugVariable *variable);
void debug_variables_free(DebugVariables *variables);

/* Whatever effects the expression has are discarded. Free the result after success. */
bool debugger_evaluate(Debugger *debugger, size_t frame, const char *expression,
                       DebugVariable *result, Error *error);

/* A change to the game. Front ends make one with debug_session_edit. */
typedef struct {
	size_t frame;
	/* NULL for statements to run in the frame. Otherwise `text` is a whole handler, which replaces
	 * that of its name in this script or is added. Calls that have begun end in the old one. */
	const DebugSource *source;
	const char *text;
} DebugEdit;

typedef enum {
	EDIT_DONE,
	EDIT_FAILED,  /* It ran, and ended in a script error. */
	EDIT_REFUSED, /* Nothing was changed. */
} EditOutcome;

/* It is made again whenever the game passes this position. Those at later ones are forgotten. */
EditOutcome debugger_edit(Debugger *debugger, const DebugEdit *edit, Error *error);
/* The statement that gives the variable of this name, as debugger_variables shows it, the value of
 * an expression, for the caller to free; and the frame to run it in. NULL after a failure. */
char *debugger_assignment(Debugger *debugger, DebugHandle handle, const char *name,
                          const char *value, size_t *frame, Error *error);

#endif
