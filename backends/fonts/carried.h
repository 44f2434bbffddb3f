/* The fonts that a game brings for its installer to put in place: TrueType and Windows bitmap font
 * files, and the font families in resource forks (suitcases, the projector, movies). */
#ifndef BACKENDS_FONTS_CARRIED_H
#define BACKENDS_FONTS_CARRIED_H

#include "backends/fonts/sized_font.h"

typedef struct CarriedFonts CarriedFonts;

/* Looks through the folders nearest the root. A font that cannot be read is passed over. */
CarriedFonts *carried_fonts_find(FileSystem *files, FT_Library library)
    __attribute__((returns_nonnull));
/* Before the library goes. Accepts NULL. */
void carried_fonts_free(CarriedFonts *fonts);

/* False where the game has no font of that name. */
bool carried_fonts_choose(const CarriedFonts *fonts, FontRequest request, FontLook *look);

#endif
