#include "engines/director/format/record_parts.h"

enum { PLATFORM_ID_MAC = 1, PLATFORM_ID_WINDOWS = 2, INFO_HEADER_SIZE = 20 };
enum { STORED_OWN_CAST = -1 };

Point record_read_point(Reader *r) {
	int32_t y = reader_i16(r);
	return (Point){ reader_i16(r), y };
}

Rect record_read_rect(Reader *r) {
	Point first = record_read_point(r), last = record_read_point(r);
	return (Rect){ first.x, first.y, last.x, last.y };
}

Color record_read_color(Reader *r) {
	uint16_t red = reader_u16(r), green = reader_u16(r), blue = reader_u16(r);
	return color_rgb((uint8_t)(red >> 8), (uint8_t)(green >> 8), (uint8_t)(blue >> 8));
}

void record_write_point(const Writer *w, Point point) {
	writer_i16(w, (int16_t)point.y);
	writer_i16(w, (int16_t)point.x);
}

void record_write_rect(const Writer *w, Rect rect) {
	record_write_point(w, (Point){ rect.left, rect.top });
	record_write_point(w, (Point){ rect.right, rect.bottom });
}

void record_write_color(const Writer *w, Color color) {
	writer_u16(w, (uint16_t)(color_red(color) * 0x101));
	writer_u16(w, (uint16_t)(color_green(color) * 0x101));
	writer_u16(w, (uint16_t)(color_blue(color) * 0x101));
}

Platform record_read_platform(Reader *r) {
	return reader_u16(r) == PLATFORM_ID_WINDOWS ? PLATFORM_WINDOWS : PLATFORM_MAC;
}

void record_write_platform(const Writer *w, Platform platform) {
	writer_u16(w, platform == PLATFORM_WINDOWS ? PLATFORM_ID_WINDOWS : PLATFORM_ID_MAC);
}

static int32_t cast_named_by(int32_t stored, const CastTable *owner) {
	if (!owner)
		return int_max(stored, CAST_DEFAULT);
	return (size_t)stored < owner->link_count ? owner->links[stored] : owner->number;
}

MemberRef record_read_member(Reader *r, Version version, const CastTable *owner) {
	int32_t cast = version >= 500 ? reader_i16(r) : STORED_OWN_CAST;
	int32_t number = reader_i16(r);
	return (MemberRef){ number > 0 ? cast_named_by(cast, owner) : 0, number };
}

static int32_t stored_cast(MemberRef member, const CastTable *owner) {
	if (member.number == 0)
		return 0;
	for (size_t i = 0; owner && member.number > 0 && i < owner->link_count; i++) {
		if (owner->links[i] == member.cast)
			return (int32_t)i;
	}
	return owner || member.number < 0 ? STORED_OWN_CAST : member.cast;
}

static void write_cast(const Writer *w, Version version, const CastTable *owner, MemberRef member) {
	if (version >= 500)
		writer_i16(w, (int16_t)stored_cast(member, owner));
}

void record_write_member(const Writer *w, Version version, const CastTable *owner,
                         MemberRef member) {
	write_cast(w, version, owner, member);
	writer_i16(w, (int16_t)member.number);
}

MemberRef record_read_palette(Reader *r, Version version, const CastTable *owner) {
	MemberRef palette = record_read_member(r, version, owner);
	if (palette.number <= 0)
		palette.number--;
	return palette;
}

void record_write_palette(const Writer *w, Version version, const CastTable *owner,
                          MemberRef palette) {
	write_cast(w, version, owner, palette);
	writer_i16(w, (int16_t)(palette.number < 0 ? palette.number + 1 : palette.number));
}

bool item_list_read(Bytes bytes, ItemList *list) {
	Reader r = reader_big_endian(bytes);
	size_t header_size = reader_u32(&r);
	reader_seek(&r, 0);
	list->header = reader_bytes(&r, header_size);
	list->offsets = reader_bytes(&r, ((size_t)reader_u16(&r) + 1) * sizeof(uint32_t));
	list->items = reader_bytes(&r, reader_left(&r));
	return !r.failed;
}

Bytes item_list_get(const ItemList *list, size_t index) {
	Reader r = reader_big_endian(list->offsets);
	reader_seek(&r, index * sizeof(uint32_t));
	size_t start = reader_u32(&r), end = reader_u32(&r);
	return r.failed || end < start ? (Bytes){ 0 } : bytes_slice(list->items, start, end - start);
}

Bytes item_list_text(const ItemList *list, size_t index) {
	Reader r = reader_big_endian(item_list_get(list, index));
	return reader_pascal(&r);
}

void item_table_write(const Writer *w, const ListItem *items, size_t count) {
	writer_u16(w, (uint16_t)count);
	size_t offsets = w->buffer->size;
	buffer_extend(w->buffer, (count + 1) * sizeof(uint32_t));
	size_t start = w->buffer->size;
	for (size_t i = 0; i < count; i++) {
		Bytes bytes = bytes_slice(items[i].bytes, 0, items[i].is_text ? UINT8_MAX : SIZE_MAX);
		if (items[i].is_text && bytes.size > 0)
			writer_u8(w, (uint8_t)bytes.size);
		buffer_append(w->buffer, bytes);
		writer_patch(w, offsets + (i + 1) * sizeof(uint32_t), w->buffer->size - start,
		             sizeof(uint32_t));
	}
}

void item_list_write(const Writer *w, uint32_t flags, uint32_t script_id, const ListItem *items,
                     size_t count) {
	writer_u32(w, INFO_HEADER_SIZE);
	buffer_extend(w->buffer, INFO_FLAGS_AT - sizeof(uint32_t));
	writer_u32(w, flags);
	writer_u32(w, script_id);
	item_table_write(w, items, count);
}
