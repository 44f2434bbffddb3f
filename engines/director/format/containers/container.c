#include "engines/director/format/containers/container.h"

#include <stdlib.h>

#include "engines/director/format/containers/container_map.h"

enum { MAP_ENTRY_FIELDS_SIZE = 12 };

static const struct {
	uint32_t tag;
	ContainerKind kind;
	bool afterburner;
} forms[] = {
	{ FOURCC('M', 'V', '9', '3'), CONTAINER_MOVIE, false },
	{ FOURCC('M', 'C', '9', '5'), CONTAINER_CAST, false },
	{ FOURCC('F', 'G', 'D', 'M'), CONTAINER_MOVIE, true },
	{ FOURCC('F', 'G', 'D', 'C'), CONTAINER_CAST, true },
	{ FOURCC('A', 'P', 'P', 'L'), CONTAINER_PROJECTOR, false },
};

TagName tag_name(uint32_t tag) {
	TagName name = { 0 };
	for (unsigned i = 0; i < 4; i++) {
		uint8_t byte = (uint8_t)(tag >> (24 - 8 * i));
		name.text[i] = (char)(byte >= ' ' && byte <= '~' ? byte : '?');
	}
	return name;
}

bool container_recognise(Bytes bytes) {
	Reader r = reader_big_endian(bytes);
	uint32_t tag = reader_u32(&r);
	return tag == FOURCC('R', 'I', 'F', 'X') || tag == FOURCC('X', 'F', 'I', 'R');
}

/* A map's addresses count from the container, or in a projector from the program's first byte. */
static bool seek_memory_map(const Container *container, Reader *r, size_t start, size_t *origin) {
	bool has_index = reader_u32(r) == FOURCC('i', 'm', 'a', 'p');
	reader_skip(r, 8); /* Its size and the number of maps. */
	size_t address = reader_u32(r);
	if (!has_index || r->failed)
		return false;
	Bytes file = blob_bytes(container->file);
	const size_t origins[] = { start, 0 };
	for (size_t i = 0; i < COUNT_OF(origins); i++) {
		*origin = origins[i];
		*r = container_reader(container, bytes_slice(file, *origin + address, SIZE_MAX));
		if (reader_u32(r) == FOURCC('m', 'm', 'a', 'p'))
			return true;
	}
	return false;
}

/* The chunk's own header is never read: protected movies leave wrong sizes there. */
static Chunk read_map_entry(const Container *container, Bytes entry, size_t origin) {
	Reader r = container_reader(container, entry);
	uint32_t tag = reader_u32(&r), size = reader_u32(&r), address = reader_u32(&r);
	if (tag == FOURCC('f', 'r', 'e', 'e') || tag == FOURCC('j', 'u', 'n', 'k'))
		return (Chunk){ 0 };
	/* A projector's 'File' entries count their header, so the last overhangs the end. */
	if (tag == FOURCC('F', 'i', 'l', 'e') && size >= CHUNK_HEADER_SIZE)
		size -= CHUNK_HEADER_SIZE;
	Bytes stored =
	    bytes_slice(blob_bytes(container->file), origin + address + CHUNK_HEADER_SIZE, size);
	return (Chunk){ .tag = tag, .stored = stored, .misplaced = stored.size < size };
}

static bool read_memory_map(Container *container, Reader *r, size_t start, Error *error) {
	size_t origin;
	if (!seek_memory_map(container, r, start, &origin))
		return error_set(error, "damaged: the map of its chunks is missing");
	reader_skip(r, 4);
	size_t header_size = reader_u16(r), entry_size = reader_u16(r);
	reader_skip(r, 4); /* How many entries there is room for. */
	size_t count = reader_u32(r);
	reader_seek(r, CHUNK_HEADER_SIZE + header_size);
	if (entry_size < MAP_ENTRY_FIELDS_SIZE || !reader_expect(r, count, entry_size))
		return error_set(error, "damaged: the map of its chunks runs past the end");
	container->chunks = memory_new(count, sizeof *container->chunks);
	container->chunk_count = count;
	for (size_t id = 0; id < count; id++) {
		Bytes entry = reader_bytes(r, entry_size);
		if (id != CHUNK_NONE) /* That entry is the container itself. */
			container->chunks[id] = read_map_entry(container, entry, origin);
	}
	return true;
}

int chunk_key_compare(const void *left, const void *right) {
	const ChunkKey *a = left, *b = right;
	if (a->owner != b->owner)
		return a->owner < b->owner ? -1 : 1;
	if (a->tag != b->tag)
		return a->tag < b->tag ? -1 : 1;
	return (a->id > b->id) - (a->id < b->id);
}

void container_sort_keys(Container *container) {
	if (container->keys.count > 1)
		qsort(container->keys.items, container->keys.count, sizeof(ChunkKey), chunk_key_compare);
}

static bool read_keys(Container *container, Error *error) {
	const uint32_t tag = FOURCC('K', 'E', 'Y', '*');
	Bytes table;
	if (!container_read(container, container_find(container, tag), tag, &table, error))
		return error_prefix(error, "damaged");
	Reader r = container_reader(container, table);
	reader_skip(&r, 8); /* The sizes of the header and a row, and how many there is room for. */
	size_t count = reader_u32(&r);
	if (!reader_expect(&r, count, KEY_SIZE))
		return error_set(error, "damaged: the key table runs past its end");
	for (size_t i = 0; i < count; i++) {
		ChunkKey key;
		key.id = reader_u32(&r);
		key.owner = reader_u32(&r);
		key.tag = reader_u32(&r);
		/* Rows outlive what was stripped from protected movies, such as thumbnails. */
		if (key.tag && container_tag(container, key.id) == key.tag) {
			container->chunks[key.id].owned = true;
			ARRAY_PUSH(container->keys, key);
		}
	}
	container_sort_keys(container);
	return true;
}

static bool read_form(Container *container, uint32_t tag, Error *error) {
	for (size_t i = 0; i < COUNT_OF(forms); i++) {
		if (forms[i].tag == tag) {
			container->kind = forms[i].kind;
			container->afterburner = forms[i].afterburner;
			return true;
		}
	}
	return error_set(error, "not a Director movie: it holds '%s' data", tag_name(tag).text);
}

static bool any_misplaced(const Container *container) {
	for (size_t id = 0; id < container->chunk_count; id++) {
		if (container->chunks[id].misplaced)
			return true;
	}
	return false;
}

static bool chunks_overlap(const Container *container) {
	uint64_t stored = 0;
	for (size_t id = 0; id < container->chunk_count; id++) {
		if (!container->chunks[id].misplaced)
			stored += container->chunks[id].stored.size;
	}
	return stored / SHARING_LIMIT >
	       container->file->size + blob_bytes(container->initial_segment).size;
}

static bool read_container(Container *container, size_t offset, Error *error) {
	Bytes bytes = bytes_slice(blob_bytes(container->file), offset, SIZE_MAX);
	if (!container_recognise(bytes))
		return old_container_recognise(blob_bytes(container->file), offset)
		           ? old_container_read(container, offset, error)
		           : error_set(error, "not a Director movie");
	Reader r = reader_big_endian(bytes);
	r.big_endian = container->big_endian = reader_u32(&r) == FOURCC('R', 'I', 'F', 'X');
	size_t size = (size_t)reader_u32(&r) + CHUNK_HEADER_SIZE;
	uint32_t form = reader_u32(&r);
	if (r.failed)
		return error_set(error, "cut short inside its header");
	if (!read_form(container, form, error))
		return false;
	bool mapped = container->afterburner ? afterburner_read_map(container, &r, error)
	                                     : read_memory_map(container, &r, offset, error);
	/* Intact files often lack their last padding byte, so the size alone proves nothing. */
	if (size > bytes.size && (!mapped || any_misplaced(container)))
		return error_set(error, "cut short: it has %zu of its %zu bytes", bytes.size, size);
	if (mapped && chunks_overlap(container))
		return error_set(error, "damaged: its chunks overlap");
	return mapped && (container->kind == CONTAINER_PROJECTOR || read_keys(container, error));
}

Container *container_open(Blob *file, size_t offset, Error *error) {
	Container *container = memory_new(1, sizeof *container);
	container->holders = 1;
	container->file = blob_retain(file);
	if (read_container(container, offset, error))
		return container;
	container_release(container);
	return NULL;
}

Container *container_retain(Container *container) {
	if (container)
		container->holders++;
	return container;
}

void container_release(Container *container) {
	if (!container || --container->holders > 0)
		return;
	for (size_t id = 0; id < container->chunk_count; id++)
		blob_release(container->chunks[id].inflated);
	container_budget_refund(container);
	free(container->chunks);
	free(container->keys.items);
	blob_release(container->initial_segment);
	blob_release(container->file);
	free(container);
}

bool container_is_big_endian(const Container *container) {
	return container->big_endian;
}

bool container_is_afterburner(const Container *container) {
	return container->afterburner;
}

bool container_is_old(const Container *container) {
	return container->is_old;
}

size_t container_chunk_count(const Container *container) {
	return container->chunk_count;
}

uint32_t container_tag(const Container *container, ChunkId id) {
	return id < container->chunk_count ? container->chunks[id].tag : 0;
}

ChunkEncoding container_encoding(const Container *container, ChunkId id) {
	return id < container->chunk_count ? container->chunks[id].encoding : CHUNK_PLAIN;
}

bool container_read(Container *container, ChunkId id, uint32_t tag, Bytes *contents, Error *error) {
	*contents = (Bytes){ 0 };
	if (!tag || container_tag(container, id) != tag)
		return error_set(error, "a '%s' chunk is missing", tag_name(tag).text);
	Chunk *chunk = &container->chunks[id];
	if (chunk->misplaced)
		return error_set(error, "'%s' chunk %u lies outside the file", tag_name(tag).text, id);
	if (chunk->deflated && !chunk->inflated && !chunk->garbled) {
		chunk->inflated = afterburner_inflate(chunk->stored, chunk->inflated_size);
		chunk->garbled = !chunk->inflated;
	}
	if (chunk->garbled)
		return error_set(error, "'%s' chunk %u does not decompress", tag_name(tag).text, id);
	*contents = chunk->deflated ? blob_bytes(chunk->inflated) : chunk->stored;
	return true;
}

const ChunkKey *container_owned(const Container *container, uint32_t owner, size_t *count) {
	const ChunkKey *keys = container->keys.items;
	size_t first = 0;
	for (size_t end = container->keys.count; first < end;) {
		size_t middle = first + (end - first) / 2;
		if (keys[middle].owner < owner)
			first = middle + 1;
		else
			end = middle;
	}
	*count = 0;
	while (first + *count < container->keys.count && keys[first + *count].owner == owner)
		++*count;
	return *count ? &keys[first] : NULL;
}

ChunkId container_find_owned(const Container *container, uint32_t owner, uint32_t tag) {
	size_t count;
	const ChunkKey *keys = container_owned(container, owner, &count);
	for (size_t i = 0; i < count; i++) {
		if (keys[i].tag == tag)
			return keys[i].id;
	}
	return CHUNK_NONE;
}

ChunkId container_find(const Container *container, uint32_t tag) {
	ChunkId found = container_find_owned(container, CHUNK_OWNER_MOVIE, tag);
	for (ChunkId id = 1; found == CHUNK_NONE && id < container->chunk_count; id++) {
		if (container->chunks[id].tag == tag && !container->chunks[id].owned)
			found = id;
	}
	return found;
}

static bool read_if_any(Container *container, ChunkId id, uint32_t tag, Bytes *contents,
                        Error *error) {
	*contents = (Bytes){ 0 };
	return id == CHUNK_NONE || container_read(container, id, tag, contents, error);
}

bool container_read_optional(Container *container, uint32_t tag, Bytes *contents, Error *error) {
	return read_if_any(container, container_find(container, tag), tag, contents, error);
}

bool container_read_owned(Container *container, uint32_t owner, uint32_t tag, Bytes *contents,
                          Error *error) {
	return read_if_any(container, container_find_owned(container, owner, tag), tag, contents,
	                   error);
}

static size_t chunk_weight(const Container *container, ChunkId id) {
	return CHUNK_HEADER_SIZE +
	       (id < container->chunk_count ? chunk_size(&container->chunks[id]) : 0);
}

uint64_t container_owner_weight(const Container *container, uint32_t owner) {
	size_t count;
	const ChunkKey *keys = container_owned(container, owner, &count);
	uint64_t weight = chunk_weight(container, owner);
	for (size_t i = 0; i < count; i++)
		weight += chunk_weight(container, keys[i].id);
	return weight;
}

uint64_t container_weight(const Container *container) {
	uint64_t weight = 0;
	for (ChunkId id = 0; id < container->chunk_count; id++)
		weight += chunk_weight(container, id);
	return weight;
}
