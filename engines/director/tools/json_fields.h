/* A struct as a JSON object, in both directions, from one table of its fields. */
#ifndef DIRECTOR_TOOLS_JSON_FIELDS_H
#define DIRECTOR_TOOLS_JSON_FIELDS_H

#include "engines/director/format/config.h"
#include "engines/director/tools/tool_text.h"

typedef enum {
	JSON_FIELD_SWITCH,
	JSON_FIELD_NUMBER, /* Unsigned with one or two bytes, and signed with four. */
	JSON_FIELD_MEMBER, /* [cast, number] */
	JSON_FIELD_COLOR,  /* "#rrggbb" */
	JSON_FIELD_NAME,   /* A Buffer in the encoding of scripts. */
	JSON_FIELD_TEXT,   /* A Buffer in that of fields. */
	JSON_FIELD_OTHER,  /* The caller's business. */
} JsonFieldKind;

/* A table ends with a row that has no name. */
typedef struct {
	const char *name;
	size_t offset, size;
	JsonFieldKind kind;
	int32_t lowest, highest;
	const char *const *words; /* For a number that is written as a word. */
} JsonField;

/* Leaves out what is zero or empty. */
json_t *json_fields_write(const JsonField *fields, const void *record, const MovieConfig *config);
/* Into a zeroed record. A key that is not in the table is a mistake. */
bool json_fields_read(const JsonField *fields, json_t *object, void *record,
                      const MovieConfig *config, Error *error);

#endif
