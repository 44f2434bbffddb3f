/* Scripts as text: the author's where the movie has it and it compiles to the movie's bytecode,
 * and else decompiled. A source keeps its id, and stays readable, when its movie has gone. */
#ifndef DIRECTOR_DEBUG_SOURCES_H
#define DIRECTOR_DEBUG_SOURCES_H

#include "engines/director/debug/debugger.h"

struct DebugSource {
	uint32_t id; /* From 1. A script gets another when its code changes. */
	char *name;  /* The member's, or else its number. */
	char *file;  /* The name of the movie or cast that holds it. */
	int32_t cast, member;
};

typedef struct {
	const char *text; /* With LF after each line. */
	uint32_t line_count;
	bool is_decompiled;
} DebugText;

typedef ARRAY(const DebugSource *) DebugSources;
typedef ARRAY(const char *) DebugNames;

/* All that these give lasts as long as the debugger. The caller frees only an array's `items`. */

/* The scripts of every cast that is loaded now. */
DebugSources debugger_sources(Debugger *debugger);
/* NULL for an unknown id. */
const DebugSource *debugger_source(const Debugger *debugger, uint32_t id);
/* A loaded script by "NAME" or "NUMBER", with "FILE/" before it if need be; or NULL. */
const DebugSource *debugger_find_source(Debugger *debugger, const char *name);
/* Whether that would be a name for this one. */
bool source_is_called(const DebugSource *source, const char *name);
DebugText debugger_text(Debugger *debugger, const DebugSource *source);
/* Makes this its text, in place of the one that it had, if it compiles to the same bytecode. */
bool debugger_take_text(Debugger *debugger, const DebugSource *source, Bytes text);
/* Without its end; empty for a line that it does not have. */
Bytes debugger_line(Debugger *debugger, const DebugSource *source, uint32_t line);
/* The first line from this one on that has code, or 0. */
uint32_t debugger_code_line(Debugger *debugger, const DebugSource *source, uint32_t line);
/* The first line with code of a handler, or 0 where the script has no such handler. */
uint32_t debugger_handler_line(Debugger *debugger, const DebugSource *source, const char *name);
DebugNames debugger_handler_names(Debugger *debugger, const DebugSource *source);

typedef struct {
	uint32_t offset, line;
	uint32_t address; /* The same through all the script's handlers, from 1. */
	char *text;
} DebugInstruction;

typedef ARRAY(DebugInstruction) DebugInstructions;

/* The bytecode of the handler that has a line. Empty if there is none. */
DebugInstructions debugger_disassemble(Debugger *debugger, const DebugSource *source,
                                       uint32_t line);
/* That of all its handlers. */
DebugInstructions debugger_disassemble_all(Debugger *debugger, const DebugSource *source);
void debug_instructions_free(DebugInstructions *instructions);

#endif
