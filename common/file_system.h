/* A read-only tree of files: a game as its owner has it. Paths are UTF-8, relative to the root,
 * with '/' between names and no "." or ".."; the root itself is "". */
#ifndef COMMON_FILE_SYSTEM_H
#define COMMON_FILE_SYSTEM_H

#include "common/blob.h"
#include "common/error.h"
#include "common/memory.h"

typedef struct {
	char *name;
	bool is_folder;
} FileEntry;

typedef ARRAY(FileEntry) FileList;

/* A Macintosh file has both. Any other is all data fork. */
typedef enum { FORK_DATA, FORK_RESOURCES, FORK_COUNT } Fork;

typedef struct {
	size_t sizes[FORK_COUNT];
	uint32_t type, creator; /* The Finder's; 0 where the file has none. */
} FileDetails;

typedef struct Disc Disc; /* See common/disc.h. */

typedef struct FileSystem FileSystem;
typedef struct {
	/* The whole data fork, or NULL. The message names the cause but not the file. */
	Blob *(*read)(FileSystem *files, const char *path, Error *error);
	/* Appends a folder's entries in any order. False where there is no such folder. */
	bool (*list)(FileSystem *files, const char *folder, FileList *entries);
	void (*destroy)(FileSystem *files);
	/* The rest may be NULL, so call them through the functions of the same names. */
	Blob *(*read_range)(FileSystem *files, const char *path, Fork fork, size_t start, size_t size,
	                    Error *error);
	bool (*info)(FileSystem *files, const char *path, FileDetails *info);
	const Disc *(*disc)(FileSystem *files, size_t index);
} FileSystemOps;

struct FileSystem {
	const FileSystemOps *ops; /* First member of each implementation's own struct. */
};

/* A folder's entries, sorted without regard to case, so that no script sees the host's order. */
bool file_system_list(FileSystem *files, const char *folder, FileList *entries);
void file_list_free(FileList *entries);
/* For a folder that is listed from one layer after another, starting at entry `first`. Of those
 * from `lower` on, it drops any whose name, in any case, a layer above has. */
void file_list_drop_hidden(FileList *entries, size_t first, size_t lower);

/* As much of the range as exists, at a cost that follows its size and not the file's; SIZE_MAX
 * reads to the end. A fork that the file lacks is empty. Fails as `read` does. */
Blob *file_system_read_range(FileSystem *files, const char *path, Fork fork, size_t start,
                             size_t size, Error *error);
/* The `read` of a FileSystem that has a `read_range`. */
Blob *file_system_read_as_range(FileSystem *files, const char *path, Error *error);
/* A file's resource fork, or NULL where it has none or cannot be read. */
Blob *file_system_read_resources(FileSystem *files, const char *path);
/* Reads no more of the file than its header. False where there is no such file. */
bool file_system_info(FileSystem *files, const char *path, FileDetails *info);

/* The true spelling of a path given in any case, for the caller to free, or NULL. */
char *file_system_find(FileSystem *files, const char *path, bool *is_folder);

/* The last name of a path, and what follows that name's last dot ("" without one). */
const char *path_name(const char *path);
const char *path_extension(const char *path);
/* For the caller to free: all before the last name, and that name without its extension. */
char *path_folder(const char *path);
char *path_stem(const char *path);
/* For the caller to free. Either part may be "". */
char *path_join(const char *folder, const char *name);

/* Whether a folder's name could be a host's in a mirror of web sites. */
bool path_name_is_host(Bytes name);

#endif
