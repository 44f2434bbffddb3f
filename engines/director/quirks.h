/* GameOptions.quirks at work in one game. They are no part of its state: the host gives the same
 * ones when it restores it. */
#ifndef DIRECTOR_QUIRKS_H
#define DIRECTOR_QUIRKS_H

#include "engines/director/player/player.h"

typedef struct Quirks Quirks;

Quirks *quirks_new(const Host *host, Bytes list) __attribute__((returns_nonnull));
/* Not before the player that uses them. */
void quirks_free(Quirks *quirks);

Bytes quirks_list(const Quirks *quirks);
/* The host's services with the invented files and the font substitutes. */
const Host *quirks_host(const Quirks *quirks);
/* Gives a new locator the search paths. */
void quirks_guide(const Quirks *quirks, Locator *locator);
/* For a new player, once its tables are in place and before it has a movie. */
void quirks_install(Quirks *quirks, Player *player);

/* The text of the last quirk of this kind, or NULL. */
const char *quirks_find(Bytes list, QuirkKind kind);

#endif
