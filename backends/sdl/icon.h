/* The window's icon, which is part of the program. */
#ifndef BACKENDS_SDL_ICON_H
#define BACKENDS_SDL_ICON_H

#include <SDL.h>

#include "common/buffer.h"

/* The bytes of dists/desktop/matinee.png. */
Bytes sdl_icon_file(void);
void sdl_icon_set(SDL_Window *window);

#endif
