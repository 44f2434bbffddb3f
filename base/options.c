#include "base/options.h"

#include <strings.h>

#include "engines/engine.h"

enum { VERSION_LOWEST = 200, VERSION_HIGHEST = 1299 };

static bool append_digit(char digit, uint64_t highest, uint64_t *number) {
	uint64_t value = (uint64_t)(digit - '0');
	if (value > 9 || value > highest || *number > (highest - value) / 10)
		return false;
	*number = *number * 10 + value;
	return true;
}

bool parse_decimal(const char *text, unsigned places, uint64_t highest, uint64_t *units) {
	static const char digits[] = "0123456789";
	size_t whole = strspn(text, digits);
	const char *fraction = text + whole + (places > 0 && text[whole] == '.');
	size_t fraction_size = strspn(fraction, digits);
	bool valid = whole + fraction_size > 0 && !fraction[fraction_size];
	*units = 0;
	for (size_t i = 0; valid && i < whole; i++)
		valid = append_digit(text[i], highest, units);
	for (size_t i = 0; valid && i < places; i++)
		valid = append_digit(i < fraction_size ? fraction[i] : '0', highest, units);
	return valid;
}

bool parse_number(const char *text, uint64_t highest, uint64_t *number) {
	return parse_decimal(text, 0, highest, number);
}

bool option_flag(const char *text, void *field, Error *expected) {
	(void)text, (void)expected;
	*(bool *)field = true;
	return true;
}

bool option_switch_on(const char *text, void *field, Error *expected) {
	(void)text, (void)expected;
	*(OptionalNumber *)field = (OptionalNumber){ true, 1 };
	return true;
}

bool option_switch_off(const char *text, void *field, Error *expected) {
	(void)text, (void)expected;
	*(OptionalNumber *)field = (OptionalNumber){ true, 0 };
	return true;
}

bool option_operand(const char *text, void *field, Error *expected) {
	(void)field;
	return *text || error_set(expected, "a value");
}

bool option_text(const char *text, void *field, Error *expected) {
	*(const char **)field = text;
	return *text || error_set(expected, "a value");
}

bool option_text_list(const char *text, void *field, Error *expected) {
	(void)expected;
	ARRAY_PUSH(*(TextList *)field, text);
	return true;
}

bool option_number(const char *text, void *field, Error *expected) {
	OptionalNumber *number = field;
	number->given = parse_number(text, UINT32_MAX, &number->value);
	return number->given || error_set(expected, "a whole number from 0 to %u", UINT32_MAX);
}

bool option_seconds(const char *text, void *field, Error *expected) {
	OptionalNumber *time_us = field;
	time_us->given = parse_decimal(text, 6, MOVIE_TIME_LIMIT_US, &time_us->value);
	return time_us->given || error_set(expected, "a number of seconds, such as 30 or 2.5");
}

/* "4", "8.5", "4.04" and "4.0.4", as hundredths. */
static bool parse_dotted_version(const char *text, uint64_t *version) {
	const char *first = strchr(text, '.'), *last = strrchr(text, '.');
	if (first == last)
		return parse_decimal(text, 2, VERSION_HIGHEST, version);
	Buffer joined = { 0 };
	buffer_printf(&joined, "%.*s%s", (int)(last - text), text, last + 1);
	bool valid = last == first + 2 && strlen(last) == 2 &&
	             parse_decimal(buffer_text(&joined), 2, VERSION_HIGHEST, version);
	buffer_free(&joined);
	return valid;
}

bool option_director_version(const char *text, void *field, Error *expected) {
	uint64_t version = 0;
	bool valid =
	    parse_dotted_version(text, &version) || parse_number(text, VERSION_HIGHEST, &version);
	if (!valid || version < VERSION_LOWEST)
		return error_set(expected, "a version from 2 to 12, such as 4, 8.5 or 404");
	*(uint16_t *)field = (uint16_t)version;
	return true;
}

void append_director_version(unsigned version, Buffer *out) {
	buffer_printf(out, "%u.%u", version / 100, version / 10 % 10);
	if (version % 10)
		buffer_printf(out, ".%u", version % 10);
}

bool option_platform(const char *text, void *field, Error *expected) {
	GamePlatform *platform = field;
	if (strcasecmp(text, "win") == 0 || strcasecmp(text, "windows") == 0)
		*platform = GAME_PLATFORM_WINDOWS;
	else if (strcasecmp(text, "mac") == 0 || strcasecmp(text, "macintosh") == 0)
		*platform = GAME_PLATFORM_MAC;
	else
		return error_set(expected, "win or mac");
	return true;
}
