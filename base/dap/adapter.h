/* The debugger for editors, which speak the Debug Adapter Protocol. See docs/editors.md. */
#ifndef BASE_DAP_ADAPTER_H
#define BASE_DAP_ADAPTER_H

#include <jansson.h>
#include <stdio.h>

#include "common/bytes.h"

typedef struct {
	Bytes first_input;
	int input; /* A file descriptor for the rest, or -1. */
	FILE *output;
	/* If set, it takes the place of the arguments of every `launch` and `restart`, which could
	 * name any file to write. */
	json_t *fixed_launch;
} AdapterChannel;

/* Answers requests until the editor disconnects or the input ends. */
void adapter_serve(const AdapterChannel *channel);

#endif
