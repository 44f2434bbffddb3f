/* A game to play, as the launcher names it. */
#ifndef BASE_LAUNCHER_CHOICE_H
#define BASE_LAUNCHER_CHOICE_H

#include "base/play/options/settings.h"

/* It owns its texts. */
typedef struct {
	char *target; /* NULL for a game outside the library. */
	char *path;
	SetupText start_file;
	PathList later_discs;
	bool resumes;
} Choice;

/* `target` and `start_file` may be NULL. */
Choice choice_new(const char *target, const char *path, const char *start_file);
void choice_free(Choice *choice);
/* For launch_prepare, with the choice's target as the game. It borrows from both. */
PlaySettings choice_settings(const Choice *choice, const char *config_path);

#endif
