/* Windows bitmap files in memory. */
#ifndef COMMON_BMP_H
#define COMMON_BMP_H

#include "common/error.h"
#include "common/surface.h"

/* Any depth, plain or in runs, as an opaque PIXEL_COLOR surface. */
bool bmp_to_surface(Bytes file, Surface *surface, Error *error);

#endif
