#include "backends/files/disk.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/file_system.h"

/* Bounds what an endless device such as /dev/zero can make us hold. */
enum { READ_LIMIT = 1 << 30, READ_PIECE = 1 << 16 };

static const char TEMPORARY_START[] = ".matinee-", TEMPORARY_END[] = ".tmp";

static bool fail_with_errno(const char *path, Error *error) {
	return error_set(error, "%s: %s", path, strerror(errno));
}

Blob *disk_read(const char *path, Error *error) {
	FILE *file = disk_open_stream(path, "rb", error);
	if (!file)
		return NULL;
	Buffer contents = { 0 };
	size_t size = READ_PIECE;
	while (size == READ_PIECE && contents.size <= READ_LIMIT) {
		size = fread(buffer_extend(&contents, READ_PIECE), 1, READ_PIECE, file);
		contents.size -= READ_PIECE - size;
	}
	if (contents.size > READ_LIMIT)
		errno = EFBIG;
	bool whole = feof(file) || fail_with_errno(path, error);
	fclose(file);
	if (whole)
		return blob_from_buffer(&contents);
	buffer_free(&contents);
	return NULL;
}

typedef enum { WRITE_QUICKLY, WRITE_DURABLY } Care;

/* Takes what open gave, and closes it. Leaves the cause of a failure in errno. */
static bool write_and_close(int file, Bytes contents, Care care) {
	if (file < 0)
		return false;
	ssize_t written = 0;
	while (contents.size > 0 && (written = write(file, contents.data, contents.size)) > 0)
		contents = bytes_slice(contents, (size_t)written, SIZE_MAX);
	bool whole = contents.size == 0 && (care == WRITE_QUICKLY || fsync(file) == 0);
	return close(file) == 0 && whole;
}

/* The process that made a temporary file of this name, or 0 for any other name. */
static pid_t maker_of(const char *name) {
	if (strncmp(name, TEMPORARY_START, strlen(TEMPORARY_START)) != 0)
		return 0;
	char *rest;
	long maker = strtol(name + strlen(TEMPORARY_START), &rest, 10);
	return maker > 0 && maker <= INT32_MAX && strcmp(rest, TEMPORARY_END) == 0 ? (pid_t)maker : 0;
}

bool disk_is_temporary(const char *name) {
	return maker_of(name) != 0;
}

/* Removes what killed processes have left beside a file. */
static void sweep_beside(const char *path) {
	char *folder = path_folder(path);
	DIR *listing = opendir(*folder ? folder : ".");
	free(folder);
	if (!listing)
		return;
	for (const struct dirent *entry; (entry = readdir(listing));) {
		pid_t maker = maker_of(entry->d_name);
		if (maker && kill(maker, 0) != 0 && errno == ESRCH)
			unlinkat(dirfd(listing), entry->d_name, 0);
	}
	closedir(listing);
}

static bool replace_file(const char *path, Bytes contents, Care care, Error *error) {
	struct stat status;
	bool exists = stat(path, &status) == 0;
	if (exists && !S_ISREG(status.st_mode))
		return write_and_close(open(path, O_WRONLY), contents, WRITE_QUICKLY) ||
		       fail_with_errno(path, error);
	char *resolved = realpath(path, NULL); /* So that a link stays a link. */
	const char *target = resolved ? resolved : path;
	char *temporary = memory_format("%.*s%s%d%s", (int)(path_name(target) - target), target,
	                                TEMPORARY_START, getpid(), TEMPORARY_END);
	if (care == WRITE_DURABLY)
		sweep_beside(target);
	unlink(temporary);
	int file = open(temporary, O_WRONLY | O_CREAT | O_EXCL, 0666);
	if (file >= 0 && exists) /* A file system without permissions refuses, and loses nothing. */
		fchmod(file, status.st_mode & 0777);
	bool done = write_and_close(file, contents, care) && rename(temporary, target) == 0;
	if (!done) {
		fail_with_errno(path, error);
		unlink(temporary);
	}
	free(temporary);
	free(resolved);
	return done;
}

bool disk_write(const char *path, Bytes contents, Error *error) {
	return replace_file(path, contents, WRITE_DURABLY, error);
}

bool disk_write_output(const char *path, Bytes contents, Error *error) {
	return replace_file(path, contents, WRITE_QUICKLY, error);
}

bool disk_make_folders(const char *path, Error *error) {
	struct stat status;
	if (!*path || stat(path, &status) == 0)
		return !*path || S_ISDIR(status.st_mode) || error_set(error, "%s: not a folder", path);
	char *parent = path_folder(path);
	bool made = disk_make_folders(parent, error) &&
	            (mkdir(path, 0777) == 0 || errno == EEXIST || fail_with_errno(path, error));
	free(parent);
	return made;
}

bool disk_write_in_new_folders(const char *path, Bytes contents, Error *error) {
	char *folder = path_folder(path);
	bool written = disk_make_folders(folder, error) && disk_write(path, contents, error);
	free(folder);
	return written;
}

bool disk_exists(const char *path) {
	return access(path, F_OK) == 0;
}

bool disk_remove(const char *path, Error *error) {
	return unlink(path) == 0 || errno == ENOENT || fail_with_errno(path, error);
}

bool disk_remove_folder(const char *path, Error *error) {
	return rmdir(path) == 0 || errno == ENOENT || errno == ENOTEMPTY ||
	       fail_with_errno(path, error);
}

bool disk_check_writable(const char *path, Error *error) {
	struct stat status;
	bool exists = stat(path, &status) == 0;
	if (exists && S_ISDIR(status.st_mode))
		return error_set(error, "%s: %s", path, strerror(EISDIR));
	char *folder = path_folder(path);
	const char *changed = exists ? path : *folder ? folder : ".";
	bool writable = access(changed, W_OK) == 0 || fail_with_errno(path, error);
	free(folder);
	return writable;
}

FILE *disk_open_stream(const char *path, const char *mode, Error *error) {
	FILE *stream = fopen(path, mode);
	if (!stream)
		fail_with_errno(path, error);
	return stream;
}

bool disk_close_stream(FILE *stream, const char *path, Error *error) {
	if (!stream)
		return true;
	bool failed_before = ferror(stream);
	if (fclose(stream) != 0)
		return fail_with_errno(path, error);
	return !failed_before || error_set(error, "%s: not all of it could be written", path);
}

char *disk_user_folder(UserFolder which) {
	static const struct {
		const char *variable, *under_home;
	} folders[] = {
		[USER_DATA] = { "XDG_DATA_HOME", ".local/share" },
		[USER_CONFIG] = { "XDG_CONFIG_HOME", ".config" },
		[USER_STATE] = { "XDG_STATE_HOME", ".local/state" },
		[USER_CACHE] = { "XDG_CACHE_HOME", ".cache" },
	};
	const char *base = getenv(folders[which].variable);
	if (base && base[0] == '/') /* The specification says to ignore a relative one. */
		return path_join(base, "matinee");
	const char *home = getenv("HOME");
	return memory_format("%s/%s/matinee", home ? home : ".", folders[which].under_home);
}
