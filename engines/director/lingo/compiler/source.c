#include "engines/director/lingo/compiler/source.h"

#include <stdio.h>

#include "common/text_lines.h"
#include "common/text_match.h"
#include "common/utf8.h"

/* A quoted line is cut to so many characters on each side of the caret. */
enum { MOST_QUOTED_CHARACTERS = 120 };

void source_fail(Source *source, size_t offset, const char *format, ...) {
	if (source->failed)
		return;
	source->failed = true;
	source->error = (CompileError){ .offset = offset };
	va_list arguments;
	va_start(arguments, format);
	vsnprintf(source->error.message, sizeof source->error.message, format, arguments);
	va_end(arguments);
}

size_t source_start(Bytes text) {
	return text.size - text_skip_byte_order_mark(text).size;
}

size_t source_line_break(Bytes text, size_t offset) {
	if (offset >= text.size || (text.data[offset] != '\r' && text.data[offset] != '\n'))
		return 0;
	return bytes_hold_at(text, offset, "\r\n") ? 2 : 1;
}

/* The line that holds `offset`, without its line break. */
static Bytes line_around(Bytes text, size_t offset) {
	size_t start = offset, end = offset;
	while (start > source_start(text) && !source_line_break(text, start - 1))
		start--;
	while (end < text.size && !source_line_break(text, end))
		end++;
	return bytes_slice(text, start, end - start);
}

static Bytes take_character(Bytes *text, Encoding encoding) {
	Bytes character = { text->data, encoding_character_size(encoding, *text) };
	*text = (Bytes){ text->data + character.size, text->size - character.size };
	return character;
}

void source_locate_error(Source *source) {
	CompileError *error = &source->error;
	error->line = error->column = 1;
	for (size_t at = source_start(source->text); at < error->offset;) {
		size_t line_break = source_line_break(source->text, at);
		Bytes rest = bytes_slice(source->text, at, SIZE_MAX);
		error->line += line_break > 0;
		error->column = line_break ? 1 : error->column + 1;
		at += line_break ? line_break : encoding_character_size(source->encoding, rest);
	}
}

/* Control characters would act on a terminal, so they become spaces. */
static void append_printable(Buffer *out, Bytes character, Encoding encoding) {
	uint32_t value = encoding_decode(encoding, character);
	bool is_control = unicode_is_control(value) && value != '\t';
	encoding_encode(ENCODING_UTF8, is_control ? ' ' : value, out);
}

void compiler_format_error(const CompileError *error, const char *file, Bytes source,
                           Encoding encoding, Buffer *out) {
	buffer_printf(out, "%s:%u:%u: error: %s\n", file, error->line, error->column, error->message);
	Bytes line = line_around(source, error->offset < source.size ? error->offset : source.size);
	Buffer indent = { 0 };
	for (size_t column = 1; line.size > 0 && column < error->column + MOST_QUOTED_CHARACTERS;
	     column++) {
		Bytes character = take_character(&line, encoding);
		if (column + MOST_QUOTED_CHARACTERS < error->column)
			continue;
		append_printable(out, character, encoding);
		if (column < error->column)
			buffer_append_byte(&indent, character.data[0] == '\t' ? '\t' : ' ');
	}
	buffer_printf(out, "\n%s^\n", buffer_text(&indent));
	buffer_free(&indent);
}
