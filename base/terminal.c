#include "base/terminal.h"

#include <locale.h>

#include "common/utf8.h"

/* Like the stream that it stands in for, it is the whole process's. */
static struct {
	void (*hear)(void *listener, const char *text);
	void *listener;
} diversion;

static void escape(Bytes text, bool keep_lines, Buffer *out) {
	uint32_t previous = 0;
	while (text.size > 0) {
		uint32_t character;
		size_t size = utf8_decode(text, &character);
		if (keep_lines && (character == '\r' || character == '\n')) {
			if (character == '\r' || previous != '\r')
				buffer_append_byte(out, '\n');
		} else if (character == '\t' || !unicode_is_control(character)) {
			buffer_append(out, bytes_slice(text, 0, size));
		} else if (size > 1) {
			buffer_printf(out, "\\u%04x", character);
		} else {
			buffer_printf(out, "\\x%02x", text.data[0]);
			size = 1;
		}
		previous = character;
		text = bytes_slice(text, size, SIZE_MAX);
	}
}

void terminal_escape(Bytes text, Buffer *out) {
	escape(text, true, out);
}

void terminal_escape_line(Bytes text, Buffer *out) {
	escape(text, false, out);
}

void terminal_write(FILE *stream, Bytes text) {
	Buffer safe = { 0 };
	terminal_escape(text, &safe);
	fputs(buffer_text(&safe), stream);
	buffer_free(&safe);
}

void terminal_printf(FILE *stream, const char *format, ...) {
	Buffer text = { 0 };
	va_list arguments;
	va_start(arguments, format);
	buffer_vprintf(&text, format, arguments);
	va_end(arguments);
	terminal_write(stream, buffer_bytes(&text));
	buffer_free(&text);
}

/* Not the user's own locale: a Turkish one would have strcasecmp tell "I" from "i" everywhere. */
void terminal_expect_utf8(void) {
	setlocale(LC_CTYPE, "C.UTF-8");
}

void terminal_divert(void (*hear)(void *listener, const char *text), void *listener) {
	diversion.hear = hear;
	diversion.listener = listener;
}

void terminal_diagnose(const char *format, ...) {
	Buffer text = { 0 }, safe = { 0 };
	va_list arguments;
	va_start(arguments, format);
	buffer_vprintf(&text, format, arguments);
	va_end(arguments);
	terminal_escape(buffer_bytes(&text), &safe);
	fflush(stdout); /* Keeps results and diagnostics in order where both go to one file. */
	if (diversion.hear)
		diversion.hear(diversion.listener, buffer_text(&safe));
	else
		fputs(buffer_text(&safe), stderr);
	buffer_free(&text);
	buffer_free(&safe);
}

void terminal_complain(const char *format, ...) {
	Buffer text = { 0 }, safe = { 0 };
	va_list arguments;
	va_start(arguments, format);
	buffer_vprintf(&text, format, arguments);
	va_end(arguments);
	terminal_escape_line(buffer_bytes(&text), &safe);
	terminal_diagnose("matinee: %s\n", buffer_text(&safe));
	buffer_free(&text);
	buffer_free(&safe);
}

void terminal_warn(const char *message) {
	terminal_complain("%s", message);
}
