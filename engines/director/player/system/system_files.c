#include "engines/director/player/system/system_files.h"

#include <stdlib.h>

#include "common/text_match.h"

static const char *const folders[FOLDER_COUNT][PLATFORM_COUNT] = {
#define BOTH(windows, mac)                                                                         \
	{ [PLATFORM_WINDOWS] = (windows), [PLATFORM_MAC] = (mac) }
	[FOLDER_OS] = BOTH("WINDOWS", "System Folder"),
	[FOLDER_EXTENSIONS] = BOTH("WINDOWS/SYSTEM", "System Folder/Extensions"),
	[FOLDER_PREFERENCES] = BOTH("WINDOWS/Application Data", "System Folder/Preferences"),
	[FOLDER_FONTS] = BOTH("WINDOWS/FONTS", "System Folder/Fonts"),
	[FOLDER_TEMPORARY] = BOTH("WINDOWS/TEMP", "Temporary Items"),
	[FOLDER_DESKTOP] = BOTH("WINDOWS/Desktop", "Desktop Folder"),
	[FOLDER_DOCUMENTS] = BOTH("My Documents", "Documents"),
	[FOLDER_PROGRAMS] = BOTH("Program Files", "Applications"),
#undef BOTH
};

/* Games open these to learn which folder is the system's. */
static const struct {
	Platform platform;
	const char *path;
	const char *contents; /* NULL for a folder. */
} others[] = {
	{ PLATFORM_WINDOWS, "TEMP", NULL },
	{ PLATFORM_WINDOWS, "WINDOWS/SYSTEM.INI", "[boot]\r\nshell=Explorer.exe\r\n" },
	{ PLATFORM_WINDOWS, "WINDOWS/WIN.INI", "[windows]\r\nload=\r\nrun=\r\n" },
	{ PLATFORM_MAC, "System Folder/Finder", "" },
	{ PLATFORM_MAC, "System Folder/System", "" },
};

typedef struct {
	FileSystem files;
	Platform platform;
} SystemFiles;

static Blob *system_read(FileSystem *files, const char *path, Error *error) {
	(void)files;
	for (size_t i = 0; i < COUNT_OF(others); i++) {
		if (others[i].contents && strcmp(others[i].path, path) == 0)
			return blob_copy(bytes_of_text(others[i].contents));
	}
	error_set(error, "no such file");
	return NULL;
}

/* Returns whether `path` is the folder itself. */
static bool list_if_inside(const char *folder, const char *path, bool is_folder,
                           FileList *entries) {
	char *parent = path_folder(path);
	if (strcmp(parent, folder) == 0)
		ARRAY_PUSH(*entries, (FileEntry){ memory_copy_text(path_name(path)), is_folder });
	free(parent);
	return is_folder && strcmp(path, folder) == 0;
}

static bool system_list(FileSystem *files, const char *folder, FileList *entries) {
	Platform platform = ((const SystemFiles *)files)->platform;
	bool exists = !*folder;
	for (size_t i = 0; i < FOLDER_COUNT; i++)
		exists |= list_if_inside(folder, folders[i][platform], true, entries);
	for (size_t i = 0; i < COUNT_OF(others); i++) {
		if (others[i].platform == platform)
			exists |= list_if_inside(folder, others[i].path, !others[i].contents, entries);
	}
	return exists;
}

static void system_destroy(FileSystem *files) {
	free(files);
}

FileSystem *system_files_new(Platform platform) {
	static const FileSystemOps ops = { .read = system_read,
		                               .list = system_list,
		                               .destroy = system_destroy };
	SystemFiles *system = memory_new(1, sizeof *system);
	*system = (SystemFiles){ { &ops }, platform };
	return &system->files;
}

const char *system_folder_path(Platform platform, SystemFolder folder) {
	return folders[folder][platform];
}

bool system_folder_holds(Platform platform, const char *path) {
	SystemFiles system = { .platform = platform };
	FileList entries = { 0 };
	char *top = memory_format("%.*s", (int)strcspn(path, "/"), path);
	bool holds = strchr(path, '/') && system_list(&system.files, top, &entries);
	file_list_free(&entries);
	free(top);
	return holds;
}

SystemFolder system_folder_named(const char *name) {
	static const struct {
		const char *part;
		SystemFolder folder;
	} names[] = {
		{ "pref", FOLDER_PREFERENCES },   { "app", FOLDER_PREFERENCES },
		{ "temp", FOLDER_TEMPORARY },     { "desktop", FOLDER_DESKTOP },
		{ "personal", FOLDER_DOCUMENTS }, { "document", FOLDER_DOCUMENTS },
		{ "program", FOLDER_PROGRAMS },   { "font", FOLDER_FONTS },
		{ "system", FOLDER_EXTENSIONS },  { "extension", FOLDER_EXTENSIONS },
	};
	for (size_t i = 0; i < COUNT_OF(names); i++) {
		if (text_holds(bytes_of_text(name), names[i].part))
			return names[i].folder;
	}
	return FOLDER_OS;
}
