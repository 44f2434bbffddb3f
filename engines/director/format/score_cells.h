/* One frame's cells as Director 4 stores them: the main channels, then each sprite. */
#ifndef DIRECTOR_FORMAT_SCORE_CELLS_H
#define DIRECTOR_FORMAT_SCORE_CELLS_H

#include "engines/director/format/score.h"

enum { MAIN_CELLS_SIZE = 40, SPRITE_CELL_SIZE = 20 };

MainChannels main_cells_decode(Bytes cells);
SpriteRecord sprite_cell_decode(Bytes cell);
void main_cells_encode(const MainChannels *channels, Buffer *out);
void sprite_cell_encode(const SpriteRecord *sprite, Buffer *out);

#endif
