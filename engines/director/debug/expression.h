/* Lingo that the user gives, run as if in a stack frame. The frame's variables are passed to it as
 * arguments. An expression that only reads runs in the game, and any other in a copy of it. */
#ifndef DIRECTOR_DEBUG_EXPRESSION_H
#define DIRECTOR_DEBUG_EXPRESSION_H

#include "engines/director/debug/inspection.h"
#include "engines/director/lingo/probe.h"

/* A value and the world that it belongs to. */
typedef struct {
	Vm *vm;
	Value value;
} Held;

typedef struct {
	Held held;
	Game *copy;       /* That it was made in, or NULL. */
	size_t own_atoms; /* Unless it is 0, the game's names beyond so many go with the value. */
} Evaluated;

/* A zeroed one is empty. */
typedef struct {
	Buffer source;      /* In the game's encoding. */
	ScriptRecord *bare; /* Compiled with no variables, for the names in it. */

	/* A cache, for one handler of one game. */
	const Handler *handler;
	uint64_t serial;
	ARRAY(Atom) variables;
	ScriptRecord *record;
	bool only_reads;
	Value script; /* VOID unless it does, and the game knows all its names. */
} Expression;

/* A failure leaves it empty. */
bool expression_init(Debugger *d, Expression *expression, const char *text, Error *error);
/* Empties the cache. Call this before the game goes. */
void expression_forget(Debugger *d, Expression *expression);
void expression_free(Debugger *d, Expression *expression);

/* Free the result before anything else is run or evaluated. */
bool expression_evaluate(Debugger *d, Expression *expression, size_t frame, Evaluated *result,
                         Error *error);
/* The same for a result that is to be kept while the game is stopped. */
bool expression_evaluate_to_keep(Debugger *d, Expression *expression, size_t frame,
                                 Evaluated *result, Error *error);
void evaluated_free(Debugger *d, Evaluated *result);
/* Fails if it reads a variable that neither the frame nor the globals have. */
bool expression_check_names(Debugger *d, Expression *expression, size_t frame, Error *error);
/* Whether it does no more than read, as far as its code shows. */
bool expression_only_reads(const ScriptRecord *record, const Vm *vm);

/* Whether they plainly need the player to go on before they can end. */
bool statements_may_wait(const ScriptRecord *record);
/* Runs statements in the game itself, and stores what they leave in the frame's variables. */
EditOutcome statements_run(Debugger *d, const char *text, size_t frame, Error *error);

#endif
