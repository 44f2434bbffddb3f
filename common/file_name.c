#include "common/file_name.h"

#include <punycode.h>
#include <stdlib.h>
#include <stringprep.h>
#include <strings.h>

#include "common/encoding.h"
#include "common/memory.h"
#include "common/utf8.h"

enum { NAME_LIMIT = 255 };
/* ScummVM's dumps write a character that other systems refuse as ESCAPE and itself plus 0x80. */
enum { ESCAPE = 0x81, ESCAPED_ESCAPE = 0x79, ESCAPE_SHIFT = 0x80 };

static const char PUNYCODE_PREFIX[] = "xn--";

static bool append_punycode(Bytes coded, Buffer *out) {
	punycode_uint characters[NAME_LIMIT];
	size_t count = NAME_LIMIT;
	if (punycode_decode(coded.size, (const char *)coded.data, &count, characters, NULL) !=
	    PUNYCODE_SUCCESS)
		return false;
	for (size_t i = 0; i < count; i++) {
		uint32_t character = characters[i];
		if (character == ESCAPE && i + 1 < count) {
			uint32_t escaped = characters[++i];
			character = escaped == ESCAPED_ESCAPE ? ESCAPE : escaped - ESCAPE_SHIFT;
		}
		if (character == 0 || !encoding_encode(ENCODING_UTF8, character, out))
			buffer_append_byte(out, '?');
	}
	return true;
}

/* A tool may have added an extension, such as .bin, after the code. */
static char *decode_punycode(const char *stored) {
	if (strncasecmp(stored, PUNYCODE_PREFIX, strlen(PUNYCODE_PREFIX)) != 0)
		return memory_copy_text(stored);
	const char *coded = stored + strlen(PUNYCODE_PREFIX), *dash = strrchr(coded, '-');
	const char *digits = dash ? dash : coded, *added = digits + strcspn(digits, ".");
	Buffer name = { 0 };
	bool decoded =
	    append_punycode((Bytes){ (const uint8_t *)coded, (size_t)(added - coded) }, &name);
	buffer_append_text(&name, decoded ? added : stored);
	return buffer_take_text(&name);
}

static bool is_combining_mark(uint32_t character) {
	return (character >= 0x300 && character <= 0x36f) || character == 0x3099 || character == 0x309a;
}

/* The library's normal form also spells out signs such as the trade mark, so it is given only a
 * letter and its mark. */
static char *join_accents(Bytes name) {
	Buffer joined = { 0 };
	while (name.size > 0) {
		uint32_t character;
		size_t size = utf8_decode(name, &character);
		size_t mark = size ? utf8_decode(bytes_slice(name, size, SIZE_MAX), &character) : 0;
		char *pair =
		    mark && is_combining_mark(character)
		        ? stringprep_utf8_nfkc_normalize((const char *)name.data, (ssize_t)(size + mark))
		        : NULL;
		size = pair ? size + mark : size ? size : 1;
		buffer_append(&joined, pair ? bytes_of_text(pair) : bytes_slice(name, 0, size));
		free(pair);
		name = bytes_slice(name, size, SIZE_MAX);
	}
	return buffer_take_text(&joined);
}

char *name_restore(const char *stored) {
	char *decoded = decode_punycode(stored), *name = join_accents(bytes_of_text(decoded));
	free(decoded);
	name_replace(name, '/', ':');
	return name;
}

char *name_encode(const char *name) {
	ARRAY(punycode_uint) characters = { 0 };
	bool is_plain = true;
	for (Bytes rest = bytes_of_text(name); rest.size > 0;) {
		uint32_t character;
		size_t size = utf8_decode(rest, &character);
		character = size == 0 ? '?' : character == ':' ? '/' : character;
		bool is_refused = character < ' ' || character == 0x7f ||
		                  (character < 0x7f && strchr("/\"*|\\?%<>", (int)character));
		if (is_refused || character == ESCAPE) {
			ARRAY_PUSH(characters, ESCAPE);
			character = is_refused ? character + ESCAPE_SHIFT : ESCAPED_ESCAPE;
		}
		is_plain &= !is_refused && size == 1;
		ARRAY_PUSH(characters, character);
		rest = bytes_slice(rest, size ? size : 1, SIZE_MAX);
	}
	char coded[8 * NAME_LIMIT];
	size_t size = sizeof coded;
	is_plain = is_plain || punycode_encode(characters.count, characters.items, NULL, &size,
	                                       coded) != PUNYCODE_SUCCESS;
	free(characters.items);
	return is_plain ? memory_copy_text(name)
	                : memory_format("%s%.*s", PUNYCODE_PREFIX, (int)size, coded);
}

void name_replace(char *name, char from, char to) {
	while ((name = strchr(name, from)))
		*name++ = to;
}
