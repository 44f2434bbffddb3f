#include "backends/files/plain_file.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/queue.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/memory.h"
#include "common/utf8.h"

/* The head holds whatever tells a file's kind. A small range costs less to copy than to map. */
enum { HEAD_SIZE = 1024, SMALL_RANGE_SIZE = 32 << 10 };

typedef struct Mapping Mapping;
struct Mapping {
	Blob blob;
	Buffer last_words; /* Made beforehand, as a signal handler may not allocate. */
	LIST_ENTRY(Mapping) link;
};

/* A signal handler is told only an address. */
static LIST_HEAD(, Mapping) mappings;

PlainFile *plain_file_adopt(int descriptor, const char *path, Error *error) {
	struct stat status;
	if (fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode)) {
		close(descriptor);
		error_set(error, "not a plain file");
		return NULL;
	}
	PlainFile *file = memory_new(1, sizeof *file);
	*file = (PlainFile){ descriptor, (size_t)status.st_size, .path = memory_copy_text(path) };
	return file;
}

void plain_file_close(PlainFile *file) {
	if (!file)
		return;
	close(file->descriptor);
	blob_release(file->head);
	blob_release(file->whole);
	free(file->path);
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
static void end_for_lost_file(int signal_number, siginfo_t *fault, void *context) {
	(void)context;
	for (const Mapping *mapping = LIST_FIRST(&mappings); mapping;
	     mapping = LIST_NEXT(mapping, link)) {
		if ((uintptr_t)fault->si_addr - (uintptr_t)mapping->blob.data < mapping->blob.size) {
			(void)!write(STDERR_FILENO, mapping->last_words.data, mapping->last_words.size);
			_exit(EXIT_FAILURE);
		}
	}
	signal(signal_number, SIG_DFL); /* It has another cause, so it is a crash. */
	raise(signal_number);
}

void plain_file_guard_mappings(void) {
	sigaction(SIGBUS,
	          &(struct sigaction){ .sa_sigaction = end_for_lost_file, .sa_flags = SA_SIGINFO },
	          NULL);
}

/* No name can send control codes to the terminal. */
static Buffer last_words_for(const char *path) {
	Buffer words = { 0 };
	buffer_append_text(&words, "matinee: ");
	for (size_t size; *path; path += size ? size : 1) {
		uint32_t character;
		size = utf8_decode(bytes_of_text(path), &character);
		utf8_encode(unicode_is_control(character) ? '?' : character, &words);
	}
	buffer_append_text(&words, " could no longer be read: it was cut short while in use, or its "
	                           "disc is damaged or was taken out\n");
	return words;
}

static void unmap(Blob *blob) {
	Mapping *mapping = (Mapping *)blob;
	LIST_REMOVE(mapping, link);
	buffer_free(&mapping->last_words);
	munmap(blob->data, blob->size);
}

static Blob *map(const PlainFile *file, Error *error) {
	void *data = mmap(NULL, file->size, PROT_READ, MAP_PRIVATE, file->descriptor, 0);
	if (data == MAP_FAILED) {
		error_set(error, "%s", strerror(errno));
		return NULL;
	}
	Mapping *mapping = memory_new(1, sizeof *mapping);
	mapping->blob = (Blob){ data, file->size, .holders = 1, .release_data = unmap };
	mapping->last_words = last_words_for(file->path);
	LIST_INSERT_HEAD(&mappings, mapping, link);
	return &mapping->blob;
}

static Blob *part_of(Blob *blob, size_t start, size_t size) {
	return blob ? blob_slice(blob, start, size) : NULL;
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
