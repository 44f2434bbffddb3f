#include "backends/files/mac_wrapper.h"

#include "common/reader.h"

enum { HEAD_SIZE = 1024 };

enum {
	BINARY_BLOCK = 128,
	BINARY_NAME_LIMIT = 63,
	BINARY_TYPE_AT = 65,
	BINARY_FILLER_AT = 74,
	BINARY_SECOND_FILLER_AT = 82,
	BINARY_VERSION_AT = 122,
	BINARY_VERSION_2 = 129,
	BINARY_VERSION_3 = 130,
};

enum { APPLE_SINGLE = 0x51600, APPLE_DOUBLE = 0x51607, APPLE_COUNT_AT = 24 };
enum { ENTRY_DATA = 1, ENTRY_RESOURCES = 2, ENTRY_FINDER = 9 };

static void place_fork(MacWrapper *wrapper, Fork fork, size_t start, size_t size,
                       size_t file_size) {
	size_t left = start < file_size ? file_size - start : 0;
	wrapper->starts[fork] = start;
	wrapper->details.sizes[fork] = size < left ? size : left;
}

static void read_finder_codes(Bytes finder, FileDetails *details) {
	Reader r = reader_big_endian(finder);
	details->type = reader_u32(&r);
	details->creator = reader_u32(&r);
}

void mac_wrapper_read_codes(FileSystem *files, const char *path, size_t start,
                            FileDetails *details) {
	Blob *codes =
	    file_system_read_range(files, path, FORK_DATA, start, 2 * sizeof(uint32_t), &(Error){ 0 });
	read_finder_codes(blob_bytes(codes), details);
	blob_release(codes);
}

static size_t in_whole_blocks(size_t size) {
	return (size + BINARY_BLOCK - 1) / BINARY_BLOCK * BINARY_BLOCK;
}

/* The first version has no signature, so it is known by its name, its zero bytes and its size. */
static bool read_mac_binary(Bytes head, size_t file_size, MacWrapper *wrapper) {
	const uint8_t *header = head.data;
	if (head.size < BINARY_BLOCK || header[0] || header[BINARY_FILLER_AT] ||
	    header[BINARY_SECOND_FILLER_AT] || header[1] == 0 || header[1] > BINARY_NAME_LIMIT ||
	    memchr(header + 2, 0, header[1]))
		return false;
	Reader r = reader_big_endian(head);
	reader_seek(&r, BINARY_SECOND_FILLER_AT + 1);
	size_t data_size = reader_u32(&r), resource_size = reader_u32(&r);
	size_t resource_start = BINARY_BLOCK + in_whole_blocks(data_size);
	size_t whole = resource_start + in_whole_blocks(resource_size);
	uint8_t version = header[BINARY_VERSION_AT];
	/* XMODEM, which the format was made for, pads with up to 1,024 bytes. */
	bool fits = whole <= in_whole_blocks(file_size) && file_size <= whole + HEAD_SIZE;
	if (!(fits && whole > BINARY_BLOCK) && version != BINARY_VERSION_2 &&
	    version != BINARY_VERSION_3)
		return false;
	wrapper->kind = WRAPPER_WHOLE;
	read_finder_codes(bytes_slice(head, BINARY_TYPE_AT, SIZE_MAX), &wrapper->details);
	place_fork(wrapper, FORK_DATA, BINARY_BLOCK, data_size, file_size);
	place_fork(wrapper, FORK_RESOURCES, resource_start, resource_size, file_size);
	return true;
}

static bool read_apple_file(FileSystem *files, const char *path, Bytes head, size_t file_size,
                            MacWrapper *wrapper) {
	if (head.size < APPLE_COUNT_AT)
		return false;
	Reader r = reader_big_endian(head);
	uint32_t magic = reader_u32(&r);
	if (magic != APPLE_SINGLE && magic != APPLE_DOUBLE)
		return false;
	wrapper->kind = magic == APPLE_SINGLE ? WRAPPER_WHOLE : WRAPPER_DOUBLE;
	reader_seek(&r, APPLE_COUNT_AT);
	for (size_t left = reader_u16(&r); left > 0; left--) {
		uint32_t entry = reader_u32(&r), start = reader_u32(&r), size = reader_u32(&r);
		if (r.failed)
			break;
		if (entry == ENTRY_DATA || entry == ENTRY_RESOURCES) {
			place_fork(wrapper, entry == ENTRY_DATA ? FORK_DATA : FORK_RESOURCES, start, size,
			           file_size);
		} else if (entry == ENTRY_FINDER) {
			mac_wrapper_read_codes(files, path, start, &wrapper->details);
		}
	}
	return true;
}

/* A fork starts with the places and sizes of its data and its map. */
static bool is_resource_fork(Bytes head, size_t file_size) {
	enum { HEADER_SIZE = 16, SMALLEST_MAP = 28 };
	Reader r = reader_big_endian(head);
	size_t data = reader_u32(&r), map = reader_u32(&r);
	size_t data_size = reader_u32(&r), map_size = reader_u32(&r);
	return data >= HEADER_SIZE && map >= HEADER_SIZE && map_size >= SMALLEST_MAP &&
	       data + data_size <= file_size && map + map_size <= file_size;
}

MacWrapper mac_wrapper_read(FileSystem *files, const char *path) {
	MacWrapper wrapper = { 0 };
	FileDetails flat;
	if (!file_system_info(files, path, &flat))
		return wrapper;
	size_t size = flat.sizes[FORK_DATA];
	Blob *start = file_system_read_range(files, path, FORK_DATA, 0, HEAD_SIZE, &(Error){ 0 });
	if (!start)
		return wrapper;
	Bytes head = blob_bytes(start);
	if (!read_apple_file(files, path, head, size, &wrapper) &&
	    !read_mac_binary(head, size, &wrapper) && is_resource_fork(head, size)) {
		wrapper.kind = WRAPPER_BARE_FORK;
		wrapper.details.sizes[FORK_RESOURCES] = size;
	}
	blob_release(start);
	return wrapper;
}
