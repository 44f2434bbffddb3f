#include "engines/director/tools/pack/manifest.h"

#include <ini.h>
#include <jansson.h>
#include <stdlib.h>

#include "common/text_lines.h"
#include "common/utf8.h"
#include "engines/director/format/lingo_path.h"

#define MANIFEST_NAME "movie.ini"

/* inih cuts lines short at 200 bytes and section headings at 49, without saying so. */
enum { LINE_LIMIT = 190, HEADING_LIMIT = 48 };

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

/* The size of the space that the text starts with, or 0. Text pasted from a page has no-break ones.
 */
static size_t space_size(Bytes text) {
	if (text.size > 0 && (text.data[0] == ' ' || text.data[0] == '\t'))
		return 1;
	return bytes_equal(bytes_slice(text, 0, 2), bytes_of_text("\xc2\xa0")) ? 2 : 0;
}

Bytes trim_spaces(Bytes text) {
	for (size_t size; (size = space_size(text)) > 0;)
		text = bytes_slice(text, size, SIZE_MAX);
	size_t end = 0;
	for (size_t i = 0; i < text.size;) {
		size_t size = space_size(bytes_slice(text, i, SIZE_MAX));
		i += size ? size : 1;
		end = size ? end : i;
	}
	return bytes_slice(text, 0, end);
}

/* The text, kept in `out`, with plain spaces and without a comment that begins with " # ". */
static Bytes tidy(const char *untidy, Buffer *out) {
	Bytes text = bytes_of_text(untidy);
	bool quoted = false;
	for (size_t i = 0; i < text.size;) {
		size_t size = space_size(bytes_slice(text, i, SIZE_MAX));
		if (size && !quoted && untidy[i + size] == '#' && strchr(" \t", untidy[i + size + 1]))
			break;
		quoted ^= untidy[i] == '"';
		buffer_append_byte(out, size ? ' ' : text.data[i]);
		i += size ? size : 1;
	}
	return trim_spaces(buffer_bytes(out));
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
	Bytes rest = lines->rest;
	if (rest.size == 0 || lines->manifest->failed)
		return false;
	size_t size = 0;
	while (size < rest.size && rest.data[size] != '\r' && rest.data[size] != '\n')
		size++;
	*line = bytes_slice(rest, 0, size);
	bool pair = bytes_equal(bytes_slice(rest, size, 2), bytes_of_text("\r\n"));
	lines->rest = bytes_slice(rest, size + 1 + pair, SIZE_MAX);
	lines->number++;
	if (!utf8_is_valid(*line) || memchr(line->data, 0, size))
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
	    memory_format("U+%04X is not in %s, which Director 4 stores%s", character,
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

typedef struct {
	Lines lines;
	bool after_heading, in_heading;
	Bytes whole_value; /* Of a line that inih was given only up to its "=". */
} Parser;

/* NULL unless the text is a dollar sign and a JSON string. */
static json_t *exact_string(Bytes text) {
	if (!bytes_equal(bytes_slice(text, 0, 2), bytes_of_text("$\"")))
		return NULL;
	return json_loadb((const char *)text.data + 1, text.size - 1, JSON_DECODE_ANY, NULL);
}

/* Keeps back a value that inih would cut short, at its limit or at a ";" in an exact string. */
static Bytes hold_back_value(Parser *parser, Bytes line) {
	parser->whole_value = (Bytes){ 0 };
	const uint8_t *equals =
	    line.size && line.data[0] != '[' ? memchr(line.data, '=', line.size) : NULL;
	if (!equals)
		return line;
	size_t start = (size_t)(equals - line.data) + 1;
	Bytes value = trim_spaces(bytes_slice(line, start, SIZE_MAX));
	json_t *exact = exact_string(value);
	if (!exact && line.size <= LINE_LIMIT)
		return line;
	for (size_t i = 1; !exact && i < value.size; i++) {
		if (value.data[i] == ';' && (value.data[i - 1] == ' ' || value.data[i - 1] == '\t'))
			value.size = i;
	}
	json_decref(exact);
	parser->whole_value = value;
	return bytes_slice(line, 0, start);
}

/* Lines go to inih without their indentation, which it would take for a continued value. It does
 * not report a heading until it meets a key, so each is followed by an empty one. */
static char *feed_line(char *out, int room, void *user) {
	Parser *parser = user;
	Bytes line = bytes_of_text("=");
	parser->in_heading = parser->after_heading;
	if (!parser->in_heading && !next_line(&parser->lines, &line))
		return NULL;
	line = trim_spaces(line);
	if (line.size > 0 && (line.data[0] == ';' || line.data[0] == '#'))
		line.size = 0;
	line = hold_back_value(parser, line);
	if (line.size > LINE_LIMIT || line.size >= (size_t)room) {
		manifest_fail(parser->lines.manifest, parser->lines.number,
		              "the heading or key is longer than %d bytes", LINE_LIMIT);
		return NULL;
	}
	memcpy(out, line.data, line.size);
	out[line.size] = '\0';
	parser->after_heading = out[0] == '[';
	return out;
}

static void add_section(Manifest *manifest, const char *heading, uint32_t line) {
	if (strlen(heading) > HEADING_LIMIT)
		manifest_fail(manifest, line, "the heading is too long; give the name with name = ...");
	Buffer tidied = { 0 };
	Bytes text = tidy(heading, &tidied), type = bytes_slice(text, 0, 0);
	while (type.size < text.size && text.data[type.size] != ' ')
		type.size++;
	Bytes name = trim_spaces(bytes_slice(text, type.size, SIZE_MAX));
	ARRAY_PUSH(manifest->sections, (ManifestSection){ .manifest = manifest,
	                                                  .type = text_copy(type),
	                                                  .name = text_copy(name),
	                                                  .line = line });
	buffer_free(&tidied);
}

/* Lines of a field or a script are kept as they are. */
static void add_entry(ManifestSection *section, const char *key, const char *value, uint32_t line) {
	Buffer tidied_key = { 0 }, tidied_value = { 0 };
	Bytes name = tidy(key, &tidied_key);
	bool verbatim = bytes_equal_ignoring_case(name, bytes_of_text("text")) ||
	                bytes_equal_ignoring_case(name, bytes_of_text("lingo"));
	json_t *exact = exact_string(bytes_of_text(value));
	manifest_section_add(section, name,
	                     exact      ? bytes_of_text(json_string_value(exact))
	                     : verbatim ? trim_spaces(bytes_of_text(value))
	                                : tidy(value, &tidied_value),
	                     line);
	section->entries.items[section->entries.count - 1].is_exact = exact != NULL;
	json_decref(exact);
	buffer_free(&tidied_value);
	buffer_free(&tidied_key);
}

static int take_entry(void *user, const char *heading, const char *key, const char *value) {
	const Parser *parser = user;
	Manifest *manifest = parser->lines.manifest;
	char *whole = text_copy(parser->whole_value);
	if (parser->in_heading)
		add_section(manifest, heading, parser->lines.number);
	else if (manifest->sections.count == 0)
		manifest_fail(manifest, parser->lines.number, "\"%s\" comes before any [section]", key);
	else
		add_entry(&manifest->sections.items[manifest->sections.count - 1], key,
		          *whole ? whole : value, parser->lines.number);
	free(whole);
	return 1;
}

/* inih counts the empty keys among its lines. */
static uint32_t true_line(const Manifest *manifest, uint32_t counted) {
	for (size_t i = 0; i < manifest->sections.count; i++)
		counted -= manifest->sections.items[i].line < counted;
	return counted;
}

void manifest_read(Manifest *manifest) {
	Error error;
	Blob *file = read_file(manifest->files, MANIFEST_NAME, &error);
	if (!file)
		manifest_fail(manifest, 0, "%s", error.message);
	Parser parser = { .lines = lines_of(manifest, MANIFEST_NAME, file) };
	int bad_line = ini_parse_stream(feed_line, &parser, take_entry, &parser);
	if (bad_line != 0)
		manifest_fail(manifest, true_line(manifest, (uint32_t)bad_line),
		              "expected [section] or key = value");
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
