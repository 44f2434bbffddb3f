/* Director's 52 transitions, as pure functions of how far they have got. */
#ifndef DIRECTOR_GFX_TRANSITION_H
#define DIRECTOR_GFX_TRANSITION_H

#include "common/surface.h"

enum { TRANSITION_TYPE_COUNT = 52, TRANSITION_COMPLETE = 1 << 16 };

typedef struct {
	int32_t type;       /* From 1, as `puppetTransition` numbers them. Any other is a cut. */
	int32_t chunk_size; /* How many pixels move, or dissolve, as one. */
	Rect area;          /* Outside it the new picture shows at once. */
} Transition;

/* The picture on the way from `from` to `to`, which have the same size and format. `progress` runs
 * from 0 to TRANSITION_COMPLETE. */
Surface transition_picture(const Transition *transition, const Surface *from, const Surface *to,
                           int32_t progress);

#endif
