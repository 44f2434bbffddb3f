#include "test/support/old_fixture.h"

#include <stdlib.h>

#include "engines/director/format/members/styled_text.h"
#include "engines/director/format/record_parts.h"
#include "test/support/fork_fixture.h"
#include "test/support/movie_fixture.h"

void old_fixture_add(OldResources *resources, const char *type, int id, Bytes contents) {
	OldResource resource = { .type = type, .id = (int16_t)id };
	buffer_append(&resource.contents, contents);
	ARRAY_PUSH(*resources, resource);
}

static void add_buffer(OldResources *resources, const char *type, int id, Buffer *contents) {
	ARRAY_PUSH(*resources, (OldResource){ type, (int16_t)id, *contents });
	*contents = (Buffer){ 0 };
}

static Bytes text_or_none(const char *text) {
	return bytes_of_text(text ? text : "");
}

/* Script 1 is the sprite's, and the frames' follow. */
static void add_score(OldResources *resources, int id, const OldMovie *movie, uint8_t picture) {
	Buffer score = { 0 }, actions = { 0 }, text = { 0 };
	Writer frames = record_writer(&score), rows = record_writer(&actions);
	writer_u32(&frames, 0);
	writer_u16(&rows, 1 + COUNT_OF(movie->frame_scripts));
	writer_u32(&rows, 0);
	buffer_append(&text, text_or_none(movie->sprite_script));
	for (size_t i = 0; i < COUNT_OF(movie->frame_scripts); i++) {
		writer_u32(&rows, (uint32_t)text.size);
		if (!movie->frame_scripts[i])
			continue;
		buffer_append_text(&text, movie->frame_scripts[i]);
		const uint8_t frame[] = { 0,    24, 1, 0, (uint8_t)(i + 2), 0, 8, 16, 1, 1, 0x7f,
			                      0x80, 0,  0, 0, picture,          0, 0, 0,  0, 0, 2,
			                      0,    2 };
		buffer_append(&score, (Bytes){ frame, sizeof frame });
	}
	writer_u32(&rows, (uint32_t)text.size);
	buffer_append(&actions, buffer_bytes(&text));
	buffer_free(&text);
	writer_patch(&frames, 0, score.size, sizeof(uint32_t));
	add_buffer(resources, "VWSC", id, &score);
	add_buffer(resources, "VWAC", id, &actions);
}

static void add_cast(OldResources *resources, int id, const OldMovie *movie, int first) {
	uint8_t depth = movie->depth ? movie->depth : 8;
	Buffer out = { 0 };
	Writer w = record_writer(&out);
	buffer_append(&out, LITERAL("\x1c\1\0\x80"));
	writer_u8(&w, depth == 32 ? 8 : 2);
	record_write_rect(&w, rect_at(0, 0, 2, 2));
	buffer_extend(&out, 12);
	writer_u16(&w, depth);
	writer_u16(&w, 0);
	buffer_append(&out, LITERAL("\2\3\0"));
	add_buffer(resources, "VWCR", id, &out);
	styled_text_encode(&(StyledTextRecord){ .text = text_or_none(movie->text) }, &out);
	add_buffer(resources, "STXT", id + first + 1, &out);
}

void old_fixture_add_movie(OldResources *resources, int id, const OldMovie *movie) {
	int first = movie->first_member ? movie->first_member : 1;
	Buffer out = { 0 };
	Writer w = record_writer(&out);
	buffer_extend(&out, 48);
	writer_patch(&w, 8, 48 << 16 | 64, 4);
	writer_patch(&w, 12, (uint16_t)first, 2);
	writer_patch(&w, 16, 0x0c, 1);
	writer_patch(&w, 36, 0x404, 2);
	add_buffer(resources, "VWCF", id, &out);
	item_list_write(&w, 0, 0, &(ListItem){ text_or_none(movie->movie_script), false }, 1);
	add_buffer(resources, "VWFI", id, &out);
	add_score(resources, id, movie, (uint8_t)first);
	add_cast(resources, id, movie, first);
}

static Blob *finish(OldResources *resources, Blob *file) {
	for (size_t i = 0; i < resources->count; i++)
		buffer_free(&resources->items[i].contents);
	free(resources->items);
	*resources = (OldResources){ 0 };
	return file;
}

Blob *old_fixture_fork(OldResources *resources) {
	Resource *listed = memory_new(resources->count, sizeof *listed);
	for (size_t i = 0; i < resources->count; i++) {
		const OldResource *resource = &resources->items[i];
		const char *type = resource->type;
		listed[i] = (Resource){ .type = FOURCC(type[0], type[1], type[2], type[3]),
			                    .id = resource->id,
			                    .contents = buffer_bytes(&resource->contents) };
	}
	Blob *fork = fixture_resource_fork(listed, resources->count);
	free(listed);
	return finish(resources, fork);
}

Blob *old_fixture_riff(OldResources *resources) {
	enum { ROWS_AT = 24, ROW_SIZE = 16 };
	Buffer file = { 0 };
	const Writer w = { .buffer = &file };
	buffer_append(&file, LITERAL("RIFF\0\0\0\0RMMPcftc"));
	writer_u32(&w, (uint32_t)(4 + (resources->count + 1) * ROW_SIZE));
	buffer_extend(&file, 4 + (resources->count + 1) * ROW_SIZE);
	for (size_t i = 0; i < resources->count; i++) {
		const OldResource *resource = &resources->items[i];
		size_t row = ROWS_AT + i * ROW_SIZE, start = file.size;
		for (size_t letter = 0; letter < 4; letter++)
			writer_u8(&w, ascii_lower((uint8_t)resource->type[letter]));
		writer_u32(&w, (uint32_t)(8 + resource->contents.size));
		writer_i32(&w, resource->id);
		memcpy(file.data + row, file.data + start, 12);
		writer_patch(&w, row + 12, start, 4);
		buffer_append(&file, LITERAL("\2ab\0")); /* A name, and a byte to reach a word. */
		buffer_append(&file, buffer_bytes(&resource->contents));
		buffer_extend(&file, file.size % 2);
	}
	writer_patch(&w, 4, file.size - 8, 4);
	return finish(resources, blob_from_buffer(&file));
}
