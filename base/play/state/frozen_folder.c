#include "base/play/state/frozen_folder.h"

#include <stdlib.h>

static const FrozenEntry *entry_at(const FrozenFolder *folder, const char *path, bool is_folder) {
	for (size_t i = 0; i < folder->entries.count; i++) {
		const FrozenEntry *entry = &folder->entries.items[i];
		if (is_folder == !entry->contents && strcmp(entry->path, path) == 0)
			return entry;
	}
	return NULL;
}

static Blob *frozen_read(FileSystem *files, const char *path, Error *error) {
	FrozenFolder *folder = (FrozenFolder *)files;
	const FrozenEntry *entry = entry_at(folder, path, false);
	if (entry)
		return blob_retain(entry->contents);
	if (!folder->source) {
		error_set(error, "no such file");
		return NULL;
	}
	Blob *mapped = folder->source->ops->read(folder->source, path, error);
	if (!mapped)
		return NULL;
	Blob *contents = blob_copy(blob_bytes(mapped)); /* A mapping would follow later changes. */
	blob_release(mapped);
	ARRAY_PUSH(folder->entries, (FrozenEntry){ memory_copy_text(path), .contents = contents });
	return blob_retain(contents);
}

static FileList list_source(const FrozenFolder *folder, const char *path) {
	FileList names = { 0 };
	file_system_list(folder->source, path, &names);
	size_t kept = 0;
	for (size_t i = 0; i < names.count; i++) {
		if (folder->hidden_name && strcmp(names.items[i].name, folder->hidden_name) == 0)
			free(names.items[i].name);
		else
			names.items[kept++] = names.items[i];
	}
	names.count = kept;
	return names;
}

static bool frozen_list(FileSystem *files, const char *path, FileList *entries) {
	FrozenFolder *folder = (FrozenFolder *)files;
	const FrozenEntry *entry = entry_at(folder, path, true);
	if (!entry && folder->source) {
		ARRAY_PUSH(folder->entries,
		           (FrozenEntry){ memory_copy_text(path), .names = list_source(folder, path) });
		entry = &folder->entries.items[folder->entries.count - 1];
	}
	for (size_t i = 0; entry && i < entry->names.count; i++) {
		FileEntry name = entry->names.items[i];
		ARRAY_PUSH(*entries, (FileEntry){ memory_copy_text(name.name), name.is_folder });
	}
	return entry != NULL;
}

static void frozen_destroy(FileSystem *files) {
	frozen_folder_free((FrozenFolder *)files);
}

void frozen_folder_init(FrozenFolder *folder, FileSystem *source) {
	static const FileSystemOps ops = { .read = frozen_read,
		                               .list = frozen_list,
		                               .destroy = frozen_destroy };
	*folder = (FrozenFolder){ .files = { &ops }, .source = source };
}

void frozen_folder_free(FrozenFolder *folder) {
	for (size_t i = 0; i < folder->entries.count; i++) {
		FrozenEntry *entry = &folder->entries.items[i];
		free(entry->path);
		blob_release(entry->contents);
		file_list_free(&entry->names);
	}
	free(folder->entries.items);
	frozen_folder_init(folder, NULL);
}
