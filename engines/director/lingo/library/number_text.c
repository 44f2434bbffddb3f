#include "engines/director/lingo/library/number_text.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "common/buffer.h"

/* A double holds 15 decimal digits exactly, and Director shows no more before the point. */
enum { EXACT_DIGITS = 15 };
static const double FIXED_POINT_LIMIT = 1e15;

NumberText number_text_of_int(int32_t number) {
	NumberText out = { .size = number < 0 };
	uint32_t magnitude = number < 0 ? 0U - (uint32_t)number : (uint32_t)number;
	out.text[0] = '-';
	for (uint32_t rest = magnitude; rest >= 10; rest /= 10)
		out.size++;
	size_t at = ++out.size;
	do
		out.text[--at] = (char)('0' + magnitude % 10);
	while (magnitude /= 10);
	return out;
}

static void format_scientific(NumberText *out, double number) {
	snprintf(out->text, sizeof out->text, "%.*e", EXACT_DIGITS - 1, number);
	char *plus = strchr(out->text, '+');
	memmove(plus, plus + 1, strlen(plus));
}

static void drop_trailing_zeros(char *text) {
	for (size_t size = strlen(text); text[size - 1] == '0' && text[size - 2] != '.'; size--)
		text[size - 1] = '\0';
}

NumberText number_text_of_float(double number, int32_t precision) {
	NumberText out = { 0 };
	if (!isfinite(number)) {
		snprintf(out.text, sizeof out.text, isnan(number) ? "NAN" : number < 0 ? "-INF" : "INF");
	} else if (fabs(number) >= FIXED_POINT_LIMIT) {
		format_scientific(&out, number);
	} else if (precision == 0) {
		snprintf(out.text, sizeof out.text, "%lld", llround(number));
	} else {
		bool in_range = precision >= -FLOAT_PRECISION_LIMIT && precision <= FLOAT_PRECISION_LIMIT;
		int decimals = in_range ? abs(precision) : FLOAT_PRECISION_LIMIT;
		snprintf(out.text, sizeof out.text, "%.*f", decimals, number);
		if (precision < 0)
			drop_trailing_zeros(out.text);
	}
	out.size = strlen(out.text);
	return out;
}

static bool is_at(Bytes text, size_t at, uint8_t one, uint8_t other) {
	return at < text.size && (text.data[at] == one || text.data[at] == other);
}

static size_t skip_digits(Bytes text, size_t at) {
	while (at < text.size && text.data[at] >= '0' && text.data[at] <= '9')
		at++;
	return at;
}

static size_t skip_exponent(Bytes text, size_t at) {
	if (!is_at(text, at, 'e', 'E'))
		return at;
	size_t digits = at + 1 + is_at(text, at + 1, '+', '-');
	size_t end = skip_digits(text, digits);
	return end > digits ? end : at;
}

/* With few digits and no exponent, both the digits and the power of ten are exact, so their
 * quotient is rounded just as strtod rounds. */
static double magnitude_of(Bytes digits, bool has_exponent) {
	double value = 0, scale = 0;
	if (!has_exponent && digits.size <= EXACT_DIGITS) {
		for (size_t i = 0; i < digits.size; i++) {
			bool is_point = digits.data[i] == '.';
			value = is_point ? value : value * 10 + (digits.data[i] - '0');
			scale = is_point ? 1 : scale * 10;
		}
		return scale > 1 ? value / scale : value;
	}
	Buffer terminated = { 0 };
	buffer_append(&terminated, digits);
	value = strtod(buffer_text(&terminated), NULL);
	buffer_free(&terminated);
	return value;
}

NumberPrefix number_text_prefix(Bytes text) {
	enum { LONGEST_NUMBER = 1024 };
	text = bytes_slice(text, 0, LONGEST_NUMBER);
	size_t start = 0;
	while (is_at(text, start, ' ', '\t'))
		start++;
	bool negative = is_at(text, start, '-', '-');
	start += is_at(text, start, '+', '-');
	size_t whole_end = skip_digits(text, start);
	bool has_point = is_at(text, whole_end, '.', '.');
	size_t end = has_point ? skip_digits(text, whole_end + 1) : whole_end;
	if (end - start == has_point)
		return (NumberPrefix){ 0 };
	size_t digits_end = end;
	end = skip_exponent(text, end);
	double value = magnitude_of(bytes_slice(text, start, end - start), end > digits_end);
	return (NumberPrefix){ end, end == whole_end, negative ? -value : value };
}

bool number_text_parse(Bytes text, double *number) {
	NumberPrefix prefix = number_text_prefix(text);
	*number = prefix.value;
	return prefix.size == text.size;
}
