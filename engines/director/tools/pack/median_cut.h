/* Chooses a few colours to stand for many. */
#ifndef DIRECTOR_TOOLS_PACK_MEDIAN_CUT_H
#define DIRECTOR_TOOLS_PACK_MEDIAN_CUT_H

#include "common/surface.h"

/* Writes up to `most` colours, at most PALETTE_SIZE, and returns how many. Where the pixels have no
 * more than that, they are exactly theirs. The pixels are reordered. */
size_t median_cut(Color *pixels, size_t count, Color *chosen, size_t most);

#endif
