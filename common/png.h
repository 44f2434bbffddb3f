/* PNG files in memory. */
#ifndef COMMON_PNG_H
#define COMMON_PNG_H

#include "common/error.h"
#include "common/surface.h"

/* Appends the surface as opaque RGB. `palette` is read only for an indexed surface. */
bool png_from_surface(const Surface *surface, const Palette *palette, Buffer *out, Error *error);
/* Appends the surface as it is: indices with their palette, or colours with their alpha. */
bool png_from_pixels(const Surface *surface, const Palette *palette, Buffer *out, Error *error);
/* The indices of a PNG that has a palette. Empty for any other file. */
Surface png_to_indices(Bytes file);
/* Any PNG, as a PIXEL_COLOR surface with its alpha. */
bool png_to_surface(Bytes file, Surface *surface, Error *error);

#endif
