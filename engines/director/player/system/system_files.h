/* The folders and files that every installed system had, which games look for and write into. */
#ifndef DIRECTOR_PLAYER_SYSTEM_SYSTEM_FILES_H
#define DIRECTOR_PLAYER_SYSTEM_SYSTEM_FILES_H

#include "common/file_system.h"
#include "engines/director/format/version.h"

typedef enum {
	FOLDER_OS,
	FOLDER_EXTENSIONS,
	FOLDER_PREFERENCES,
	FOLDER_FONTS,
	FOLDER_TEMPORARY,
	FOLDER_DESKTOP,
	FOLDER_DOCUMENTS,
	FOLDER_PROGRAMS,
	FOLDER_COUNT
} SystemFolder;

FileSystem *system_files_new(Platform platform) __attribute__((returns_nonnull));
/* Its path among those files. */
const char *system_folder_path(Platform platform, SystemFolder folder);
/* Whether a path lies in one of the system's folders. */
bool system_folder_holds(Platform platform, const char *path);
/* The folder that a name such as "prefs" or "CSIDL_APPDATA" stands for; else the system's own. */
SystemFolder system_folder_named(const char *name);

#endif
