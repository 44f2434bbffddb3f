/* The host's own messages as pictures, which a backend lays over the stage. */
#ifndef BASE_PLAY_PANEL_H
#define BASE_PLAY_PANEL_H

#include "common/fonts.h"
#include "common/surface.h"

/* Light text on a dark ground, above `picture` unless that is NULL. Lines are wrapped, and a tab
 * starts a second column. */
Surface panel_draw(Fonts *fonts, const char *text, const Surface *picture);

#endif
