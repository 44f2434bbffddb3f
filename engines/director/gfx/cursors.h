/* Director's cursors, as the host shows them. */
#ifndef DIRECTOR_GFX_CURSORS_H
#define DIRECTOR_GFX_CURSORS_H

#include "common/cursor.h"
#include "common/surface.h"

/* For `cursor N`. Returns false, and gives the arrow, for a number that is not built in. */
bool cursor_from_number(int32_t number, Cursor *out);
/* For `cursor [picture, mask]`, from their top left corners. Without a mask (NULL) the picture's
 * white is clear. A hot spot outside the cursor moves to its middle. */
Cursor cursor_from_picture(const Surface *picture, const Surface *mask, Point hot_spot);
/* Shrunk in proportion where it is larger than `side`, which is at most COLOR_CURSOR_SIDE. */
Cursor cursor_from_colors(const Surface *picture, const Palette *palette, int32_t side,
                          bool masks_white);

#endif
