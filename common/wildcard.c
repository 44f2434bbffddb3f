#include "common/wildcard.h"

#include "common/utf8.h"

static const char *after_character(const char *text) {
	uint32_t character;
	size_t size = utf8_decode(bytes_of_text(text), &character);
	return text + (size > 0 ? size : 1);
}

/* After a mismatch only the last star need take one more character. */
bool wildcard_matches(const char *pattern, const char *name) {
	const char *after_star = NULL, *after_taken = name;
	while (*name) {
		if (*pattern == '*') {
			after_star = ++pattern;
			after_taken = name;
		} else if (*pattern == '?') {
			pattern++;
			name = after_character(name);
		} else if (ascii_lower((uint8_t)*pattern) == ascii_lower((uint8_t)*name)) {
			pattern++;
			name++;
		} else if (after_star) {
			pattern = after_star;
			name = after_taken = after_character(after_taken);
		} else {
			return false;
		}
	}
	return !pattern[strspn(pattern, "*")];
}
