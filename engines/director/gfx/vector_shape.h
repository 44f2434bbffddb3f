/* Drawing a vector shape. Its geometry follows the Flash movies that Director stores beside each
 * one; docs/media.md has the rules. */
#ifndef DIRECTOR_GFX_VECTOR_SHAPE_H
#define DIRECTOR_GFX_VECTOR_SHAPE_H

#include "engines/director/format/members/asset.h"

typedef struct {
	const AssetSettings *settings;
	const Vertices *vertices;
} VectorShape;

/* The member's rect, in the coordinates of its vertices. */
Rect vector_shape_bounds(VectorShape shape);
/* Colours, as a sprite of this size shows them. Without `background` they have alpha. */
Surface vector_shape_render(VectorShape shape, Point size, bool background);

#endif
