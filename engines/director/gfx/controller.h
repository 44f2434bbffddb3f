/* The bar of buttons under a digital video. */
#ifndef DIRECTOR_GFX_CONTROLLER_H
#define DIRECTOR_GFX_CONTROLLER_H

#include "engines/director/gfx/canvas.h"

enum { CONTROLLER_HEIGHT = 16 };

/* From left to right. */
typedef enum {
	CONTROLLER_SOUND,
	CONTROLLER_PLAY,
	CONTROLLER_SLIDER,
	CONTROLLER_STEP_BACK,
	CONTROLLER_STEP_ON,
	CONTROLLER_PART_COUNT
} ControllerPart;

typedef struct {
	Rect bar;
	bool playing, muted;
	double progress; /* From 0 to 1. */
} Controller;

void controller_draw(const Canvas *canvas, const Controller *controller);
/* The point must be in the bar. */
ControllerPart controller_part_at(Rect bar, Point point);
/* The progress that puts the slider's thumb here. */
double controller_progress_at(Rect bar, int32_t x);
int32_t controller_thumb_left(const Controller *controller);

#endif
