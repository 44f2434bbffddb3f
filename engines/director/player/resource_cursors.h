/* Cursors that are Macintosh resources ('CURS'), which `cursor` takes by their ids. */
#ifndef DIRECTOR_PLAYER_RESOURCE_CURSORS_H
#define DIRECTOR_PLAYER_RESOURCE_CURSORS_H

#include "common/cursor.h"
#include "engines/director/player/window.h"

/* Looks in the files of `openResFile`, the latest first, then in the movie and in the projector. */
bool resource_cursor_find(const Window *window, int32_t id, Cursor *cursor);
/* Gives false where the file has no resources. */
bool resource_cursors_open(Player *player, const char *path);
/* NULL closes all. */
void resource_cursors_close(Player *player, const char *path);

#endif
