/* Comparing text with a word. Only ASCII letters have a case here, whatever the locale. */
#ifndef COMMON_TEXT_MATCH_H
#define COMMON_TEXT_MATCH_H

#include "common/bytes.h"

/* These two tell cases apart, as signatures in files do. */
static inline bool bytes_hold_at(Bytes bytes, size_t at, const char *part) {
	return bytes_equal(bytes_slice(bytes, at, strlen(part)), bytes_of_text(part));
}

static inline bool bytes_start_with(Bytes bytes, const char *start) {
	return bytes_hold_at(bytes, 0, start);
}

/* The rest ignore case. */
static inline bool text_is(Bytes text, const char *word) {
	return bytes_equal_ignoring_case(text, bytes_of_text(word));
}

/* As strcasecmp. */
static inline int text_order(const char *a, const char *b) {
	while (*a && ascii_lower((uint8_t)*a) == ascii_lower((uint8_t)*b)) {
		a++;
		b++;
	}
	return ascii_lower((uint8_t)*a) - ascii_lower((uint8_t)*b);
}

static inline bool text_same(const char *a, const char *b) {
	return text_order(a, b) == 0;
}

/* The words end with NULL. */
static inline bool text_is_among(const char *text, const char *const *words) {
	while (*words && !text_same(text, *words))
		words++;
	return *words != NULL;
}

static inline bool text_starts_with(Bytes text, const char *start) {
	return text_is(bytes_slice(text, 0, strlen(start)), start);
}

static inline bool text_holds(Bytes text, const char *part) {
	for (size_t at = 0, size = strlen(part); at + size <= text.size; at++) {
		if (text_is(bytes_slice(text, at, size), part))
			return true;
	}
	return false;
}

#endif
