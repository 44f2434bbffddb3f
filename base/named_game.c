#include "base/named_game.h"

#include "base/terminal.h"

DiscOptions disc_options_of(DiscChoices choices) {
	static const DiscSide sides[] = { [GAME_PLATFORM_DETECT] = SIDE_WITH_GAME,
		                              [GAME_PLATFORM_MAC] = SIDE_MAC,
		                              [GAME_PLATFORM_WINDOWS] = SIDE_WINDOWS };
	return (DiscOptions){ sides[choices.platform], choices.language };
}

bool named_game_open(const char *const *paths, size_t count, DiscChoices choices,
                     GameLocation *location, Error *error) {
	const DiscOptions options = disc_options_of(choices);
	bool opened = game_location_open_discs(paths, count, &options, location, error);
	if (location->warning)
		terminal_complain("%s", location->warning);
	return opened;
}

void named_game_close(GameLocation *location, bool worked, Error *error) {
	if (!worked)
		game_location_explain(location, error);
	game_location_close(location);
}
