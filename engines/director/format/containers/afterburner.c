/* Shockwave's compressed container. Four parts follow its header: a version ('Fver'), the codecs
 * used ('Fcdr'), the map ('ABMP') and the chunks ('FGEI'), the first of which holds many small
 * ones. */
#include <stdlib.h>
#include <zlib.h>

#include "engines/director/format/containers/container_map.h"

enum {
	CODEC_ID_SIZE = 16,
	CODEC_LIST_LIMIT = 1 << 16,
	DEFLATE_RATIO_LIMIT = 1032, /* No zlib stream expands more than this. */
	ID_LIMIT = 1 << 20,
	INFLATED_TOTAL_LIMIT = 512 << 20,
	MAP_ENTRY_LEAST_SIZE = 9,
	MAP_ENTRY_MOST_SIZE = 29,
};

/* The first word of each codec's GUID. */
#define CODEC_ZLIB 0xac99e904U
#define CODEC_NONE 0xac99982eU
#define CODEC_SHOCKWAVE_AUDIO 0x7204a889U

typedef ARRAY(uint32_t) Codecs;

/* The memory that a stream is given when it claims `size` bytes. */
static size_t room_for(Bytes stream, size_t size) {
	if (size > CHUNK_SIZE_LIMIT)
		return 0;
	return size / DEFLATE_RATIO_LIMIT > stream.size ? stream.size * DEFLATE_RATIO_LIMIT : size;
}

size_t chunk_size(const Chunk *chunk) {
	if (chunk->misplaced)
		return 0;
	return chunk->deflated ? room_for(chunk->stored, chunk->inflated_size) : chunk->stored.size;
}

Blob *afterburner_inflate(Bytes stream, size_t size) {
	if (size > CHUNK_SIZE_LIMIT)
		return NULL;
	uLongf room = room_for(stream, size);
	Blob *blob = blob_new(room);
	if (uncompress(blob->data, &room, stream.data, stream.size) != Z_OK) {
		blob_release(blob);
		return NULL;
	}
	blob->size = room;
	return blob;
}

/* Seven bits a byte, highest first; the top bit says that more follow. */
static uint32_t read_varying(Reader *r) {
	uint32_t value = 0;
	uint8_t byte;
	do {
		byte = reader_u8(r);
		value = value << 7 | (byte & 0x7fU);
	} while (byte & 0x80);
	return value;
}

static Bytes read_part(Reader *r, uint32_t tag) {
	if (reader_u32(r) != tag)
		r->failed = true;
	return reader_bytes(r, read_varying(r));
}

static bool read_codecs(const Container *container, Bytes part, Codecs *codecs) {
	Blob *list = afterburner_inflate(part, CODEC_LIST_LIMIT);
	if (!list)
		return false;
	Reader r = container_reader(container, blob_bytes(list));
	for (size_t left = reader_u16(&r); left > 0 && !r.failed; left--) {
		ARRAY_PUSH(*codecs, reader_u32(&r));
		reader_skip(&r, CODEC_ID_SIZE - sizeof(uint32_t));
	}
	blob_release(list);
	return !r.failed;
}

static bool read_entry(Container *container, Reader *r, const Codecs *codecs, Bytes body,
                       size_t *capacity) {
	uint32_t id = read_varying(r), offset = read_varying(r), size = read_varying(r);
	uint32_t inflated_size = read_varying(r), codec_index = read_varying(r), tag = reader_u32(r);
	if (r->failed || id == CHUNK_NONE || id >= ID_LIMIT || codec_index >= codecs->count)
		return false;
	container->chunks = memory_grow(container->chunks, capacity, id + 1, sizeof(Chunk));
	while (container->chunk_count <= id)
		container->chunks[container->chunk_count++] = (Chunk){ 0 };
	Chunk *chunk = &container->chunks[id];
	*chunk = (Chunk){ .tag = tag, .inflated_size = inflated_size };
	chunk->stored = bytes_slice(body, offset, size);
	chunk->misplaced = chunk->stored.size < size;
	if (offset == UINT32_MAX) /* It is in the initial segment, where this size applies. */
		chunk->inflated_size = size;
	uint32_t codec = codecs->items[codec_index];
	if (codec == CODEC_ZLIB)
		chunk->deflated = size > 0;
	else if (codec != CODEC_NONE)
		chunk->encoding = codec == CODEC_SHOCKWAVE_AUDIO ? CHUNK_SHOCKWAVE_AUDIO : CHUNK_FOREIGN;
	return true;
}

static bool read_entries(Container *container, Bytes part, const Codecs *codecs, Bytes body) {
	Reader header = container_reader(container, part);
	read_varying(&header); /* The codec, which is always zlib. */
	size_t size = read_varying(&header);
	if (size > (size_t)ID_LIMIT * MAP_ENTRY_MOST_SIZE)
		return false;
	Blob *map = afterburner_inflate(reader_bytes(&header, reader_left(&header)), size);
	Reader r = container_reader(container, blob_bytes(map));
	read_varying(&r);
	read_varying(&r);
	size_t count = read_varying(&r), capacity = 0;
	bool valid = reader_expect(&r, count, MAP_ENTRY_LEAST_SIZE);
	for (size_t i = 0; valid && i < count; i++)
		valid = read_entry(container, &r, codecs, body, &capacity);
	blob_release(map);
	return valid;
}

static bool read_initial_segment(Container *container) {
	ChunkId segment_id = container_find(container, FOURCC('I', 'L', 'S', ' '));
	if (segment_id == CHUNK_NONE)
		return false;
	Chunk *segment = &container->chunks[segment_id];
	container->initial_segment = afterburner_inflate(segment->stored, segment->inflated_size);
	*segment = (Chunk){ 0 };
	Reader r = container_reader(container, blob_bytes(container->initial_segment));
	while (reader_left(&r) > 0) {
		ChunkId id = read_varying(&r);
		if (!container_tag(container, id))
			return false;
		Chunk *chunk = &container->chunks[id];
		chunk->stored = reader_bytes(&r, chunk->inflated_size);
		chunk->deflated = chunk->misplaced = false;
	}
	return container->initial_segment && !r.failed;
}

uint64_t afterburner_memory(const Container *container) {
	uint64_t total =
	    container->chunk_count * sizeof(Chunk) + blob_bytes(container->initial_segment).size;
	for (size_t id = 0; id < container->chunk_count; id++) {
		if (container->chunks[id].deflated)
			total += chunk_size(&container->chunks[id]);
	}
	return total;
}

bool afterburner_read_map(Container *container, Reader *r, Error *error) {
	read_part(r, FOURCC('F', 'v', 'e', 'r'));
	Bytes codec_part = read_part(r, FOURCC('F', 'c', 'd', 'r'));
	Bytes map_part = read_part(r, FOURCC('A', 'B', 'M', 'P'));
	read_part(r, FOURCC('F', 'G', 'E', 'I'));
	Bytes body = reader_bytes(r, reader_left(r));
	Codecs codecs = { 0 };
	bool mapped = !r->failed && read_codecs(container, codec_part, &codecs) &&
	              read_entries(container, map_part, &codecs, body);
	free(codecs.items);
	if (!mapped)
		return error_set(error, "damaged: the map of its chunks does not decompress");
	if (afterburner_memory(container) > INFLATED_TOTAL_LIMIT)
		return error_set(error, "too large: it would decompress to more than %d MiB",
		                 INFLATED_TOTAL_LIMIT >> 20);
	if (!read_initial_segment(container))
		return error_set(error, "damaged: its first block of chunks does not decompress");
	return true;
}
