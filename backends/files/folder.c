#include "backends/files/folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
	FileSystem files;
	char *root;
	bool is_mirror; /* Its root shows only the folders of hosts. */
} Folder;

/* The path on disk with its links resolved, for the caller to free, or NULL with errno set. */
static char *resolve_inside(const Folder *folder, const char *path) {
	char *joined = path_join(folder->root, path);
	char *root = realpath(folder->root, NULL), *resolved = realpath(joined, NULL);
	size_t length = root ? strlen(root) : 0;
	bool inside = root && resolved && strncmp(resolved, root, length) == 0 &&
	              (length == 1 || resolved[length] == '/' || !resolved[length]);
	int cause = resolved ? EACCES : errno;
	free(joined);
	free(root);
	if (inside)
		return resolved;
	free(resolved);
	errno = cause;
	return NULL;
}

static void unmap(Blob *blob) {
	munmap(blob->data, blob->size);
}

static Blob *map_file(int file, Error *error) {
	struct stat status;
	if (fstat(file, &status) != 0 || !S_ISREG(status.st_mode)) {
		error_set(error, "not a plain file");
		return NULL;
	}
	if (status.st_size == 0)
		return blob_new(0);
	void *data = mmap(NULL, (size_t)status.st_size, PROT_READ, MAP_PRIVATE, file, 0);
	if (data == MAP_FAILED) {
		error_set(error, "%s", strerror(errno));
		return NULL;
	}
	Blob *blob = memory_new(1, sizeof *blob);
	*blob = (Blob){ data, (size_t)status.st_size, .holders = 1, .release_data = unmap };
	return blob;
}

static Blob *folder_read(FileSystem *files, const char *path, Error *error) {
	char *resolved = resolve_inside((Folder *)files, path);
	int file = resolved ? open(resolved, O_RDONLY | O_NONBLOCK) : -1;
	Blob *blob = NULL;
	if (file < 0) {
		error_set(error, "%s", strerror(errno));
	} else {
		blob = map_file(file, error);
		close(file);
	}
	free(resolved);
	return blob;
}

static bool links_to_file_inside(const Folder *folder, const char *parent, const char *name) {
	char *path = path_join(parent, name), *resolved = resolve_inside(folder, path);
	struct stat status;
	bool is_file = resolved && stat(resolved, &status) == 0 && S_ISREG(status.st_mode);
	free(resolved);
	free(path);
	return is_file;
}

static bool folder_list(FileSystem *files, const char *path, FileList *entries) {
	const Folder *folder = (Folder *)files;
	char *resolved = resolve_inside(folder, path);
	DIR *listing = resolved ? opendir(resolved) : NULL;
	free(resolved);
	if (!listing)
		return false;
	for (const struct dirent *entry; (entry = readdir(listing));) {
		const char *name = entry->d_name;
		struct stat status;
		if (strcmp(name, ".") == 0 || strcmp(name, "..") == 0 ||
		    fstatat(dirfd(listing), name, &status, AT_SYMLINK_NOFOLLOW) != 0)
			continue;
		if (folder->is_mirror && !*path &&
		    !(S_ISDIR(status.st_mode) && path_name_is_host(bytes_of_text(name))))
			continue;
		if (S_ISREG(status.st_mode) || S_ISDIR(status.st_mode) ||
		    (S_ISLNK(status.st_mode) && links_to_file_inside(folder, path, name)))
			ARRAY_PUSH(*entries, (FileEntry){ memory_copy_text(name), S_ISDIR(status.st_mode) });
	}
	closedir(listing);
	return true;
}

static void folder_destroy(FileSystem *files) {
	free(((Folder *)files)->root);
	free(files);
}

FileSystem *folder_open(const char *path) {
	static const FileSystemOps ops = { .read = folder_read,
		                               .list = folder_list,
		                               .destroy = folder_destroy };
	Folder *folder = memory_new(1, sizeof *folder);
	*folder = (Folder){ { &ops }, memory_copy_text(*path ? path : "."), false };
	return &folder->files;
}

FileSystem *folder_open_mirror(const char *path) {
	FileSystem *files = folder_open(path);
	((Folder *)files)->is_mirror = true;
	return files;
}
