/* Detection entries: those imported from ScummVM, then those shipped, then the user's own. A
 * failure in a file names it and the line. */
#ifndef BASE_LIBRARY_KNOWN_GAMES_H
#define BASE_LIBRARY_KNOWN_GAMES_H

#include "base/play/options/settings.h"
#include "engines/director/tools.h"

/* Release with entries_free, after a failure too. */
bool known_games_load(Entries *entries, Error *error);

/* Fills what `settings` leaves open with the quirks, language and platform of the entry that starts
 * at this file. */
bool known_games_apply(const Entries *entries, const Node *start, PlaySettings *settings,
                       Error *error);
/* The same for the game at a path, if an entry names it; then `*found` is that entry, or else NULL.
 * A path that cannot be opened is left for playing to complain of. */
bool known_games_recognise(const Entries *entries, const char *path, PlaySettings *settings,
                           const Entry **found, Error *error);

/* The user's own entries, for the caller to free. */
char *known_games_user_path(void);
/* Adds the game at a path to those, and appends to `text` the entry and ScummVM's report of it. */
bool known_games_add(const char *path, const char *id, const char *title, const char *variant,
                     Buffer *text, Error *error);
bool known_games_import(const char *dump_path, ImportCounts *counts, Error *error);

#endif
