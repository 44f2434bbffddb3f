/* `zoomBox`. Like a transition, what shows is worked out from the time. */
#ifndef DIRECTOR_PLAYER_ZOOM_BOX_H
#define DIRECTOR_PLAYER_ZOOM_BOX_H

#include "engines/director/player/window.h"

enum { ZOOM_BOX_STEPS = 16 };

/* From 1 to ZOOM_BOX_STEPS, or 0 when none is under way. */
int32_t zoom_box_step(const ZoomBox *zoom, uint64_t now);
/* `origin` is where the window's movie lies on the canvas. */
void zoom_box_draw(const ZoomBox *zoom, const Canvas *canvas, Point origin, uint64_t now);
void zoom_box_sync(Serializer *s, ZoomBox *zoom);

#endif
