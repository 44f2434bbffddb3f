/* Numbers to and from text. */
#ifndef DIRECTOR_LINGO_LIBRARY_NUMBER_TEXT_H
#define DIRECTOR_LINGO_LIBRARY_NUMBER_TEXT_H

#include "common/bytes.h"

enum { FLOAT_PRECISION_LIMIT = 15 };

typedef struct {
	char text[40];
	size_t size;
} NumberText;

NumberText number_text_of_int(int32_t number);
/* `precision` is `the floatPrecision`: the decimals to show, less trailing zeros if negative. */
NumberText number_text_of_float(double number, int32_t precision);

static inline Bytes number_text_bytes(const NumberText *number) {
	return (Bytes){ (const uint8_t *)number->text, number->size };
}

typedef struct {
	size_t size; /* Of the number and the blanks before it; 0 where the text starts with none. */
	bool whole;  /* It has neither point nor exponent. */
	double value;
} NumberPrefix;

NumberPrefix number_text_prefix(Bytes text);
/* Blanks may come before the number, but nothing after it. No text at all is 0. */
bool number_text_parse(Bytes text, double *number);

#endif
