#include "test/support/memory_files.h"

#include <stdlib.h>

typedef struct {
	char *path;
	Blob *forks[FORK_COUNT];
	uint32_t type;
} MemoryFile;

typedef struct {
	FileSystem base;
	ARRAY(MemoryFile) files;
} MemoryFiles;

static const MemoryFile *file_at(const MemoryFiles *memory, const char *path) {
	for (size_t i = memory->files.count; i-- > 0;) {
		if (strcmp(memory->files.items[i].path, path) == 0)
			return &memory->files.items[i];
	}
	return NULL;
}

static Blob *read_range(FileSystem *base, const char *path, Fork fork, size_t start, size_t size,
                        Error *error) {
	const MemoryFile *file = file_at((MemoryFiles *)base, path);
	if (!file)
		error_set(error, "no such file");
	return file ? blob_slice(file->forks[fork], start, size) : NULL;
}

static bool get_info(FileSystem *base, const char *path, FileDetails *info) {
	const MemoryFile *file = file_at((MemoryFiles *)base, path);
	if (file)
		*info = (FileDetails){ { file->forks[FORK_DATA]->size, file->forks[FORK_RESOURCES]->size },
			                   .type = file->type };
	return file != NULL;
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
		blob_release(memory->files.items[i].forks[FORK_DATA]);
		blob_release(memory->files.items[i].forks[FORK_RESOURCES]);
	}
	free(memory->files.items);
	free(memory);
}

FileSystem *memory_files_new(void) {
	static const FileSystemOps ops = { .read = file_system_read_as_range,
		                               .list = list_folder,
		                               .destroy = destroy,
		                               .read_range = read_range,
		                               .info = get_info };
	MemoryFiles *memory = memory_new(1, sizeof *memory);
	memory->base.ops = &ops;
	return &memory->base;
}

void memory_files_add_forks(FileSystem *files, const char *path, Bytes data, Bytes resources,
                            uint32_t type) {
	ARRAY_PUSH(
	    ((MemoryFiles *)files)->files,
	    (MemoryFile){ memory_copy_text(path), { blob_copy(data), blob_copy(resources) }, type });
}

void memory_files_add(FileSystem *files, const char *path, Bytes contents) {
	memory_files_add_forks(files, path, contents, (Bytes){ 0 }, 0);
}
