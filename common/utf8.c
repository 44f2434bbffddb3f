#include "common/utf8.h"

static bool is_character(uint32_t value) {
	bool is_surrogate = value >= 0xd800 && value <= 0xdfff;
	return value <= UNICODE_HIGHEST && !is_surrogate;
}

size_t utf8_decode(Bytes text, uint32_t *character) {
	static const uint32_t lowest_of_size[] = { 0, 0, 0x80, 0x800, 0x10000 };
	*character = 0;
	if (text.size == 0)
		return 0;
	uint32_t value = text.data[0];
	size_t size = value < 0x80 ? 1 : value < 0xe0 ? 2 : value < 0xf0 ? 3 : 4;
	if (size > text.size || (value & 0xc0) == 0x80 || value >= 0xf8)
		return 0;
	if (size > 1)
		value &= 0x7fU >> size;
	for (size_t i = 1; i < size; i++) {
		if ((text.data[i] & 0xc0) != 0x80)
			return 0;
		value = value << 6 | (text.data[i] & 0x3fU);
	}
	if (value < lowest_of_size[size] || !is_character(value))
		return 0;
	*character = value;
	return size;
}

bool utf8_is_valid(Bytes text) {
	uint32_t character;
	for (size_t size = 1; size > 0; text = bytes_slice(text, size, SIZE_MAX))
		size = utf8_decode(text, &character);
	return text.size == 0;
}

bool utf8_encode(uint32_t character, Buffer *out) {
	static const uint8_t leads[] = { 0, 0xc0, 0xe0, 0xf0 };
	if (!is_character(character))
		return false;
	unsigned following = character < 0x80 ? 0 : character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
	buffer_append_byte(out, (uint8_t)(leads[following] | character >> 6 * following));
	while (following-- > 0)
		buffer_append_byte(out, (uint8_t)(0x80 | (character >> 6 * following & 0x3f)));
	return true;
}
