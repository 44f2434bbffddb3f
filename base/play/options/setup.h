/* The choices that a run starts from. Recordings and states carry them. */
#ifndef BASE_PLAY_OPTIONS_SETUP_H
#define BASE_PLAY_OPTIONS_SETUP_H

#include "base/options.h"
#include "base/play/options/quirk_options.h"

typedef struct {
	char text[256];
} SetupText;

typedef struct {
	SetupText movie, frame;
} StartPoint;

/* Each is NAME=VALUE and a terminator. */
typedef struct {
	char text[4096];
	size_t size;
} SetupParameters;

/* Zero leaves a choice to the engine, but for the seed and the date. */
typedef struct {
	SetupText start_file; /* It names the game, as its path does, so it is not carried. */
	StartPoint start;
	SetupText language, base_url;
	SetupParameters parameters;
	SetupQuirks quirks;
	uint16_t version;
	GamePlatform platform;
	uint8_t color_depth;
	bool loops;
	GamePace pace;
	bool runs_from_cd;
	OptionalNumber dialogs_until_us;
	uint32_t revision; /* Of the recording that is being replayed, so it is not carried either. */
	OptionalNumber seed;
	OptionalNumber date; /* The local wall clock, in seconds since 1970. */
} Setup;

/* Fills in a seed and a date that were not given: fixed ones, or from the clock. */
void setup_complete(Setup *setup, bool repeatable);
/* Fills what `setup` leaves open. Parameters and quirks are joined, its own last, where they win.
 * Fails where there are too many. */
bool setup_fall_back(Setup *setup, const Setup *defaults, Error *error);
/* Borrows from `setup`, and leaves the game's location empty. */
GameOptions setup_game_options(const Setup *setup);
void setup_sync(Serializer *s, Setup *setup);

/* One line a choice, named as its option is; and one such line read back. */
void setup_write(const Setup *setup, Buffer *out);
bool setup_read(Setup *setup, const char *name, char *value, Error *error);

/* Option parsers for a StartPoint, a SetupText, SetupParameters, the colour depth and the date. */
bool option_start_point(const char *text, void *field, Error *expected);
bool option_setup_text(const char *text, void *field, Error *expected);
bool option_parameter(const char *text, void *field, Error *expected);
bool option_color_depth(const char *text, void *field, Error *expected);
bool option_date(const char *text, void *field, Error *expected);
/* These two fill their part of a GamePace. */
bool option_max_tempo(const char *text, void *field, Error *expected);
bool option_cpu_speed(const char *text, void *field, Error *expected);

#endif
