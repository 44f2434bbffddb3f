/* A character's number, as charToNum and numToChar know it: its bytes, or in UTF-8 its Unicode
 * value. */
#ifndef DIRECTOR_LINGO_LIBRARY_CHARACTERS_H
#define DIRECTOR_LINGO_LIBRARY_CHARACTERS_H

#include "common/encoding.h"

enum { CHARACTER_SIZE_LIMIT = 4 };

typedef struct {
	uint8_t bytes[CHARACTER_SIZE_LIMIT];
	uint8_t size;
} Character;

static inline Bytes character_bytes(const Character *character) {
	return (Bytes){ character->bytes, character->size };
}

/* Of the first character; 0 for no text. */
uint32_t character_code(Encoding encoding, Bytes text);
/* A number too large for the encoding loses its high bits. */
Character character_of_code(Encoding encoding, uint32_t code);

#endif
