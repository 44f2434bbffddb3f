/* Opening, closing and raising movies in windows, and what their movies hear of it. Those that give
 * a Step are native steps. */
#ifndef DIRECTOR_PLAYER_WINDOW_STACK_H
#define DIRECTOR_PLAYER_WINDOW_STACK_H

#include "engines/director/player/window.h"

void window_restack(Window *window, bool to_front);
/* It must have its movie. */
Step window_open(Window *window);
Step window_close(Window *window);
/* mouse_press, after bringing the window to the front if it is behind another. */
Step window_press(Window *window, Point on_stage);
/* Sends an event to the current window's movie scripts, in the versions that have such events. */
Step window_notify(Window *window, const char *event);
void window_stack_register(Vm *vm);

#endif
