/* Conversion between a movie's text and the UTF-8 of the world outside. */
#ifndef COMMON_ENCODING_H
#define COMMON_ENCODING_H

#include "common/buffer.h"

typedef enum {
	ENCODING_MAC_ROMAN,
	ENCODING_WINDOWS_1252,
	ENCODING_CP932,
	ENCODING_UTF8,
	ENCODING_COUNT
} Encoding;

/* Appends the converted text. What cannot be converted becomes '?'; returns false if any did. */
bool encoding_convert(Encoding from, Encoding to, Bytes text, Buffer *out);
/* For the caller to free. */
char *encoding_to_utf8(Encoding from, Bytes text);
/* The size in bytes of the first character of `text`, which must not be empty. */
size_t encoding_character_size(Encoding encoding, Bytes text);
/* The Unicode value of the first character. */
uint32_t encoding_decode(Encoding encoding, Bytes text);
/* Appends one character, or nothing and returns false where the encoding lacks it. */
bool encoding_encode(Encoding encoding, uint32_t character, Buffer *out);

#endif
