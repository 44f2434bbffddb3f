/* A process that finds out a game's preview, so that no game can stall or end the launcher. */
#ifndef BASE_LAUNCHER_SCOUT_H
#define BASE_LAUNCHER_SCOUT_H

#include <sys/types.h>

#include "base/launcher/preview.h"

typedef struct {
	pid_t process; /* 0 while it is not out. */
	int socket;
	Buffer report;
} Scout;

/* False where no process can be made. */
bool scout_send(Scout *scout, const Choice *game, const char *config_path);
/* Never waits. Once the scout has ended it gives true, with as much as was found. */
bool scout_has_returned(Scout *scout, GameFacts *facts, Surface *picture);
/* Ends it, if it is out. */
void scout_recall(Scout *scout);

#endif
