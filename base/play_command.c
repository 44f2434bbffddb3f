#include "backends/files/folder.h"
#include "base/options.h"

typedef struct {
	bool headless;
} PlaySettings;

static const Option options[] = {
	{ "headless", 0, NULL, option_flag, offsetof(PlaySettings, headless),
	  "Use no window or sound, and run as fast as possible" },
};

static ExitStatus run_play(const void *settings, const TextList *operands) {
	(void)settings;
	GameLocation location;
	Error error;
	if (game_location_open(operands->items[0], &location, &error)) {
		error_set(&error, "%s: this build has no engine", operands->items[0]);
		game_location_close(&location);
	}
	return command_fail(&error);
}

const Command play_command = {
	.name = "play",
	.operands = "GAME",
	.summary = "Play a movie, a projector or a folder",
	.fewest_operands = 1,
	.most_operands = 1,
	.options = options,
	.option_count = COUNT_OF(options),
	.settings_size = sizeof(PlaySettings),
	.run = run_play,
};
