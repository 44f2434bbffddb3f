#include "base/library/activity.h"

#include <stdlib.h>
#include <sys/stat.h>

#include "backends/files/disk.h"

static const char PICTURE_NAME[] = "last-played.png";

static void read_folder(const char *save_folder, Activity *activity) {
	activity->states_folder = path_join(save_folder, SAVES_OWN_FOLDER);
	char *picture = path_join(activity->states_folder, PICTURE_NAME);
	char *state = path_join(activity->states_folder, AUTOMATIC_SLOT ".state");
	struct stat status;
	if (stat(picture, &status) == 0) {
		activity->last_played = status.st_mtime;
		activity->picture_path = memory_copy_text(picture);
	}
	activity->can_resume = disk_exists(state);
	free(state);
	free(picture);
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
	free(activity->states_folder);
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
