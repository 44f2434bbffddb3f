#include "base/json_output.h"

#include <stdlib.h>

json_t *json_of_optional(const char *text) {
	return text ? json_of_text(text) : json_null();
}

void json_print(json_t *value) {
	char *text = json_dumps(value, JSON_INDENT(2) | JSON_ENSURE_ASCII);
	puts(text ? text : "");
	free(text);
	json_decref(value);
}
