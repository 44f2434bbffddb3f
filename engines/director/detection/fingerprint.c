#include "engines/director/detection/fingerprint.h"

#include <ctype.h>
#include <inttypes.h>
#include <md5.h>
#include <stdlib.h>

#include "common/file_name.h"
#include "common/reader.h"
#include "common/text_lines.h"
#include "common/text_match.h"

/* The first row of each part is how it is written. File systems take MacBinary apart, so a file's
 * start is its data fork's. */
static const struct {
	const char *prefix;
	HashedPart part;
} prefixes[] = {
	{ "", HASHED_START },
	{ "t:", HASHED_END },
	{ "r:", HASHED_RESOURCES_START },
	{ "tr:", HASHED_RESOURCES_END },
	{ "m:", HASHED_MAC_START },
	{ "mt:", HASHED_MAC_END },
	{ "f:", HASHED_START },
	{ "h:", HASHED_START },
	{ "d:", HASHED_START },
	{ "rt:", HASHED_RESOURCES_END },
	{ "dt:", HASHED_END },
	{ "td:", HASHED_END },
};

typedef struct {
	Fork fork;
	size_t start, size;
} Area;

/* Empty where the file has none. */
static Area resource_area(FileSystem *files, const char *path, size_t fork_size) {
	enum { HEADER_SIZE = 16, AREA_SIZE_AT = 8 };
	Error unreadable;
	Blob *header = file_system_read_range(files, path, FORK_RESOURCES, 0, HEADER_SIZE, &unreadable);
	if (!header)
		return (Area){ 0 };
	Reader r = reader_big_endian(blob_bytes(header));
	Area area = { FORK_RESOURCES, .start = reader_u32(&r) };
	reader_seek(&r, AREA_SIZE_AT);
	area.size = reader_u32(&r);
	if (area.start > fork_size || area.size > fork_size - area.start)
		area.size = 0;
	blob_release(header);
	return area;
}

bool fingerprint_take(FileSystem *files, const char *path, Fingerprint *print) {
	FileDetails details;
	if (!file_system_info(files, path, &details))
		return false;
	HashedPart part = print->part;
	Area area = { FORK_DATA, 0, details.sizes[FORK_DATA] };
	bool from_end = part == HASHED_END;
	if (part != HASHED_START && part != HASHED_END) {
		Area resources = resource_area(files, path, details.sizes[FORK_RESOURCES]);
		if (resources.size > 0) {
			area = resources;
			from_end = part == HASHED_RESOURCES_END || part == HASHED_MAC_END;
		} else if (part != HASHED_MAC_START && part != HASHED_MAC_END) {
			return false;
		}
	}
	size_t size = area.size < HASHED_SIZE ? area.size : HASHED_SIZE;
	Error unreadable;
	Blob *bytes = file_system_read_range(
	    files, path, area.fork, area.start + (from_end ? area.size - size : 0), size, &unreadable);
	if (!bytes)
		return false;
	MD5_CTX context;
	MD5Init(&context);
	if (bytes->size > 0)
		MD5Update(&context, bytes->data, bytes->size);
	MD5Final(print->digest, &context);
	blob_release(bytes);
	print->size = (int64_t)area.size;
	return true;
}

static int hex_value(uint8_t digit) {
	return isdigit(digit) ? digit - '0' : ascii_lower(digit) - 'a' + 10;
}

static bool parse_digest(Bytes text, Fingerprint *print, Error *error) {
	const uint8_t *colon = memchr(text.data, ':', text.size);
	Bytes prefix = { text.data, colon ? (size_t)(colon + 1 - text.data) : 0 };
	Bytes digits = bytes_slice(text, prefix.size, SIZE_MAX);
	size_t row = 0, valid = 0;
	while (row < COUNT_OF(prefixes) && !text_is(prefix, prefixes[row].prefix))
		row++;
	if (row == COUNT_OF(prefixes))
		return error_set(error, "\"%.*s\" is not a prefix of an MD5; t:, r: and d: are",
		                 (int)prefix.size, prefix.data);
	while (valid < digits.size && isxdigit(digits.data[valid]))
		valid++;
	if (valid != digits.size || valid != 2 * DIGEST_SIZE)
		return error_set(error, "an MD5 is 32 hexadecimal digits, not \"%.*s\"", (int)digits.size,
		                 digits.data);
	print->part = prefixes[row].part;
	for (size_t i = 0; i < DIGEST_SIZE; i++)
		print->digest[i] =
		    (uint8_t)(hex_value(digits.data[2 * i]) << 4 | hex_value(digits.data[2 * i + 1]));
	return true;
}

/* The text ends with a terminator, or with spaces and one. */
static bool parse_size(Bytes text, Fingerprint *print, Error *error) {
	char *end;
	print->size = strtoll((const char *)text.data, &end, 10);
	if (print->size == UINT32_MAX) /* How ScummVM's dump spells -1. */
		print->size = ANY_SIZE;
	return (text.size > 0 && end == (const char *)text.data + text.size &&
	        print->size >= ANY_SIZE && print->size < INT64_MAX) ||
	       error_set(error, "a size is a number of bytes or -1, not \"%.*s\"", (int)text.size,
	                 text.data);
}

/* Cuts off what follows the last comma. A name may hold commas, so the fields count from the end.
 */
static bool take_last_field(Bytes *text, Bytes *field) {
	size_t start = text->size;
	while (start > 0 && text->data[start - 1] != ',')
		start--;
	if (start == 0)
		return false;
	*field = text_trim((Bytes){ text->data + start, text->size - start });
	text->size = start - 1;
	return true;
}

static char *convert_names(Bytes path, char *(*convert)(const char *name)) {
	Buffer converted = { 0 };
	for (const char *separator = ""; path.size > 0; separator = "/") {
		const uint8_t *slash = memchr(path.data, '/', path.size);
		size_t size = slash ? (size_t)(slash - path.data) : path.size;
		char *name = memory_format("%.*s", (int)size, path.data), *changed = convert(name);
		buffer_append_text(&converted, separator);
		buffer_append_text(&converted, changed);
		free(changed);
		free(name);
		path = bytes_slice(path, size + 1, SIZE_MAX);
	}
	return buffer_take_text(&converted);
}

bool fingerprint_parse(const char *text, Fingerprint *print, Error *error) {
	Bytes path = bytes_of_text(text), digest, size;
	if (!take_last_field(&path, &size) || !take_last_field(&path, &digest) || path.size == 0)
		return error_set(error, "a file is NAME, MD5, SIZE");
	if (!parse_digest(digest, print, error) || !parse_size(size, print, error))
		return false;
	print->path = convert_names(path, name_restore);
	return true;
}

static void write_digest(const Fingerprint *print, Buffer *out) {
	size_t row = 0;
	while (prefixes[row].part != print->part)
		row++;
	buffer_append_text(out, prefixes[row].prefix);
	for (size_t i = 0; i < DIGEST_SIZE; i++)
		buffer_printf(out, "%02x", print->digest[i]);
}

static void write_path(const Fingerprint *print, char *(*spell)(const char *name), Buffer *out) {
	char *path = convert_names(bytes_of_text(print->path), spell);
	buffer_append_text(out, path);
	free(path);
}

static char *readable_name(const char *name) {
	for (const char *at = name; *at; at++) {
		if ((uint8_t)*at < ' ')
			return name_encode(name);
	}
	return memory_copy_text(name);
}

void fingerprint_write(const Fingerprint *print, Buffer *out) {
	write_path(print, readable_name, out);
	buffer_append_text(out, ", ");
	write_digest(print, out);
	buffer_printf(out, ", %" PRId64, print->size);
}

void fingerprint_write_report(const Fingerprint *print, Buffer *out) {
	buffer_append_text(out, "{\"");
	write_path(print, name_encode, out);
	buffer_append_text(out, "\", 0, \"");
	write_digest(print, out);
	buffer_printf(out, "\", %" PRId64 "},", print->size);
}

void fingerprints_free(Fingerprints *prints) {
	for (size_t i = 0; i < prints->count; i++)
		free(prints->items[i].path);
	free(prints->items);
	*prints = (Fingerprints){ 0 };
}
