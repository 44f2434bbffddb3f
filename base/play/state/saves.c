#include "base/play/state/saves.h"

#include <stdlib.h>

#include "backends/files/disk.h"
#include "backends/files/folder.h"
#include "common/text_match.h"

/* What a file or a folder counts for besides its bytes, which bounds their number too. */
enum { ENTRY_SIZE = 16 << 10 };

static uint64_t size_of(const Blob *contents) {
	return contents ? ENTRY_SIZE + contents->size : 0;
}

/* Saved states are the player's doing, and do not count. */
static uint64_t measure(const Saves *saves) {
	char *replaced = path_join(saves->own_path, "replaced");
	uint64_t own = folder_size(saves->own_path, ENTRY_SIZE);
	uint64_t size = folder_size(saves->path, ENTRY_SIZE) + folder_size(replaced, ENTRY_SIZE);
	free(replaced);
	return size > own ? size - own : 0;
}

/* What makes the folder no larger is always allowed. */
static bool take_room(Saves *saves, uint64_t freed, uint64_t needed, Error *error) {
	if (saves->size == 0)
		saves->size = measure(saves);
	uint64_t size = (saves->size > freed ? saves->size - freed : 0) + needed;
	if (needed > freed && size > SAVE_FOLDER_LIMIT)
		return error_set(error, "%s: a save folder may hold %d MiB; move some files out of it",
		                 saves->path, SAVE_FOLDER_LIMIT >> 20);
	saves->size = size;
	return true;
}

static bool is_own(const char *path) {
	Bytes first_name = bytes_slice(bytes_of_text(path), 0, strcspn(path, "/"));
	return text_is(first_name, SAVES_OWN_FOLDER);
}

static bool keep_copy(Saves *saves, const char *path, Bytes contents, Error *error) {
	char *copy = NULL;
	for (unsigned number = 1; !copy || disk_exists(copy); number++) {
		free(copy);
		copy = memory_format("%s/replaced/%u/%s", saves->own_path, number, path);
	}
	bool kept = disk_write_in_new_folders(copy, contents, error);
	if (kept) {
		char *note = memory_format("the %s that the game replaced is kept as %s", path, copy);
		saves->console->warning(saves->console, note);
		free(note);
	}
	free(copy);
	return kept;
}

static bool needs_keeping(const Saves *saves, const char *path) {
	for (size_t i = 0; i < saves->stored_since.count; i++) {
		if (strcmp(saves->stored_since.items[i], path) == 0)
			return false;
	}
	return saves->went_back;
}

static bool replace(Saves *saves, const char *path, const Blob *old, const Blob *contents,
                    Error *error) {
	if (old && contents && bytes_equal(blob_bytes(old), blob_bytes(contents)))
		return true;
	bool keeps = needs_keeping(saves, path);
	if (!take_room(saves, keeps ? 0 : size_of(old), size_of(contents), error))
		return false;
	if (keeps) {
		if (old && !keep_copy(saves, path, blob_bytes(old), error))
			return false;
		ARRAY_PUSH(saves->stored_since, memory_copy_text(path));
	}
	char *target = path_join(saves->path, path);
	bool done = contents ? disk_write_in_new_folders(target, blob_bytes(contents), error)
	                     : disk_remove(target, error);
	free(target);
	return done;
}

/* The file that has this path in any case, if there is one. `found` is for the caller to free. */
static Blob *read_any_case(FileSystem *files, const char *path, char **found, Error *error) {
	bool is_folder;
	*found = file_system_find(files, path, &is_folder);
	return *found ? files->ops->read(files, *found, error) : NULL;
}

static bool store_folder(Saves *saves, const char *path, bool exists, Error *error) {
	char *target = path_join(saves->path, path);
	bool done = exists ? take_room(saves, 0, disk_exists(target) ? 0 : ENTRY_SIZE, error) &&
	                         disk_make_folders(target, error)
	                   : disk_remove_folder(target, error);
	free(target);
	return done;
}

static bool store_on_disk(Saves *saves, const char *path, const Blob *contents, Error *error) {
	if (is_own(path))
		return error_set(error, "%s: that folder is Matinee's own", path);
	/* Looking first fixes what a rewound game will find here. */
	char *found;
	blob_release(read_any_case(&saves->seen.files, path, &found, error));
	free(found);
	if (!*path_name(path))
		return store_folder(saves, path, contents != NULL, error);
	Blob *old = read_any_case(saves->disk, path, &found, error);
	bool stored = found && !old ? error_prefix(error, "%s/%s", saves->path, found)
	                            : replace(saves, found ? found : path, old, contents, error);
	blob_release(old);
	free(found);
	return stored;
}

static void store(SaveFolder *folder, const char *path, const Blob *contents) {
	Saves *saves = (Saves *)folder;
	Error error;
	if (saves->muted || saves->replays || store_on_disk(saves, path, contents, &error))
		return;
	error_prefix(&error, "a file that the game wrote could not be saved");
	saves->console->warning(saves->console, error.message);
	saves->failed = true;
	saves->failure = error;
	saves->size = 0;
}

void saves_init(Saves *saves, const char *path, Console *console) {
	*saves = (Saves){ .folder = { store, &saves->seen.files },
		              .console = console,
		              .path = memory_copy_text(path),
		              .own_path = path_join(path, SAVES_OWN_FOLDER),
		              .disk = folder_open(path) };
	frozen_folder_init(&saves->seen, saves->disk);
	saves->seen.hidden_name = SAVES_OWN_FOLDER;
}

static void forget_stored(Saves *saves) {
	while (saves->stored_since.count > 0)
		free(saves->stored_since.items[--saves->stored_since.count]);
}

void saves_free(Saves *saves) {
	forget_stored(saves);
	free(saves->stored_since.items);
	frozen_folder_free(&saves->seen);
	if (saves->disk)
		saves->disk->ops->destroy(saves->disk);
	free(saves->path);
	free(saves->own_path);
}

void saves_went_back(Saves *saves) {
	saves->went_back = true;
	forget_stored(saves);
}

void saves_replay(Saves *saves, FileSystem *recorded) {
	saves->seen.source = recorded;
	saves->replays = true;
}
