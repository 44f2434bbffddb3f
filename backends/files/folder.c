#include "backends/files/folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "backends/files/mac_files.h"
#include "backends/files/sample.h"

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

/* As realpath, with the last name in any case. */
static char *resolve_in_any_case(const char *path) {
	char *resolved = realpath(path, NULL);
	if (resolved || errno != ENOENT || !*path_name(path))
		return resolved;
	char *parent = path_folder(path);
	FileSystem *files = folder_open(parent);
	bool is_folder;
	char *name = file_system_find(files, path_name(path), &is_folder);
	resolved = name ? resolve_inside((Folder *)files, name) : NULL;
	folder_destroy(files);
	free(name);
	free(parent);
	errno = ENOENT;
	return resolved;
}

static bool open_path(const char *path, GameLocation *location, Error *error) {
	char *resolved = resolve_in_any_case(path);
	struct stat status;
	if (!resolved || stat(resolved, &status) != 0 || access(resolved, R_OK) != 0) {
		error_set(error, "%s: %s", path, strerror(errno));
	} else if (!S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode)) {
		error_set(error, "%s: not a plain file or a folder", path);
	} else {
		bool is_folder = S_ISDIR(status.st_mode);
		char *root = is_folder ? memory_copy_text(resolved) : path_folder(resolved);
		location->files = mac_files_open(location->folder = folder_open(root));
		location->start = memory_copy_text(is_folder ? "" : path_name(resolved));
		location->folder_name = memory_copy_text(path_name(root));
		free(root);
	}
	free(resolved);
	return location->files != NULL;
}

bool game_location_open(const char *path, GameLocation *location, Error *error) {
	*location = (GameLocation){ 0 };
	if (!sample_is_meant(path))
		return open_path(path, location, error);
	char *sample = sample_find(error);
	bool opened = sample && open_path(sample, location, error);
	free(sample);
	return opened;
}

static bool is_among(const char *name, const char *const *names) {
	while (*names && strcasecmp(name, *names) != 0)
		names++;
	return *names != NULL;
}

/* Many folders have a dot in their names, so there must be a second sign. */
static bool is_host_folder(const char *parent, const char *name, const char *start) {
	static const char *const mirrors[] = { "content", "htdocs", NULL }; /* Flashpoint's. */
	static const char *const domains[] = { "com", "net", "org", NULL };
	static const char *const web_files[] = { "dcr", "htm", "html", NULL };
	return path_name_is_host(bytes_of_text(name)) &&
	       (strncasecmp(name, "www.", strlen("www.")) == 0 ||
	        is_among(path_name(parent), mirrors) ||
	        (is_among(path_extension(name), domains) &&
	         is_among(path_extension(start), web_files)));
}

void game_location_take_in_mirror(GameLocation *location) {
	Folder *folder = (Folder *)location->folder;
	char *root = memory_copy_text(folder->root);
	for (char *slash; !folder->is_mirror && (slash = strrchr(root, '/')) && slash > root;) {
		*slash = '\0';
		folder->is_mirror = is_host_folder(root, slash + 1, location->start);
	}
	if (!folder->is_mirror) {
		free(root);
		return;
	}
	const char *below = folder->root + strlen(root) + 1;
	char *start = *location->start ? path_join(below, location->start) : memory_copy_text(below);
	free(location->start);
	free(folder->root);
	location->start = start;
	folder->root = root;
}

void game_location_close(GameLocation *location) {
	if (location->files)
		location->files->ops->destroy(location->files);
	free(location->start);
	free(location->folder_name);
	*location = (GameLocation){ 0 };
}
