#include "base/play/options/quirk_options.h"

#include <stdlib.h>

#include "common/text_lines.h"

const char *quirk_kind_name(QuirkKind kind) {
	static const char *const names[QUIRK_KIND_END] = {
		[QUIRK_START] = "open",      [QUIRK_SEARCH_PATH] = "search-path",
		[QUIRK_FILE] = "invent",     [QUIRK_FONT] = "substitute-font",
		[QUIRK_HANDLERS] = "script", [QUIRK_PROPERTY] = "force",
		[QUIRK_SKIP] = "skip",
	};
	return names[kind];
}

/* Writes a byte, the text and a terminator at `at`. */
static bool put(SetupQuirks *quirks, size_t at, char first, const char *text, Error *expected) {
	size_t size = strlen(text) + 2;
	if (size > sizeof quirks->text - at)
		return error_set(expected, "at most %zu bytes of quirks in all", sizeof quirks->text);
	quirks->text[at] = first;
	memcpy(quirks->text + at + 1, text, size - 1);
	quirks->size = at + size;
	return true;
}

static bool add(SetupQuirks *quirks, QuirkKind kind, const char *text, Error *expected) {
	return put(quirks, quirks->size, (char)kind, text, expected);
}

static bool add_name(SetupQuirks *quirks, QuirkKind kind, const char *text, Error *expected) {
	return *text ? add(quirks, kind, text, expected) : error_set(expected, "a name");
}

static bool add_pair(SetupQuirks *quirks, QuirkKind kind, const char *text, Error *expected) {
	Bytes whole = bytes_of_text(text);
	size_t equals = strcspn(text, "=");
	Bytes name = text_trim(bytes_slice(whole, 0, equals));
	Bytes value = text_trim(bytes_slice(whole, equals + 1, SIZE_MAX));
	if (name.size == 0 || equals == whole.size)
		return error_set(expected, "NAME=VALUE");
	char *pair = memory_format("%.*s=%.*s", (int)name.size, name.data, (int)value.size, value.data);
	bool added = add(quirks, kind, pair, expected);
	free(pair);
	return added;
}

static bool ends_with(const SetupQuirks *quirks, QuirkKind kind) {
	size_t last = 0;
	for (size_t at = 0; at < quirks->size; at += strlen(quirks->text + at) + 1)
		last = at;
	return quirks->size > 0 && quirks->text[last] == (char)kind;
}

static bool add_line(SetupQuirks *quirks, const char *text, Error *expected) {
	return put(quirks, quirks->size - 1, '\n', text, expected);
}

bool option_quirk_start(const char *text, void *field, Error *expected) {
	return add_name(field, QUIRK_START, text, expected);
}

bool option_quirk_search_path(const char *text, void *field, Error *expected) {
	return add_name(field, QUIRK_SEARCH_PATH, text, expected);
}

bool option_quirk_file(const char *text, void *field, Error *expected) {
	return add_name(field, QUIRK_FILE, text, expected);
}

bool option_quirk_font(const char *text, void *field, Error *expected) {
	return add_pair(field, QUIRK_FONT, text, expected);
}

bool option_quirk_handlers(const char *text, void *field, Error *expected) {
	return add(field, QUIRK_HANDLERS, text, expected);
}

bool option_quirk_property(const char *text, void *field, Error *expected) {
	return add_pair(field, QUIRK_PROPERTY, text, expected);
}

bool option_quirk_skip(const char *text, void *field, Error *expected) {
	return add_name(field, QUIRK_SKIP, text, expected);
}

bool option_quirk_text(const char *text, void *field, Error *expected) {
	return ends_with(field, QUIRK_FILE) ? add_line(field, text, expected)
	                                    : error_set(expected, "to follow invent");
}

bool option_quirk_lingo(const char *text, void *field, Error *expected) {
	return (ends_with(field, QUIRK_HANDLERS) || add(field, QUIRK_HANDLERS, "", expected)) &&
	       add_line(field, text, expected);
}
