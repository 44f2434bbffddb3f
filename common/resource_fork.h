/* The resource fork of a Macintosh file: typed, numbered and perhaps named runs of bytes. */
#ifndef COMMON_RESOURCE_FORK_H
#define COMMON_RESOURCE_FORK_H

#include "common/blob.h"
#include "common/error.h"
#include "common/memory.h"

typedef struct {
	uint32_t type;
	int16_t id;
	Bytes name; /* In the script of the Macintosh that made it. Often empty. */
	Bytes contents;
} Resource;

/* A zeroed one is empty. */
typedef struct {
	Blob *file;                /* What the resources lie in. */
	ARRAY(Resource) resources; /* By type, then id. */
} ResourceFork;

/* Holds `file`. NULL and no bytes are empty forks. A resource that lies outside the fork is left
 * out, and a failure leaves the fork empty. */
bool resource_fork_open(Blob *file, ResourceFork *fork, Error *error);
void resource_fork_free(ResourceFork *fork);
/* Whether these bytes are a fork with resources of this type. It reads only the list of types. */
bool resource_fork_has_type(Bytes bytes, uint32_t type);
/* For a reader of another kind of map, once it has added its resources. */
void resource_fork_sort(ResourceFork *fork);

/* The resources of one type in order of id, or NULL. */
const Resource *resource_fork_list(const ResourceFork *fork, uint32_t type, size_t *count);
/* These give NULL where there is none. */
const Resource *resource_fork_first(const ResourceFork *fork, uint32_t type);
const Resource *resource_fork_find(const ResourceFork *fork, uint32_t type, int32_t id);

/* A resource's contents without copying, for the caller to release. */
Blob *resource_fork_blob(const ResourceFork *fork, const Resource *resource)
    __attribute__((returns_nonnull));

#endif
