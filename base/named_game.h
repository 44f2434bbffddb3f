/* Opening the game that a command's operands name. */
#ifndef BASE_NAMED_GAME_H
#define BASE_NAMED_GAME_H

#include "backends/files/location.h"
#include "base/options.h"
#include "engines/engine.h"

/* Zeroed, it leaves both to be guessed. */
typedef struct {
	GamePlatform platform;
	const char *language;
} DiscChoices;

/* Two rows for a command whose settings have DiscChoices at this offset. */
#define DISC_OPTIONS(offset)                                                                       \
	{ "platform",                                                                                  \
	  0,                                                                                           \
	  "win|mac",                                                                                   \
	  option_platform,                                                                             \
	  (offset) + offsetof(DiscChoices, platform),                                                  \
	  "Read this side of a hybrid disc" },                                                         \
	{                                                                                              \
		"language", 0, "CODE", option_text, (offset) + offsetof(DiscChoices, language),            \
		    "The language of its file names: en, ja"                                               \
	}

DiscOptions disc_options_of(DiscChoices choices);
/* As game_location_open_discs, and it prints the location's warning. */
bool named_game_open(const char *const *paths, size_t count, DiscChoices choices,
                     GameLocation *location, Error *error);
/* Closes it after a command's work. Where that failed, `error` gains the cause if one shows. */
void named_game_close(GameLocation *location, bool worked, Error *error);

#endif
