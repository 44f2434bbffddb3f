#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier): for d_type. */
#include "backends/files/folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "backends/files/disk.h"
#include "backends/files/names.h"
#include "backends/files/plain_file.h"
#include "common/file_walk.h"

enum { OPEN_FLAGS = O_RDONLY | O_NONBLOCK | O_CLOEXEC };

typedef struct {
	FileSystem files;
	char *root;
	bool is_mirror; /* Its root shows only the folders of hosts. */
	/* Recognising a file asks for it several times in a row, and detection does that to whole
	 * collections. These are reused only where `top` is open, as it is for a fixed folder. */
	int top, last_parent;
	char *last_parent_path, *last_path;
	PlainFile *last_file;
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

/* These follow no link, so they need no resolving. They give -1 where that is not enough. */
static int open_below(int parent, const char *name) {
	return openat(parent, name, OPEN_FLAGS | O_NOFOLLOW);
}

static int open_plainly(const Folder *folder, const char *path) {
	char *names = memory_copy_text(path), *rest;
	int file = folder->top;
	for (const char *name = strtok_r(names, "/", &rest); name && file >= 0;
	     name = strtok_r(NULL, "/", &rest)) {
		int parent = file;
		file = open_below(parent, name);
		if (parent != folder->top)
			close(parent);
	}
	free(names);
	return file == folder->top ? -1 : file;
}

static int open_parent(Folder *folder, const char *path) {
	size_t size = (size_t)(path_name(path) - path);
	const char *last = folder->last_parent_path;
	if (size == 0 || folder->top < 0)
		return folder->top;
	if (last && strlen(last) == size && memcmp(last, path, size) == 0)
		return folder->last_parent;
	if (folder->last_parent >= 0)
		close(folder->last_parent);
	free(folder->last_parent_path);
	folder->last_parent_path = memory_format("%.*s", (int)size, path);
	return folder->last_parent = open_plainly(folder, folder->last_parent_path);
}

static bool has_odd_name(const char *path) {
	for (size_t size; *path; path += size + (path[size] == '/')) {
		size = strcspn(path, "/");
		if (!name_is_allowed((Bytes){ (const uint8_t *)path, size }))
			return true;
	}
	return false;
}

/* -1 with errno set on failure. */
static int open_inside(Folder *folder, const char *path) {
	errno = ENOENT;
	if (has_odd_name(path))
		return -1;
	int parent = open_parent(folder, path);
	int file = parent >= 0 ? open_below(parent, *path ? path_name(path) : ".") : -1;
	char *resolved = file < 0 ? resolve_inside(folder, path) : NULL;
	if (resolved)
		file = open(resolved, OPEN_FLAGS);
	free(resolved);
	return file;
}

/* Borrowed until the next call. */
static PlainFile *file_at(FileSystem *files, const char *path, Error *error) {
	Folder *folder = (Folder *)files;
	if (folder->top >= 0 && folder->last_file && strcmp(path, folder->last_path) == 0)
		return folder->last_file;
	plain_file_close(folder->last_file);
	free(folder->last_path);
	folder->last_path = memory_copy_text(path);
	folder->last_file = NULL;
	int file = open_inside(folder, path);
	if (file < 0) {
		error_set(error, "%s", strerror(errno));
		return NULL;
	}
	char *path_on_disk = path_join(folder->root, path);
	folder->last_file = plain_file_adopt(file, path_on_disk, error);
	free(path_on_disk);
	return folder->last_file;
}

static Blob *folder_read_range(FileSystem *files, const char *path, Fork fork, size_t start,
                               size_t size, Error *error) {
	PlainFile *file = file_at(files, path, error);
	return file ? plain_file_read(file, start, fork == FORK_DATA ? size : 0, error) : NULL;
}

static bool folder_info(FileSystem *files, const char *path, FileDetails *info) {
	Error unreadable;
	const PlainFile *file = file_at(files, path, &unreadable);
	*info = (FileDetails){ .sizes[FORK_DATA] = file ? file->size : 0 };
	return file != NULL;
}

static bool links_to_file_inside(const Folder *folder, const char *parent, const char *name) {
	char *path = path_join(parent, name), *resolved = resolve_inside(folder, path);
	struct stat status;
	bool is_file = resolved && stat(resolved, &status) == 0 && S_ISREG(status.st_mode);
	free(resolved);
	free(path);
	return is_file;
}

/* Some file systems leave the type out of their listings. */
static unsigned type_of(DIR *listing, const struct dirent *entry) {
	struct stat status;
	if (entry->d_type != DT_UNKNOWN ||
	    fstatat(dirfd(listing), entry->d_name, &status, AT_SYMLINK_NOFOLLOW) != 0)
		return entry->d_type;
	return IFTODT(status.st_mode);
}

static bool folder_list(FileSystem *files, const char *path, FileList *entries) {
	Folder *folder = (Folder *)files;
	int file = open_inside(folder, path);
	DIR *listing = file >= 0 ? fdopendir(file) : NULL;
	if (!listing) {
		if (file >= 0)
			close(file);
		return false;
	}
	for (const struct dirent *entry; (entry = readdir(listing));) {
		const char *name = entry->d_name;
		unsigned type = type_of(listing, entry);
		if (strcmp(name, ".") == 0 || strcmp(name, "..") == 0 || disk_is_temporary(name))
			continue;
		if (folder->is_mirror && !*path &&
		    !(type == DT_DIR && path_name_is_host(bytes_of_text(name))))
			continue;
		if (type == DT_REG || type == DT_DIR ||
		    (type == DT_LNK && links_to_file_inside(folder, path, name)))
			ARRAY_PUSH(*entries, (FileEntry){ memory_copy_text(name), type == DT_DIR });
	}
	closedir(listing);
	return true;
}

static void folder_destroy(FileSystem *files) {
	Folder *folder = (Folder *)files;
	if (folder->top >= 0)
		close(folder->top);
	if (folder->last_parent >= 0)
		close(folder->last_parent);
	plain_file_close(folder->last_file);
	free(folder->last_parent_path);
	free(folder->last_path);
	free(folder->root);
	free(folder);
}

FileSystem *folder_open(const char *path) {
	static const FileSystemOps ops = { .read = file_system_read_as_range,
		                               .list = folder_list,
		                               .destroy = folder_destroy,
		                               .read_range = folder_read_range,
		                               .info = folder_info };
	Folder *folder = memory_new(1, sizeof *folder);
	*folder =
	    (Folder){ { &ops }, memory_copy_text(*path ? path : "."), .top = -1, .last_parent = -1 };
	return &folder->files;
}

FileSystem *folder_open_fixed(const char *path) {
	Folder *folder = (Folder *)folder_open(path);
	folder->top = open(folder->root, OPEN_FLAGS | O_DIRECTORY);
	return &folder->files;
}

FileSystem *folder_open_mirror(const char *path) {
	FileSystem *files = folder_open_fixed(path);
	((Folder *)files)->is_mirror = true;
	return files;
}

typedef struct {
	FileSystem *files;
	uint64_t entries, bytes;
} Tally;

static WalkStep tally_entry(void *context, WalkEntry entry) {
	Tally *tally = context;
	FileDetails details;
	tally->entries++;
	if (!entry.is_folder && file_system_info(tally->files, entry.path, &details))
		tally->bytes += details.sizes[FORK_DATA];
	return WALK_ON;
}

uint64_t folder_size(const char *path, uint64_t entry_size) {
	Tally tally = { .files = folder_open_fixed(path) };
	file_walk_visit(tally.files, "", WALK_AS_LISTED, tally_entry, &tally);
	folder_destroy(tally.files);
	return tally.bytes + tally.entries * entry_size;
}
