#include "engines/director/format/media/pict.h"

#include "common/memory.h"
#include "engines/director/format/record_parts.h"

enum { FILE_HEADER_SIZE = 512, VERSION_1 = 0x1101, VERSION_OPCODE = 0x0011, VERSION_2 = 0x02ff };
enum { HEADER_OPCODE = 0x0c00, EXTENDED_HEADER = -2, SPACE_IN_HEADER_AT = 10 };

static bool open_at(Bytes bytes, size_t start, Pict *pict) {
	Reader *r = &pict->reader;
	*r = reader_big_endian(bytes_slice(bytes, start, SIZE_MAX));
	reader_skip(r, sizeof(uint16_t)); /* Its size, which overflows. */
	pict->frame = pict->space = record_read_rect(r);
	uint16_t version = reader_u16(r);
	pict->has_wide_opcodes = version == VERSION_OPCODE && reader_u16(r) == VERSION_2;
	Reader header = *r;
	if (pict->has_wide_opcodes && reader_u16(&header) == HEADER_OPCODE &&
	    reader_i16(&header) == EXTENDED_HEADER) {
		reader_skip(&header, SPACE_IN_HEADER_AT);
		Rect space = record_read_rect(&header);
		pict->space = rect_is_empty(space) ? pict->frame : space;
	}
	return (pict->has_wide_opcodes || version == VERSION_1) && !rect_is_empty(pict->frame);
}

bool pict_open(Bytes bytes, Pict *pict) {
	return open_at(bytes, 0, pict) || open_at(bytes, FILE_HEADER_SIZE, pict);
}

Bytes pict_read_sized(Reader *r) {
	return reader_bytes(r, (size_t)int_max(reader_u16(r) - (int32_t)sizeof(uint16_t), 0));
}

/* What comes after an opcode's fixed bytes. The first three are the widths of a count of bytes. */
typedef enum { THEN_NOTHING, THEN_TEXT, THEN_DATA, THEN_LONG_DATA = 4, THEN_SIZED } Sequel;

/* Each row holds from its opcode up to the next row's. Reserved opcodes have lengths too. */
static const struct {
	uint16_t first;
	uint8_t fixed;
	Sequel then;
} lengths[] = {
	{ 0x00, 0, THEN_NOTHING },  { 0x01, 0, THEN_SIZED },       { 0x02, 8, THEN_NOTHING },
	{ 0x03, 2, THEN_NOTHING },  { 0x04, 1, THEN_NOTHING },     { 0x05, 2, THEN_NOTHING },
	{ 0x06, 4, THEN_NOTHING },  { 0x08, 2, THEN_NOTHING },     { 0x09, 8, THEN_NOTHING },
	{ 0x0b, 4, THEN_NOTHING },  { 0x0d, 2, THEN_NOTHING },     { 0x0e, 4, THEN_NOTHING },
	{ 0x10, 8, THEN_NOTHING },  { 0x11, 1, THEN_NOTHING },     { 0x15, 2, THEN_NOTHING },
	{ 0x17, 0, THEN_NOTHING },  { 0x1a, 6, THEN_NOTHING },     { 0x1c, 0, THEN_NOTHING },
	{ 0x1d, 6, THEN_NOTHING },  { 0x1e, 0, THEN_NOTHING },     { 0x1f, 6, THEN_NOTHING },
	{ 0x20, 8, THEN_NOTHING },  { 0x21, 4, THEN_NOTHING },     { 0x22, 6, THEN_NOTHING },
	{ 0x23, 2, THEN_NOTHING },  { 0x24, 0, THEN_DATA },        { 0x28, 4, THEN_TEXT },
	{ 0x29, 1, THEN_TEXT },     { 0x2b, 2, THEN_TEXT },        { 0x2c, 0, THEN_DATA },
	{ 0x30, 8, THEN_NOTHING },  { 0x38, 0, THEN_NOTHING },     { 0x40, 8, THEN_NOTHING },
	{ 0x48, 0, THEN_NOTHING },  { 0x50, 8, THEN_NOTHING },     { 0x58, 0, THEN_NOTHING },
	{ 0x60, 12, THEN_NOTHING }, { 0x68, 4, THEN_NOTHING },     { 0x70, 0, THEN_SIZED },
	{ 0x78, 0, THEN_NOTHING },  { 0x80, 0, THEN_SIZED },       { 0x88, 0, THEN_NOTHING },
	{ 0x92, 0, THEN_DATA },     { 0xa0, 2, THEN_NOTHING },     { 0xa1, 2, THEN_DATA },
	{ 0xa2, 0, THEN_DATA },     { 0xb0, 0, THEN_NOTHING },     { 0xd0, 0, THEN_LONG_DATA },
	{ 0xff, 0, THEN_NOTHING },  { 0x8100, 0, THEN_LONG_DATA },
};

static Bytes read_operands(Reader *r, uint16_t code) {
	enum { FIRST_SIZED_BY_CODE = 0x100, LAST_SIZED_BY_CODE = 0x7fff };
	if (code >= FIRST_SIZED_BY_CODE && code <= LAST_SIZED_BY_CODE)
		return reader_bytes(r, (size_t)(code >> 8) * 2);
	size_t row = 0;
	while (row + 1 < COUNT_OF(lengths) && lengths[row + 1].first <= code)
		row++;
	if (lengths[row].then == THEN_SIZED)
		return pict_read_sized(r);
	size_t start = r->pos;
	reader_skip(r, lengths[row].fixed);
	reader_skip(r, reader_unsigned(r, lengths[row].then));
	return (Bytes){ r->data + start, r->pos - start };
}

static bool has_bits(uint16_t code) {
	return code == PICT_BITS || code == PICT_BITS_IN_REGION ||
	       (code >= PICT_PACKED_BITS && code <= PICT_DIRECT_BITS_IN_REGION);
}

bool pict_next(Pict *pict, PictOperation *operation, Error *error) {
	Reader *r = &pict->reader;
	size_t width = pict->has_wide_opcodes ? 2 : 1, padding = r->pos % width;
	operation->image.pixels = (Surface){ 0 };
	operation->operands = (Bytes){ 0 };
	operation->code = PICT_END;
	if (reader_left(r) < padding + width)
		return true;
	reader_skip(r, padding);
	uint16_t code = operation->code = (uint16_t)reader_unsigned(r, width);
	bool read = true;
	if (has_bits(code))
		read = pict_read_bits(r, operation, error);
	else if (code >= PICT_BACK_PIXEL_PATTERN && code <= PICT_FILL_PIXEL_PATTERN)
		read = pict_read_pixel_pattern(r, operation, error);
	else
		operation->operands = read_operands(r, code);
	if (r->failed)
		read = error_set(error, "the PICT picture is cut short");
	else if (code == PICT_QUICKTIME)
		read = pict_read_quicktime(operation, error);
	if (!read)
		surface_free(&operation->image.pixels);
	return read;
}
