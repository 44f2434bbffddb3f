#include "engines/director/format/containers/container_write.h"

#include <stdlib.h>

#include "common/writer.h"
#include "engines/director/format/containers/container_map.h"

/* The chunks that every file starts with. */
enum { ID_FILE, ID_INDEX, ID_MAP, ID_KEYS, ID_FIRST_PLANNED };

enum {
	INDEX_SIZE = 24,
	MAP_AT = CONTAINER_HEADER_SIZE + CHUNK_HEADER_SIZE + INDEX_SIZE,
	MAP_HEADER_SIZE = 24,
	MAP_ENTRY_SIZE = 20,
	MAP_FREE_LISTS = 3,
};

ChunkId container_plan_next_id(const ContainerPlan *plan) {
	return (ChunkId)(ID_FIRST_PLANNED + plan->count);
}

ChunkId container_plan_add(ContainerPlan *plan, uint32_t tag, uint32_t owner, Bytes contents) {
	ARRAY_PUSH(*plan, (PlannedChunk){ tag, owner, contents });
	return container_plan_next_id(plan) - 1;
}

/* Director searches the table by halves, so it must be in order. */
static void write_keys(const Writer *w, const ContainerPlan *plan) {
	ChunkKey *keys = memory_new(plan->count, sizeof *keys);
	uint32_t count = 0;
	for (size_t i = 0; i < plan->count; i++) {
		const PlannedChunk *chunk = &plan->items[i];
		if (chunk->owner != CHUNK_NONE)
			keys[count++] = (ChunkKey){ chunk->owner, chunk->tag, (ChunkId)(ID_FIRST_PLANNED + i) };
	}
	qsort(keys, count, sizeof *keys, chunk_key_compare);
	writer_u16(w, KEY_SIZE);
	writer_u16(w, KEY_SIZE);
	writer_u32(w, count);
	writer_u32(w, count);
	for (size_t i = 0; i < count; i++) {
		writer_u32(w, keys[i].id);
		writer_u32(w, keys[i].owner);
		writer_u32(w, keys[i].tag);
	}
	free(keys);
}

static void fill_map_entry(const Writer *w, size_t id, uint32_t tag, size_t size, size_t address) {
	size_t entry = MAP_AT + CHUNK_HEADER_SIZE + MAP_HEADER_SIZE + id * MAP_ENTRY_SIZE;
	const uint64_t words[] = { tag, size, address };
	for (size_t i = 0; i < COUNT_OF(words); i++)
		writer_patch(w, entry + i * sizeof(uint32_t), words[i], sizeof(uint32_t));
}

static void write_maps(const Writer *w, uint32_t count) {
	const uint32_t index_tag = FOURCC('i', 'm', 'a', 'p'), map_tag = FOURCC('m', 'm', 'a', 'p');
	writer_u32(w, index_tag);
	writer_u32(w, INDEX_SIZE);
	writer_u32(w, 1);
	writer_u32(w, MAP_AT);
	buffer_extend(w->buffer, MAP_AT - w->buffer->size);
	uint32_t map_size = MAP_HEADER_SIZE + count * MAP_ENTRY_SIZE;
	writer_u32(w, map_tag);
	writer_u32(w, map_size);
	writer_u16(w, MAP_HEADER_SIZE);
	writer_u16(w, MAP_ENTRY_SIZE);
	writer_u32(w, count);
	writer_u32(w, count);
	for (size_t i = 0; i < MAP_FREE_LISTS; i++)
		writer_i32(w, -1);
	buffer_extend(w->buffer, (size_t)count * MAP_ENTRY_SIZE);
	fill_map_entry(w, ID_INDEX, index_tag, INDEX_SIZE, CONTAINER_HEADER_SIZE);
	fill_map_entry(w, ID_MAP, map_tag, map_size, MAP_AT);
}

static void write_chunk(const Writer *w, size_t id, uint32_t tag, Bytes contents) {
	fill_map_entry(w, id, tag, contents.size, w->buffer->size);
	writer_u32(w, tag);
	writer_u32(w, (uint32_t)contents.size);
	buffer_append(w->buffer, contents);
	buffer_extend(w->buffer, contents.size % 2);
}

bool container_write(const ContainerPlan *plan, bool big_endian, Buffer *out, Error *error) {
	const uint32_t file_tag = FOURCC('R', 'I', 'F', 'X');
	Buffer file = { 0 }, keys = { 0 };
	Writer w = { &file, big_endian };
	writer_u32(&w, file_tag);
	writer_u32(&w, 0);
	writer_u32(&w, FOURCC('M', 'V', '9', '3'));
	write_maps(&w, container_plan_next_id(plan));
	write_keys(&(Writer){ &keys, big_endian }, plan);
	write_chunk(&w, ID_KEYS, FOURCC('K', 'E', 'Y', '*'), buffer_bytes(&keys));
	for (size_t i = 0; i < plan->count && file.size <= INT32_MAX; i++)
		write_chunk(&w, ID_FIRST_PLANNED + i, plan->items[i].tag, plan->items[i].contents);
	writer_patch(&w, sizeof(uint32_t), file.size - CHUNK_HEADER_SIZE, sizeof(uint32_t));
	fill_map_entry(&w, ID_FILE, file_tag, file.size - CHUNK_HEADER_SIZE, 0);
	bool fits = file.size <= INT32_MAX;
	if (fits)
		buffer_append(out, buffer_bytes(&file));
	buffer_free(&keys);
	buffer_free(&file);
	return fits || error_set(error, "the movie would be larger than 2 GB");
}
