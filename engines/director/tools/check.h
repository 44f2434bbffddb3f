/* `matinee check`: what can be told of a game without playing it, and where to click in one. */
#ifndef DIRECTOR_TOOLS_CHECK_H
#define DIRECTOR_TOOLS_CHECK_H

#include <jansson.h>

#include "engines/engine.h"

/* Decodes every member and verifies every script of the movies under `start`, or of that one and
 * those that it names. Gives an object with the counts "movies", "members" and "handlers", the
 * messages "damage" and "warnings", and "missing", whose rows have a "kind" and a "name". */
json_t *check_survey(const Host *host, const char *start, const char *root_name);

typedef ARRAY(Point) ClickTargets;

/* Appends a point on the screen for each sprite that would take a click now. */
void check_click_targets(const Game *game, ClickTargets *targets);

#endif
