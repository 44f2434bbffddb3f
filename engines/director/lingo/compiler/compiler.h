/* Lingo source of any dialect to Director's own bytecode. See docs/compiler.md. */
#ifndef DIRECTOR_LINGO_COMPILER_COMPILER_H
#define DIRECTOR_LINGO_COMPILER_COMPILER_H

#include "common/encoding.h"
#include "engines/director/format/scripts/script.h"

/* How deeply statements and expressions may nest, together. A chain of operators, of dots or of
 * `else if` is not nesting. */
enum { COMPILE_MOST_NESTING = 200 };

typedef enum {
	/* Handlers, factories and declarations. Any bare statements make the nameless handler. */
	COMPILE_SCRIPT,
	/* The same, but there is always a nameless handler, if only an empty one: for `do`, primary
	 * event handlers and the Message window. */
	COMPILE_STATEMENTS,
	/* For `value`: a nameless handler that does `return` with the expression at the start of the
	 * source. What follows the longest valid expression is ignored. */
	COMPILE_EXPRESSION,
	/* A score script before version 5, which has SCRIPT_FLAG_GLOBAL_VARIABLES: like
	 * COMPILE_STATEMENTS, and an undeclared variable is global in every handler. */
	COMPILE_EVENT_SCRIPT,
} CompileMode;

typedef struct {
	const Bytes *items;
	size_t count;
} CompileNames;

/* Variables that already exist around the nameless handler, such as those of the handler that
 * calls `do`. Its arguments are exactly these and its locals start with these, in order, so the
 * caller can copy values in before it runs and out afterwards. */
typedef struct {
	CompileNames arguments, locals, properties, globals;
} CompileScope;

typedef struct {
	CompileMode mode;
	Version version; /* The dialect. Those before 4 are compiled to Director 4 bytecode. */
	Encoding encoding;
	/* The table to add names to, as a cast's scripts share one; NULL for a new one. */
	NameTable *names;
	/* A script whose constants come first, so that its handlers can join the new ones; or NULL. */
	const ScriptRecord *constants;
	CompileScope scope;
	/* A script that the handlers are to be moved into, or NULL. They see its variables and call its
	 * handlers, and their literals are numbered after its own. `names` must be its table. */
	const ScriptRecord *amends;
	/* In the nameless handler, an undeclared variable is a global and not a local. */
	bool undeclared_are_global;
	/* For a prompt: a handler that is still open at the end is incomplete, and not accepted. */
	bool needs_handler_end;
} CompileOptions;

typedef struct {
	char message[96];      /* ASCII, such as "Operand expected". */
	size_t offset;         /* In bytes from the start of the source. */
	uint32_t line, column; /* From 1. A column counts characters. */
	bool incomplete;       /* The source ended inside something that more lines could close. */
} CompileError;

/* A script for the caller to release, or NULL and `error`. The nameless handler, if there is one,
 * comes first. Every handler has its line_marks, for handler_record_line(). */
ScriptRecord *compiler_compile(Bytes text, const CompileOptions *options, CompileError *error);

/* Appends three lines of UTF-8: "FILE:LINE:COLUMN: error: MESSAGE", the line itself, a caret. */
void compiler_format_error(const CompileError *error, const char *file, Bytes source,
                           Encoding encoding, Buffer *out);

/* The name of each constant in turn, and then NULL. */
const char *compiler_constant(size_t index, Version *since);

#endif
