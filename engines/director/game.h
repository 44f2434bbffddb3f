/* What engine.h calls a Game, for the engine's top-level files. */
#ifndef DIRECTOR_GAME_H
#define DIRECTOR_GAME_H

#include "engines/director/movie_origins.h"
#include "engines/director/quirks.h"

/* The GameOptions that belong to the run. No state holds them, and a copy of the game keeps them.
 */
typedef struct {
	uint64_t dialogs_until_us;
	uint32_t revision;
} RunTerms;

struct Game {
	char *start; /* The path of the movie or projector that it was opened from. */
	PlayerSetup setup;
	RunTerms terms;
	Quirks *quirks;
	MovieOrigins *origins;
	Player *player;
};

/* Accepts NULL. */
void game_free(Game *game);
/* A game in the same state, on another host. */
Game *game_copy(Game *game, const Host *host, Error *error);

#endif
