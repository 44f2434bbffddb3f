/* JSON for a command's result. */
#ifndef BASE_JSON_OUTPUT_H
#define BASE_JSON_OUTPUT_H

#include <jansson.h>

/* Null for NULL. Bytes that are not UTF-8, as a path may have, become '?'. */
json_t *json_of_text(const char *text);
/* Prints it on standard output, and releases it. */
void json_print(json_t *value);

#endif
