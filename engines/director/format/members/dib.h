/* The pixels of a bitmap in Director 3 for Windows ('DIB '). */
#ifndef DIRECTOR_FORMAT_DIB_H
#define DIRECTOR_FORMAT_DIB_H

#include "common/error.h"
#include "common/surface.h"

/* Gives what bitmap_decode does. */
bool dib_decode(Bytes media, Surface *pixels, Error *error);

#endif
