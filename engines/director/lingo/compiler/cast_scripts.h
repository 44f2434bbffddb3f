/* A cast's scripts in any version. Director 2 and 3 stored only their text. */
#ifndef DIRECTOR_LINGO_COMPILER_CAST_SCRIPTS_H
#define DIRECTOR_LINGO_COMPILER_CAST_SCRIPTS_H

#include "engines/director/format/script_catalog.h"

/* As script_context_read. Text is compiled, less any lines that have errors, each of which adds to
 * the context's `damage`. */
bool cast_scripts_read(Container *container, const CastTable *cast, Encoding encoding,
                       ScriptContext *context, Error *error);
/* As script_catalog_read, with such text compiled. */
bool cast_scripts_catalog(Container *container, ScriptCatalog *catalog, Error *error);

#endif
