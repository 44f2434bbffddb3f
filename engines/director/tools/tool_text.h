/* A game's text on its way into a file's name or a JSON document. */
#ifndef DIRECTOR_TOOLS_TOOL_TEXT_H
#define DIRECTOR_TOOLS_TOOL_TEXT_H

#include <jansson.h>

#include "common/encoding.h"

/* Appends a dash and a name with no separator, space or control character, cut to a safe length;
 * nothing for an empty one. It must follow a number, so that the result is neither hidden, nor
 * "..", nor another's name. */
void append_file_name(Buffer *path, const char *utf8_name);

json_t *text_json(Encoding encoding, Bytes text);
/* Frees an object that served as a set, and gives its values in the order of their adding. */
json_t *json_take_values(json_t *object);

#endif
