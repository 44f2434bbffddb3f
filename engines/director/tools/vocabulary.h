/* `matinee lingo --vocabulary`: every name that the engine knows. */
#ifndef DIRECTOR_TOOLS_VOCABULARY_H
#define DIRECTOR_TOOLS_VOCABULARY_H

#include "common/buffer.h"

/* Appends a heading, then a line for each name and kind in alphabetical order, with tabs between
 * the name, its kind, its versions and its status. */
void vocabulary_list(Buffer *out);

#endif
