#include "common/json_text.h"

#include <stdlib.h>

#include "common/encoding.h"
#include "common/utf8.h"

json_t *json_of_text(const char *text) {
	Buffer valid = { 0 };
	for (Bytes rest = bytes_of_text(text ? text : ""); rest.size > 0;) {
		uint32_t character;
		size_t size = utf8_decode(rest, &character);
		if (size > 0)
			buffer_append(&valid, bytes_slice(rest, 0, size));
		else
			buffer_printf(&valid, "\\x%02x", rest.data[0]);
		rest = bytes_slice(rest, size > 0 ? size : 1, SIZE_MAX);
	}
	json_t *string = json_string(buffer_text(&valid));
	buffer_free(&valid);
	return string;
}

json_t *json_of_name(const char *text) {
	char *valid = encoding_to_utf8(ENCODING_UTF8, bytes_of_text(text));
	json_t *string = json_of_text(valid);
	free(valid);
	return string;
}

const char *json_text_at(const json_t *object, const char *key) {
	const char *text = json_string_value(json_object_get(object, key));
	return text ? text : "";
}
