#include "common/file_walk.h"

typedef struct {
	FileSystem *files;
	WalkOrder order;
	WalkVisitor *visit;
	void *context;
	PathList next_level;
} Walk;

static bool walk_folder(Walk *walk, const char *folder, size_t depth) {
	FileList entries = { 0 };
	file_system_list(walk->files, folder, &entries);
	bool goes_on = true;
	for (size_t i = 0; goes_on && i < entries.count; i++) {
		char *path = path_join(folder, entries.items[i].name);
		WalkEntry entry = { path, entries.items[i].is_folder, depth };
		WalkStep step = walk->visit(walk->context, entry);
		if (step != WALK_ON || !entry.is_folder)
			goes_on = step != WALK_END;
		else if (walk->order == WALK_AS_LISTED)
			goes_on = walk_folder(walk, path, depth + 1);
		else
			ARRAY_PUSH(walk->next_level, memory_copy_text(path));
		free(path);
	}
	file_list_free(&entries);
	return goes_on;
}

bool file_walk_visit(FileSystem *files, const char *folder, WalkOrder order, WalkVisitor *visit,
                     void *context) {
	Walk walk = { files, order, visit, .context = context };
	bool goes_on = walk_folder(&walk, folder, 0);
	for (size_t depth = 1; walk.next_level.count > 0; depth++) {
		PathList level = path_list_take(&walk.next_level);
		for (size_t i = 0; goes_on && i < level.count; i++)
			goes_on = walk_folder(&walk, level.items[i], depth);
		path_list_free(&level);
	}
	return goes_on;
}

static WalkStep add_file(void *context, WalkEntry entry) {
	PathList *paths = context;
	if (!entry.is_folder)
		ARRAY_PUSH(*paths, memory_copy_text(entry.path));
	return WALK_ON;
}

void file_walk(FileSystem *files, const char *folder, PathList *paths) {
	file_walk_visit(files, folder, WALK_AS_LISTED, add_file, paths);
}
