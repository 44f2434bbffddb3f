/* The launcher and the games that it starts, by turns in one window. */
#ifndef BASE_LAUNCHER_LOBBY_H
#define BASE_LAUNCHER_LOBBY_H

#include "base/play/options/settings.h"

/* Zeroed, it is a plain start. */
typedef struct {
	const char *config_path;
	OptionalNumber fullscreen;
	PathList dropped; /* To be played first. A lobby that opens takes them over. */
	/* A game that did not open, and why. The launcher is then only there to say so. */
	const char *failed_game;
	const Error *failure;
} LobbyEntry;

/* False, with nothing printed, where there is no display. */
bool lobby_open(LobbyEntry *entry, ExitStatus *status);
/* The same in a window that is open. */
ExitStatus lobby_run(Backend *backend, LobbyEntry *entry);

#endif
