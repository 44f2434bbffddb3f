#include "engines/director/format/media/pfr.h"

#include <stdlib.h>

#include "common/reader.h"

enum { STYLE_BOLD = 1, STYLE_ITALIC = 2 };
enum { HEADER_LOGICAL_FONT_AT = 19, HEADER_PROGRAMS_AT = 32, HEADER_ROWS_RUN_DOWN = 2 };
enum { LOGICAL_MATRIX_SIZE = 12 };
enum {
	LOGICAL_JOIN = 0x03,
	LOGICAL_STROKED = 0x04,
	LOGICAL_WIDE_STROKE = 0x08,
	LOGICAL_BOLD = 0x10,
	LOGICAL_WIDE_BOLD = 0x20,
	LOGICAL_EXTRAS = 0x40,
};
enum { PHYSICAL_WIDE_CODES = 0x02, PHYSICAL_PROPORTIONAL = 0x04, PHYSICAL_EXTRAS = 0x80 };
enum { EXTRA_STRIKES = 1, EXTRA_KERNING = 4 };
enum { NOTE_METRICS = 2, NOTE_HEADER_SIZE = 4, METRICS_ASCENT_AT = 10 };
enum { STRIKE_LIMIT = 64, BITMAP_SIDE_LIMIT = 2048 };

static Bytes read_terminated(Reader *r) {
	size_t start = r->pos;
	while (reader_u8(r) != 0)
		continue;
	return r->failed ? (Bytes){ 0 } : (Bytes){ r->data + start, r->pos - start - 1 };
}

bool font_settings_decode(Bytes bytes, FontSettings *settings, Error *error) {
	Reader r = reader_big_endian(bytes);
	reader_skip(&r, 10);
	uint16_t style = reader_u16(&r);
	reader_skip(&r, (size_t)reader_u32(&r) * 2); /* The strikes' sizes, which the media repeats. */
	*settings = (FontSettings){ .bold = style & STYLE_BOLD, .italic = style & STYLE_ITALIC };
	settings->name = read_terminated(&r);
	settings->original_name = read_terminated(&r);
	return !r.failed || error_set(error, "the font's settings are cut short");
}

/* A field that is one byte wider where a bit of `flags` says so. */
static uint32_t read_widened(Reader *r, size_t width, uint32_t flags, uint32_t bit) {
	return (uint32_t)reader_unsigned(r, width + (flags >> bit & 1));
}

static uint32_t read_u24(Reader *r) {
	return (uint32_t)reader_unsigned(r, 3);
}

static int32_t read_signed(Reader *r, size_t width) {
	int32_t sign = 1 << (width * 8 - 1);
	return ((int32_t)reader_unsigned(r, width) ^ sign) - sign;
}

/* Both records that are searched begin with their key. */
static int compare_keys(const void *a, const void *b) {
	uint32_t first = *(const uint32_t *)a, second = *(const uint32_t *)b;
	return (first > second) - (first < second);
}

static bool read_strike_table(Reader *r, uint32_t count, uint8_t widths, PfrStrike *strike) {
	for (uint32_t i = 0; i < count && !r->failed; i++) {
		PfrCharacter character = { .code = read_widened(r, 1, widths, 0) };
		character.size = read_widened(r, 1, widths, 1);
		character.offset = read_widened(r, 2, widths, 2);
		ARRAY_PUSH(strike->characters, character);
	}
	return !r->failed;
}

static bool read_strikes(Reader *r, Bytes tables, PfrFont *font) {
	reader_skip(r, 3);
	uint8_t widths = reader_u8(r);
	for (uint8_t left = reader_u8(r); left > 0 && font->strikes.count < STRIKE_LIMIT; left--) {
		read_widened(r, 1, widths, 0);
		PfrStrike strike = { .size = (int32_t)read_widened(r, 1, widths, 1) };
		uint8_t table_widths = reader_u8(r);
		uint32_t size = read_widened(r, 2, widths, 2);
		Reader table = reader_big_endian(bytes_slice(tables, read_widened(r, 2, widths, 3), size));
		bool whole =
		    read_strike_table(&table, read_widened(r, 1, widths, 4), table_widths, &strike);
		ARRAY_PUSH(font->strikes, strike);
		if (!whole)
			return false;
	}
	return !r->failed;
}

static bool read_kerning(Reader *r, PfrFont *font) {
	uint8_t count = reader_u8(r);
	int32_t base = reader_i16(r);
	uint8_t widths = reader_u8(r);
	for (; count > 0 && !r->failed; count--) {
		PfrKerningPair pair = { .codes = read_widened(r, 1, widths, 0) << 16 };
		pair.codes |= read_widened(r, 1, widths, 0);
		pair.adjustment = base + (widths & 2 ? reader_i16(r) : reader_u8(r));
		ARRAY_PUSH(font->kerning, pair);
	}
	return !r->failed;
}

static Reader read_extra(Reader *r, uint8_t *type) {
	uint8_t size = reader_u8(r);
	*type = reader_u8(r);
	return reader_big_endian(reader_bytes(r, size));
}

static void read_physical_extras(Reader *r, Bytes strike_tables, PfrFont *font) {
	for (uint8_t left = reader_u8(r); left > 0; left--) {
		uint8_t type;
		Reader extra = read_extra(r, &type);
		if ((type == EXTRA_STRIKES && !read_strikes(&extra, strike_tables, font)) ||
		    (type == EXTRA_KERNING && !read_kerning(&extra, font)))
			r->failed = true;
	}
}

/* What the author's system said of the font. The metrics are in the order of Windows' TEXTMETRIC,
 * but for the height, which comes third. */
static void read_notes(Bytes notes, PfrFont *font) {
	Reader r = reader_big_endian(notes);
	for (uint16_t size = reader_u16(&r); size >= NOTE_HEADER_SIZE; size = reader_u16(&r)) {
		uint16_t type = reader_u16(&r);
		Reader note = reader_big_endian(reader_bytes(&r, size - (size_t)NOTE_HEADER_SIZE));
		reader_skip(&note, METRICS_ASCENT_AT);
		int32_t ascent = reader_i16(&note), descent = reader_i16(&note);
		reader_skip(&note, 4);
		int32_t leading = reader_i16(&note);
		if (type == NOTE_METRICS && !note.failed && ascent > 0) {
			font->ascent = ascent;
			font->descent = abs(descent);
			font->leading = int_max(leading, 0);
		}
	}
}

/* Each record gives only its differences from the one before. Two bits say how for each field. */
static PfrCharacter read_character(Reader *r, PfrCharacter before) {
	uint32_t forms = reader_u8(r);
	uint32_t code = forms & 3, advance = forms >> 2 & 3, size = forms >> 4 & 3, offset = forms >> 6;
	PfrCharacter next = before;
	next.code += 1 + (uint32_t)reader_unsigned(r, code % 3);
	if (advance == 3)
		next.advance = reader_i16(r);
	else if (advance != 0)
		next.advance = (int16_t)(next.advance + (advance == 1 ? 1 : -1) * reader_u8(r));
	next.size = size == 3 ? reader_u16(r) : size * 256 + reader_u8(r);
	next.offset = (uint32_t)reader_unsigned(r, offset);
	if (offset < 2)
		next.offset += before.offset + before.size;
	return next;
}

static bool read_physical_font(Bytes bytes, Bytes strike_tables, PfrFont *font) {
	Reader r = reader_big_endian(bytes);
	reader_skip(&r, 2);
	font->outline_units = reader_u16(&r);
	font->metric_units = reader_u16(&r);
	reader_skip(&r, 2); /* The box around all glyphs stands in for missing metrics. */
	font->descent = int_max(-reader_i16(&r), 0);
	reader_skip(&r, 2);
	font->ascent = int_max(reader_i16(&r), 0);
	uint8_t flags = reader_u8(&r);
	font->is_unicode = flags & PHYSICAL_WIDE_CODES;
	PfrCharacter character = { .code = UINT32_MAX };
	if (!(flags & PHYSICAL_PROPORTIONAL))
		character.advance = reader_i16(&r);
	if (flags & PHYSICAL_EXTRAS)
		read_physical_extras(&r, strike_tables, font);
	read_notes(reader_bytes(&r, read_u24(&r)), font);
	reader_skip(&r, (size_t)reader_u8(&r) * 2 + 6); /* Alignment zones and stem widths. */
	for (uint16_t left = reader_u16(&r); left > 0 && !r.failed; left--) {
		character = read_character(&r, character);
		ARRAY_PUSH(font->characters, character);
	}
	return !r.failed && font->outline_units > 0 && font->metric_units > 0;
}

/* A logical font is a style over a physical one. Director's are plain. */
static void skip_logical_style(Reader *r) {
	reader_skip(r, LOGICAL_MATRIX_SIZE);
	uint8_t flags = reader_u8(r);
	if (flags & LOGICAL_STROKED)
		reader_skip(r, (flags & LOGICAL_WIDE_STROKE ? 2U : 1U) + (flags & LOGICAL_JOIN ? 0U : 3U));
	if (flags & LOGICAL_BOLD)
		reader_skip(r, flags & LOGICAL_WIDE_BOLD ? 2 : 1);
	uint8_t type;
	for (uint8_t left = flags & LOGICAL_EXTRAS ? reader_u8(r) : 0; left > 0; left--)
		read_extra(r, &type);
}

bool pfr_decode(Bytes media, PfrFont *font, Error *error) {
	*font = (PfrFont){ 0 };
	Reader r = reader_big_endian(media);
	if (reader_u32(&r) != FOURCC('P', 'F', 'R', '1'))
		return error_set(error, "the font is not in the PFR1 format");
	reader_seek(&r, HEADER_PROGRAMS_AT);
	uint32_t size = read_u24(&r);
	font->programs = bytes_slice(media, read_u24(&r), size);
	reader_skip(&r, 3);
	bool is_large = reader_u8(&r) != 0;
	font->rows_run_down = reader_u8(&r) & HEADER_ROWS_RUN_DOWN;

	reader_seek(&r, HEADER_LOGICAL_FONT_AT);
	reader_seek(&r, read_u24(&r));
	skip_logical_style(&r);
	size = reader_u16(&r);
	uint32_t offset = read_u24(&r);
	size |= is_large ? (uint32_t)reader_u8(&r) << 16 : 0;
	if (r.failed || !read_physical_font(bytes_slice(media, offset, size),
	                                    bytes_slice(media, offset + size, SIZE_MAX), font)) {
		pfr_free(font);
		return error_set(error, "the font is damaged");
	}
	if (font->kerning.count > 0)
		qsort(font->kerning.items, font->kerning.count, sizeof(PfrKerningPair), compare_keys);
	return true;
}

void pfr_free(PfrFont *font) {
	for (size_t i = 0; i < font->strikes.count; i++)
		free(font->strikes.items[i].characters.items);
	free(font->strikes.items);
	free(font->characters.items);
	free(font->kerning.items);
	*font = (PfrFont){ 0 };
}

const PfrCharacter *pfr_character(const PfrCharacters *characters, uint32_t code) {
	if (characters->count == 0)
		return NULL;
	return bsearch(&code, characters->items, characters->count, sizeof(PfrCharacter), compare_keys);
}

int32_t pfr_kerning(const PfrFont *font, uint32_t left, uint32_t right) {
	if (font->kerning.count == 0 || left > UINT16_MAX || right > UINT16_MAX)
		return 0;
	uint32_t codes = left << 16 | right;
	const PfrKerningPair *pair =
	    bsearch(&codes, font->kerning.items, font->kerning.count, sizeof *pair, compare_keys);
	return pair ? pair->adjustment : 0;
}

typedef enum { IMAGE_BITS, IMAGE_NIBBLE_RUNS, IMAGE_BYTE_RUNS } ImageForm;

/* Pixels come in one stream, with no gaps between rows. Runs alternate, clear ones first. */
static void unpack_image(Bytes image, ImageForm form, uint8_t *pixels, size_t count) {
	size_t bits = form == IMAGE_BITS ? 1 : form == IMAGE_NIBBLE_RUNS ? 4 : 8, done = 0;
	for (size_t i = 0; i < image.size * 8 / bits && done < count; i++) {
		size_t value = (size_t)image.data[i * bits / 8] >> (8 - bits - i * bits % 8);
		value &= (1U << bits) - 1;
		size_t run = form == IMAGE_BITS ? 1 : value < count - done ? value : count - done;
		if (form == IMAGE_BITS ? value : i % 2)
			memset(pixels + done, UINT8_MAX, run);
		done += run;
	}
}

/* Two numbers of `width` bytes each; at width 0 they share a byte. */
static Point read_pair(Reader *r, size_t width, bool is_signed) {
	if (width == 0) {
		int32_t both = reader_u8(r), sign = is_signed ? 8 : 0;
		return (Point){ ((both >> 4) ^ sign) - sign, ((both & 15) ^ sign) - sign };
	}
	int32_t x = is_signed ? read_signed(r, width) : (int32_t)reader_unsigned(r, width);
	return (Point){ x, is_signed ? read_signed(r, width) : (int32_t)reader_unsigned(r, width) };
}

bool pfr_bitmap(const PfrFont *font, const PfrCharacter *character, PfrBitmap *bitmap) {
	Reader r = reader_big_endian(bytes_slice(font->programs, character->offset, character->size));
	uint32_t forms = reader_u8(&r);
	size_t size_form = forms >> 2 & 3, advance_width = forms >> 4 & 3;
	Point corner = read_pair(&r, forms & 3, true);
	Point size = size_form == 0 ? (Point){ 0 } : read_pair(&r, size_form - 1, false);
	int32_t advance = advance_width == 0 ? 0 : read_signed(&r, advance_width);
	if (r.failed || forms >> 6 > IMAGE_BYTE_RUNS ||
	    int_max(int_max(size.x, size.y), int_max(abs(corner.x), abs(corner.y))) > BITMAP_SIDE_LIMIT)
		return false;
	*bitmap = (PfrBitmap){ .pixels = surface_new(size.x, size.y, PIXEL_INDEXED),
		                   .left = corner.x,
		                   .top = corner.y + size.y,
		                   .has_advance = advance_width != 0,
		                   .advance = advance_width == 1 ? advance : (advance + 128) / 256 };
	size_t width = (size_t)size.x, count = width * (size_t)size.y;
	uint8_t *rows = memory_new(count, 1);
	unpack_image(reader_bytes(&r, reader_left(&r)), (ImageForm)(forms >> 6), rows, count);
	for (int32_t y = 0; y < size.y && width > 0; y++)
		memcpy(surface_edit_row(&bitmap->pixels, font->rows_run_down ? y : size.y - 1 - y),
		       rows + (size_t)y * width, width);
	free(rows);
	return true;
}
