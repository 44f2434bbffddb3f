/* The index of a disc's or an archive's files, each of which is some stretches of one Source. */
#ifndef BACKENDS_FILES_VOLUME_H
#define BACKENDS_FILES_VOLUME_H

#include "backends/files/source.h"
#include "common/encoding.h"

enum { VOLUME_FILE_LIMIT = 1 << 18, VOLUME_PATH_LIMIT = 1024 };

typedef struct {
	size_t start, size;
} Extent;

typedef ARRAY(Extent) Extents;

typedef struct {
	char *path;
	bool is_folder;
	Extents forks[FORK_COUNT];
	uint32_t type, creator;
} VolumeFile;

/* Fill it with volume_add, and call volume_finish before reading `files`. */
typedef struct {
	FileSystem files;
	Source *source;
	ARRAY(VolumeFile) index;
	char *name;         /* May be NULL. */
	char *refused;      /* The first path that led outside, and was left out; or NULL. */
	bool has_dos_paths; /* A backslash separates names too. */
} Volume;

Volume *volume_new(Source *source) __attribute__((returns_nonnull));
/* Accepts NULL. */
void volume_free(Volume *volume);

/* The new entry, valid until the next is added; NULL beyond the limits. */
VolumeFile *volume_add(Volume *volume, const char *path, bool is_folder, Error *error);
/* Notes a path that is left out because it leads outside. */
void volume_refuse(Volume *volume, const char *path);
/* Names that are not UTF-8 are taken as Japanese or as `western`. Missing folders are added. */
void volume_finish(Volume *volume, Encoding western, const char *language);
/* Fails if a file lies beyond the end of the source. */
bool volume_check_whole(const Volume *volume, Error *error);

/* As much of the range as the extents hold. */
Blob *extents_read(const Extents *extents, Source *source, size_t start, size_t size, Error *error);

#endif
