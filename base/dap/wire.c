#include "base/dap/wire.h"

#include <stdlib.h>

#include "base/options.h"
#include "common/text_lines.h"

enum { HEADER_LIMIT = 1 << 16, HEADER_TAIL = 256, MESSAGE_LIMIT = 1 << 22 };

static const char LENGTH_FIELD[] = "Content-Length:";

void wire_add(WireReader *reader, Bytes bytes) {
	Buffer *kept = &reader->bytes;
	kept->size -= reader->taken;
	if (reader->taken > 0)
		memmove(kept->data, kept->data + reader->taken, kept->size);
	reader->taken = 0;
	buffer_append(kept, bytes);
}

/* With its empty line; 0 while that has not come. */
static size_t header_size(Bytes bytes) {
	for (size_t i = 1; i < bytes.size; i++) {
		size_t before = bytes.data[i - 1] == '\r' && i > 1 ? i - 2 : i - 1;
		if (bytes.data[i] == '\n' && bytes.data[before] == '\n')
			return i + 1;
	}
	return 0;
}

/* The field need not start a line, since the body of a refused message may come before it. */
static bool read_length(Bytes header, uint64_t *length, Error *error) {
	Bytes field = bytes_of_text(LENGTH_FIELD);
	for (size_t i = header.size; i-- > 0;) {
		if (!bytes_equal_ignoring_case(bytes_slice(header, i, field.size), field))
			continue;
		Bytes rest = bytes_slice(header, i + field.size, SIZE_MAX);
		Bytes value = text_trim(text_take_line(&rest));
		char *text = memory_format("%.*s", (int)value.size, (const char *)value.data);
		bool is_valid = parse_number(text, MESSAGE_LIMIT, length);
		free(text);
		return is_valid ||
		       error_set(error, "%s needs a number of bytes up to %d", LENGTH_FIELD, MESSAGE_LIMIT);
	}
	return error_set(error, "a header has no %s", LENGTH_FIELD);
}

static WireResult drop_endless_header(WireReader *reader, Error *error) {
	bool is_told = reader->is_lost;
	reader->taken = reader->bytes.size - HEADER_TAIL;
	reader->is_lost = true;
	error_set(error, "a header does not end");
	return is_told ? WIRE_NOTHING : WIRE_MALFORMED;
}

WireResult wire_take(WireReader *reader, json_t **message, Error *error) {
	Bytes rest = bytes_slice(buffer_bytes(&reader->bytes), reader->taken, SIZE_MAX);
	size_t header = header_size(rest);
	uint64_t length = 0;
	if (header == 0)
		return rest.size > HEADER_LIMIT ? drop_endless_header(reader, error) : WIRE_NOTHING;
	reader->is_lost = !read_length(bytes_slice(rest, 0, header), &length, error);
	if (reader->is_lost) {
		reader->taken += header;
		return WIRE_MALFORMED;
	}
	if (rest.size - header < length)
		return WIRE_NOTHING;
	reader->taken += header + length;
	json_error_t failure;
	*message = json_loadb((const char *)rest.data + header, length, 0, &failure);
	if (*message)
		return WIRE_MESSAGE;
	error_set(error, "a message is not JSON: %s", failure.text);
	return WIRE_MALFORMED;
}

bool wire_write(FILE *stream, const json_t *message) {
	char *text = json_dumps(message, JSON_COMPACT);
	bool written =
	    text && fprintf(stream, "%s %zu\r\n\r\n%s", LENGTH_FIELD, strlen(text), text) > 0;
	free(text);
	return written && fflush(stream) == 0;
}
