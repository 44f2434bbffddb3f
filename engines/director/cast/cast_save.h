/* `saveMovie`: a cast's file, with the edited members of all its casts in place of the old ones. */
#ifndef DIRECTOR_CAST_CAST_SAVE_H
#define DIRECTOR_CAST_CAST_SAVE_H

#include "engines/director/cast/cast.h"

/* Whether any cast in this one's file is. */
bool cast_is_edited(const Cast *cast);
/* Appends the file. `palette` gives text that has an index for a colour its red, green and blue. */
bool cast_save(Cast *cast, const Palette *palette, Buffer *out, Error *error);

#endif
