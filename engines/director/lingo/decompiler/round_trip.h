/* Decompiles a script, compiles that text and compares the result with the original. */
#ifndef DIRECTOR_LINGO_DECOMPILER_ROUND_TRIP_H
#define DIRECTOR_LINGO_DECOMPILER_ROUND_TRIP_H

#include "common/encoding.h"
#include "engines/director/lingo/decompiler/decompiler.h"

typedef struct {
	size_t handlers;        /* Statements outside any handler count as one, if there are some. */
	ARRAY(char *) failures; /* "HANDLER: CAUSE" in UTF-8, for each that did not come back. */
} RoundTrip;

RoundTrip round_trip_check(const ScriptRecord *script, Encoding encoding);
void round_trip_free(RoundTrip *result);

#endif
