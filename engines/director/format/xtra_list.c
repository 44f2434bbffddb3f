#include "engines/director/format/xtra_list.h"

#include "engines/director/format/record_parts.h"

/* An item starts with what it is and the platform that it is for. */
enum { ITEM_FILE_NAME = 6 };

/* Where there is one for each platform, the first. */
static Bytes file_name_in(const ItemList *entry) {
	for (size_t i = 0; i < entry->offsets.size / sizeof(uint32_t); i++) {
		Reader r = reader_big_endian(item_list_get(entry, i));
		uint8_t kind = reader_u8(&r);
		reader_skip(&r, 1);
		Bytes name = reader_pascal(&r);
		if (kind == ITEM_FILE_NAME && name.size > 0)
			return name;
	}
	return (Bytes){ 0 };
}

bool xtra_list_read(Container *container, XtraList *xtras, Error *error) {
	*xtras = (XtraList){ 0 };
	Bytes chunk;
	if (!container_read_optional(container, FOURCC('X', 'T', 'R', 'l'), &chunk, error))
		return false;
	Reader r = reader_big_endian(chunk);
	reader_skip(&r, sizeof(uint32_t));
	for (uint32_t left = reader_u32(&r); left > 0; left--) {
		ItemList entry;
		if (!item_list_read(reader_bytes(&r, reader_u32(&r)), &entry))
			return error_set(error, "its list of Xtras is damaged");
		Bytes name = file_name_in(&entry);
		if (name.size > 0)
			ARRAY_PUSH(*xtras, name);
	}
	return true;
}
