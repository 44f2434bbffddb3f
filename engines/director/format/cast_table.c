#include "engines/director/format/cast_table.h"

#include <stdlib.h>

#include "engines/director/format/record_parts.h"
#include "engines/director/format/scripts/script_reader.h"

/* A cast's items in the list, which starts with one that is unused. */
enum { ITEM_NAME = 1, ITEM_PATH, ITEM_PRELOAD, ITEM_RANGE };
enum { CAST_COUNT_AT = 6, LIST_HEADER_SIZE = 12, PRELOAD_MODES = 3, CAST_COUNT_LIMIT = 1000 };

/* The slots say how many members there are; the stated last number is often stale. */
static bool read_slots(Container *container, CastTable *cast, Error *error) {
	if (cast->path.size == 0 &&
	    !container_read_owned(container, cast->owner, FOURCC('C', 'A', 'S', '*'), &cast->slots,
	                          error))
		return error_prefix(error, "damaged");
	size_t count = cast->slots.size / sizeof(ChunkId);
	if (count == 0)
		cast->first = int_max(cast->first, 1);
	if (cast->first < 1 || count > MEMBER_NUMBER_LIMIT)
		return error_set(error, "damaged: a cast has %zu members from number %d", count,
		                 cast->first);
	cast->last = cast->first + (int32_t)count - 1;
	return true;
}

static bool read_listed_casts(Bytes bytes, Version version, CastList *casts) {
	ItemList list;
	if (!item_list_read(bytes, &list))
		return false;
	Reader header = reader_big_endian(list.header);
	reader_seek(&header, CAST_COUNT_AT);
	size_t count = reader_u16(&header), items_each = reader_u16(&header);
	if (count == 0 || count > CAST_COUNT_LIMIT || items_each < ITEM_RANGE)
		return false;
	for (size_t i = 0; i < count; i++) {
		CastTable cast = { .version = version, .number = (int32_t)i + 1 };
		cast.name = item_list_text(&list, i * items_each + ITEM_NAME);
		cast.path = item_list_text(&list, i * items_each + ITEM_PATH);
		Reader preload = reader_big_endian(item_list_get(&list, i * items_each + ITEM_PRELOAD));
		cast.preload_mode = reader_u16(&preload) % PRELOAD_MODES;
		Reader range = reader_big_endian(item_list_get(&list, i * items_each + ITEM_RANGE));
		cast.first = reader_i16(&range);
		reader_skip(&range, sizeof(int16_t));
		cast.owner = reader_u32(&range);
		if (range.failed)
			return false;
		ARRAY_PUSH(*casts, cast);
	}
	return true;
}

/* A file's name without its folders and its extension, which protecting a cast changes. */
static Bytes file_stem(Bytes path) {
	size_t start = path.size, end = path.size;
	for (; start > 0 && !strchr(":/\\", path.data[start - 1]); start--) {
		if (path.data[start - 1] == '.' && end == path.size)
			end = start - 1;
	}
	return bytes_slice(path, start, end - start);
}

/* A link has the number that the cast had when it was made, and an external one's path. */
static uint16_t resolve_link(Bytes link, const CastList *casts) {
	Reader r = reader_big_endian(link);
	uint16_t number = reader_u16(&r);
	Bytes stem = file_stem(reader_pascal(&r));
	for (size_t i = 0; stem.size > 0 && i < casts->count; i++) {
		if (bytes_equal_ignoring_case(stem, file_stem(casts->items[i].path)))
			return (uint16_t)(i + 1);
	}
	return number;
}

/* Returns how many there are. Where they are damaged, the cast's own members are still good. */
static size_t read_links(Container *container, const CastTable *cast, ItemList *list) {
	Bytes bytes;
	Error ignored;
	if (!container_read_owned(container, cast->owner, FOURCC('c', 'c', 'l', ' '), &bytes,
	                          &ignored) ||
	    !item_list_read(bytes, list))
		return 0;
	size_t count = list->offsets.size / sizeof(uint32_t) - 1;
	return count < CAST_LINK_LIMIT ? count : CAST_LINK_LIMIT;
}

void cast_table_link(Container *container, CastTable *cast, const CastList *casts) {
	ItemList list;
	cast->link_count = read_links(container, cast, &list);
	for (size_t i = 0; i < cast->link_count; i++)
		cast->links[i] = resolve_link(item_list_get(&list, i), casts);
}

void cast_list_add_linked(Container *container, CastList *casts) {
	ItemList list;
	size_t count = read_links(container, &casts->items[0], &list);
	for (size_t i = 0; i < count; i++) {
		Reader r = reader_big_endian(item_list_get(&list, i));
		reader_skip(&r, sizeof(uint16_t));
		CastTable linked = { .version = casts->items[0].version,
			                 .number = (int32_t)casts->count + 1,
			                 .path = reader_pascal(&r) };
		if (linked.path.size > 0)
			ARRAY_PUSH(*casts, linked);
	}
}

void cast_table_add_link(CastTable *cast, int32_t other) {
	for (size_t i = 0; i < cast->link_count; i++) {
		if (cast->links[i] == other)
			return;
	}
	if (other > 0 && other != cast->number && cast->link_count < CAST_LINK_LIMIT)
		cast->links[cast->link_count++] = (uint16_t)other;
}

void cast_links_encode(const CastTable *cast, const CastList *casts, Buffer *out) {
	Buffer links[CAST_LINK_LIMIT] = { 0 };
	ListItem items[CAST_LINK_LIMIT] = { 0 };
	for (size_t i = 0; i < cast->link_count; i++) {
		size_t number = cast->links[i];
		Bytes path = number - 1 < casts->count ? casts->items[number - 1].path : (Bytes){ 0 };
		path = bytes_slice(path, 0, UINT8_MAX);
		Writer link = record_writer(&links[i]);
		writer_u16(&link, cast->links[i]);
		writer_u8(&link, (uint8_t)path.size);
		buffer_append(&links[i], path);
		writer_u8(&link, 0);
		items[i].bytes = buffer_bytes(&links[i]);
	}
	Writer w = record_writer(out);
	writer_u32(&w, sizeof(uint32_t)); /* The header has only its size. */
	item_table_write(&w, items, cast->link_count);
	for (size_t i = 0; i < cast->link_count; i++)
		buffer_free(&links[i]);
}

/* Many slots may name one record, many records own one chunk, and many casts list one script. Each
 * use may be a copy. */
static bool members_overlap(Container *container, const CastList *casts) {
	const uint64_t limit = SHARING_LIMIT * container_weight(container);
	uint64_t used = container_owner_weight(container, CHUNK_OWNER_MOVIE);
	for (size_t i = 0; i < casts->count && used <= limit; i++) {
		const CastTable *cast = &casts->items[i];
		if (cast->path.size == 0)
			used += container_owner_weight(container, cast->owner) +
			        script_context_weight(container, cast->owner);
		for (int32_t number = cast->first; number <= cast->last && used <= limit; number++) {
			ChunkId id = cast_table_chunk(cast, number);
			if (container_tag(container, id) == FOURCC('C', 'A', 'S', 't'))
				used += container_owner_weight(container, id);
		}
	}
	return used > limit;
}

bool cast_list_read(Container *container, const MovieConfig *config, CastList *casts,
                    Error *error) {
	*casts = (CastList){ 0 };
	Bytes list;
	if (!container_read_optional(container, FOURCC('M', 'C', 's', 'L'), &list, error))
		return error_prefix(error, "damaged");
	bool valid = true;
	if (list.size == 0)
		ARRAY_PUSH(*casts, (CastTable){ .version = config->version,
		                                .number = CAST_DEFAULT,
		                                .owner = CHUNK_OWNER_MOVIE,
		                                .first = config->first_member });
	else if (!read_listed_casts(list, config->version, casts))
		valid = error_set(error, "damaged: its list of casts is cut short");
	for (size_t i = 0; valid && i < casts->count; i++) {
		valid = read_slots(container, &casts->items[i], error);
		if (casts->items[i].path.size == 0)
			cast_table_link(container, &casts->items[i], casts);
	}
	if (valid && members_overlap(container, casts))
		valid = error_set(error, "damaged: its members share their chunks");
	if (!valid) {
		free(casts->items);
		*casts = (CastList){ 0 };
	}
	return valid;
}

void cast_list_encode(const CastList *casts, Buffer *out) {
	enum { PRELOAD_SIZE = 2, RANGE_SIZE = 8, NUMBERS_SIZE = PRELOAD_SIZE + RANGE_SIZE };
	Buffer numbers = { 0 };
	Writer w = record_writer(&numbers);
	for (size_t i = 0; i < casts->count; i++) {
		writer_u16(&w, casts->items[i].preload_mode);
		writer_i16(&w, (int16_t)casts->items[i].first);
		writer_i16(&w, (int16_t)casts->items[i].last);
		writer_u32(&w, casts->items[i].owner);
	}
	size_t count = 1 + casts->count * ITEM_RANGE;
	ListItem *items = memory_new(count, sizeof *items);
	for (size_t i = 0; i < casts->count; i++) {
		ListItem *own = &items[i * ITEM_RANGE];
		Bytes own_numbers = bytes_slice(buffer_bytes(&numbers), i * NUMBERS_SIZE, NUMBERS_SIZE);
		own[ITEM_NAME] = (ListItem){ casts->items[i].name, true };
		own[ITEM_PATH] = (ListItem){ casts->items[i].path, true };
		own[ITEM_PRELOAD].bytes = bytes_slice(own_numbers, 0, PRELOAD_SIZE);
		own[ITEM_RANGE].bytes = bytes_slice(own_numbers, PRELOAD_SIZE, RANGE_SIZE);
	}
	w = record_writer(out);
	writer_u32(&w, LIST_HEADER_SIZE);
	writer_u32(&w, (uint32_t)casts->count);
	writer_u16(&w, ITEM_RANGE);
	writer_u16(&w, 0);
	item_table_write(&w, items, count);
	free(items);
	buffer_free(&numbers);
}

ChunkId cast_table_chunk(const CastTable *cast, int32_t number) {
	if (number < cast->first || number > cast->last)
		return CHUNK_NONE;
	Reader r = reader_big_endian(cast->slots);
	reader_seek(&r, (size_t)(number - cast->first) * sizeof(ChunkId));
	return reader_u32(&r);
}
