/* JSON for a command's result. */
#ifndef BASE_JSON_OUTPUT_H
#define BASE_JSON_OUTPUT_H

#include "common/json_text.h"

/* As json_of_name, but null for NULL. */
json_t *json_of_optional(const char *text);
/* Prints it on standard output, and releases it. */
void json_print(json_t *value);

#endif
