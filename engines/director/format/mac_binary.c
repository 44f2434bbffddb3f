#include "engines/director/format/mac_binary.h"

#include "common/reader.h"

enum { NAME_LIMIT = 63, TYPE_AT = 65, FILLER_AT = 74, SECOND_FILLER_AT = 82 };

/* The first version has no signature, so it is known by its name and its zero bytes. */
bool mac_binary_read(Bytes file, MacBinary *out) {
	if (file.size < MAC_BINARY_HEADER_SIZE)
		return false;
	const uint8_t *header = file.data;
	if (header[0] || header[FILLER_AT] || header[SECOND_FILLER_AT] || header[1] == 0 ||
	    header[1] > NAME_LIMIT || header[2] == 0)
		return false;
	Reader r = reader_big_endian(file);
	reader_seek(&r, TYPE_AT);
	out->type = reader_u32(&r);
	reader_seek(&r, SECOND_FILLER_AT + 1);
	out->data = bytes_slice(file, MAC_BINARY_HEADER_SIZE, reader_u32(&r));
	out->resource_size = reader_u32(&r);
	return true;
}

Bytes mac_binary_data_fork(Bytes file) {
	MacBinary wrapper;
	return mac_binary_read(file, &wrapper) ? wrapper.data : file;
}
