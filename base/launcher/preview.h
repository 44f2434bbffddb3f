/* What the launcher shows of a game besides its title. Finding it out opens the game and may run
 * it, so it is a scout's job. */
#ifndef BASE_LAUNCHER_PREVIEW_H
#define BASE_LAUNCHER_PREVIEW_H

#include "base/launcher/choice.h"

enum { PREVIEW_SIDE = 400 };

/* Plain data, so that it can pass between processes. */
typedef struct {
	bool opens;
	bool can_resume;
	unsigned version; /* Director's, as 404; or 0. */
	GamePlatform platform;
} GameFacts;

GameFacts preview_facts(const Choice *game, const char *config_path);
/* The stage as the game was last left. Where there is none or it is blank, a picture from a short
 * run that stores nothing, which is kept in the user's cache folder. No side is above PREVIEW_SIDE.
 * Empty where the game does not open. */
Surface preview_picture(const Choice *game, const char *config_path);

#endif
