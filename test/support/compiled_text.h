/* What the compiler makes of a source, as one line of text that a test can expect. */
#ifndef TEST_SUPPORT_COMPILED_TEXT_H
#define TEST_SUPPORT_COMPILED_TEXT_H

#include "engines/director/lingo/compiler/compiler.h"

typedef struct {
	Version version;
	const char *source, *expected;
} CompilerCase;

/* Fails the calling test where an operand does not resolve. */
void compiled_describe(const ScriptRecord *script, Buffer *out);
/* The code or the error, for the caller to free. */
char *compiled_text(Bytes source, const CompileOptions *options);
/* Prints every case that differs before it fails. */
void compiled_check(CompileOptions options, const CompilerCase *cases, size_t count);

#endif
