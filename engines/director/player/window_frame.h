/* The title bar and border of a movie in a window. They lie outside its rect, so they hide nothing
 * of its movie. Points and areas are counted from the stage's top left corner. */
#ifndef DIRECTOR_PLAYER_WINDOW_FRAME_H
#define DIRECTOR_PLAYER_WINDOW_FRAME_H

#include "engines/director/player/mouse.h"

/* The window with its frame. */
Rect window_frame_bounds(const Window *window);
/* Fills all of those bounds, for the movie to be drawn over. */
void window_frame_draw(const Window *window, const Canvas *canvas);
/* Differs whenever what that draws could. */
uint64_t window_frame_signature(const Window *window);

/* Makes it fill the stage, or puts it back. */
void window_frame_zoom(Window *window, bool fills_stage);

static inline bool press_is_on_frame(const Press *press) {
	return press->kind >= PRESS_TITLE_BAR && press->kind <= PRESS_ZOOM_BOX;
}

/* Returns whether the point is on the frame, which then has the press. */
bool window_frame_press(Window *window, Point point);
void window_frame_follow(Window *window, Point point);
/* A native step, which tells the window's movie what has happened. */
Step window_frame_release(Window *window, Point point);

#endif
