#include "base/json_output.h"

#include <stdlib.h>

#include "common/encoding.h"

json_t *json_of_text(const char *text) {
	if (!text)
		return json_null();
	json_t *value = json_string(text);
	if (value)
		return value;
	char *valid = encoding_to_utf8(ENCODING_UTF8, bytes_of_text(text));
	value = json_string(valid);
	free(valid);
	return value ? value : json_null();
}

const char *json_text_at(const json_t *object, const char *key) {
	const char *text = json_string_value(json_object_get(object, key));
	return text ? text : "";
}

void json_print(json_t *value) {
	char *text = json_dumps(value, JSON_INDENT(2) | JSON_ENSURE_ASCII);
	puts(text ? text : "");
	free(text);
	json_decref(value);
}
