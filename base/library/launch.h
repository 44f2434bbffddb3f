/* What to play and how, from what the user named. In order of strength: the settings given, the
 * game's own in the library, its entry's quirks, and the settings of all games. */
#ifndef BASE_LIBRARY_LAUNCH_H
#define BASE_LIBRARY_LAUNCH_H

#include "base/library/library.h"

typedef struct {
	const char *path; /* For session_open, with the settings. */
	PlaySettings settings;
	char *title;     /* The library's or the entry's; or NULL. */
	Library library; /* What the rest borrows from, besides the arguments. */
} Launch;

/* `game` is a path, or else a target. It may be NULL where `given` has a game_path, which otherwise
 * replaces the target's. Close the launch after a failure too. */
bool launch_prepare(Launch *launch, const char *game, const PlaySettings *given, Error *error);
void launch_close(Launch *launch);

#endif
