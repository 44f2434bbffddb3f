/* The Fonts service, on FreeType. Nothing is loaded until a game first asks for a font. */
#ifndef BACKENDS_FONTS_FONTS_H
#define BACKENDS_FONTS_FONTS_H

#include "common/fonts.h"

/* `console` hears of stand-ins that are not installed, and must outlive the service. */
Fonts *fonts_create(Console *console);
/* The fonts among these files then come before the stand-ins. They must outlive the service. */
void fonts_use_game(Fonts *fonts, FileSystem *files);
void fonts_destroy(Fonts *fonts);
/* The stand-in files found so far, by name and in that order; NULL after the last. */
const char *fonts_found(const Fonts *fonts, size_t index);

#endif
