/* Writes a cast's scripts as chunks. */
#ifndef DIRECTOR_FORMAT_SCRIPT_WRITER_H
#define DIRECTOR_FORMAT_SCRIPT_WRITER_H

#include "engines/director/format/containers/container.h"
#include "engines/director/format/scripts/script.h"

typedef struct {
	uint32_t tag;
	Buffer contents;
} ScriptChunk;

typedef ARRAY(ScriptChunk) ScriptChunks;

/* Appends chunks that must get consecutive ids from `first_id`. The first is the 'Lctx', which the
 * key table must give to the cast; nothing owns the others. Script ids stay as in the context,
 * whose scripts must be code of this version that uses the context's names. Fails where something
 * is too large for the format. Free the chunks either way. */
bool script_context_write(const ScriptContext *context, Version version, ChunkId first_id,
                          ScriptChunks *chunks, Error *error);
void script_chunks_free(ScriptChunks *chunks);

#endif
