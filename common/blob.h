/* Shared bytes: files, pixels and samples. A blob with several holders is never changed, so a
 * snapshot keeps one by holding it. */
#ifndef COMMON_BLOB_H
#define COMMON_BLOB_H

#include "common/buffer.h"

typedef struct Blob Blob;
struct Blob {
	uint8_t *data;
	size_t size;
	size_t holders;
	/* Set where `data` is not ours to change or free, as for a mapped file. */
	void (*release_data)(Blob *blob);
};

/* Zeroed. */
Blob *blob_new(size_t size) __attribute__((returns_nonnull));
Blob *blob_copy(Bytes bytes) __attribute__((returns_nonnull));
/* Takes the buffer's memory and leaves it empty. */
Blob *blob_from_buffer(Buffer *buffer) __attribute__((returns_nonnull));
/* As much of the range as exists, without copying. It holds `whole`. */
Blob *blob_slice(Blob *whole, size_t start, size_t size) __attribute__((returns_nonnull));

/* Both accept NULL. */
Blob *blob_retain(Blob *blob);
void blob_release(Blob *blob);

/* The bytes, to be changed. A shared blob is first replaced by a copy. */
uint8_t *blob_edit(Blob **blob) __attribute__((returns_nonnull));

static inline Bytes blob_bytes(const Blob *blob) {
	return blob ? (Bytes){ blob->data, blob->size } : (Bytes){ 0 };
}

#endif
