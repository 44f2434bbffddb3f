#include "engines/director/tools/json_fields.h"

#include <stdlib.h>

enum { COLOR_DIGITS = 6 };

static Encoding encoding_of(const JsonField *field, const MovieConfig *config) {
	return field->kind == JSON_FIELD_NAME ? config_script_encoding(config)
	                                      : config_encoding(config);
}

static int32_t number_at(const void *place, size_t size) {
	return size == sizeof(uint8_t)    ? *(const uint8_t *)place
	       : size == sizeof(uint16_t) ? *(const uint16_t *)place
	                                  : *(const int32_t *)place;
}

/* NULL where it is to be left out. */
static json_t *write_field(const JsonField *field, const void *place, const MovieConfig *config) {
	const MemberRef *member = place;
	const Buffer *text = place;
	switch (field->kind) {
	case JSON_FIELD_SWITCH:
		return *(const bool *)place ? json_true() : NULL;
	case JSON_FIELD_NUMBER: {
		int32_t number = number_at(place, field->size);
		if (number == 0)
			return NULL;
		return field->words ? json_string(field->words[number]) : json_integer(number);
	}
	case JSON_FIELD_MEMBER:
		return member->number ? json_pack("[ii]", member->cast, member->number) : NULL;
	case JSON_FIELD_COLOR:
		return *(const Color *)place
		           ? json_sprintf("#%06x", color_with_alpha(*(const Color *)place, 0))
		           : NULL;
	case JSON_FIELD_NAME:
	case JSON_FIELD_TEXT:
		return text->size ? text_json(encoding_of(field, config), buffer_bytes(text)) : NULL;
	default:
		return NULL;
	}
}

json_t *json_fields_write(const JsonField *fields, const void *record, const MovieConfig *config) {
	json_t *object = json_object();
	for (const JsonField *field = fields; field->name; field++) {
		json_t *value = write_field(field, (const uint8_t *)record + field->offset, config);
		if (value)
			json_object_set_new(object, field->name, value);
	}
	return object;
}

static bool is_between(const json_t *value, int32_t lowest, int32_t highest) {
	return json_is_integer(value) && json_integer_value(value) >= lowest &&
	       json_integer_value(value) <= highest;
}

static bool read_number(const JsonField *field, const json_t *value, void *place, Error *error) {
	int32_t number = (int32_t)json_integer_value(value);
	if (field->words) {
		const char *word = json_is_string(value) ? json_string_value(value) : "";
		for (number = field->highest; number >= 0 && strcmp(word, field->words[number]) != 0;)
			number--;
		if (number < 0)
			return error_set(error, "expected a word such as \"%s\"", field->words[1]);
	} else if (!is_between(value, field->lowest, field->highest)) {
		return error_set(error, "expected a whole number from %d to %d", field->lowest,
		                 field->highest);
	}
	if (field->size == sizeof(uint8_t))
		*(uint8_t *)place = (uint8_t)number;
	else if (field->size == sizeof(uint16_t))
		*(uint16_t *)place = (uint16_t)number;
	else
		*(int32_t *)place = number;
	return true;
}

static bool read_member(const json_t *value, MemberRef *member, Error *error) {
	const json_t *cast = json_array_get(value, 0), *number = json_array_get(value, 1);
	*member = (MemberRef){ (int32_t)json_integer_value(cast), (int32_t)json_integer_value(number) };
	return (json_array_size(value) == 2 && is_between(cast, INT16_MIN, UINT16_MAX) &&
	        is_between(number, INT16_MIN, UINT16_MAX)) ||
	       error_set(error, "expected [cast, number]");
}

static bool read_color(const char *text, Color *color, Error *error) {
	if (!text || text[0] != '#' || strspn(text + 1, "0123456789abcdefABCDEF") != COLOR_DIGITS ||
	    text[1 + COLOR_DIGITS])
		return error_set(error, "expected a colour such as \"#ff8000\"");
	*color = color_with_alpha((Color)strtoul(text + 1, NULL, 16), UINT8_MAX);
	return true;
}

static bool read_field(const JsonField *field, const json_t *value, void *place,
                       const MovieConfig *config, Error *error) {
	const char *text = json_string_value(value);
	switch (field->kind) {
	case JSON_FIELD_SWITCH:
		*(bool *)place = json_is_true(value);
		return json_is_boolean(value) || error_set(error, "expected true or false");
	case JSON_FIELD_NUMBER:
		return read_number(field, value, place, error);
	case JSON_FIELD_MEMBER:
		return read_member(value, place, error);
	case JSON_FIELD_COLOR:
		return read_color(text, place, error);
	case JSON_FIELD_NAME:
	case JSON_FIELD_TEXT:
		return (text && encoding_convert(ENCODING_UTF8, encoding_of(field, config),
		                                 bytes_of_text(text), place)) ||
		       error_set(error, "expected text in the characters that the movie can hold");
	default:
		return json_is_array(value) || error_set(error, "expected a list");
	}
}

bool json_fields_read(const JsonField *fields, json_t *object, void *record,
                      const MovieConfig *config, Error *error) {
	if (!json_is_object(object))
		return error_set(error, "expected an object");
	const char *key;
	json_t *value;
	json_object_foreach(object, key, value) {
		const JsonField *field = fields;
		while (field->name && strcmp(field->name, key) != 0)
			field++;
		if (!field->name)
			return error_set(error, "unknown key \"%s\"", key);
		if (!read_field(field, value, (uint8_t *)record + field->offset, config, error))
			return error_prefix(error, "%s", key);
	}
	return true;
}
