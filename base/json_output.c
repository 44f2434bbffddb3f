#include "base/json_output.h"

json_t *json_of_optional(const char *text) {
	return text ? json_of_name(text) : json_null();
}

void json_print(json_t *value) {
	json_dumpf(value, stdout, JSON_INDENT(2) | JSON_ENSURE_ASCII);
	putchar('\n');
	json_decref(value);
}
