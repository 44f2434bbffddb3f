#include "backends/files/archives/packed.h"

#include <stdlib.h>

static const uint64_t FILE_SIZE_LIMIT = (uint64_t)16 << 30;

static PackedBlock *place_of(Packed *packed, size_t start) {
	return &packed->cache[start / PACKED_BLOCK_SIZE % COUNT_OF(packed->cache)];
}

static int compare_with_file(const void *wanted, const void *candidate) {
	size_t start = *(const size_t *)wanted;
	const PackedFile *file = candidate;
	return (start >= file->start + file->size) - (start < file->start);
}

/* It stays the cache's. */
static Blob *block_at(Packed *packed, size_t start, Error *error) {
	PackedBlock *block = place_of(packed, start);
	if (!block->contents || block->start != start) {
		const PackedFile *file = bsearch(&start, packed->files.items, packed->files.count,
		                                 sizeof *file, compare_with_file);
		packed->wanted = start;
		if (!packed->unpack(packed, file, start - file->start, error))
			return NULL;
	}
	block->was_wanted = true;
	return block->contents;
}

/* A volume asks only for ranges that lie within one file. */
static Blob *packed_read(Source *source, size_t start, size_t size, Error *error) {
	if (size > PACKED_CACHE_LIMIT) {
		error_set(error, "it unpacks to more than %d MiB; unpack the archive and name the folder",
		          PACKED_CACHE_LIMIT >> 20);
		return NULL;
	}
	Buffer data = { 0 };
	while (data.size < size) {
		size_t at = start + data.size, within = at % PACKED_BLOCK_SIZE;
		Blob *block = block_at((Packed *)source, at - within, error);
		if (!block) {
			buffer_free(&data);
			return NULL;
		}
		buffer_append(&data, bytes_slice(blob_bytes(block), within, size - data.size));
	}
	return blob_from_buffer(&data);
}

static void packed_destroy(Source *source) {
	Packed *packed = (Packed *)source;
	packed->close(packed);
	for (size_t i = 0; i < COUNT_OF(packed->cache); i++)
		blob_release(packed->cache[i].contents);
	free(packed->files.items);
	free(packed);
}

void packed_init(Packed *packed) {
	packed->source = (Source){ 0, 1, packed_read, packed_destroy };
}

bool packed_add(Packed *packed, Volume *volume, const char *path, size_t number, uint64_t size,
                Error *error) {
	if (size > FILE_SIZE_LIMIT)
		return error_set(error, "a file in it is larger than any disc");
	VolumeFile *file = volume_add(volume, path, false, error);
	if (file && size > 0) {
		ARRAY_PUSH(file->forks[FORK_DATA], (Extent){ packed->source.size, size });
		ARRAY_PUSH(packed->files, (PackedFile){ number, size, packed->source.size });
		packed->source.size +=
		    (size + PACKED_BLOCK_SIZE - 1) / PACKED_BLOCK_SIZE * PACKED_BLOCK_SIZE;
	}
	return file != NULL;
}

Blob *packed_new_block(const PackedFile *file, size_t offset) {
	size_t left = file->size - offset;
	return blob_new(left < PACKED_BLOCK_SIZE ? left : PACKED_BLOCK_SIZE);
}

void packed_keep(Packed *packed, const PackedFile *file, size_t offset, Blob *block) {
	PackedBlock *place = place_of(packed, file->start + offset);
	if (place->was_wanted && file->start + offset != packed->wanted) {
		blob_release(block);
		return;
	}
	blob_release(place->contents);
	*place = (PackedBlock){ file->start + offset, block, false };
}
