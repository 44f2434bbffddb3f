/* Options of "matinee play" as the lines of a file, and one set of them over another. */
#ifndef BASE_LIBRARY_SETTING_LINES_H
#define BASE_LIBRARY_SETTING_LINES_H

#include "base/play/options/settings.h"
#include "common/ini_file.h"

/* Each allows more options than the one before. */
typedef enum {
	LINES_OF_ENTRY,     /* What the game needs. */
	LINES_OF_ALL_GAMES, /* How the user likes the window. */
	LINES_OF_ONE_GAME,  /* Where it starts and saves. */
} LinesOwner;

/* Sets what the section gives, but for the keys that `is_other` claims. The settings borrow from
 * the file. A failure names the file and the line. */
bool setting_lines_read(const IniFile *file, const IniSection *section, LinesOwner owner,
                        bool (*is_other)(const char *key), PlaySettings *settings, Error *error);

/* Fills what `settings` leaves open, of all that lines can give. */
bool settings_fall_back(PlaySettings *settings, const PlaySettings *defaults, Error *error);

#endif
