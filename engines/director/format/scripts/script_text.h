/* Looking through Lingo source by its lines, without compiling it. */
#ifndef DIRECTOR_FORMAT_SCRIPT_TEXT_H
#define DIRECTOR_FORMAT_SCRIPT_TEXT_H

#include "common/bytes.h"

/* Both give an offset, or the text's size for none. */
size_t script_text_line_end(Bytes text, size_t from);
/* The first line from `from` on whose first word, in any case, is one of `words`, which have a
 * space between them. */
size_t script_text_find_line(Bytes text, size_t from, const char *words);

#endif
