/* The files of an archive as one Source, unpacked a block at a time into a bounded cache. */
#ifndef BACKENDS_FILES_ARCHIVES_PACKED_H
#define BACKENDS_FILES_ARCHIVES_PACKED_H

#include "backends/files/volume.h"

enum { PACKED_BLOCK_SIZE = 64 << 10, PACKED_CACHE_LIMIT = 256 << 20 };

typedef struct {
	size_t number; /* Among the archive's entries. */
	size_t size;
	size_t start; /* In the source, at the start of a block. */
} PackedFile;

typedef struct {
	size_t start;
	Blob *contents;
	bool was_wanted; /* It was read, and not only passed on the way to another. */
} PackedBlock;

/* First member of each format's own struct, which is freed with it. */
typedef struct Packed Packed;
struct Packed {
	Source source;
	/* Must end by keeping the block that starts at `offset` within the file. */
	bool (*unpack)(Packed *packed, const PackedFile *file, size_t offset, Error *error);
	void (*close)(Packed *packed);
	ARRAY(PackedFile) files;
	size_t wanted; /* The start of the block that is being unpacked. */
	/* A block has one place here, which a wanted one gives up only to another. */
	PackedBlock cache[PACKED_CACHE_LIMIT / PACKED_BLOCK_SIZE];
};

/* Sets `source` in a zeroed struct. */
void packed_init(Packed *packed);
/* Adds an entry to the archive and to its volume. */
bool packed_add(Packed *packed, Volume *volume, const char *path, size_t number, uint64_t size,
                Error *error);
/* Room for the block that starts at `offset` within the file. */
Blob *packed_new_block(const PackedFile *file, size_t offset) __attribute__((returns_nonnull));
/* Takes over the block. */
void packed_keep(Packed *packed, const PackedFile *file, size_t offset, Blob *block);

#endif
