#include "common/ini_file.h"

#include <stdlib.h>

#include "common/ini_line.h"
#include "common/text_lines.h"

typedef struct {
	IniFile *file;
	uint32_t number, bad_number;
	const char *cause;
} Parser;

static void note_mistake(Parser *parser, const char *cause) {
	if (parser->bad_number == 0) {
		parser->bad_number = parser->number;
		parser->cause = cause;
	}
}

/* Ends a part of the file's text in place. */
static char *terminate(const Parser *parser, Bytes part) {
	char *text = parser->file->text + ((const char *)part.data - parser->file->text);
	text[part.size] = '\0';
	return text;
}

/* A '#' must stand alone, so that "Volume #2" and Lingo's symbols are no comments. */
static size_t comment_start(Bytes text) {
	for (size_t i = 0; i < text.size; i++) {
		bool opens = text.data[i] == ';' ||
		             (text.data[i] == '#' && !text_trim(bytes_slice(text, i + 1, 1)).size);
		if (opens && (i == 0 || text.data[i - 1] == ' ' || text.data[i - 1] == '\t'))
			return i;
	}
	return text.size;
}

/* Where the first closing mark is that only a comment follows, or 0. */
static size_t closing_place(Bytes text, uint8_t mark) {
	for (size_t i = 1; i < text.size; i++) {
		if (text.data[i] != mark)
			continue;
		Bytes after = text_trim(bytes_slice(text, i + 1, SIZE_MAX));
		if (after.size == 0 || after.data[0] == ';' || after.data[0] == '#')
			return i;
	}
	return 0;
}

static Bytes plain_value(Bytes value) {
	bool is_quoted = value.size > 1 && value.data[0] == '"';
	size_t end = !is_quoted                          ? 0
	             : value.data[value.size - 1] == '"' ? value.size - 1
	                                                 : closing_place(value, '"');
	return end ? (Bytes){ value.data + 1, end - 1 }
	           : text_trim((Bytes){ value.data, comment_start(value) });
}

static void take_heading(Parser *parser, Bytes line) {
	size_t end = closing_place(line, ']');
	Bytes name = text_trim(bytes_slice(line, 1, end ? end - 1 : 0));
	if (name.size == 0)
		note_mistake(parser, "a heading is a name between [ and ]");
	else
		ARRAY_PUSH(parser->file->sections,
		           (IniSection){ .name = terminate(parser, name), .line = parser->number });
}

static void take_setting(Parser *parser, Bytes key, Bytes rest) {
	IniFile *file = parser->file;
	if (file->sections.count == 0) {
		note_mistake(parser, "a [heading] must come before the first setting");
		return;
	}
	char *name = terminate(parser, key);
	for (char *at = name; *at; at++)
		*at = *at == '_' || *at == ' ' ? '-' : (char)ascii_lower((uint8_t)*at);
	Bytes text = text_trim(rest);
	bool is_verbatim = strcmp(name, "lingo") == 0 || strcmp(name, "text") == 0;
	ARRAY_PUSH(file->sections.items[file->sections.count - 1].settings,
	           (IniSetting){ name, terminate(parser, is_verbatim ? text : plain_value(text)),
	                         parser->number });
}

static void take_line(Parser *parser, Bytes text) {
	parser->number++;
	if (memchr(text.data, '\0', text.size)) {
		note_mistake(parser, "this is not UTF-8 text; save the file as UTF-8");
		return;
	}
	IniLine line = ini_line_split(text);
	if (line.kind == INI_HEADING)
		take_heading(parser, text_trim(text));
	else if (line.kind == INI_SETTING)
		take_setting(parser, line.key, line.rest);
	else if (line.kind == INI_MISTAKE)
		note_mistake(parser, "expected NAME = VALUE or a [heading]");
}

bool ini_file_read(const char *name, Bytes contents, IniFile *file, Error *error) {
	Buffer copy = { 0 };
	buffer_append(&copy, text_skip_byte_order_mark(contents));
	size_t size = copy.size;
	*file = (IniFile){ .name = memory_copy_text(name), .text = buffer_take_text(&copy) };
	Parser parser = { .file = file };
	for (Bytes rest = { (const uint8_t *)file->text, size }; rest.size > 0;)
		take_line(&parser, text_take_line(&rest));
	if (parser.bad_number == 0)
		return true;
	error_set(error, "%s", parser.cause);
	return ini_file_blame(file, parser.bad_number, error);
}

void ini_file_free(IniFile *file) {
	for (size_t i = 0; i < file->sections.count; i++)
		free(file->sections.items[i].settings.items);
	free(file->sections.items);
	free(file->text);
	free(file->name);
	*file = (IniFile){ 0 };
}

bool ini_file_blame(const IniFile *file, uint32_t line, Error *error) {
	return error_prefix(error, "%s:%u", file->name, line);
}

const char *ini_section_value(const IniSection *section, const char *key) {
	for (size_t i = section->settings.count; i-- > 0;) {
		if (strcmp(section->settings.items[i].key, key) == 0)
			return section->settings.items[i].value;
	}
	return NULL;
}

bool ini_can_hold(const char *value) {
	return !strpbrk(value, "\r\n");
}

void ini_write_heading(const char *name, Buffer *out) {
	if (out->size > 0)
		buffer_append_text(out, out->data[out->size - 1] == '\n' ? "\n" : "\n\n");
	buffer_printf(out, "[%s]\n", name);
}

void ini_write_setting(const char *key, const char *value, Buffer *out) {
	Bytes text = bytes_of_text(value);
	const char *quote = bytes_equal(plain_value(text_trim(text)), text) ? "" : "\"";
	buffer_printf(out, "%s = %s%s%s\n", key, quote, value, quote);
}

void ini_write_without(Bytes contents, const IniSection *section, Buffer *out) {
	size_t next = 0;
	for (uint32_t number = 1; contents.size > 0; number++) {
		Bytes before = contents;
		bool is_blank = text_take_line(&contents).size == 0;
		if (next < section->settings.count && number == section->settings.items[next].line)
			next++;
		else if (number != section->line && !(is_blank && number + 1 == section->line))
			buffer_append(out, bytes_slice(before, 0, before.size - contents.size));
	}
}
