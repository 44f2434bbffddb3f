/* A CSV table with the values of expressions, one row a step. */
#ifndef BASE_PLAY_OUTPUT_TRACE_H
#define BASE_PLAY_OUTPUT_TRACE_H

#include <stdio.h>

#include "base/play/state/timeline.h"

typedef struct {
	const char *path; /* NULL for standard output. */
	FILE *file;       /* NULL where nothing is traced. */
	const TextList *expressions;
} Trace;

/* Fails, before it makes the file, if one of the expressions is not one. */
bool trace_open(Trace *trace, const char *path, const TextList *expressions,
                const Timeline *timeline, Error *error);
/* An expression without a value leaves its cell empty, and the console is told why. */
void trace_add_row(Trace *trace, const Timeline *timeline);
bool trace_close(Trace *trace, Error *error);

/* Appends a cell that a spreadsheet takes as text, never as a formula. */
void csv_append_text(Bytes text, Buffer *row);

#endif
