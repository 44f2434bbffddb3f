/* Copies of compiled scripts, which the debugger can change without the game seeing it. */
#ifndef DIRECTOR_DEBUG_RECORD_COPY_H
#define DIRECTOR_DEBUG_RECORD_COPY_H

#include "engines/director/format/scripts/script.h"

/* Replaces what `copy` holds. */
void record_copy_names(const NameList *names, NameList *copy);
HandlerRecord record_copy_handler(const HandlerRecord *handler);
/* With a table of names of its own. Its factories are shared. */
ScriptRecord *record_copy_script(const ScriptRecord *script) __attribute__((returns_nonnull));

#endif
