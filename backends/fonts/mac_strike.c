#include "backends/fonts/mac_strike.h"

#include "common/fonts.h"
#include "common/geometry.h"
#include "common/reader.h"

enum { DEPTH_BITS = 0x0c, WIDTHS_OFFSET_AT = 16, ABSENT = 0xffff };

bool mac_strike_read(Bytes resource, MacStrike *strike) {
	Reader r = reader_big_endian(resource);
	uint16_t type = reader_u16(&r);
	*strike = (MacStrike){ .first = reader_i16(&r) };
	strike->last = reader_i16(&r);
	reader_skip(&r, sizeof(uint16_t));
	strike->most_kerning = reader_i16(&r);
	/* Where it is positive, this field is the high word of the offset that follows. */
	size_t widths_offset = (size_t)int_max(reader_i16(&r), 0) << 16;
	reader_skip(&r, sizeof(uint16_t));
	strike->height = reader_i16(&r);
	widths_offset |= reader_u16(&r);
	strike->ascent = int_clamp(reader_i16(&r), 0, FONT_SIZE_LIMIT);
	strike->descent = int_clamp(reader_i16(&r), 0, FONT_SIZE_LIMIT);
	strike->leading = int_clamp(reader_i16(&r), 0, FONT_SIZE_LIMIT);
	strike->pitch = reader_u16(&r) * sizeof(uint16_t);
	if (type & DEPTH_BITS || strike->first < 0 || strike->last < strike->first ||
	    strike->last > UINT8_MAX || strike->height < 0 || strike->height > FONT_SIZE_LIMIT)
		return false;
	size_t glyphs = (size_t)(strike->last - strike->first) + 2; /* With the missing mark. */
	strike->image = reader_bytes(&r, strike->pitch * (size_t)strike->height);
	strike->columns = reader_bytes(&r, (glyphs + 1) * sizeof(uint16_t));
	reader_seek(&r, WIDTHS_OFFSET_AT + widths_offset * sizeof(uint16_t));
	strike->widths = reader_bytes(&r, glyphs * sizeof(uint16_t));
	return !r.failed;
}

static uint16_t word_at(Bytes table, int32_t index) {
	Reader r = reader_big_endian(bytes_slice(table, (size_t)index * sizeof(uint16_t), SIZE_MAX));
	return reader_u16(&r);
}

MacGlyph mac_strike_glyph(const MacStrike *strike, int32_t code) {
	int32_t index = code - strike->first;
	if (code < strike->first || code > strike->last || word_at(strike->widths, index) == ABSENT)
		index = strike->last - strike->first + 1;
	uint16_t offset_and_width = word_at(strike->widths, index);
	int32_t column = word_at(strike->columns, index), end = word_at(strike->columns, index + 1);
	if (offset_and_width == ABSENT || end < column || (size_t)end > strike->pitch * 8)
		return (MacGlyph){ 0 };
	return (MacGlyph){ column, end - column, strike->most_kerning + (offset_and_width >> 8),
		               offset_and_width & UINT8_MAX };
}
