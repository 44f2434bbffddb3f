/* Thumbnails. */
#ifndef COMMON_SHRINK_H
#define COMMON_SHRINK_H

#include "common/surface.h"

/* Colours, with no side above `longest`. Each is the mean of a square of the surface's. */
Surface surface_shrink(const Surface *surface, const Palette *palette, int32_t longest);

#endif
