/* The Debug Adapter Protocol's framing: a header with the size, an empty line, and JSON. */
#ifndef BASE_DAP_WIRE_H
#define BASE_DAP_WIRE_H

#include <jansson.h>
#include <stdio.h>

#include "common/buffer.h"
#include "common/error.h"

/* A zeroed one is ready. */
typedef struct {
	Buffer bytes;
	size_t taken;
	bool is_lost; /* In the body of a message that has been refused. */
} WireReader;

typedef enum { WIRE_NOTHING, WIRE_MESSAGE, WIRE_MALFORMED } WireResult;

void wire_add(WireReader *reader, Bytes bytes);
/* The caller releases the message. After a malformed one, reading goes on at the next header. */
WireResult wire_take(WireReader *reader, json_t **message, Error *error);
bool wire_write(FILE *stream, const json_t *message);

#endif
