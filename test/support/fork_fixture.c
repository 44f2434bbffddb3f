#include "test/support/fork_fixture.h"

#include "common/writer.h"

enum { DATA_AT = 256, MAP_HEADER_SIZE = 28, TYPE_ROW_SIZE = 8, NO_NAME = 0xffff };

typedef struct {
	Buffer data, types, references, names;
} Parts;

static void add_reference(Parts *parts, const Resource *resource) {
	Writer w = { &parts->references, true };
	writer_u16(&w, (uint16_t)resource->id);
	writer_u16(&w, resource->name.size ? (uint16_t)parts->names.size : NO_NAME);
	writer_u32(&w, (uint32_t)parts->data.size);
	writer_u32(&w, 0);
	if (resource->name.size > 0)
		buffer_append_byte(&parts->names, (uint8_t)resource->name.size);
	buffer_append(&parts->names, resource->name);
	writer_u32(&(Writer){ &parts->data, true }, (uint32_t)resource->contents.size);
	buffer_append(&parts->data, resource->contents);
}

static Parts make_parts(const Resource *resources, size_t count) {
	Parts parts = { 0 };
	size_t type_count = 0;
	for (size_t i = 0; i < count; i++)
		type_count += i == 0 || resources[i].type != resources[i - 1].type;
	Writer types = { &parts.types, true };
	writer_u16(&types, (uint16_t)(type_count - 1));
	for (size_t first = 0, end = 0; first < count; first = end) {
		size_t offset = sizeof(uint16_t) + type_count * TYPE_ROW_SIZE + parts.references.size;
		while (end < count && resources[end].type == resources[first].type)
			add_reference(&parts, &resources[end++]);
		writer_u32(&types, resources[first].type);
		writer_u16(&types, (uint16_t)(end - first - 1));
		writer_u16(&types, (uint16_t)offset);
	}
	return parts;
}

static void move(Buffer *fork, Buffer *part) {
	buffer_append(fork, buffer_bytes(part));
	buffer_free(part);
}

Blob *fixture_resource_fork(const Resource *resources, size_t count) {
	Parts parts = make_parts(resources, count);
	size_t names_at = MAP_HEADER_SIZE + parts.types.size + parts.references.size;
	Buffer fork = { 0 };
	Writer w = { &fork, true };
	writer_u32(&w, DATA_AT);
	writer_u32(&w, (uint32_t)(DATA_AT + parts.data.size));
	writer_u32(&w, (uint32_t)parts.data.size);
	writer_u32(&w, (uint32_t)(names_at + parts.names.size));
	buffer_extend(&fork, DATA_AT - fork.size);
	move(&fork, &parts.data);
	buffer_extend(&fork, MAP_HEADER_SIZE - 2 * sizeof(uint16_t));
	writer_u16(&w, MAP_HEADER_SIZE);
	writer_u16(&w, (uint16_t)names_at);
	move(&fork, &parts.types);
	move(&fork, &parts.references);
	move(&fork, &parts.names);
	return blob_from_buffer(&fork);
}
