/* Text on its way into JSON, which holds only valid UTF-8, and back. */
#ifndef COMMON_JSON_TEXT_H
#define COMMON_JSON_TEXT_H

#include <jansson.h>

/* "" for NULL. A byte that is not UTF-8, as a path may have, shows as \xff. */
json_t *json_of_text(const char *text);
/* The same with '?' for such bytes, which is what the commands that describe games print. */
json_t *json_of_name(const char *text);
/* Borrowed; "" where the key holds no string. */
const char *json_text_at(const json_t *object, const char *key);

#endif
