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

static inline bool encoding_is_multibyte(Encoding encoding) {
	return encoding == ENCODING_CP932 || encoding == ENCODING_UTF8;
}

/* Appends the converted text. What cannot be converted becomes '?'; returns false if any did. */
bool encoding_convert(Encoding from, Encoding to, Bytes text, Buffer *out);
/* For the caller to free. */
char *encoding_to_utf8(Encoding from, Bytes text);
/* The size in bytes of the first character of `text`, which must not be empty. */
size_t encoding_character_size(Encoding encoding, Bytes text);
/* The offset after the last of these ASCII characters, or 0. The second byte of a Japanese
 * character can look like one, a backslash above all. */
size_t encoding_after_last(Encoding encoding, Bytes text, const char *characters);
/* The Unicode value of the first character. */
uint32_t encoding_decode(Encoding encoding, Bytes text);
/* The same for many characters, at a fraction of the cost. Start with only `encoding` set. */
typedef struct {
	Encoding encoding;
	void *converter;
} Decoding;
uint32_t decoding_first(Decoding *decoding, Bytes text);
void decoding_end(Decoding *decoding);
/* Appends one character, or nothing and returns false where the encoding lacks it. */
bool encoding_encode(Encoding encoding, uint32_t character, Buffer *out);

#endif
