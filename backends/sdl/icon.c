#include "backends/sdl/icon.h"

#include "common/png.h"

void sdl_icon_set(SDL_Window *window) {
	Surface icon;
	Error error;
	if (!png_to_surface(sdl_icon_file(), &icon, &error))
		return;
	SDL_Surface *picture =
	    SDL_CreateRGBSurfaceWithFormatFrom(surface_edit_row(&icon, 0), icon.width, icon.height, 32,
	                                       (int)surface_pitch(&icon), SDL_PIXELFORMAT_ARGB8888);
	SDL_SetWindowIcon(window, picture);
	SDL_FreeSurface(picture);
	surface_free(&icon);
}
