#include "engines/director/tools/pack/manifest.h"

#include <jansson.h>
#include <stdlib.h>

#include "common/ini_line.h"
#include "common/utf8.h"
#include "engines/director/format/paths/lingo_path.h"

#define MANIFEST_NAME "movie.ini"

void manifest_fail_in(Manifest *manifest, const char *path, uint32_t line, const char *cause) {
	if (manifest->failed)
		return;
	manifest->failed = true;
	char *file = path_join(manifest->root_name, path);
	if (line > 0)
		error_set(&manifest->error, "%s:%u: %s", file, line, cause);
	else
		error_set(&manifest->error, "%s: %s", file, cause);
	free(file);
}

void manifest_fail(Manifest *manifest, uint32_t line, const char *format, ...) {
	Buffer cause = { 0 };
	va_list arguments;
	va_start(arguments, format);
	buffer_vprintf(&cause, format, arguments);
	va_end(arguments);
	manifest_fail_in(manifest, MANIFEST_NAME, line, buffer_text(&cause));
	buffer_free(&cause);
}

/* The size of the space that the text starts with, or 0. Pasted text has no-break ones. */
static size_t space_size(Bytes text) {
	if (text.size > 0 && (text.data[0] == ' ' || text.data[0] == '\t'))
		return 1;
	return bytes_start_with(text, "\xc2\xa0") ? 2 : 0;
}

/* The text, kept in `out`, with plain spaces and without a comment that begins with " # ". */
static Bytes tidy(Bytes text, Buffer *out) {
	bool quoted = false;
	for (size_t i = 0; i < text.size;) {
		size_t size = space_size(bytes_slice(text, i, SIZE_MAX));
		Bytes after = bytes_slice(text, i + size, 2);
		if (size && !quoted && bytes_start_with(after, "#") &&
		    space_size(bytes_slice(after, 1, 1)) + 1 == after.size)
			break;
		quoted ^= text.data[i] == '"';
		buffer_append_byte(out, size ? ' ' : text.data[i]);
		i += size ? size : 1;
	}
	return text_trim(buffer_bytes(out));
}

char *text_copy(Bytes text) {
	Buffer copy = { 0 };
	buffer_append(&copy, text);
	return buffer_take_text(&copy);
}

/* The lines of a text file, however they end. */
typedef struct {
	Manifest *manifest;
	const char *path;
	Bytes rest;
	uint32_t number;
} Lines;

static Lines lines_of(Manifest *manifest, const char *path, const Blob *file) {
	return (Lines){ manifest, path, text_skip_byte_order_mark(blob_bytes(file)), 0 };
}

static bool next_line(Lines *lines, Bytes *line) {
	if (lines->rest.size == 0 || lines->manifest->failed)
		return false;
	*line = text_take_line(&lines->rest);
	lines->number++;
	if (!utf8_is_valid(*line) || memchr(line->data, 0, line->size))
		manifest_fail_in(lines->manifest, lines->path, lines->number,
		                 "this is not UTF-8 text; save the file as UTF-8");
	return !lines->manifest->failed;
}

static void encode_line(Manifest *manifest, const char *path, uint32_t line, Bytes text,
                        Encoding encoding, Buffer *out) {
	enum { FIRST_COMBINING = 0x300, LAST_COMBINING = 0x36f };
	if (encoding_convert(ENCODING_UTF8, encoding, text, out))
		return;
	uint32_t character = 0;
	for (size_t size;
	     (size = utf8_decode(text, &character)) && encoding_encode(encoding, character, out);)
		text = bytes_slice(text, size, SIZE_MAX);
	bool combines = character >= FIRST_COMBINING && character <= LAST_COMBINING;
	char *cause =
	    memory_format("U+%04X is not in %s, which this movie stores%s", character,
	                  encoding == ENCODING_CP932       ? "Shift-JIS"
	                  : encoding == ENCODING_MAC_ROMAN ? "Mac Roman"
	                                                   : "Windows-1252",
	                  combines ? "; write the letter and its accent as one character" : "");
	manifest_fail_in(manifest, path, line, cause);
	free(cause);
}

void manifest_encode(Manifest *manifest, uint32_t line, Bytes text, Encoding encoding,
                     Buffer *out) {
	encode_line(manifest, MANIFEST_NAME, line, text, encoding, out);
}

static Blob *read_file(FileSystem *files, const char *spelling, Error *error) {
	LingoPath parsed = lingo_path_parse(spelling);
	bool inside = parsed.anchor == PATH_RELATIVE && parsed.levels_up == 0, is_folder;
	lingo_path_free(&parsed);
	char *path = lingo_path_normalise("", spelling);
	char *found = file_system_find(files, path, &is_folder);
	Blob *file = NULL;
	if (!inside)
		error_set(error, "it lies outside the manifest's folder");
	else if (!found || is_folder)
		error_set(error, "no such file");
	else
		file = files->ops->read(files, found, error);
	free(found);
	free(path);
	return file;
}

Blob *manifest_file(Manifest *manifest, const ManifestEntry *entry) {
	Error error;
	Blob *file = read_file(manifest->files, entry->value, &error);
	if (!file)
		manifest_fail(manifest, entry->line, "\"%s\": %s", entry->value, error.message);
	return file;
}

void manifest_text_file(Manifest *manifest, const ManifestEntry *entry, Encoding encoding,
                        Buffer *out) {
	Blob *file = manifest_file(manifest, entry);
	Lines lines = lines_of(manifest, entry->value, file);
	for (Bytes line; next_line(&lines, &line);) {
		if (lines.number > 1)
			buffer_append_byte(out, '\r');
		encode_line(manifest, entry->value, lines.number, line, encoding, out);
	}
	blob_release(file);
}

void manifest_section_add(ManifestSection *section, Bytes key, Bytes value, uint32_t line) {
	ARRAY_PUSH(section->entries,
	           (ManifestEntry){ text_copy(key), text_copy(value), line, false, false });
}

/* NULL unless the text is a dollar sign and a JSON string. */
static json_t *exact_string(Bytes text) {
	if (!bytes_start_with(text, "$\""))
		return NULL;
	return json_loadb((const char *)text.data + 1, text.size - 1, JSON_DECODE_ANY, NULL);
}

/* A ";" after a space or a tab starts a comment, even between quotes. */
static Bytes before_comment(Bytes text) {
	for (size_t i = 0; i < text.size; i++) {
		if (bytes_hold_at(text, i, " ;") || bytes_hold_at(text, i, "\t;"))
			return bytes_slice(text, 0, i);
	}
	return text;
}

/* False where the heading is not closed. */
static bool add_section(Manifest *manifest, Bytes rest, uint32_t line) {
	rest = before_comment(rest);
	const uint8_t *end = memchr(rest.data, ']', rest.size);
	if (!end)
		return false;
	Buffer tidied = { 0 };
	Bytes text = tidy(bytes_slice(rest, 0, (size_t)(end - rest.data)), &tidied);
	Bytes type = bytes_slice(text, 0, 0);
	while (type.size < text.size && text.data[type.size] != ' ')
		type.size++;
	Bytes name = text_trim(bytes_slice(text, type.size, SIZE_MAX));
	ARRAY_PUSH(manifest->sections, (ManifestSection){ .manifest = manifest,
	                                                  .type = text_copy(type),
	                                                  .name = text_copy(name),
	                                                  .line = line });
	buffer_free(&tidied);
	return true;
}

/* Lines of a field or a script are kept as they are. */
static void add_entry(ManifestSection *section, Bytes key, Bytes rest, uint32_t line) {
	Buffer tidied_key = { 0 }, tidied_value = { 0 };
	Bytes name = tidy(key, &tidied_key), value = text_trim(before_comment(rest));
	json_t *exact = exact_string(text_trim(rest));
	if (!exact)
		exact = exact_string(value);
	if (exact)
		value = bytes_of_text(json_string_value(exact));
	else if (!text_is(name, "text") && !text_is(name, "lingo"))
		value = tidy(value, &tidied_value);
	manifest_section_add(section, name, value, line);
	section->entries.items[section->entries.count - 1].is_exact = exact != NULL;
	json_decref(exact);
	buffer_free(&tidied_value);
	buffer_free(&tidied_key);
}

static void add_line(Manifest *manifest, IniLine line, uint32_t number) {
	size_t count = manifest->sections.count;
	if (line.kind == INI_SETTING && count == 0)
		manifest_fail(manifest, number, "\"%.*s\" comes before any [section]", (int)line.key.size,
		              (const char *)line.key.data);
	else if (line.kind == INI_SETTING)
		add_entry(&manifest->sections.items[count - 1], line.key, line.rest, number);
	else if (line.kind == INI_MISTAKE ||
	         (line.kind == INI_HEADING && !add_section(manifest, line.rest, number)))
		manifest_fail(manifest, number, "expected [section] or key = value");
}

void manifest_read(Manifest *manifest) {
	Error error;
	Blob *file = read_file(manifest->files, MANIFEST_NAME, &error);
	if (!file)
		manifest_fail(manifest, 0, "%s", error.message);
	Lines lines = lines_of(manifest, MANIFEST_NAME, file);
	for (Bytes line; next_line(&lines, &line);)
		add_line(manifest, ini_line_split(line), lines.number);
	if (manifest->sections.count == 0)
		manifest_fail(manifest, 0, "it has no [section]");
	blob_release(file);
}

void manifest_section_free(ManifestSection *section) {
	for (size_t i = 0; i < section->entries.count; i++) {
		free(section->entries.items[i].key);
		free(section->entries.items[i].value);
	}
	free(section->entries.items);
	free(section->type);
	free(section->name);
}

void manifest_free(Manifest *manifest) {
	for (size_t i = 0; i < manifest->sections.count; i++)
		manifest_section_free(&manifest->sections.items[i]);
	free(manifest->sections.items);
}
