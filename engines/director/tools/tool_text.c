#include "engines/director/tools/tool_text.h"

#include <stdlib.h>

enum { MOST_NAME_BYTES = 100, FIRST_PRINTABLE_BEYOND_ASCII = 0xA1 };

static bool suits_file_name(uint32_t character) {
	uint8_t lower = ascii_lower((uint8_t)character);
	if (character > INT8_MAX)
		return character >= FIRST_PRINTABLE_BEYOND_ASCII;
	return (lower >= 'a' && lower <= 'z') || (lower >= '0' && lower <= '9') || lower == '-' ||
	       lower == '.';
}

void append_file_name(Buffer *path, const char *utf8_name) {
	Bytes name = bytes_of_text(utf8_name);
	buffer_append_text(path, name.size ? "-" : "");
	for (size_t done = 0; done < name.size && done < MOST_NAME_BYTES;) {
		Bytes rest = bytes_slice(name, done, name.size);
		uint32_t character = encoding_decode(ENCODING_UTF8, rest);
		encoding_encode(ENCODING_UTF8, suits_file_name(character) ? character : '_', path);
		done += encoding_character_size(ENCODING_UTF8, rest);
	}
}

json_t *text_json(Encoding encoding, Bytes text) {
	char *utf8 = encoding_to_utf8(encoding, text);
	json_t *string = json_string(utf8);
	free(utf8);
	return string;
}

json_t *json_take_values(json_t *object) {
	json_t *values = json_array(), *value;
	const char *key;
	json_object_foreach(object, key, value) {
		json_array_append(values, value);
	}
	json_decref(object);
	return values;
}
