/* What a script can hand to PrintOMatic: strings, members, sprites, pictures, files and lists. */
#ifndef DIRECTOR_XTRAS_PRINTING_PRINTABLE_H
#define DIRECTOR_XTRAS_PRINTING_PRINTABLE_H

#include "engines/director/xtras/printing/printout.h"

/* Of a member, a sprite, a picture or the file that a string names. Empty, and reported, for
 * anything else. */
Surface printable_picture(Player *player, Value value);
/* A string takes `style`, and a member keeps its own. Numbers are options, and are passed over. */
void printable_append(Printout *document, Player *player, Value value, const TextStyle *style);
/* A picture file as a picture, and any other as text. */
void printable_append_file(Printout *document, Player *player, Value name, const TextStyle *style);

#endif
