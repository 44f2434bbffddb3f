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

typedef struct FileSystem FileSystem;
typedef struct {
	/* The whole file, or NULL. The message names the cause but not the file. */
	Blob *(*read)(FileSystem *files, const char *path, Error *error);
	/* Appends a folder's entries in any order. False where there is no such folder. */
	bool (*list)(FileSystem *files, const char *folder, FileList *entries);
	void (*destroy)(FileSystem *files);
} FileSystemOps;

struct FileSystem {
	const FileSystemOps *ops; /* First member of each implementation's own struct. */
};

/* A folder's entries, sorted without regard to case, so that no script sees the host's order. */
bool file_system_list(FileSystem *files, const char *folder, FileList *entries);
void file_list_free(FileList *entries);

/* The true spelling of a path given in any case, for the caller to free, or NULL. */
char *file_system_find(FileSystem *files, const char *path, bool *is_folder);

/* The last name of a path, and what follows that name's last dot ("" without one). */
const char *path_name(const char *path);
const char *path_extension(const char *path);
/* For the caller to free: all before the last name; that name without its extension; both joined.
 */
char *path_folder(const char *path);
char *path_stem(const char *path);
char *path_join(const char *folder, const char *name);

/* Whether a folder's name could be a host's in a mirror of web sites. */
bool path_name_is_host(Bytes name);

#endif
