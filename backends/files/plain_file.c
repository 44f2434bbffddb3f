#include "backends/files/plain_file.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/memory.h"

/* The head holds whatever tells a file's kind. A small range costs less to copy than to map. */
enum { HEAD_SIZE = 1024, SMALL_RANGE_SIZE = 32 << 10 };

PlainFile *plain_file_adopt(int descriptor, Error *error) {
	struct stat status;
	if (fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode)) {
		close(descriptor);
		error_set(error, "not a plain file");
		return NULL;
	}
	return memory_copy(&(PlainFile){ descriptor, .size = (size_t)status.st_size }, 1,
	                   sizeof(PlainFile));
}

void plain_file_close(PlainFile *file) {
	if (!file)
		return;
	close(file->descriptor);
	blob_release(file->head);
	blob_release(file->whole);
	free(file);
}

static Blob *copy_range(const PlainFile *file, size_t start, size_t size, Error *error) {
	Blob *copy = blob_new(size);
	ssize_t copied = pread(file->descriptor, copy->data, size, (off_t)start);
	if (copied == (ssize_t)size)
		return copy;
	error_set(error, "%s", copied < 0 ? strerror(errno) : "it became shorter while it was open");
	blob_release(copy);
	return NULL;
}

/* Going on with zeros in place of the lost bytes could have a game save nonsense. */
static void end_for_lost_file(int signal_number) {
	(void)signal_number;
	static const char message[] =
	    "matinee: a file could no longer be read: it was cut short while in use, or its disc is "
	    "damaged or was taken out\n";
	(void)!write(STDERR_FILENO, message, sizeof message - 1);
	_exit(EXIT_FAILURE);
}

void plain_file_guard_mappings(void) {
	signal(SIGBUS, end_for_lost_file);
}

static void unmap(Blob *blob) {
	munmap(blob->data, blob->size);
}

static Blob *map(const PlainFile *file, Error *error) {
	void *data = mmap(NULL, file->size, PROT_READ, MAP_PRIVATE, file->descriptor, 0);
	if (data == MAP_FAILED) {
		error_set(error, "%s", strerror(errno));
		return NULL;
	}
	Blob *blob = memory_new(1, sizeof *blob);
	*blob = (Blob){ data, file->size, .holders = 1, .release_data = unmap };
	return blob;
}

static Blob *part_of(Blob *blob, size_t start, size_t size) {
	return !blob || size == blob->size ? blob_retain(blob) : blob_slice(blob, start, size);
}

Blob *plain_file_read(PlainFile *file, size_t start, size_t size, Error *error) {
	if (start >= file->size || size == 0)
		return blob_new(0);
	size = size < file->size - start ? size : file->size - start;
	if (!file->whole && start + size <= HEAD_SIZE) {
		if (!file->head)
			file->head =
			    copy_range(file, 0, file->size < HEAD_SIZE ? file->size : HEAD_SIZE, error);
		return part_of(file->head, start, size);
	}
	if (!file->whole && size < file->size && size <= SMALL_RANGE_SIZE)
		return copy_range(file, start, size, error);
	if (!file->whole)
		file->whole = file->size <= SMALL_RANGE_SIZE ? copy_range(file, 0, file->size, error)
		                                             : map(file, error);
	return part_of(file->whole, start, size);
}
