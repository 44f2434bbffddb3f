#include "test/support/block_font.h"

#include <stddef.h>

static const Glyph *block_glyph(Font *font, uint32_t character) {
	(void)font;
	static const uint8_t pixels[] = { 255, 255, 255, 255 };
	static const Glyph block = { 0, 2, 2, 2, 3, pixels }, space = { .advance = 3 };
	static const Glyph bullet = { .advance = 7 };
	return character == ' ' ? &space : character == 0x2022 ? &bullet : &block;
}

Font *find_block_font(Fonts *fonts, FontRequest request) {
	(void)fonts;
	(void)request;
	static Font font = { 2, 2, 0, block_glyph, NULL };
	return &font;
}
