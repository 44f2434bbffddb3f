/* The corpus keeps its reference pictures as BMP files. */
#ifndef TEST_SUPPORT_BMP_H
#define TEST_SUPPORT_BMP_H

#include "common/surface.h"

/* Makes a PIXEL_COLOR surface. Fails for all but an uncompressed BMP of 8 bits. */
bool bmp_to_surface(Bytes file, Surface *surface);

#endif
