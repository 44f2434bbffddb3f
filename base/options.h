/* Parsers for the rows of an option table. Each comment gives the type of the field it fills. */
#ifndef BASE_OPTIONS_H
#define BASE_OPTIONS_H

#include "base/command.h"
#include "common/buffer.h"

/* Over thirty years, and far from overflowing. */
#define MOVIE_TIME_LIMIT_US UINT64_C(1000000000000000)

/* A number whose absence differs from 0. */
typedef struct {
	bool given;
	uint64_t value;
} OptionalNumber;

static inline uint64_t option_or(OptionalNumber number, uint64_t usual) {
	return number.given ? number.value : usual;
}

static inline void option_fall_back(OptionalNumber *number, OptionalNumber usual) {
	if (!number->given)
		*number = usual;
}

/* bool */
bool option_flag(const char *text, void *field, Error *expected);
/* OptionalNumber, as 1 and as 0: a flag and its opposite */
bool option_switch_on(const char *text, void *field, Error *expected);
bool option_switch_off(const char *text, void *field, Error *expected);
/* None: the value is one more operand. */
bool option_operand(const char *text, void *field, Error *expected);
/* const char *, never empty */
bool option_text(const char *text, void *field, Error *expected);
/* TextList, for an option that may be repeated */
bool option_text_list(const char *text, void *field, Error *expected);
/* OptionalNumber, at most UINT32_MAX: a count, or --random-seed */
bool option_number(const char *text, void *field, Error *expected);
/* OptionalNumber, in microseconds */
bool option_seconds(const char *text, void *field, Error *expected);
/* uint16_t, as 404 or 850, from "404", "4", "4.0.4" or "8.5"; 0 where not given */
bool option_director_version(const char *text, void *field, Error *expected);
/* GamePlatform */
bool option_platform(const char *text, void *field, Error *expected);

/* Decimal digits and nothing else, up to `highest`. */
bool parse_number(const char *text, uint64_t highest, uint64_t *number);
/* The same with an optional fraction, counted in units of 10^-places: "1.5" with 3 gives 1500. */
bool parse_decimal(const char *text, unsigned places, uint64_t highest, uint64_t *units);
/* Appends a version of Director as people write it: 8.5, 4.0.4. */
void append_director_version(unsigned version, Buffer *out);

#endif
