#include "common/serializer.h"

#include <stdlib.h>

#include "common/writer.h"

enum { SECTION_SIZE_WIDTH = 4 };

void snapshot_free(Snapshot *snapshot) {
	buffer_free(&snapshot->fields);
	for (size_t i = 0; i < snapshot->blobs.count; i++)
		blob_release(snapshot->blobs.items[i]);
	free(snapshot->blobs.items);
	*snapshot = (Snapshot){ 0 };
}

Serializer serializer_saving(Snapshot *target) {
	return (Serializer){ .target = target };
}

Serializer serializer_loading(const Snapshot *source) {
	return (Serializer){ .loading = true,
		                 .source = source,
		                 .reader = reader_big_endian(buffer_bytes(&source->fields)) };
}

bool sync_check(Serializer *s, bool valid, const char *what) {
	if (s->loading && !s->failed && (!valid || s->reader.failed)) {
		if (s->reader.failed)
			error_set(&s->error, "the state is cut short");
		else
			error_set(&s->error, "the state is damaged (%s)", what);
		s->failed = true;
	}
	s->reader.failed |= s->failed;
	return !s->failed;
}

/* Seven bits a byte, lowest first; the top bit says that more follow. */
static uint64_t sync_unsigned(Serializer *s, uint64_t value, uint64_t highest) {
	if (!s->loading) {
		for (; value >= 0x80; value >>= 7)
			buffer_append_byte(&s->target->fields, (uint8_t)(value | 0x80));
		buffer_append_byte(&s->target->fields, (uint8_t)value);
		return 0;
	}
	uint64_t loaded = 0;
	uint8_t byte = 0x80;
	for (unsigned shift = 0; shift < 64 && byte & 0x80; shift += 7) {
		byte = reader_u8(&s->reader);
		loaded |= (uint64_t)(byte & 0x7f) << shift;
	}
	return sync_check(s, byte < 0x80 && loaded <= highest, "a number is too large") ? loaded : 0;
}

static uint64_t sync_up_to(Serializer *s, uint64_t value, uint64_t highest) {
	uint64_t loaded = sync_unsigned(s, value, highest);
	return s->loading ? loaded : value;
}

/* The sign moves to the lowest bit, so that small negative numbers stay short. */
static int64_t sync_signed(Serializer *s, int64_t value, uint64_t highest) {
	uint64_t folded = sync_up_to(s, (uint64_t)value << 1 ^ (value < 0 ? UINT64_MAX : 0), highest);
	return (int64_t)(folded >> 1 ^ (folded & 1 ? UINT64_MAX : 0));
}

static uint64_t sync_fixed(Serializer *s, uint64_t value, size_t width) {
	if (!s->loading) {
		writer_unsigned(&(Writer){ &s->target->fields, true }, value, width);
		return value;
	}
	value = reader_unsigned(&s->reader, width);
	sync_check(s, true, "");
	return value;
}

Section sync_begin(Serializer *s, uint32_t tag, uint32_t version) {
	const char name[] = { (char)(tag >> 24), (char)(tag >> 16), (char)(tag >> 8), (char)tag, 0 };
	sync_check(s, sync_fixed(s, tag, sizeof tag) == tag, name);
	Section section = { .version = (uint32_t)sync_up_to(s, version, UINT32_MAX) };
	if (!s->failed && section.version > version) {
		sync_check(s, false, name);
		error_set(&s->error,
		          "the state is from a newer Matinee (its %s part has version %u, not %u)", name,
		          section.version, version);
	}
	size_t size = (size_t)sync_fixed(s, 0, SECTION_SIZE_WIDTH);
	section.mark = s->loading ? s->reader.pos + size : s->target->fields.size;
	return section;
}

bool sync_has_section(const Serializer *s, uint32_t tag) {
	Reader ahead = s->reader;
	return !s->loading || reader_u32(&ahead) == tag;
}

void sync_end(Serializer *s, Section section) {
	if (s->loading) {
		sync_check(s, s->reader.pos == section.mark, "a part has the wrong size");
		return;
	}
	Buffer *fields = &s->target->fields;
	writer_patch(&(Writer){ fields, true }, section.mark - SECTION_SIZE_WIDTH,
	             fields->size - section.mark, SECTION_SIZE_WIDTH);
}

void sync_bool(Serializer *s, bool *value) {
	*value = sync_up_to(s, *value, 1);
}

void sync_u8(Serializer *s, uint8_t *value) {
	*value = (uint8_t)sync_fixed(s, *value, 1);
}

void sync_u16(Serializer *s, uint16_t *value) {
	*value = (uint16_t)sync_up_to(s, *value, UINT16_MAX);
}

void sync_u32(Serializer *s, uint32_t *value) {
	*value = (uint32_t)sync_up_to(s, *value, UINT32_MAX);
}

void sync_u64(Serializer *s, uint64_t *value) {
	*value = sync_up_to(s, *value, UINT64_MAX);
}

void sync_i16(Serializer *s, int16_t *value) {
	*value = (int16_t)sync_signed(s, *value, UINT16_MAX);
}

void sync_i32(Serializer *s, int32_t *value) {
	*value = (int32_t)sync_signed(s, *value, UINT32_MAX);
}

void sync_i64(Serializer *s, int64_t *value) {
	*value = sync_signed(s, *value, UINT64_MAX);
}

void sync_double(Serializer *s, double *value) {
	uint64_t bits;
	memcpy(&bits, value, sizeof bits);
	bits = sync_fixed(s, bits, sizeof bits);
	memcpy(value, &bits, sizeof bits);
}

int32_t sync_ranged(Serializer *s, int32_t value, int32_t lowest, int32_t highest) {
	sync_i32(s, &value);
	return sync_check(s, value >= lowest && value <= highest, "a value is out of range") ? value
	                                                                                     : lowest;
}

size_t sync_count(Serializer *s, size_t count) {
	return (size_t)sync_up_to(s, count, reader_left(&s->reader));
}

void *sync_array_size(Serializer *s, void *items, size_t *count, size_t *capacity, size_t size) {
	*count = sync_count(s, *count);
	if (!s->loading)
		return items;
	free(items);
	*capacity = *count;
	return memory_new(*count, size);
}

void sync_fixed_bytes(Serializer *s, uint8_t *bytes, size_t size) {
	if (!s->loading) {
		buffer_append(&s->target->fields, (Bytes){ bytes, size });
		return;
	}
	Bytes loaded = reader_bytes(&s->reader, size);
	if (sync_check(s, true, "") && loaded.data)
		memcpy(bytes, loaded.data, size);
	else
		memset(bytes, 0, size);
}

Bytes sync_bytes(Serializer *s, Bytes bytes) {
	size_t size = sync_count(s, bytes.size);
	if (!s->loading) {
		buffer_append(&s->target->fields, bytes);
		return bytes;
	}
	bytes = reader_bytes(&s->reader, size);
	sync_check(s, true, "");
	return bytes;
}

void sync_buffer(Serializer *s, Buffer *buffer) {
	Bytes bytes = sync_bytes(s, buffer_bytes(buffer));
	if (s->loading) {
		buffer->size = 0;
		buffer_append(buffer, bytes);
	}
}

void sync_text(Serializer *s, char **text) {
	bool present = *text != NULL;
	sync_bool(s, &present);
	Bytes bytes = present ? sync_bytes(s, bytes_of_text(*text ? *text : "")) : (Bytes){ 0 };
	if (!s->loading)
		return;
	Buffer loaded = { 0 };
	buffer_append(&loaded, bytes);
	free(*text);
	*text = present ? buffer_take_text(&loaded) : NULL;
}

void sync_blob(Serializer *s, Blob **blob) {
	if (!s->loading) {
		if (*blob)
			ARRAY_PUSH(s->target->blobs, blob_retain(*blob));
		sync_unsigned(s, *blob ? s->target->blobs.count : 0, UINT64_MAX);
		return;
	}
	size_t number = (size_t)sync_unsigned(s, 0, s->source->blobs.count);
	blob_release(*blob);
	*blob = number ? blob_retain(s->source->blobs.items[number - 1]) : NULL;
}

void sync_surface(Serializer *s, Surface *surface) {
	surface->width = sync_ranged(s, surface->width, 0, SURFACE_SIDE_LIMIT);
	surface->height = sync_ranged(s, surface->height, 0, SURFACE_SIDE_LIMIT);
	SYNC_ENUM(s, surface->format, PIXEL_FORMAT_COUNT);
	sync_blob(s, &surface->pixels);
	size_t size = surface_pitch(surface) * (size_t)surface->height;
	if (!sync_check(s, blob_bytes(surface->pixels).size == size, "a picture's size"))
		surface_free(surface);
}

static void sync_coordinate(Serializer *s, int32_t *value) {
	*value = sync_ranged(s, *value, -COORDINATE_LIMIT, COORDINATE_LIMIT);
}

void sync_point(Serializer *s, Point *point) {
	sync_coordinate(s, &point->x);
	sync_coordinate(s, &point->y);
}

void sync_rect(Serializer *s, Rect *rect) {
	sync_coordinate(s, &rect->left);
	sync_coordinate(s, &rect->top);
	sync_coordinate(s, &rect->right);
	sync_coordinate(s, &rect->bottom);
}

void sync_palette(Serializer *s, Palette *palette) {
	for (size_t i = 0; i < PALETTE_SIZE; i++)
		palette->colors[i] = (Color)sync_fixed(s, palette->colors[i], sizeof(Color));
}
