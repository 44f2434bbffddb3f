/* Gives the debugger its hold on a Game. */
#include "engines/director/debug/core.h"
#include "engines/director/game.h"

static Player *player_of(Game *game) {
	return game->player;
}

Debugger *debugger_new(DebugListener *listener) {
	static const GameOps ops = { player_of, game_copy, game_free };
	return core_new(&ops, listener);
}
