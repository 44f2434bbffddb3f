#include "base/library/launch.h"

#include <stdlib.h>

#include "backends/files/disk.h"
#include "base/library/known_games.h"

static const Target *choose_game(Launch *launch, const char *game) {
	const PlaySettings *settings = &launch->settings;
	const Target *target = game && (settings->game_path || !disk_exists(game))
	                           ? library_find(&launch->library, game)
	                           : NULL;
	launch->path = settings->game_path ? settings->game_path : target ? target->path : game;
	return target
	           ? target
	           : library_find_game(&launch->library, launch->path, settings->setup.start_file.text);
}

static bool apply_entry(Launch *launch, Error *error) {
	Entries entries;
	const Entry *entry = NULL;
	bool applied = known_games_load(&entries, error) &&
	               known_games_recognise(&entries, launch->path, &launch->settings, &entry, error);
	if (entry && !launch->title)
		launch->title = memory_copy_text(entry->title);
	entries_free(&entries);
	return applied;
}

bool launch_prepare(Launch *launch, const char *game, const PlaySettings *given, Error *error) {
	*launch = (Launch){ .settings = *given };
	if (!library_open(&launch->library, given->config_path, error))
		return false;
	const Target *target = choose_game(launch, game);
	if (target && given->later_discs.count == 0)
		launch->settings.later_discs = text_list_of(&target->later_discs);
	launch->title = target ? memory_copy_text(target->title) : NULL;
	return (!target || library_apply(&launch->library, target, &launch->settings, error)) &&
	       (given->ignores_entries || apply_entry(launch, error)) &&
	       library_apply(&launch->library, NULL, &launch->settings, error);
}

void launch_close(Launch *launch) {
	free(launch->title);
	library_close(&launch->library);
}
