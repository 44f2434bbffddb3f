#include "common/resource_fork.h"

#include <stdlib.h>

#include "common/reader.h"

enum { TYPE_LIST_OFFSET_AT = 24, TYPE_ROW_SIZE = 8, REFERENCE_SIZE = 12, NO_NAME = 0xffff };

typedef struct {
	Bytes data, types, names;
} ForkParts;

static void read_reference(const ForkParts *parts, Reader *r, uint32_t type, ResourceFork *fork) {
	Resource resource = { .type = type, .id = reader_i16(r) };
	size_t name_at = reader_u16(r);
	reader_skip(r, 1); /* Its attributes. */
	size_t contents_at = (size_t)reader_unsigned(r, 3);
	reader_skip(r, 4); /* Room for a handle. */
	if (name_at != NO_NAME) {
		Reader name = reader_big_endian(bytes_slice(parts->names, name_at, SIZE_MAX));
		resource.name = reader_pascal(&name);
	}
	Reader contents = reader_big_endian(bytes_slice(parts->data, contents_at, SIZE_MAX));
	resource.contents = reader_bytes(&contents, reader_u32(&contents));
	if (!contents.failed)
		ARRAY_PUSH(fork->resources, resource);
}

/* Counts are stored less one. Types could share their references, so the total is checked too. */
static bool read_types(const ForkParts *parts, ResourceFork *fork) {
	Reader r = reader_big_endian(parts->types);
	size_t types = (uint16_t)(reader_u16(&r) + 1), room = parts->types.size / REFERENCE_SIZE;
	if (!reader_expect(&r, types, TYPE_ROW_SIZE))
		return false;
	for (size_t i = 0; i < types; i++) {
		uint32_t type = reader_u32(&r);
		size_t count = (uint16_t)(reader_u16(&r) + 1);
		Reader references = reader_big_endian(bytes_slice(parts->types, reader_u16(&r), SIZE_MAX));
		if (count > room || !reader_expect(&references, count, REFERENCE_SIZE))
			return false;
		room -= count;
		while (count-- > 0)
			read_reference(parts, &references, type, fork);
	}
	return true;
}

/* The types are empty where the map is not there. */
static ForkParts find_parts(Bytes bytes) {
	Reader header = reader_big_endian(bytes);
	size_t data_at = reader_u32(&header), map_at = reader_u32(&header);
	Bytes map = bytes_slice(bytes, map_at, SIZE_MAX);
	Reader r = reader_big_endian(map);
	reader_seek(&r, TYPE_LIST_OFFSET_AT);
	ForkParts parts = { .data = bytes_slice(bytes, data_at, SIZE_MAX) };
	parts.types = bytes_slice(map, reader_u16(&r), SIZE_MAX);
	parts.names = bytes_slice(map, reader_u16(&r), SIZE_MAX);
	if (r.failed || data_at > bytes.size)
		parts.types.size = 0;
	return parts;
}

bool resource_fork_has_type(Bytes bytes, uint32_t type) {
	Reader r = reader_big_endian(find_parts(bytes).types);
	for (size_t count = (uint16_t)(reader_u16(&r) + 1); count > 0 && !r.failed; count--) {
		if (reader_u32(&r) == type)
			return true;
		reader_skip(&r, TYPE_ROW_SIZE - sizeof type);
	}
	return false;
}

bool resource_fork_open(Blob *file, ResourceFork *fork, Error *error) {
	*fork = (ResourceFork){ 0 };
	if (blob_bytes(file).size == 0)
		return true;
	ForkParts parts = find_parts(blob_bytes(file));
	if (!read_types(&parts, fork)) {
		resource_fork_free(fork);
		return error_set(error, "damaged: the map of its resource fork runs past the end");
	}
	fork->file = blob_retain(file);
	resource_fork_sort(fork);
	return true;
}

void resource_fork_free(ResourceFork *fork) {
	free(fork->resources.items);
	blob_release(fork->file);
	*fork = (ResourceFork){ 0 };
}

static int compare_key(const Resource *resource, uint32_t type, int32_t id) {
	if (resource->type != type)
		return resource->type < type ? -1 : 1;
	return (resource->id > id) - (resource->id < id);
}

/* Twins go by their place in the file, so that the order does not depend on qsort. */
static int compare_resources(const void *left, const void *right) {
	const Resource *a = left, *b = right;
	int order = compare_key(a, b->type, b->id);
	uintptr_t a_at = (uintptr_t)a->contents.data, b_at = (uintptr_t)b->contents.data;
	return order ? order : (a_at > b_at) - (a_at < b_at);
}

void resource_fork_sort(ResourceFork *fork) {
	if (fork->resources.count > 1)
		qsort(fork->resources.items, fork->resources.count, sizeof(Resource), compare_resources);
}

/* How many resources come before this type and id. */
static size_t count_before(const ResourceFork *fork, uint32_t type, int32_t id) {
	size_t first = 0;
	for (size_t end = fork->resources.count; first < end;) {
		size_t middle = first + (end - first) / 2;
		if (compare_key(&fork->resources.items[middle], type, id) < 0)
			first = middle + 1;
		else
			end = middle;
	}
	return first;
}

const Resource *resource_fork_list(const ResourceFork *fork, uint32_t type, size_t *count) {
	size_t first = count_before(fork, type, INT32_MIN);
	*count = count_before(fork, type, INT32_MAX) - first;
	return *count ? &fork->resources.items[first] : NULL;
}

const Resource *resource_fork_first(const ResourceFork *fork, uint32_t type) {
	size_t count;
	return resource_fork_list(fork, type, &count);
}

const Resource *resource_fork_find(const ResourceFork *fork, uint32_t type, int32_t id) {
	size_t at = count_before(fork, type, id);
	bool found =
	    at < fork->resources.count && compare_key(&fork->resources.items[at], type, id) == 0;
	return found ? &fork->resources.items[at] : NULL;
}

Blob *resource_fork_blob(const ResourceFork *fork, const Resource *resource) {
	Bytes contents = resource->contents;
	return contents.size == 0
	           ? blob_new(0)
	           : blob_slice(fork->file, (size_t)(contents.data - fork->file->data), contents.size);
}
