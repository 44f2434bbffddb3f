/* Strict UTF-8, for text that comes from outside or must be valid on its way out. */
#ifndef COMMON_UTF8_H
#define COMMON_UTF8_H

#include "common/buffer.h"

enum { UNICODE_HIGHEST = 0x10ffff };

/* The size of the first character, or 0 where the text is empty or starts with anything that is
 * not UTF-8: a stray or missing byte, an overlong form, a surrogate. */
size_t utf8_decode(Bytes text, uint32_t *character);
bool utf8_is_valid(Bytes text);
/* Appends one character, or nothing and returns false for a value that is none. */
bool utf8_encode(uint32_t character, Buffer *out);

static inline bool unicode_is_control(uint32_t character) {
	return character < 0x20 || (character >= 0x7f && character < 0xa0);
}

#endif
