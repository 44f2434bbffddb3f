#include "engines/director/format/scripts/script_text.h"

size_t script_text_line_end(Bytes text, size_t from) {
	while (from < text.size && text.data[from] != '\r' && text.data[from] != '\n')
		from++;
	return from;
}

static Bytes first_word(Bytes line) {
	size_t start = 0;
	while (start < line.size && line.data[start] <= ' ')
		start++;
	size_t end = start;
	while (end < line.size && line.data[end] >= '0')
		end++;
	return bytes_slice(line, start, end - start);
}

static bool is_among(Bytes word, const char *words) {
	for (size_t size; *words; words += size + (words[size] == ' ')) {
		size = strcspn(words, " ");
		if (bytes_equal_ignoring_case(word, (Bytes){ (const uint8_t *)words, size }))
			return true;
	}
	return false;
}

size_t script_text_find_line(Bytes text, size_t from, const char *words) {
	for (size_t end; from < text.size; from = end + 1) {
		end = script_text_line_end(text, from);
		if (is_among(first_word(bytes_slice(text, from, end - from)), words))
			return from;
	}
	return text.size;
}
