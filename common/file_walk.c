#include "common/file_walk.h"

void file_walk(FileSystem *files, const char *folder, PathList *paths) {
	FileList entries = { 0 };
	file_system_list(files, folder, &entries);
	for (size_t i = 0; i < entries.count; i++) {
		char *path = path_join(folder, entries.items[i].name);
		if (entries.items[i].is_folder) {
			file_walk(files, path, paths);
			free(path);
		} else {
			ARRAY_PUSH(*paths, path);
		}
	}
	file_list_free(&entries);
}
