#include "base/library/user_files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

#include "backends/files/disk.h"
#include "common/file_system.h"

char *user_file_path(const char *name) {
	char *folder = disk_user_folder(USER_CONFIG), *path = path_join(folder, name);
	free(folder);
	return path;
}

Blob *user_file_read(const char *path, Error *error) {
	return disk_exists(path) ? disk_read(path, error) : blob_new(0);
}

/* The file itself is replaced, so the lock is on its folder. Closing releases it. */
static int lock_folder_of(const char *path, Error *error) {
	char *folder = path_folder(path);
	const char *name = *folder ? folder : ".";
	int lock = -1;
	if (disk_make_folders(folder, error) &&
	    ((lock = open(name, O_RDONLY | O_CLOEXEC)) < 0 || flock(lock, LOCK_EX) != 0)) {
		error_set(error, "%s: %s", name, strerror(errno));
		if (lock >= 0)
			close(lock);
		lock = -1;
	}
	free(folder);
	return lock;
}

bool user_file_update(const char *path, UserFileEdit edit, void *user, Error *error) {
	int lock = lock_folder_of(path, error);
	if (lock < 0)
		return false;
	Blob *contents = user_file_read(path, error);
	Buffer changed = { 0 };
	bool done = contents && edit(user, blob_bytes(contents), &changed, error) &&
	            (bytes_equal(blob_bytes(contents), buffer_bytes(&changed)) ||
	             disk_write(path, buffer_bytes(&changed), error));
	buffer_free(&changed);
	blob_release(contents);
	close(lock);
	return done;
}
