/* A cast's scripts in any version. Director 2 and 3 stored only their text. */
#ifndef DIRECTOR_LINGO_COMPILER_CAST_SCRIPTS_H
#define DIRECTOR_LINGO_COMPILER_CAST_SCRIPTS_H

#include "engines/director/format/scripts/script_catalog.h"
#include "engines/director/lingo/compiler/compiler.h"

/* Compiles text less any lines that have errors; NULL where that is not enough. `damage` gets the
 * first error after `name`, for the caller to free, or NULL. */
ScriptRecord *cast_scripts_salvage(Bytes source, const CompileOptions *options, const char *name,
                                   char **damage);
/* As script_context_read. Text is salvaged, and its errors add to the context's `damage`. */
bool cast_scripts_read(Container *container, const CastTable *cast, Encoding encoding,
                       ScriptContext *context, Error *error);
/* As script_catalog_read, with such text compiled. */
bool cast_scripts_catalog(Container *container, ScriptCatalog *catalog, Error *error);

#endif
