/* A long run of bytes that is read in parts: an image, a track, or all that an archive holds. */
#ifndef BACKENDS_FILES_SOURCE_H
#define BACKENDS_FILES_SOURCE_H

#include "common/file_system.h"

typedef struct Source Source;
struct Source { /* First member of each kind's own struct. */
	size_t size, holders;
	/* The range is within `size`, and not empty. */
	Blob *(*read)(Source *source, size_t start, size_t size, Error *error);
	void (*destroy)(Source *source);
};

/* Each sector takes `stride` bytes, of which `payload` are data, after `header` that are not. */
typedef struct {
	size_t stride, header, payload;
} SectorLayout;

/* A file's data fork, or NULL. A file on disk `is_mapped`, and so costs nothing to hold whole; the
 * files of any other must outlive the source. */
Source *source_of_file(FileSystem *files, const char *path, bool is_mapped, Error *error);
/* As much of the range as exists. */
Source *source_of_part(Source *whole, size_t start, size_t size) __attribute__((returns_nonnull));
Source *source_of_sectors(Source *raw, SectorLayout layout) __attribute__((returns_nonnull));

Source *source_retain(Source *source);
/* Accepts NULL. */
void source_release(Source *source);

/* The whole range, or NULL. */
Blob *source_read(Source *source, size_t start, size_t size, Error *error);
bool source_append(Source *source, size_t start, size_t size, Buffer *out, Error *error);
/* Whether these bytes stand at that place. */
bool source_has(Source *source, size_t start, Bytes expected);

#endif
