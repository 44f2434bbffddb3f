/* MacBinary: a Macintosh file's two forks and its type, kept in one flat file. */
#ifndef DIRECTOR_FORMAT_MAC_BINARY_H
#define DIRECTOR_FORMAT_MAC_BINARY_H

#include "common/bytes.h"

enum { MAC_BINARY_HEADER_SIZE = 128 };

typedef struct {
	uint32_t type;
	Bytes data; /* The data fork, as much of it as is there. */
	uint32_t resource_size;
} MacBinary;

bool mac_binary_read(Bytes file, MacBinary *out);
/* The data fork of a MacBinary file, and all of any other. */
Bytes mac_binary_data_fork(Bytes file);

#endif
