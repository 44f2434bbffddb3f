/* A path that the user named, opened for detection. */
#ifndef BASE_LIBRARY_SURVEYED_PATH_H
#define BASE_LIBRARY_SURVEYED_PATH_H

#include "base/play/game_source.h"
#include "engines/director/tools.h"

typedef struct {
	Survey survey; /* First, for its callback. It has found nothing yet. */
	GameLocation location;
	Node *root, *place;
} SurveyedPath;

/* `setup` may name a file within the path, and a disc's side. A failure leaves nothing to close. */
bool surveyed_path_open(SurveyedPath *surveyed, const char *path, const Setup *setup,
                        const Entries *entries, Error *error);
void surveyed_path_close(SurveyedPath *surveyed);

#endif
