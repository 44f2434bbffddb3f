/* Reads compiled Lingo: a cast's context ('Lctx', or 'LctX' from 8.5), its names ('Lnam') and its
 * scripts ('Lscr'). The bytecode itself is not checked here. */
#ifndef DIRECTOR_FORMAT_SCRIPT_READER_H
#define DIRECTOR_FORMAT_SCRIPT_READER_H

#include "engines/director/format/containers/container.h"
#include "engines/director/format/scripts/script.h"

/* Fills a zeroed context with the scripts of the cast that the key table calls `owner`; a cast
 * without scripts leaves it empty. A damaged script only adds to its `damage`. Fails, leaving
 * nothing to free, where the context or the names are damaged. */
bool script_context_read(Container *container, uint32_t owner, Version version,
                         ScriptContext *context, Error *error);

/* As container_owner_weight, for the names and scripts that a cast's context lists. */
uint64_t script_context_weight(Container *container, uint32_t owner);

/* The contents of single chunks. Both give NULL on failure. */
NameTable *name_table_read(Bytes chunk, Error *error);
ScriptRecord *script_record_read(Bytes chunk, Version version, NameTable *names, Error *error);

#endif
