#include "base/library/surveyed_path.h"

#include <stdlib.h>

#include "base/named_game.h"

bool surveyed_path_open(SurveyedPath *surveyed, const char *path, const Setup *setup,
                        const Entries *entries, Error *error) {
	*surveyed = (SurveyedPath){ .survey.entries = entries };
	GameLocation *location = &surveyed->location;
	const DiscChoices choices =
	    setup ? (DiscChoices){ setup->platform, setup->language.text } : (DiscChoices){ 0 };
	const DiscOptions options = disc_options_of(choices);
	if (!game_location_open_discs(&path, 1, &options, location, error))
		return false;
	game_location_take_in_mirror(location);
	surveyed->survey.root_name = location->folder_name;
	surveyed->root = file_tree_open(location->files);
	char *place = path_join(location->start, setup ? setup->start_file.text : "");
	surveyed->place = node_find(surveyed->root, place);
	if (!surveyed->place) {
		error_set(error, "%s: it has no %s", path, place);
		surveyed_path_close(surveyed);
	}
	free(place);
	return surveyed->place != NULL;
}

void surveyed_path_close(SurveyedPath *surveyed) {
	free(surveyed->survey.findings.items);
	file_tree_free(surveyed->root);
	game_location_close(&surveyed->location);
}
