/* What playing a game has left in its save folder, for a launcher to show. */
#ifndef BASE_LIBRARY_ACTIVITY_H
#define BASE_LIBRARY_ACTIVITY_H

#include "base/library/launch.h"
#include "base/play/session.h"

typedef struct {
	uint64_t fingerprint; /* As GameSource has it. */
	char *picture_path;   /* A PNG of the stage as it was last left in a window; or NULL. */
	char *state_path;     /* What PlaySettings.resume would go on from; or NULL. */
} Activity;

/* The save folder is named after the game's first file, so this opens the game: for many games, ask
 * as each comes into view. It fails as playing would. Free the activity either way. */
bool activity_read(const Launch *launch, Activity *activity, Error *error);
void activity_free(Activity *activity);

/* At the end of a run. Only one that somebody watched leaves a mark. */
bool activity_note(Session *session, Error *error);

#endif
