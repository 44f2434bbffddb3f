#include "base/play/recording/words.h"

#include <stdlib.h>

#include "common/text_lines.h"
#include "common/text_match.h"

static const char SPACES[] = " \t";

Lines lines_of(Bytes text) {
	return (Lines){ .rest = text_skip_byte_order_mark(text) };
}

char *lines_next(Lines *lines) {
	Bytes rest = lines->rest;
	if (rest.size == 0)
		return NULL;
	size_t size = text_take_line(&lines->rest).size;
	lines->number++;
	lines->terminated = size < rest.size;
	lines->line.size = 0;
	for (size_t i = 0; i < size; i++) {
		bool is_hard_space = bytes_hold_at(rest, i, NO_BREAK_SPACE);
		buffer_append_byte(&lines->line, is_hard_space ? ' ' : rest.data[i]);
		i += is_hard_space;
	}
	buffer_text(&lines->line);
	return (char *)lines->line.data;
}

void lines_free(Lines *lines) {
	buffer_free(&lines->line);
}

char *words_next(char **line) {
	char *word = *line + strspn(*line, SPACES), *end = word + strcspn(word, " \t#");
	*line = *end && *end != '#' ? end + 1 : end;
	*end = '\0';
	return word;
}

char *words_rest(char **line) {
	char *start = *line + strspn(*line, SPACES), *end = start;
	for (bool quoted = false; *end; end++) {
		quoted ^= *end == '"';
		bool follows_space = end == start || strchr(SPACES, end[-1]);
		if (*end == '#' && !quoted && follows_space && (!end[1] || strchr(SPACES, end[1])))
			break;
	}
	while (end > start && strchr(SPACES, end[-1]))
		end--;
	*end = '\0';
	*line = end;
	return start;
}

bool words_expect_end(char **line, Error *error) {
	const char *extra = words_next(line);
	return !*extra || error_set(error, "unexpected \"%s\" at the end of the line", extra);
}

void word_encode(Bytes bytes, Buffer *out) {
	static const char digits[] = "0123456789ABCDEF";
	if (bytes.size == 0)
		buffer_append_byte(out, '%');
	for (size_t i = 0; i < bytes.size; i++) {
		uint8_t byte = bytes.data[i];
		if (byte > ' ' && byte <= '~' && byte != '%' && byte != '#')
			buffer_append_byte(out, byte);
		else
			buffer_append_text(out, (char[]){ '%', digits[byte >> 4], digits[byte & 15], '\0' });
	}
}

bool word_decode(char *word, Bytes *bytes, Error *error) {
	*bytes = (Bytes){ (uint8_t *)word, 0 };
	if (!*word)
		return error_set(error, "a value is missing");
	for (const char *at = strcmp(word, "%") == 0 ? "" : word; *at; at++) {
		uint64_t byte = (uint8_t)*at;
		if (byte == '%') {
			if (!at[1] || !word_to_hex((char[]){ at[1], at[2], '\0' }, 2, &byte))
				return error_set(error, "%% needs two hexadecimal digits after it");
			at += 2;
		}
		word[bytes->size++] = (char)byte;
	}
	word[bytes->size] = '\0';
	return true;
}

bool word_to_hex(const char *word, size_t digits, uint64_t *number) {
	size_t size = strspn(word, "0123456789abcdefABCDEF");
	*number = strtoull(word, NULL, 16);
	return size == digits && !word[size];
}
