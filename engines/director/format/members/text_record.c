#include "engines/director/format/members/text_record.h"

#include "engines/director/format/record_parts.h"

enum { NEW_WIDTH = 300, NEW_HEIGHT = 15, NEW_THRESHOLD = 14, RECT_SIZE = 8 };
enum { CODE_COLOR = 0x1f, DEEPEST = 4, ALPHA_SHIFT = 24, RGB_MASK = 0xffffff };

TextRecord text_record_default(void) {
	FieldRecord field = { .background = color_rgb(UINT8_MAX, UINT8_MAX, UINT8_MAX),
		                  .box_height = NEW_HEIGHT,
		                  .word_wrap = true };
	return (TextRecord){ .settings = { field, true, true, true, NEW_THRESHOLD, NEW_THRESHOLD },
		                 .width = NEW_WIDTH };
}

static int16_t distance(int32_t pixels) {
	return (int16_t)int_clamp(pixels, 0, INT16_MAX);
}

static FieldBoxType box_type(uint32_t stored) {
	return stored < FIELD_BOX_COUNT ? (FieldBoxType)stored : FIELD_FIXED;
}

bool text_record_decode(Bytes details, TextRecord *record, Error *error) {
	Reader r = reader_big_endian(details);
	TextRecord read = text_record_default();
	TextSettings *settings = &read.settings;
	settings->field.editable = reader_u32(&r) != 0;
	settings->field.box = box_type(reader_u32(&r));
	settings->field.scroll_top = distance(reader_i32(&r));
	settings->field.auto_tab = reader_u32(&r) != 0;
	reader_skip(&r, sizeof(uint32_t)); /* Direct to stage. */
	settings->anti_alias = reader_u32(&r) != 0;
	settings->anti_alias_threshold = reader_i32(&r);
	reader_skip(&r, 2 * sizeof(uint32_t));
	settings->field.box_height = distance(reader_i32(&r));
	read.width = distance(reader_i32(&r));
	settings->kerning = reader_u32(&r) != 0;
	settings->kerning_threshold = reader_i32(&r);
	settings->hypertext_styles = reader_u32(&r) != 0;
	if (r.failed)
		return error_set(error, "its text's settings are cut short");
	*record = read;
	return true;
}

bool text_record_decode_rich(Bytes details, TextRecord *record, Error *error) {
	Reader r = reader_big_endian(details);
	TextRecord read = text_record_default();
	TextSettings *settings = &read.settings;
	int32_t top = reader_i16(&r), left = reader_i16(&r);
	settings->field.box_height = distance(reader_i16(&r) - top);
	read.width = distance(reader_i16(&r) - left);
	reader_skip(&r, RECT_SIZE); /* Of the whole text. */
	settings->anti_alias = reader_u8(&r) != 0;
	/* A scrolling box had its bar only while authoring. */
	settings->field.box = reader_u8(&r) ? FIELD_FIXED : FIELD_ADJUST;
	settings->field.scroll_top = distance(reader_i16(&r));
	settings->anti_alias_threshold = reader_i16(&r);
	reader_skip(&r, sizeof(uint16_t));
	read.picture_color = reader_u32(&r);
	settings->field.background = record_read_color(&r);
	if (r.failed)
		return error_set(error, "its text's settings are cut short");
	*record = read;
	return true;
}

/* A byte is one pixel's coverage, but none and full are followed by a count, and none for no
 * pixels ends the row. */
static void decode_row(Reader *r, uint32_t full, Color *color, Color *row, int32_t width) {
	for (int32_t x = 0; !r->failed;) {
		uint32_t code = reader_u8(r);
		if (code == CODE_COLOR) {
			*color = (Color)reader_unsigned(r, RGB_SIZE);
			continue;
		}
		int32_t count = code == 0 || code == full ? reader_u8(r) : 1;
		if (code == 0 && count == 0)
			return;
		uint32_t alpha = code < full ? code * UINT8_MAX / full : UINT8_MAX;
		for (; count > 0 && x < width; count--)
			row[x++] = alpha << ALPHA_SHIFT | (*color & RGB_MASK);
	}
}

bool text_picture_decode(Bytes chunk, const TextRecord *record, Surface *picture, Error *error) {
	enum { LEAST_ROW_SIZE = 2 };
	Reader r = reader_big_endian(chunk);
	int32_t width = reader_u16(&r), height = reader_u16(&r);
	uint16_t depth = reader_u16(&r);
	if (depth < 1 || depth > DEEPEST || !surface_size_allowed(width, height) ||
	    !reader_expect(&r, (size_t)height, LEAST_ROW_SIZE))
		return error_set(error, "its text's picture is damaged");
	*picture = surface_new(width, height, PIXEL_COLOR);
	Color color = record->picture_color;
	for (int32_t y = 0; width > 0 && y < height; y++)
		decode_row(&r, (1U << depth) - 1, &color, surface_edit_row(picture, y), width);
	return true;
}

void text_record_encode_rich(const TextSettings *settings, const Surface *picture, Buffer *out) {
	Writer w = record_writer(out);
	record_write_rect(&w, surface_bounds(picture));
	record_write_rect(&w, surface_bounds(picture));
	writer_u8(&w, settings->anti_alias);
	writer_u8(&w, settings->field.box != FIELD_ADJUST);
	writer_i16(&w, settings->field.scroll_top);
	writer_i16(&w, distance(settings->anti_alias_threshold));
	writer_i16(&w, distance(picture->height));
	writer_u32(&w, 0); /* Its picture starts in black. */
	record_write_color(&w, settings->field.background);
}

/* Clear pixels have no colour to tell them apart. */
static Color stored_pixel(Color color) {
	uint8_t coverage = color_alpha(color) >> (8 - DEEPEST);
	return coverage ? color_with_alpha(color, coverage) : 0;
}

static void encode_row(const Writer *w, const Color *row, int32_t width, Color *color) {
	for (int32_t x = 0, count; x < width; x += count) {
		Color pixel = stored_pixel(row[x]);
		uint8_t code = color_alpha(pixel);
		bool is_counted = code == 0 || code == (1 << DEEPEST) - 1;
		count = 1;
		while (is_counted && count < UINT8_MAX && x + count < width &&
		       stored_pixel(row[x + count]) == pixel)
			count++;
		if (code != 0 && (pixel & RGB_MASK) != *color) {
			*color = pixel & RGB_MASK;
			writer_u32(w, color_with_alpha(*color, CODE_COLOR));
		}
		writer_u8(w, code);
		if (is_counted)
			writer_u8(w, (uint8_t)count);
	}
	writer_u16(w, 0);
}

void text_picture_encode(const Surface *picture, Buffer *out) {
	Writer w = record_writer(out);
	writer_u16(&w, (uint16_t)picture->width);
	writer_u16(&w, (uint16_t)picture->height);
	writer_u16(&w, DEEPEST);
	Color color = 0;
	for (int32_t y = 0; y < picture->height; y++)
		encode_row(&w, surface_row(picture, y), picture->width, &color);
}
