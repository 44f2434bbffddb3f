/* A handler's instructions with their operands resolved: names, constants and variables in place of
 * the indices, which differ from one compilation to the next. */
#ifndef DIRECTOR_FORMAT_SCRIPT_CODE_H
#define DIRECTOR_FORMAT_SCRIPT_CODE_H

#include "common/error.h"
#include "engines/director/format/scripts/bytecode.h"
#include "engines/director/format/scripts/script.h"

typedef enum {
	RESOLVED_NOTHING, /* The instruction has no operand. */
	RESOLVED_INTEGER, /* A constant, a count or a code. */
	RESOLVED_FLOAT,
	RESOLVED_STRING,
	RESOLVED_NAME,    /* Also for the integer that tells the next instruction a variable's slot. */
	RESOLVED_TARGET,  /* `integer` is the index of the instruction that a jump leads to. */
	RESOLVED_INVALID, /* An unknown opcode, or an operand that refers to nothing. */
} ResolvedKind;

typedef struct {
	Instruction instruction;
	ResolvedKind kind;
	int32_t integer;
	double real;
	Bytes text; /* Borrowed from the script. */
} ResolvedInstruction;

typedef ARRAY(ResolvedInstruction) ResolvedCode;

/* Fills a zeroed array, whose items the caller frees. False if the last instruction is cut short.
 */
bool handler_resolve(const ScriptRecord *script, const HandlerRecord *handler, ResolvedCode *code);
/* An argument's name; a factory's nameless first one is `me`. Empty if there is none. */
Bytes handler_argument_name(const ScriptRecord *script, const HandlerRecord *handler, size_t index);
/* Appends one short line without its end, such as `getLocal count`, in the movie's encoding. */
void resolved_describe(const ResolvedCode *code, size_t index, Buffer *out);

/* Whether two handlers have the same arguments, instructions and resolved operands. The case of
 * names and the width of operands do not count. If not, `difference` describes the first, with
 * anything but ASCII as '?'. */
bool handlers_match(const ScriptRecord *expected_script, const HandlerRecord *expected,
                    const ScriptRecord *actual_script, const HandlerRecord *actual,
                    Error *difference);

#endif
