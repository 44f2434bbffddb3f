#include "common/blob.h"

#include <stdlib.h>

#include "common/memory.h"

static Blob *adopt(uint8_t *data, size_t size) {
	Blob *blob = memory_new(1, sizeof *blob);
	blob->data = data;
	blob->size = size;
	blob->holders = 1;
	return blob;
}

Blob *blob_new(size_t size) {
	return adopt(memory_new(size, 1), size);
}

Blob *blob_copy(Bytes bytes) {
	return adopt(memory_copy(bytes.data, bytes.size, 1), bytes.size);
}

Blob *blob_from_buffer(Buffer *buffer) {
	Blob *blob = adopt(memory_resize(buffer->data, buffer->size, 1), buffer->size);
	*buffer = (Buffer){ 0 };
	return blob;
}

typedef struct {
	Blob blob;
	Blob *whole;
} Slice;

static void release_whole(Blob *blob) {
	blob_release(((Slice *)blob)->whole);
}

Blob *blob_slice(Blob *whole, size_t start, size_t size) {
	size = bytes_slice(blob_bytes(whole), start, size).size;
	if (size == whole->size) {
		whole->holders++;
		return whole;
	}
	Slice *slice = memory_new(1, sizeof *slice);
	slice->blob = (Blob){ whole->data + (size ? start : 0), size, 1, release_whole };
	slice->whole = blob_retain(whole);
	return &slice->blob;
}

Blob *blob_retain(Blob *blob) {
	if (blob)
		blob->holders++;
	return blob;
}

void blob_release(Blob *blob) {
	if (!blob || --blob->holders > 0)
		return;
	if (blob->release_data)
		blob->release_data(blob);
	else
		free(blob->data);
	free(blob);
}

uint8_t *blob_edit(Blob **blob) {
	if ((*blob)->holders > 1 || (*blob)->release_data) {
		Blob *copy = blob_copy(blob_bytes(*blob));
		blob_release(*blob);
		*blob = copy;
	}
	return (*blob)->data;
}
