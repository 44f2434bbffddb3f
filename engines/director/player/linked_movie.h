/* Movies that play inside a sprite: linked movie members, and film loops once a script has told one
 * something. Each has a Window of its own, which is never shown: its sprites are drawn among those
 * of its owner, and it goes one frame on with each of the owner's, whatever its own tempo. */
#ifndef DIRECTOR_PLAYER_LINKED_MOVIE_H
#define DIRECTOR_PLAYER_LINKED_MOVIE_H

#include "engines/director/player/window.h"

static inline bool window_is_linked(const Window *window) {
	return window->link.kind != LINK_TO_NOTHING;
}

/* These are for a window that is linked. */
Window *linked_movie_owner(const Window *window);
/* Its own stage, and where that lies on its owner's. */
void linked_movie_areas(const Window *window, Rect *own, Rect *in_owner);
/* In place of a frame change, where it runs no scripts. A native step. */
Step linked_movie_jump(Window *window, Value frame, const char *movie);
/* In place of drawing a frame that it has come to. */
void linked_movie_arrive(Window *window);

/* False for a film loop, and for a linked movie whose scripts are not enabled. */
bool window_runs_scripts(const Window *window);
/* What plays in a channel just now, or NULL. */
Window *linked_movie_in(const Window *owner, int32_t channel);
/* The same for `tell`, which starts it if need be. */
Window *linked_movie_start(Window *owner, int32_t channel);

/* A native step, to be repeated before the owner is drawn until it gives STEP_DONE. It starts one
 * movie that is new, or takes one a frame on. */
Step linked_movies_step(Window *owner);
void linked_movies_note_shown(const Window *owner);
/* Call this before a window's movie goes. */
void linked_movies_leave(const Window *owner);

void movie_link_sync(Serializer *s, MovieLink *link);
/* Once every window has been synced. */
void linked_movies_sync(Serializer *s, Player *player);
void linked_movies_register(Vm *vm);

#endif
