/* A picture's matte: all of it but the white that can be reached from its edges. A matte is an
 * indexed surface of the picture's size, 255 inside and 0 outside. */
#ifndef DIRECTOR_GFX_MATTE_H
#define DIRECTOR_GFX_MATTE_H

#include "common/surface.h"
#include "engines/director/gfx/quad.h"

/* White is index 0 in an indexed picture. */
Surface matte_new(const Surface *picture);
/* The pixels of one colour that can be reached from a point in the picture. */
Surface matte_of_region(const Surface *picture, Point start);

/* A sprite's outline on the stage. */
typedef struct {
	Rect area;
	const Surface *matte; /* Stretched over the area; NULL for all of it. */
	uint8_t least_alpha;  /* Where the matte is a picture with alpha. */
	bool warped;          /* It fills this quad, and the area is the box round that. */
	QuadMap map;
} Silhouette;

bool silhouette_contains(Silhouette silhouette, Point point);
bool silhouette_intersects(Silhouette a, Silhouette b);
bool silhouette_within(Silhouette inner, Silhouette outer);

#endif
