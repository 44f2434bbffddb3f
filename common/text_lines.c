#include "common/text_lines.h"

static const char NO_BREAK_SPACE[] = "\xc2\xa0";

static bool has_at(Bytes text, size_t at, const char *part) {
	return bytes_equal(bytes_slice(text, at, strlen(part)), bytes_of_text(part));
}

Bytes text_skip_byte_order_mark(Bytes text) {
	static const char mark[] = "\xef\xbb\xbf";
	return has_at(text, 0, mark) ? bytes_slice(text, strlen(mark), SIZE_MAX) : text;
}

Bytes text_take_line(Bytes *rest) {
	size_t size = 0;
	while (size < rest->size && rest->data[size] != '\n' && rest->data[size] != '\r')
		size++;
	Bytes line = bytes_slice(*rest, 0, size);
	*rest = bytes_slice(*rest, size + 1 + has_at(*rest, size, "\r\n"), SIZE_MAX);
	return line;
}

static size_t space_size(Bytes text, size_t at) {
	if (text.data[at] == ' ' || text.data[at] == '\t')
		return 1;
	return has_at(text, at, NO_BREAK_SPACE) ? strlen(NO_BREAK_SPACE) : 0;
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
