#include "test/support/memory_files.h"

#include <stdlib.h>

typedef struct {
	char *path;
	Blob *contents;
} MemoryFile;

typedef struct {
	FileSystem base;
	ARRAY(MemoryFile) files;
} MemoryFiles;

static Blob *read_file(FileSystem *base, const char *path, Error *error) {
	const MemoryFiles *memory = (MemoryFiles *)base;
	for (size_t i = memory->files.count; i-- > 0;) {
		if (strcmp(memory->files.items[i].path, path) == 0)
			return blob_retain(memory->files.items[i].contents);
	}
	error_set(error, "no such file");
	return NULL;
}

static void add_entry(FileList *entries, const char *rest) {
	size_t size = strcspn(rest, "/");
	char *name = memory_format("%.*s", (int)size, rest);
	for (size_t i = 0; i < entries->count; i++) {
		if (strcmp(entries->items[i].name, name) == 0) {
			free(name);
			return;
		}
	}
	ARRAY_PUSH(*entries, (FileEntry){ name, rest[size] == '/' });
}

static bool list_folder(FileSystem *base, const char *folder, FileList *entries) {
	const MemoryFiles *memory = (MemoryFiles *)base;
	size_t size = strlen(folder);
	for (size_t i = 0; i < memory->files.count; i++) {
		const char *path = memory->files.items[i].path;
		if (size == 0 || (strncmp(path, folder, size) == 0 && path[size] == '/'))
			add_entry(entries, path + size + (size > 0));
	}
	return size == 0 || entries->count > 0;
}

static void destroy(FileSystem *base) {
	MemoryFiles *memory = (MemoryFiles *)base;
	for (size_t i = 0; i < memory->files.count; i++) {
		free(memory->files.items[i].path);
		blob_release(memory->files.items[i].contents);
	}
	free(memory->files.items);
	free(memory);
}

FileSystem *memory_files_new(void) {
	static const FileSystemOps ops = { read_file, list_folder, destroy };
	MemoryFiles *memory = memory_new(1, sizeof *memory);
	memory->base.ops = &ops;
	return &memory->base;
}

void memory_files_add(FileSystem *files, const char *path, Bytes contents) {
	ARRAY_PUSH(((MemoryFiles *)files)->files,
	           (MemoryFile){ memory_copy_text(path), blob_copy(contents) });
}
