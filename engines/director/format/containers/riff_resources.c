/* The first chunk, 'CFTC', lists the rest. Each of those has an id and a name before its contents,
 * which are big-endian as on the Macintosh. Tags come in either case. */
#include "engines/director/format/containers/riff_resources.h"

#include "common/reader.h"
#include "common/text_match.h"

enum { TAG_SIZE = 4, FORM_AT = 8, TABLE_AT = 12, CHUNK_HEADER_SIZE = 8, ROW_SIZE = 16 };

static bool has_tag(Bytes bytes, size_t at, const char *tag) {
	return text_is(bytes_slice(bytes, at, TAG_SIZE), tag);
}

bool riff_resources_recognise(Bytes bytes) {
	return has_tag(bytes, 0, "RIFF") && has_tag(bytes, FORM_AT, "RMMP");
}

static uint32_t read_type(Reader *r) {
	uint32_t type = 0;
	for (size_t i = 0; i < TAG_SIZE; i++) {
		uint8_t byte = reader_u8(r);
		type = type << 8 | (uint8_t)(byte >= 'a' && byte <= 'z' ? byte - ('a' - 'A') : byte);
	}
	return type == FOURCC('S', 'N', 'D', ' ') ? FOURCC('s', 'n', 'd', ' ') : type;
}

static void read_row(Bytes movie, Reader *row, ResourceFork *fork) {
	Resource resource = { .type = read_type(row) };
	size_t size = reader_u32(row);
	resource.id = (int16_t)reader_u32(row);
	Bytes chunk = bytes_slice(movie, CHUNK_HEADER_SIZE + (size_t)reader_u32(row), size);
	Reader r = reader_little_endian(chunk);
	reader_skip(&r, sizeof(uint32_t));
	resource.name = reader_pascal(&r);
	resource.contents = bytes_slice(chunk, r.pos + r.pos % 2, SIZE_MAX);
	if (resource.type != 0 && chunk.size == size && !r.failed)
		ARRAY_PUSH(fork->resources, resource);
}

bool riff_resources_open(Blob *file, size_t offset, ResourceFork *fork, Error *error) {
	*fork = (ResourceFork){ 0 };
	Bytes movie = bytes_slice(blob_bytes(file), offset, SIZE_MAX);
	Reader r = reader_little_endian(movie);
	reader_seek(&r, TABLE_AT + TAG_SIZE);
	Reader table = reader_little_endian(reader_bytes(&r, reader_u32(&r)));
	if (r.failed || !has_tag(movie, TABLE_AT, "CFTC"))
		return error_set(error, "damaged: the map of its chunks is missing");
	reader_skip(&table, sizeof(uint32_t));
	while (reader_left(&table) >= ROW_SIZE)
		read_row(movie, &table, fork);
	fork->file = blob_retain(file);
	resource_fork_sort(fork);
	return true;
}
