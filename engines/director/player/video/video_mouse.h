/* The presses that a video takes for itself, and that Lingo does not hear of. */
#ifndef DIRECTOR_PLAYER_VIDEO_VIDEO_MOUSE_H
#define DIRECTOR_PLAYER_VIDEO_VIDEO_MOUSE_H

#include "engines/director/player/window.h"

/* False where no video takes it. `slider` becomes the channel whose slider is now held, or 0. */
bool video_mouse_press(Window *window, Point point, int32_t *slider);
void video_mouse_slide(Window *window, int32_t channel, Point point);

#endif
