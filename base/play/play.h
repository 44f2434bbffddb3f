/* A game with its devices, from opening to exit status: what every command that plays one needs. */
#ifndef BASE_PLAY_PLAY_H
#define BASE_PLAY_PLAY_H

#include "base/library/launch.h"
#include "base/play/loop.h"

/* It points into itself, so it must not move. */
typedef struct {
	Launch launch;
	Session session;
	Backend *backend;
	bool borrows_backend;
	Error refusal; /* Why play_open_command failed. */
	char *title;
	Loop loop;
} Play;

/* NULL where the options go together. */
const char *play_conflict(const PlaySettings *settings);
/* From here on SIGINT and SIGTERM only set the flag that this gives. */
const volatile sig_atomic_t *play_catch_signals(void);
/* Scripts print to `output`. From here on SIGINT and SIGTERM end the loop. After a failure there is
 * nothing to close. */
bool play_open(Play *play, const char *game, const PlaySettings *settings, FILE *output,
               Error *error);
/* The same in a window that is open, and stays so. */
bool play_open_in(Play *play, Backend *window, const char *game, const PlaySettings *settings,
                  FILE *output, Error *error);
/* The same from a command line. Anything but STATUS_DONE is a failure, and has been printed. */
ExitStatus play_open_command(Play *play, const Command *command, const PlaySettings *given,
                             const TextList *operands);
/* Writes what is due at the end. */
ExitStatus play_close(Play *play);

#endif
