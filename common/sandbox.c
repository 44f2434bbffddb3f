#include "common/sandbox.h"

#include <stdlib.h>

#include "common/disc.h"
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
	bool holding;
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

static Written *written_at(const Sandbox *sandbox, const char *path) {
	for (size_t i = 0; i < sandbox->written.count; i++) {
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

static Blob *sandbox_read(FileSystem *files, const char *path, Error *error) {
	return sandbox_read_range(files, path, FORK_DATA, 0, SIZE_MAX, error);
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

static bool is_listed(const FileList *entries, size_t first, size_t end, Bytes name) {
	for (size_t i = first; i < end; i++) {
		if (text_is(name, entries->items[i].name))
			return true;
	}
	return false;
}

static bool list_written(const Sandbox *sandbox, const char *folder, FileList *entries) {
	size_t first = entries->count, length = strlen(folder);
	bool exists = false;
	for (size_t i = 0; i < sandbox->written.count; i++) {
		const Written *written = &sandbox->written.items[i];
		if (!written->contents ||
		    !text_is(bytes_slice(bytes_of_text(written->path), 0, length), folder) ||
		    (length > 0 && written->path[length] != '/'))
			continue;
		const char *name = written->path + length + (length > 0);
		int size = (int)strcspn(name, "/");
		exists = true;
		if (size > 0 && !is_listed(entries, first, entries->count,
		                           bytes_slice(bytes_of_text(name), 0, (size_t)size)))
			ARRAY_PUSH(*entries,
			           (FileEntry){ memory_format("%.*s", size, name), name[size] == '/' });
	}
	return exists;
}

/* Adds what no layer above has listed since `first`, and the game has not deleted. */
static bool list_layer(const Sandbox *sandbox, FileSystem *layer, const char *folder,
                       FileList *entries, size_t first) {
	bool is_folder;
	char *found = file_system_find(layer, folder, &is_folder);
	FileList own = { 0 };
	bool listed = found && is_folder && layer->ops->list(layer, found, &own);
	size_t above = entries->count;
	for (size_t i = 0; i < own.count; i++) {
		FileEntry entry = own.items[i];
		char *path = memory_format("%s%s%s%s", folder, *folder ? "/" : "", entry.name,
		                           entry.is_folder ? "/" : "");
		if (written_at(sandbox, path) ||
		    is_listed(entries, first, above, bytes_of_text(entry.name)))
			free(entry.name);
		else
			ARRAY_PUSH(*entries, entry);
		free(path);
	}
	free(own.items);
	free(found);
	return listed;
}

static bool sandbox_list(FileSystem *files, const char *folder, FileList *entries) {
	const Sandbox *sandbox = (Sandbox *)files;
	size_t first = entries->count;
	bool listed = list_written(sandbox, folder, entries);
	for (size_t i = 0; i < sandbox->layer_count; i++)
		listed |= list_layer(sandbox, sandbox->layers[i], folder, entries, first);
	return listed;
}

static void sandbox_destroy(FileSystem *files) {
	sandbox_free((Sandbox *)files);
}

Sandbox *sandbox_new(FileSystem *game, SaveFolder *saves) {
	static const FileSystemOps ops = { sandbox_read,       sandbox_list, sandbox_destroy,
		                               sandbox_read_range, sandbox_info, sandbox_disc };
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

void sandbox_insert_disc(Sandbox *sandbox, uint32_t index) {
	const Disc *disc = file_system_disc(sandbox->game, index);
	sandbox->disc = disc ? index : 0;
	sandbox->layer_count = 0;
	if (sandbox->saves && sandbox->saves->files)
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

static bool is_in_save_folder(const Sandbox *sandbox, const char *path) {
	FileSystem *saved = sandbox->saves ? sandbox->saves->files : NULL;
	bool is_folder;
	char *found = saved ? file_system_find(saved, path, &is_folder) : NULL;
	bool exists = found != NULL;
	free(found);
	return exists;
}

bool sandbox_is_saved(const Sandbox *sandbox, const char *path) {
	const Written *written = written_at(sandbox, path);
	return written ? written->contents != NULL : is_in_save_folder(sandbox, path);
}

static void add_saved_files(Sandbox *sandbox, const char *folder, PathList *paths) {
	FileList entries = { 0 };
	list_written(sandbox, folder, &entries);
	if (sandbox->saves && sandbox->saves->files)
		list_layer(sandbox, sandbox->saves->files, folder, &entries, 0);
	for (size_t i = 0; i < entries.count; i++) {
		char *path = path_join(folder, entries.items[i].name);
		if (entries.items[i].is_folder) {
			add_saved_files(sandbox, path, paths);
			free(path);
		} else {
			ARRAY_PUSH(*paths, path);
		}
	}
	file_list_free(&entries);
}

static int compare_paths(const void *left, const void *right) {
	const char *a = *(char *const *)left, *b = *(char *const *)right;
	while (*a && ascii_lower((uint8_t)*a) == ascii_lower((uint8_t)*b)) {
		a++;
		b++;
	}
	return ascii_lower((uint8_t)*a) - ascii_lower((uint8_t)*b);
}

PathList sandbox_saved_files(Sandbox *sandbox) {
	PathList paths = { 0 };
	add_saved_files(sandbox, "", &paths);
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
