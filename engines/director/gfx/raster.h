/* Turning outlines into coverage: how much of each pixel lies inside. */
#ifndef DIRECTOR_GFX_RASTER_H
#define DIRECTOR_GFX_RASTER_H

#include "common/surface.h"
#include "engines/director/format/outline.h"

typedef enum { FILL_NONZERO, FILL_EVEN_ODD } FillRule;

/* The outline transformed, and with short lines for its curves. The functions below take these. */
Outline outline_flatten(const Outline *outline, const Transform *transform);
/* The whole pixels around it. They have no width or height for an upright or level line. */
Rect outline_bounds(const Outline *flat);
/* What a round pen covers along it, to be filled with FILL_NONZERO. */
Outline outline_stroke(const Outline *flat, double width);

/* An indexed surface for `area`, from 0 to 255. Contours close themselves. Without `smooth` a pixel
 * is in or out as its middle is. Empty where the size is not allowed. */
Surface outline_fill(const Outline *flat, Rect area, FillRule rule, bool smooth);

#endif
