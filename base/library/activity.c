#include "base/library/activity.h"

#include <stdlib.h>

#include "backends/files/disk.h"

static const char PICTURE_NAME[] = "last-played.png";

static void read_folder(const char *save_folder, Activity *activity) {
	char *own = path_join(save_folder, SAVES_OWN_FOLDER);
	char *picture = path_join(own, PICTURE_NAME);
	char *state = path_join(own, AUTOMATIC_SLOT ".state");
	if (disk_exists(picture))
		activity->picture_path = memory_copy_text(picture);
	if (disk_exists(state))
		activity->state_path = memory_copy_text(state);
	free(state);
	free(picture);
	free(own);
}

bool activity_read(const Launch *launch, Activity *activity, Error *error) {
	*activity = (Activity){ 0 };
	GameSource source;
	bool opened =
	    game_source_open(&source, &director_engine, launch->path, &launch->settings.setup, error);
	if (opened) {
		activity->fingerprint = source.fingerprint;
		char *usual = game_source_save_folder(&source);
		read_folder(launch->settings.save_path ? launch->settings.save_path : usual, activity);
		free(usual);
	}
	game_source_close(&source);
	return opened;
}

void activity_free(Activity *activity) {
	free(activity->picture_path);
	free(activity->state_path);
}

bool activity_note(Session *session, Error *error) {
	if (session->settings->headless || session_has_limit(session))
		return true;
	char *path = path_join(session->saves.own_path, PICTURE_NAME);
	bool noted = disk_make_folders(session->saves.own_path, error) &&
	             outputs_write_screenshot(&session->outputs, path, error);
	free(path);
	return noted;
}
