#include "common/file_system.h"

#include <stdlib.h>

#include "common/text_match.h"

static int compare_in_any_case(const void *left, const void *right) {
	return text_order(((const FileEntry *)left)->name, ((const FileEntry *)right)->name);
}

static int compare_entries(const void *left, const void *right) {
	int order = compare_in_any_case(left, right);
	return order ? order
	             : strcmp(((const FileEntry *)left)->name, ((const FileEntry *)right)->name);
}

bool file_system_list(FileSystem *files, const char *folder, FileList *entries) {
	bool listed = files->ops->list(files, folder, entries);
	if (entries->count > 1)
		qsort(entries->items, entries->count, sizeof *entries->items, compare_entries);
	return listed;
}

void file_list_free(FileList *entries) {
	for (size_t i = 0; i < entries->count; i++)
		free(entries->items[i].name);
	free(entries->items);
	*entries = (FileList){ 0 };
}

void file_list_drop_hidden(FileList *entries, size_t first, size_t lower) {
	if (lower == first || lower == entries->count)
		return;
	FileEntry *above = entries->items + first;
	qsort(above, lower - first, sizeof *above, compare_entries);
	size_t kept = lower;
	for (size_t i = lower; i < entries->count; i++) {
		if (bsearch(&entries->items[i], above, lower - first, sizeof *above, compare_in_any_case))
			free(entries->items[i].name);
		else
			entries->items[kept++] = entries->items[i];
	}
	entries->count = kept;
}

Blob *file_system_read_range(FileSystem *files, const char *path, Fork fork, size_t start,
                             size_t size, Error *error) {
	if (files->ops->read_range)
		return files->ops->read_range(files, path, fork, start, size, error);
	Blob *whole = files->ops->read(files, path, error);
	Blob *range = whole ? blob_slice(whole, start, fork == FORK_DATA ? size : 0) : NULL;
	blob_release(whole);
	return range;
}

Blob *file_system_read_as_range(FileSystem *files, const char *path, Error *error) {
	return files->ops->read_range(files, path, FORK_DATA, 0, SIZE_MAX, error);
}

Blob *file_system_read_resources(FileSystem *files, const char *path) {
	Error unreadable;
	Blob *fork = file_system_read_range(files, path, FORK_RESOURCES, 0, SIZE_MAX, &unreadable);
	if (fork && fork->size > 0)
		return fork;
	blob_release(fork);
	return NULL;
}

bool file_system_info(FileSystem *files, const char *path, FileDetails *info) {
	*info = (FileDetails){ 0 };
	if (files->ops->info)
		return files->ops->info(files, path, info);
	Error unreadable;
	Blob *whole = files->ops->read(files, path, &unreadable);
	bool exists = whole != NULL;
	info->sizes[FORK_DATA] = blob_bytes(whole).size;
	blob_release(whole);
	return exists;
}

/* The exact spelling wins where a folder has several. */
static const FileEntry *entry_named(const FileList *entries, Bytes name) {
	const FileEntry *found = NULL;
	for (size_t i = 0; i < entries->count; i++) {
		Bytes candidate = bytes_of_text(entries->items[i].name);
		if (bytes_equal(candidate, name) || (!found && bytes_equal_ignoring_case(candidate, name)))
			found = &entries->items[i];
	}
	return found;
}

/* A file may answer to a name that its folder does not list, as a MacBinary x.bin does to x. */
static char *find_unlisted(FileSystem *files, const char *folder, const char *rest) {
	char *path = path_join(folder, rest);
	if (files->ops->info && files->ops->info(files, path, &(FileDetails){ 0 }))
		return path;
	free(path);
	return NULL;
}

char *file_system_find(FileSystem *files, const char *path, bool *is_folder) {
	char *found = memory_copy_text("");
	*is_folder = true;
	while (found && *path) {
		const char *rest = path;
		Bytes name = { (const uint8_t *)path, strcspn(path, "/") };
		path += name.size + (path[name.size] == '/');
		FileList entries = { 0 };
		file_system_list(files, found, &entries);
		const FileEntry *entry = entry_named(&entries, name);
		char *deeper = entry ? path_join(found, entry->name) : find_unlisted(files, found, rest);
		path = entry ? path : "";
		*is_folder = entry && entry->is_folder;
		file_list_free(&entries);
		free(found);
		found = deeper;
	}
	return found;
}

const char *path_name(const char *path) {
	const char *slash = strrchr(path, '/');
	return slash ? slash + 1 : path;
}

const char *path_extension(const char *path) {
	const char *dot = strrchr(path_name(path), '.');
	return dot ? dot + 1 : "";
}

char *path_folder(const char *path) {
	int length = (int)(path_name(path) - path);
	return memory_format("%.*s", length > 1 ? length - 1 : length, path);
}

char *path_stem(const char *path) {
	const char *name = path_name(path), *dot = strrchr(name, '.');
	return dot ? memory_format("%.*s", (int)(dot - name), name) : memory_copy_text(name);
}

char *path_join(const char *folder, const char *name) {
	char *path = memory_new(strlen(folder) + strlen(name) + 2, 1), *end = stpcpy(path, folder);
	stpcpy(*folder && *name ? stpcpy(end, "/") : end, name);
	return path;
}

bool path_name_is_host(Bytes name) {
	size_t ending = 0;
	while (ending < name.size && ascii_lower(name.data[name.size - 1 - ending]) >= 'a' &&
	       ascii_lower(name.data[name.size - 1 - ending]) <= 'z')
		ending++;
	return ending >= 2 && ending + 1 < name.size && name.data[name.size - 1 - ending] == '.' &&
	       !memchr(name.data, ' ', name.size);
}
