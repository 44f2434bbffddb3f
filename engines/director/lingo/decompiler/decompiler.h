/* Bytecode to readable Lingo, in the dialect of the script's version. See docs/decompile.md. */
#ifndef DIRECTOR_LINGO_DECOMPILER_DECOMPILER_H
#define DIRECTOR_LINGO_DECOMPILER_DECOMPILER_H

#include "engines/director/format/scripts/script.h"

typedef enum { DECOMPILE_LINGO, DECOMPILE_BYTECODE } DecompileMode;

typedef ARRAY(LineMark) LineMarks;

typedef struct {
	const ScriptRecord *script; /* The one that was decompiled, or one of its factories. */
	const HandlerRecord *handler;
	bool is_lingo;                 /* Otherwise its instructions are listed as comments. */
	uint32_t first_line, end_line; /* Its statements are from the first up to the other. */
	LineMarks marks; /* Where each line's code starts, in order of both offset and line. */
} DecompiledHandler;

/* It borrows from the script. */
typedef struct {
	Buffer text;                       /* In the movie's encoding, with LF after each line. */
	ARRAY(DecompiledHandler) handlers; /* The script's in their order, then each factory's. */
} Decompilation;

/* Never fails: a handler that cannot be written as Lingo is listed as bytecode. */
Decompilation decompile_script(const ScriptRecord *script, DecompileMode mode);
void decompilation_free(Decompilation *decompilation);

#endif
