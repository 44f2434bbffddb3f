/* Brings a window's picture up to date with its channels, repainting only what changed. What lies
 * outside the changes is left alone, which is how sprites leave trails. */
#ifndef DIRECTOR_PLAYER_COMPOSITOR_H
#define DIRECTOR_PLAYER_COMPOSITOR_H

#include "engines/director/player/window.h"

/* Returns whether anything was drawn. */
bool compositor_update(Window *window);
/* Only the videos that are still where they were drawn. */
void compositor_update_videos(Window *window);

#endif
