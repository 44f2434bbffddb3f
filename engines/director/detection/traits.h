/* The version, platform and language that a game's files ask for. */
#ifndef DIRECTOR_DETECTION_TRAITS_H
#define DIRECTOR_DETECTION_TRAITS_H

#include "engines/director/detection/file_tree.h"
#include "engines/director/format/config.h"
#include "engines/director/format/paths/locator.h"

/* From a marker file's name, such as "D4-win" or "D8.5-mac". False for any other name. */
bool traits_from_marker(const char *name, Traits *traits);
/* Changes the first movie's settings to those of the player that the game came with: a projector
 * has its own platform, and a marker file in the start's folder or above it sets both. */
void traits_apply(Node *start, const Locator *locator, MovieConfig *config);
/* Those of the first movie, so changed. */
Traits traits_of(Node *start);
/* Spares that function the reading, for a caller that has the first movie's settings. */
void traits_note(Node *start, const Locator *locator, MovieConfig config);

#endif
