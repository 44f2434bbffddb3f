#include "common/text_lines.h"

#include "common/text_match.h"

static const char NO_BREAK_SPACE[] = "\xc2\xa0";

Bytes text_skip_byte_order_mark(Bytes text) {
	static const char mark[] = "\xef\xbb\xbf";
	return bytes_hold_at(text, 0, mark) ? bytes_slice(text, strlen(mark), SIZE_MAX) : text;
}

Bytes text_take_line(Bytes *rest) {
	size_t size = 0;
	while (size < rest->size && rest->data[size] != '\n' && rest->data[size] != '\r')
		size++;
	Bytes line = bytes_slice(*rest, 0, size);
	*rest = bytes_slice(*rest, size + 1 + bytes_hold_at(*rest, size, "\r\n"), SIZE_MAX);
	return line;
}

static size_t space_size(Bytes text, size_t at) {
	uint8_t byte = text.data[at];
	if (byte == ' ' || byte == '\t' || byte == '\f' || byte == '\v')
		return 1;
	return byte >= 0x80 && bytes_hold_at(text, at, NO_BREAK_SPACE) ? strlen(NO_BREAK_SPACE) : 0;
}

Bytes text_trim(Bytes text) {
	for (size_t size; text.size > 0 && (size = space_size(text, 0)) > 0;)
		text = (Bytes){ text.data + size, text.size - size };
	for (;;) {
		if (text.size >= 1 && space_size(text, text.size - 1) == 1)
			text.size -= 1;
		else if (text.size >= 2 && space_size(text, text.size - 2) == 2)
			text.size -= 2;
		else
			return text;
	}
}

Bytes text_trim_controls(Bytes text) {
	while (text.size > 0 && text.data[0] <= ' ')
		text = bytes_slice(text, 1, SIZE_MAX);
	while (text.size > 0 && text.data[text.size - 1] <= ' ')
		text.size--;
	return text;
}
