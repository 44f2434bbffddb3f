#include "common/sandbox.h"

#include <stdlib.h>

#include "common/disc.h"
#include "common/file_walk.h"
#include "common/text_match.h"

enum { NAME_LIMIT = 255, PATH_LIMIT = 1024 };

typedef struct {
	char *path;     /* A folder's ends in '/'. */
	Blob *contents; /* NULL where the game deleted the file. */
	bool unstored;  /* The save folder has yet to hear of it. */
} Written;

struct Sandbox {
	FileSystem files;
	SaveFolder *saves;
	FileSystem *game, *system;
	uint32_t disc;         /* In the drive. */
	FileSystem *layers[4]; /* Under the written files, topmost first. */
	size_t layer_count;
	ARRAY(Written) written;
	bool holding, hides_saved;
};

static bool path_is_allowed(const char *path) {
	if (strlen(path) > PATH_LIMIT)
		return false;
	do {
		size_t size = strcspn(path, "/");
		if (size > NAME_LIMIT || (size <= 2 && strspn(path, ".") == size))
			return false;
		path += size;
	} while (*path++ && *path);
	return true;
}

static size_t written_shown(const Sandbox *sandbox) {
	return sandbox->hides_saved ? 0 : sandbox->written.count;
}

static Written *written_at(const Sandbox *sandbox, const char *path) {
	for (size_t i = 0; i < written_shown(sandbox); i++) {
		if (text_same(sandbox->written.items[i].path, path))
			return &sandbox->written.items[i];
	}
	return NULL;
}

/* The topmost layer that has the file, and its spelling there for the caller to free; or NULL. */
static FileSystem *layer_with(const Sandbox *sandbox, const char *path, char **found) {
	for (size_t i = 0; i < sandbox->layer_count; i++) {
		bool is_folder;
		if ((*found = file_system_find(sandbox->layers[i], path, &is_folder)))
			return sandbox->layers[i];
	}
	return NULL;
}

static Blob *sandbox_read_range(FileSystem *files, const char *path, Fork fork, size_t start,
                                size_t size, Error *error) {
	const Sandbox *sandbox = (Sandbox *)files;
	const Written *written = written_at(sandbox, path);
	if (written && written->contents)
		return blob_slice(written->contents, start, fork == FORK_DATA ? size : 0);
	char *found = NULL;
	FileSystem *layer = written ? NULL : layer_with(sandbox, path, &found);
	Blob *range = layer ? file_system_read_range(layer, found, fork, start, size, error) : NULL;
	if (!layer)
		error_set(error, "no such file");
	free(found);
	return range;
}

static bool sandbox_info(FileSystem *files, const char *path, FileDetails *info) {
	const Sandbox *sandbox = (Sandbox *)files;
	const Written *written = written_at(sandbox, path);
	if (written) {
		info->sizes[FORK_DATA] = blob_bytes(written->contents).size;
		return written->contents != NULL;
	}
	char *found = NULL;
	FileSystem *layer = layer_with(sandbox, path, &found);
	bool exists = layer && file_system_info(layer, found, info);
	free(found);
	return exists;
}

static const Disc *sandbox_disc(FileSystem *files, size_t index) {
	return file_system_disc(((Sandbox *)files)->game, index);
}

/* What follows the folder in the path, or NULL where it lies elsewhere. */
static const char *path_within(const char *path, const char *folder) {
	size_t length = strlen(folder);
	if (length == 0)
		return path;
	bool is_within = text_starts_with(bytes_of_text(path), folder) && path[length] == '/';
	return is_within ? path + length + 1 : NULL;
}

static int compare_paths(const void *left, const void *right) {
	return text_order(*(const char *const *)left, *(const char *const *)right);
}

typedef enum { WRITTEN_PRESENT, WRITTEN_DELETED } WrittenKind;
typedef ARRAY(const char *) BorrowedPaths;

/* Those under the folder, as seen from it, and sorted. */
static BorrowedPaths written_paths(const Sandbox *sandbox, const char *folder, WrittenKind kind) {
	BorrowedPaths paths = { 0 };
	for (size_t i = 0; i < written_shown(sandbox); i++) {
		const Written *written = &sandbox->written.items[i];
		bool is_of_kind = kind == (written->contents ? WRITTEN_PRESENT : WRITTEN_DELETED);
		const char *path = is_of_kind ? path_within(written->path, folder) : NULL;
		if (path)
			ARRAY_PUSH(paths, path);
	}
	if (paths.count > 1)
		qsort(paths.items, paths.count, sizeof *paths.items, compare_paths);
	return paths;
}

/* A folder is there for as long as it holds a file. */
static bool list_written(const Sandbox *sandbox, const char *folder, FileList *entries) {
	BorrowedPaths paths = written_paths(sandbox, folder, WRITTEN_PRESENT);
	Bytes previous = { 0 };
	for (size_t i = 0; i < paths.count; i++) {
		const char *path = paths.items[i];
		Bytes name = { (const uint8_t *)path, strcspn(path, "/") };
		if (!bytes_equal_ignoring_case(name, previous))
			ARRAY_PUSH(*entries, (FileEntry){ memory_check(strndup(path, name.size)),
			                                  path[name.size] == '/' });
		previous = name;
	}
	free(paths.items);
	return paths.count > 0;
}

/* Adds what no layer above has listed since `first`. */
static bool list_layer(FileSystem *layer, const char *folder, FileList *entries, size_t first) {
	bool is_folder;
	char *found = file_system_find(layer, folder, &is_folder);
	size_t lower = entries->count;
	bool listed = found && is_folder && layer->ops->list(layer, found, entries);
	free(found);
	file_list_drop_hidden(entries, first, lower);
	return listed;
}

static bool is_among(const BorrowedPaths *paths, FileEntry entry) {
	if (paths->count == 0)
		return false;
	char *path = memory_format("%s%s", entry.name, entry.is_folder ? "/" : "");
	bool found = bsearch(&path, paths->items, paths->count, sizeof *paths->items, compare_paths);
	free(path);
	return found;
}

static void drop_deleted(const BorrowedPaths *deleted, FileList *entries, size_t first) {
	size_t kept = first;
	for (size_t i = first; i < entries->count; i++) {
		if (is_among(deleted, entries->items[i]))
			free(entries->items[i].name);
		else
			entries->items[kept++] = entries->items[i];
	}
	entries->count = kept;
}

static bool sandbox_list(FileSystem *files, const char *folder, FileList *entries) {
	const Sandbox *sandbox = (Sandbox *)files;
	size_t first = entries->count;
	bool listed = list_written(sandbox, folder, entries);
	BorrowedPaths deleted = written_paths(sandbox, folder, WRITTEN_DELETED);
	for (size_t i = 0; i < sandbox->layer_count; i++) {
		size_t lower = entries->count;
		listed |= list_layer(sandbox->layers[i], folder, entries, first);
		drop_deleted(&deleted, entries, lower);
	}
	free(deleted.items);
	return listed;
}

static void sandbox_destroy(FileSystem *files) {
	sandbox_free((Sandbox *)files);
}

Sandbox *sandbox_new(FileSystem *game, SaveFolder *saves) {
	static const FileSystemOps ops = { .read = file_system_read_as_range,
		                               .list = sandbox_list,
		                               .destroy = sandbox_destroy,
		                               .read_range = sandbox_read_range,
		                               .info = sandbox_info,
		                               .disc = sandbox_disc };
	Sandbox *sandbox = memory_new(1, sizeof *sandbox);
	sandbox->files.ops = &ops;
	sandbox->saves = saves;
	sandbox->game = game;
	sandbox_insert_disc(sandbox, 0);
	return sandbox;
}

uint32_t sandbox_disc_in_drive(const Sandbox *sandbox) {
	return sandbox->disc;
}

static bool shows_save_folder(const Sandbox *sandbox) {
	return sandbox->saves && sandbox->saves->files && !sandbox->hides_saved;
}

void sandbox_insert_disc(Sandbox *sandbox, uint32_t index) {
	const Disc *disc = file_system_disc(sandbox->game, index);
	sandbox->disc = disc ? index : 0;
	sandbox->layer_count = 0;
	if (shows_save_folder(sandbox))
		sandbox->layers[sandbox->layer_count++] = sandbox->saves->files;
	if (sandbox->disc > 0) /* The game's own tree has the first disc on top. */
		sandbox->layers[sandbox->layer_count++] = disc->files;
	sandbox->layers[sandbox->layer_count++] = sandbox->game;
	if (sandbox->system)
		sandbox->layers[sandbox->layer_count++] = sandbox->system;
}

void sandbox_set_system(Sandbox *sandbox, FileSystem *system) {
	sandbox->system = system;
	sandbox_insert_disc(sandbox, sandbox->disc);
}

bool sandbox_hide_saved(Sandbox *sandbox, bool hide) {
	bool was_hidden = sandbox->hides_saved;
	sandbox->hides_saved = hide;
	sandbox_insert_disc(sandbox, sandbox->disc);
	return was_hidden;
}

void sandbox_free(Sandbox *sandbox) {
	if (!sandbox)
		return;
	for (size_t i = 0; i < sandbox->written.count; i++) {
		free(sandbox->written.items[i].path);
		blob_release(sandbox->written.items[i].contents);
	}
	free(sandbox->written.items);
	free(sandbox);
}

FileSystem *sandbox_files(Sandbox *sandbox) {
	return &sandbox->files;
}

/* The path with the names that exist spelled as they are, so that the save folder never holds two
 * that differ only in case. NULL where a file stands in a folder's place, or the reverse. */
static char *spell_path(Sandbox *sandbox, const char *path, bool as_folder) {
	bool is_folder;
	char *found = file_system_find(&sandbox->files, path, &is_folder);
	if (found && is_folder == as_folder)
		return found;
	if (found) {
		free(found);
		return NULL;
	}
	char *folder = path_folder(path), *spelled_folder = spell_path(sandbox, folder, true);
	char *spelled = spelled_folder ? path_join(spelled_folder, path_name(path)) : NULL;
	free(spelled_folder);
	free(folder);
	return spelled;
}

static bool has_room(const Sandbox *sandbox, const Written *replaced, size_t size) {
	for (size_t i = 0; i < sandbox->written.count; i++) {
		if (&sandbox->written.items[i] != replaced)
			size += blob_bytes(sandbox->written.items[i].contents).size;
	}
	return size <= SANDBOX_BYTE_LIMIT && (replaced || sandbox->written.count < SANDBOX_FILE_LIMIT);
}

void sandbox_hold(Sandbox *sandbox) {
	sandbox->holding = true;
}

void sandbox_flush(Sandbox *sandbox) {
	sandbox->holding = false;
	for (size_t i = 0; sandbox->saves && i < sandbox->written.count; i++) {
		Written *written = &sandbox->written.items[i];
		if (written->unstored)
			sandbox->saves->store(sandbox->saves, written->path, written->contents);
		written->unstored = false;
	}
}

static bool store(Sandbox *sandbox, const char *path, Blob *contents, Error *error) {
	Written *written = written_at(sandbox, path);
	if (!has_room(sandbox, written, blob_bytes(contents).size))
		return error_set(error, "the disk is full");
	Written replacement = { spell_path(sandbox, path, false), contents, true };
	if (!replacement.path)
		return error_set(error, "a file and a folder cannot share a name");
	blob_retain(contents);
	if (written) {
		free(written->path);
		blob_release(written->contents);
		*written = replacement;
	} else {
		ARRAY_PUSH(sandbox->written, replacement);
	}
	if (!sandbox->holding)
		sandbox_flush(sandbox);
	return true;
}

bool sandbox_write(Sandbox *sandbox, const char *path, Blob *contents, Error *error) {
	if (!path_is_allowed(path) || !*path_name(path))
		return error_set(error, "no file can have this name");
	return store(sandbox, path, contents, error);
}

static void patch(Blob **blob, size_t offset, Bytes bytes) {
	blob_edit(blob);
	if (offset + bytes.size > (*blob)->size) {
		(*blob)->size = offset + bytes.size;
		(*blob)->data = memory_resize((*blob)->data, (*blob)->size, 1);
	}
	if (bytes.size > 0)
		memcpy((*blob)->data + offset, bytes.data, bytes.size);
}

bool sandbox_write_at(Sandbox *sandbox, const char *path, Blob **contents, size_t offset,
                      Bytes bytes, Error *error) {
	Written *written = written_at(sandbox, path);
	size_t end = offset + bytes.size;
	if (!has_room(sandbox, written, end > (*contents)->size ? end : (*contents)->size))
		return error_set(error, "the disk is full");
	if (!written || !written->contents) {
		patch(contents, offset, bytes);
		return sandbox_write(sandbox, path, *contents, error);
	}
	blob_release(written->contents);
	patch(contents, offset, bytes);
	written->contents = blob_retain(*contents);
	written->unstored = true;
	if (!sandbox->holding)
		sandbox_flush(sandbox);
	return true;
}

bool sandbox_delete(Sandbox *sandbox, const char *path, Error *error) {
	bool is_folder;
	char *found = file_system_find(&sandbox->files, path, &is_folder);
	bool deleted = found && !is_folder && path_is_allowed(found)
	                   ? store(sandbox, found, NULL, error)
	                   : error_set(error, "no such file");
	free(found);
	return deleted;
}

/* The note goes last, so that the save folder hears of a folder after the files that it held. */
static bool store_folder(Sandbox *sandbox, const char *path, bool exists, Error *error) {
	char *spelled = path_is_allowed(path) ? spell_path(sandbox, path, true) : NULL;
	if (!spelled)
		return error_set(error, "no folder can have this name");
	char *name = memory_format("%s/", spelled);
	free(spelled);
	Written *earlier = written_at(sandbox, name);
	if (!has_room(sandbox, earlier, 0)) {
		free(name);
		return error_set(error, "the disk is full");
	}
	if (earlier) {
		free(earlier->path);
		blob_release(earlier->contents);
		const Written *last = &sandbox->written.items[--sandbox->written.count];
		memmove(earlier, earlier + 1, (size_t)(last - earlier) * sizeof *earlier);
	}
	ARRAY_PUSH(sandbox->written, (Written){ name, exists ? blob_new(0) : NULL, true });
	if (!sandbox->holding)
		sandbox_flush(sandbox);
	return true;
}

bool sandbox_make_folder(Sandbox *sandbox, const char *path, Error *error) {
	return store_folder(sandbox, path, true, error);
}

bool sandbox_delete_folder(Sandbox *sandbox, const char *path, Error *error) {
	FileList entries = { 0 };
	bool is_empty = sandbox_list(&sandbox->files, path, &entries) && entries.count == 0;
	file_list_free(&entries);
	return is_empty ? store_folder(sandbox, path, false, error)
	                : error_set(error, "no such empty folder");
}

/* A view for reading, without the game's own files. The save folder is the topmost layer. */
static Sandbox saved_part(const Sandbox *sandbox) {
	Sandbox saved = *sandbox;
	saved.layer_count = shows_save_folder(sandbox) ? 1 : 0;
	return saved;
}

bool sandbox_is_saved(const Sandbox *sandbox, const char *path) {
	const Written *written = written_at(sandbox, path);
	if (written)
		return written->contents != NULL;
	const Sandbox saved = saved_part(sandbox);
	char *found = NULL;
	bool exists = layer_with(&saved, path, &found) != NULL;
	free(found);
	return exists;
}

PathList sandbox_saved_files(Sandbox *sandbox) {
	Sandbox saved = saved_part(sandbox);
	PathList paths = { 0 };
	file_walk(&saved.files, "", &paths);
	if (paths.count > 1)
		qsort(paths.items, paths.count, sizeof *paths.items, compare_paths);
	return paths;
}

void sandbox_sync(Serializer *s, Sandbox *sandbox) {
	Section section = sync_begin(s, FOURCC('F', 'I', 'L', 'E'), 2);
	SYNC_ARRAY_SIZE(s, sandbox->written);
	for (size_t i = 0; i < sandbox->written.count; i++) {
		Written *written = &sandbox->written.items[i];
		sync_text(s, &written->path);
		sync_blob(s, &written->contents);
		sync_check(s, written->path && path_is_allowed(written->path), "a written file's name");
	}
	sync_check(s, sandbox->written.count <= SANDBOX_FILE_LIMIT, "too many written files");
	if (section.version >= 2) {
		uint32_t disc = sandbox->disc;
		sync_u32(s, &disc);
		sandbox_insert_disc(sandbox, disc);
		sync_check(s, sandbox->disc == disc, "the disc in the drive is not among those given");
	}
	sync_end(s, section);
}
