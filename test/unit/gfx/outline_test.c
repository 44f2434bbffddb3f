/* Rasterising outlines, and reading them from embedded fonts. */
#include <stdlib.h>

#include "engines/director/format/media/pfr.h"
#include "engines/director/gfx/cursors.h"
#include "engines/director/gfx/raster.h"
#include "test/support/drawing.h"
#include "test/support/test.h"

static void add_box(Outline *outline, Vector from, Vector to) {
	const Vector corners[] = { from, { to.x, from.y }, to, { from.x, to.y } };
	for (size_t i = 0; i < COUNT_OF(corners); i++)
		ARRAY_PUSH(*outline, (OutlineStep){ i ? OUTLINE_LINE : OUTLINE_MOVE, .to = corners[i] });
}

static void coverage_is_the_area_inside(void **state) {
	(void)state;
	Outline box = { 0 };
	add_box(&box, (Vector){ 0.25, 0.5 }, (Vector){ 9, 2 });
	Surface coverage = outline_fill(&box, rect_at(0, 0, 2, 3), FILL_NONZERO, true);
	assert_memory_equal(coverage.pixels->data, ((uint8_t[]){ 96, 128, 192, 255, 0, 0 }), 6);
	surface_free(&coverage);
	free(box.items);
}

static void the_rule_decides_what_overlaps(void **state) {
	(void)state;
	Outline boxes = { 0 };
	add_box(&boxes, (Vector){ -5, 0 }, (Vector){ 2.4, 1 });
	add_box(&boxes, (Vector){ 0.6, 0 }, (Vector){ 3, 1 });
	for (FillRule rule = FILL_NONZERO; rule <= FILL_EVEN_ODD; rule++) {
		Surface coverage = outline_fill(&boxes, rect_at(0, 0, 4, 1), rule, false);
		assert_picture(&coverage, rule == FILL_NONZERO ? "###.|" : "#.#.|");
		surface_free(&coverage);
	}
	free(boxes.items);
}

/* The glyph is the last `size` bytes of the programs. NULL expects it to be refused. */
static void assert_glyph(const uint8_t *programs, size_t total, uint32_t size, const char *steps) {
	PfrFont font = { .programs = { programs, total } };
	PfrCharacter glyph = { .offset = (uint32_t)total - size, .size = size };
	Outline outline = { 0 };
	assert_int_equal(pfr_outline(&font, &glyph, &outline), steps != NULL);
	Buffer text = { 0 };
	for (size_t i = 0; i < outline.count; i++) {
		OutlineStep step = outline.items[i];
		buffer_printf(&text, "%c", "MLC"[step.verb]);
		if (step.verb == OUTLINE_CURVE)
			buffer_printf(&text, "%g,%g %g,%g ", step.leaving.x, step.leaving.y, step.arriving.x,
			              step.arriving.y);
		buffer_printf(&text, "%g,%g ", step.to.x, step.to.y);
	}
	if (steps)
		assert_string_equal(buffer_text(&text), steps);
	buffer_free(&text);
	free(outline.items);
}

static void glyphs_have_lines_and_curves(void **state) {
	(void)state;
	/* Rulers at 0 and 100 both ways; a move; a level turn in bytes; one whose second control point
	 * and end are implied by the rulers; a smooth curve; and a line to the next mark leftwards. */
	static const uint8_t glyph[] = { 0x01, 0x22, 0,    100,  0,    100,  0x07, 0x14, 0x1e, 0x1e,
		                             0x14, 0xb0, 0x21, 0x4f, 0x55, 0x09, 0x9a, 0xa0, 0x70 };
	assert_glyph(glyph, sizeof glyph, sizeof glyph,
	             "M0,0 C20,0 50,30 50,50 C70,50 100,50 100,50 C100,50 101,51 103,53 L100,53 ");
	assert_glyph(glyph, 9, 9, NULL);
}

static void glyphs_are_made_of_others(void **state) {
	(void)state;
	/* A line, and a glyph that has it moved by 5 and -5. */
	static const uint8_t programs[] = { 0x00, 0x01, 0x0a, 0x81, 7, 5, 0xfb, 3 };
	assert_glyph(programs, sizeof programs, 5, "M5,-5 L15,-5 ");
	static const uint8_t itself[] = { 0x81, 6 * 36, 0, 7, 0, 0, 0 };
	assert_glyph(itself, sizeof itself, sizeof itself, NULL);
}

static void strikes_have_bits_and_runs(void **state) {
	(void)state;
	static const uint8_t forms[][5] = { { 0x04, 0x1f, 0x32, 0xe4 },
		                                { 0x44, 0x1f, 0x32, 0x03, 0x21 } };
	for (size_t i = 0; i < COUNT_OF(forms); i++) {
		PfrFont font = { .programs = { forms[i], sizeof forms[i] } };
		PfrBitmap bitmap;
		assert_true(pfr_bitmap(&font, &(PfrCharacter){ .size = sizeof forms[i] }, &bitmap));
		assert_picture(&bitmap.pixels, "..#|###|");
		assert_int_equal(bitmap.left, 1);
		assert_int_equal(bitmap.top, 1);
		surface_free(&bitmap.pixels);
	}
}

static void a_font_has_advances_and_kerning(void **state) {
	(void)state;
	enum { LOGICAL_AT = 43, PHYSICAL_AT = 61 };
	static const uint8_t physical[] = {
		0,  0, 0,    100,  0,    100,  0, 0,    0xff,      0xec, 0,
		90, 0, 80,   0x84,                                    /* Units, box and flags. */
		1,  7, 4,    1,    0xff, 0xf0, 0, 'A',  'V',       6, /* One kerning pair. */
		0,  0, 0,    0,    0,    0,    0, 0,    0,         0, /* No notes or zones. */
		0,  2, 0x0d, 'A',  0,    60,   0, 0x09, 'V' - 'B', 5,    0,
	};
	uint8_t file[PHYSICAL_AT + sizeof physical] = { 'P',
		                                            'F',
		                                            'R',
		                                            '1',
		                                            [21] = LOGICAL_AT,
		                                            [LOGICAL_AT + 14] = sizeof physical,
		                                            [LOGICAL_AT + 17] = PHYSICAL_AT };
	memcpy(file + PHYSICAL_AT, physical, sizeof physical);
	PfrFont font;
	Error error;
	for (size_t size = 0; size < sizeof file; size++)
		assert_false(pfr_decode((Bytes){ file, size }, &font, &error));
	assert_true(pfr_decode((Bytes){ file, sizeof file }, &font, &error));
	assert_int_equal(font.ascent, 80);
	assert_int_equal(font.descent, 20);
	assert_int_equal(pfr_character(&font.characters, 'V')->advance, 55);
	assert_null(pfr_character(&font.characters, 'B'));
	assert_int_equal(pfr_kerning(&font, 'A', 'V'), -10);
	assert_int_equal(pfr_kerning(&font, 'V', 'A'), 0);
	pfr_free(&font);
}

static void a_color_cursor_masks_white(void **state) {
	(void)state;
	Surface picture = test_picture("1.|");
	const Palette palette = { { COLOR_WHITE, 0xff123456 } };
	Cursor cursor = cursor_from_colors(&picture, &palette, CURSOR_SIDE, true);
	assert_memory_equal(cursor.colors[0], ((Color[]){ 0xff123456, 0, 0 }), 3 * sizeof(Color));
	cursor = cursor_from_colors(&picture, &palette, CURSOR_SIDE, false);
	assert_int_equal(cursor.colors[0][1], COLOR_WHITE);
	surface_free(&picture);
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(coverage_is_the_area_inside),
		cmocka_unit_test(the_rule_decides_what_overlaps),
		cmocka_unit_test(glyphs_have_lines_and_curves),
		cmocka_unit_test(glyphs_are_made_of_others),
		cmocka_unit_test(strikes_have_bits_and_runs),
		cmocka_unit_test(a_font_has_advances_and_kerning),
		cmocka_unit_test(a_color_cursor_masks_white),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
