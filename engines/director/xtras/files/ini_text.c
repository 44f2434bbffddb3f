#include "engines/director/xtras/files/ini_text.h"

static const char LINE_END[] = "\r\n", BYTE_ORDER_MARK[] = "\xef\xbb\xbf";

static Bytes trimmed(Bytes text) {
	while (text.size > 0 && text.data[0] <= ' ')
		text = bytes_slice(text, 1, SIZE_MAX);
	while (text.size > 0 && text.data[text.size - 1] <= ' ')
		text.size--;
	return text;
}

static size_t count_before(Bytes text, const char *ends) {
	size_t count = 0;
	while (count < text.size && !(text.data[count] && strchr(ends, text.data[count])))
		count++;
	return count;
}

static bool starts_with(Bytes text, const char *start) {
	return bytes_equal(bytes_slice(text, 0, strlen(start)), bytes_of_text(start));
}

static Bytes unquoted(Bytes value) {
	bool is_quoted = value.size >= 2 && value.data[0] == '"' && value.data[value.size - 1] == '"';
	return is_quoted ? bytes_slice(value, 1, value.size - 2) : value;
}

bool ini_next_line(IniCursor *cursor) {
	size_t size = count_before(cursor->rest, LINE_END);
	size += starts_with(bytes_slice(cursor->rest, size, SIZE_MAX), LINE_END) ? strlen(LINE_END) : 1;
	cursor->line = bytes_slice(cursor->rest, 0, size);
	cursor->rest = bytes_slice(cursor->rest, size, SIZE_MAX);
	size_t mark = starts_with(cursor->line, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
	Bytes text = trimmed(bytes_slice(cursor->line, mark, SIZE_MAX));
	size_t equals = count_before(text, "=");
	cursor->is_heading = starts_with(text, "[");
	cursor->is_entry = !cursor->is_heading && !starts_with(text, ";") && equals < text.size;
	if (cursor->is_heading)
		cursor->section = trimmed(bytes_slice(text, 1, count_before(text, "]") - 1));
	cursor->key = trimmed(bytes_slice(text, 0, equals));
	cursor->value = unquoted(trimmed(bytes_slice(text, equals + 1, SIZE_MAX)));
	return cursor->line.size > 0;
}

static bool is_in(const IniCursor *cursor, Bytes section) {
	return bytes_equal_ignoring_case(cursor->section, trimmed(section));
}

static bool is_at(const IniCursor *cursor, Bytes section, Bytes key) {
	return cursor->is_entry && is_in(cursor, section) &&
	       bytes_equal_ignoring_case(cursor->key, trimmed(key));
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
	if (start > 0 && count_before(bytes_slice(text, start - 1, 1), LINE_END) > 0)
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
