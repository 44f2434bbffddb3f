#include "engines/director/lingo/decompiler/printer.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

/* For a script. Two bytes of hostile code can repeat a long string or name. */
enum { MOST_TEXT = 8 << 20 };

static const struct {
	uint8_t character;
	const char *name;
} character_constants[] = {
	{ '"', "QUOTE" }, { '\r', "RETURN" }, { '\t', "TAB" }, { '\b', "BACKSPACE" }, { 3, "ENTER" },
};

void printer_check_size(Printer *p) {
	p->failed |= p->out->size + p->discarded > MOST_TEXT;
}

void print_text(Printer *p, const char *text) {
	buffer_append_text(p->out, text);
}

void printer_enclose_if_starts(Printer *p, size_t space, const char *characters) {
	if (p->out->size > space + 1 && strchr(characters, p->out->data[space + 1])) {
		p->out->data[space] = '(';
		print_text(p, ")");
	}
}

void print_name(Printer *p, Bytes name) {
	p->failed |= name.size == 0;
	for (size_t i = 0; i < name.size; i++)
		p->failed |= name.data[i] <= ' ' || name.data[i] == '"';
	if (!p->failed)
		buffer_append(p->out, name);
}

static const char *character_constant(uint8_t character) {
	for (size_t i = 0; i < COUNT_OF(character_constants); i++) {
		if (character_constants[i].character == character)
			return character_constants[i].name;
	}
	return NULL;
}

/* The length of the start of `text` that can stand between quotes. */
static size_t quotable_size(Bytes text) {
	size_t size = 0;
	while (size < text.size && text.data[size] != '"' && text.data[size] != '\r' &&
	       text.data[size] != '\n')
		size++;
	return size;
}

/* Prints as much as one constant can hold, and returns its length. */
static size_t print_string_part(Printer *p, Bytes text) {
	size_t size = quotable_size(text);
	const char *constant = size <= 1 ? character_constant(text.data[0]) : NULL;
	if (constant) {
		print_text(p, constant);
	} else if (size == 0) {
		buffer_printf(p->out, "numToChar(%d)", text.data[0]);
	} else {
		print_text(p, "\"");
		buffer_append(p->out, bytes_slice(text, 0, size));
		print_text(p, "\"");
	}
	return size ? size : 1;
}

static void print_string(Printer *p, Bytes text) {
	if (text.size == 0) {
		print_text(p, "EMPTY");
		return;
	}
	/* Lingo has no escapes, so a string that Director did not compile may need several parts. */
	bool is_joined = text.size > 1 && quotable_size(text) < text.size;
	print_text(p, is_joined ? "(" : "");
	for (size_t done = 0; done < text.size;) {
		print_text(p, done ? " & " : "");
		done += print_string_part(p, bytes_slice(text, done, text.size));
	}
	print_text(p, is_joined ? ")" : "");
}

/* With as few digits as give the same value back, and always with a point. */
static void print_float(Printer *p, double value) {
	p->failed |= !isfinite(value);
	Buffer digits = { 0 };
	for (int precision = DBL_DIG; precision <= DBL_DECIMAL_DIG; precision++) {
		digits.size = 0;
		buffer_printf(&digits, "%.*g", precision, value);
		if (strtod(buffer_text(&digits), NULL) == value)
			break;
	}
	const char *text = buffer_text(&digits);
	int mantissa = (int)strcspn(text, "e");
	buffer_printf(p->out, "%.*s%s%s", mantissa, text, strchr(text, '.') ? "" : ".0",
	              text + mantissa);
	buffer_free(&digits);
}

void print_constant(Printer *p, const ResolvedInstruction *constant) {
	if (constant->kind == RESOLVED_STRING)
		print_string(p, constant->text);
	else if (constant->kind == RESOLVED_FLOAT)
		print_float(p, constant->real);
	else
		buffer_printf(p->out, "%" PRId32, constant->integer);
}

void print_line_start(Printer *p) {
	for (size_t i = 0; i < p->indent; i++)
		print_text(p, "  ");
}

void print_marked_line_start(Printer *p, uint32_t offset) {
	printer_check_size(p);
	ARRAY_PUSH(*p->marks, (LineMark){ .offset = offset, .line = p->line });
	print_line_start(p);
}

void print_line_end(Printer *p) {
	print_text(p, "\n");
	p->line++;
}
