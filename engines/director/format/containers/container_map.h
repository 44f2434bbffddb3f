/* Inside a Container: what the readers of the two kinds of map fill in. */
#ifndef DIRECTOR_FORMAT_CONTAINER_MAP_H
#define DIRECTOR_FORMAT_CONTAINER_MAP_H

#include "common/memory.h"
#include "common/reader.h"
#include "engines/director/format/containers/container_budget.h"

enum { CHUNK_HEADER_SIZE = 8, CONTAINER_HEADER_SIZE = 12, KEY_SIZE = 12 };

typedef struct {
	uint32_t tag;
	ChunkEncoding encoding;
	bool owned, deflated;
	bool misplaced; /* The map puts it outside the file. */
	bool garbled;   /* It has failed to inflate, which may take long to find out. */
	Bytes stored;
	uint32_t inflated_size;
	Blob *inflated; /* Made on first use, or for an old movie what `stored` lies in. */
} Chunk;

struct Container {
	size_t holders;
	Blob *file;
	Blob *initial_segment; /* Afterburner's block of small chunks, inflated. */
	ContainerKind kind;
	bool big_endian, afterburner, is_old;
	Chunk *chunks;
	size_t chunk_count;
	ARRAY(ChunkKey) keys;    /* By owner, then tag. */
	ContainerBudget *budget; /* Held, or NULL. */
	uint64_t charge;         /* What it has taken from that. */
};

static inline Reader container_reader(const Container *container, Bytes bytes) {
	return container->big_endian ? reader_big_endian(bytes) : reader_little_endian(bytes);
}

/* The most that container_read gives for it. */
size_t chunk_size(const Chunk *chunk);

/* For qsort: by owner, then tag. */
int chunk_key_compare(const void *left, const void *right);

void container_sort_keys(Container *container);

/* Director 2 and 3: a RIFF movie at `offset`, or a resource fork. Of several movies in a fork, the
 * offset chooses the one whose settings lie there. */
bool old_container_recognise(Bytes file, size_t offset);
bool old_container_read(Container *container, size_t offset, Error *error);

/* `r` stands after the container's header. */
bool afterburner_read_map(Container *container, Reader *r, Error *error);
/* What the container takes beyond its file once all its chunks have been read. */
uint64_t afterburner_memory(const Container *container);
/* NULL unless the stream is whole and gives at most `size` bytes. */
Blob *afterburner_inflate(Bytes stream, size_t size);

#endif
