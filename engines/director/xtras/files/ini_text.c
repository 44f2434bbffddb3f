#include "engines/director/xtras/files/ini_text.h"

#include "common/text_lines.h"
#include "common/text_match.h"

static const char LINE_END[] = "\r\n";

static size_t count_before(Bytes text, char end) {
	const uint8_t *found = text.size > 0 ? memchr(text.data, end, text.size) : NULL;
	return found ? (size_t)(found - text.data) : text.size;
}

static Bytes unquoted(Bytes value) {
	bool is_quoted = value.size >= 2 && value.data[0] == '"' && value.data[value.size - 1] == '"';
	return is_quoted ? bytes_slice(value, 1, value.size - 2) : value;
}

bool ini_next_line(IniCursor *cursor) {
	Bytes before = cursor->rest;
	text_take_line(&cursor->rest);
	cursor->line = bytes_slice(before, 0, before.size - cursor->rest.size);
	Bytes text = text_trim_controls(text_skip_byte_order_mark(cursor->line));
	size_t equals = count_before(text, '=');
	cursor->is_heading = bytes_start_with(text, "[");
	cursor->is_entry = !cursor->is_heading && !bytes_start_with(text, ";") && equals < text.size;
	if (cursor->is_heading)
		cursor->section = text_trim_controls(bytes_slice(text, 1, count_before(text, ']') - 1));
	cursor->key = text_trim_controls(bytes_slice(text, 0, equals));
	cursor->value = unquoted(text_trim_controls(bytes_slice(text, equals + 1, SIZE_MAX)));
	return cursor->line.size > 0;
}

static bool is_in(const IniCursor *cursor, Bytes section) {
	return bytes_equal_ignoring_case(cursor->section, text_trim_controls(section));
}

static bool is_at(const IniCursor *cursor, Bytes section, Bytes key) {
	return cursor->is_entry && is_in(cursor, section) &&
	       bytes_equal_ignoring_case(cursor->key, text_trim_controls(key));
}

bool ini_find(Bytes text, Bytes section, Bytes key, Bytes *value) {
	for (IniCursor cursor = { .rest = text }; ini_next_line(&cursor);) {
		if (is_at(&cursor, section, key)) {
			*value = cursor.value;
			return true;
		}
	}
	return false;
}

void ini_set(Bytes text, Bytes section, Bytes key, Bytes value, Buffer *out) {
	/* The entry takes the place of the bytes from `start` to `end`. */
	size_t start = text.size, end = text.size;
	bool has_section = false, has_key = false;
	for (IniCursor cursor = { .rest = text }; !has_key && ini_next_line(&cursor);) {
		if (!is_in(&cursor, section) || !(cursor.is_heading || cursor.is_entry))
			continue;
		has_section = true;
		has_key = is_at(&cursor, section, key);
		end = text.size - cursor.rest.size;
		start = has_key ? end - cursor.line.size : end;
	}
	buffer_append(out, bytes_slice(text, 0, start));
	if (start > 0 && text.data[start - 1] != '\r' && text.data[start - 1] != '\n')
		buffer_append_text(out, LINE_END);
	if (!has_section) {
		buffer_append_byte(out, '[');
		buffer_append(out, section);
		buffer_printf(out, "]%s", LINE_END);
	}
	buffer_append(out, key);
	buffer_append_byte(out, '=');
	buffer_append(out, value);
	buffer_append_text(out, LINE_END);
	buffer_append(out, bytes_slice(text, end, SIZE_MAX));
}

void ini_remove(Bytes text, Bytes section, const Bytes *key, Buffer *out) {
	for (IniCursor cursor = { .rest = text }; ini_next_line(&cursor);) {
		if (!(key ? is_at(&cursor, section, *key) : is_in(&cursor, section)))
			buffer_append(out, cursor.line);
	}
}
