/* The text being compiled, its lines, and the first error found in it. */
#ifndef DIRECTOR_LINGO_COMPILER_SOURCE_H
#define DIRECTOR_LINGO_COMPILER_SOURCE_H

#include "engines/director/lingo/compiler/compiler.h"

/* The versions at which the grammar changed. */
enum {
	VERSION_WITH_CASTS = 500,
	VERSION_WITH_DOTS = 700,
	VERSION_WITH_BACKSLASH = 800,
};

typedef struct {
	Bytes text;
	Encoding encoding;
	Version version;
	bool failed;
	CompileError error; /* Without its line and column until source_locate_error(). */
} Source;

/* Does nothing after the first failure. */
void source_fail(Source *source, size_t offset, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void source_locate_error(Source *source);

/* Where the text begins, after any byte order mark. */
size_t source_start(Bytes text);
/* The size of the CR, LF or CRLF at `offset`, or 0. */
size_t source_line_break(Bytes text, size_t offset);

#endif
