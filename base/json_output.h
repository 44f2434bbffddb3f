/* JSON for a command's result. */
#ifndef BASE_JSON_OUTPUT_H
#define BASE_JSON_OUTPUT_H

#include <jansson.h>

/* Null for NULL. Bytes that are not UTF-8, as a path may have, become '?'. */
json_t *json_of_text(const char *text);
/* Borrowed; "" where the key holds no string. */
const char *json_text_at(const json_t *object, const char *key);
/* Prints it on standard output, and releases it. */
void json_print(json_t *value);

#endif
