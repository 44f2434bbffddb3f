#include "engines/director/lingo/library/characters.h"

/* common/encoding converts through iconv, which is too slow for a loop over a text. */
enum { UTF8_TAIL_BITS = 6, UTF8_TAIL_MASK = 0x3F, UNICODE_MASK = 0x1FFFFF };

uint32_t character_code(Encoding encoding, Bytes text) {
	if (text.size == 0)
		return 0;
	uint32_t code = text.data[0];
	size_t size = code < 0x80 ? 1 : encoding_character_size(encoding, text);
	if (size == 1)
		return code;
	if (encoding == ENCODING_CP932)
		return code << 8 | text.data[1];
	code &= 0x7FU >> size;
	for (size_t i = 1; i < size; i++)
		code = code << UTF8_TAIL_BITS | (text.data[i] & UTF8_TAIL_MASK);
	return code;
}

static Character utf8_character(uint32_t code) {
	Character character = { .size = code < 0x800 ? 2 : code < 0x10000 ? 3 : 4 };
	for (size_t i = character.size - 1U; i > 0; i--, code >>= UTF8_TAIL_BITS)
		character.bytes[i] = (uint8_t)(0x80 | (code & UTF8_TAIL_MASK));
	character.bytes[0] = (uint8_t)(0xFF00U >> character.size | code);
	return character;
}

Character character_of_code(Encoding encoding, uint32_t code) {
	if (encoding == ENCODING_UTF8 && (code & UNICODE_MASK) >= 0x80)
		return utf8_character(code & UNICODE_MASK);
	if (encoding == ENCODING_CP932 && (code & 0xFF00))
		return (Character){ { (uint8_t)(code >> 8), (uint8_t)code }, 2 };
	return (Character){ { (uint8_t)code }, 1 };
}
