/* INI files as Windows read and changed them: names match in any case, the first of two counts, and
 * a change leaves all other lines as they were. */
#ifndef DIRECTOR_XTRAS_FILES_INI_TEXT_H
#define DIRECTOR_XTRAS_FILES_INI_TEXT_H

#include "common/buffer.h"

/* Start with only `rest`, the whole text. */
typedef struct {
	Bytes rest;
	Bytes line; /* With its end. */
	Bytes section, key, value;
	bool is_heading, is_entry;
} IniCursor;

bool ini_next_line(IniCursor *cursor);

bool ini_find(Bytes text, Bytes section, Bytes key, Bytes *value);
/* These append the changed text. */
void ini_set(Bytes text, Bytes section, Bytes key, Bytes value, Buffer *out);
/* Without a key it removes the whole section. */
void ini_remove(Bytes text, Bytes section, const Bytes *key, Buffer *out);

#endif
