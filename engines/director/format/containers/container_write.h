/* Lays chunks out as a RIFX or XFIR movie, with its maps. */
#ifndef DIRECTOR_FORMAT_CONTAINER_WRITE_H
#define DIRECTOR_FORMAT_CONTAINER_WRITE_H

#include "common/memory.h"
#include "engines/director/format/containers/container.h"

typedef struct {
	uint32_t tag, owner; /* The owner is CHUNK_NONE for a chunk that the key table leaves out. */
	Bytes contents;      /* Borrowed until the file is written. */
} PlannedChunk;

typedef ARRAY(PlannedChunk) ContainerPlan;

/* The id that the next chunk added will get. */
ChunkId container_plan_next_id(const ContainerPlan *plan);
ChunkId container_plan_add(ContainerPlan *plan, uint32_t tag, uint32_t owner, Bytes contents);
/* Appends the file. Fails where it would be too large. Release the plan with free(items). */
bool container_write(const ContainerPlan *plan, bool big_endian, Buffer *out, Error *error);

#endif
