#include "test/support/drawing.h"
#include "test/support/test.h"

static uint32_t entry(BuiltinPalette number, int32_t depth, size_t index) {
	Palette palette;
	assert_true(builtin_palette(number, depth, &palette));
	assert_int_equal(palette.colors[index] >> 24, 0xff);
	return palette.colors[index] & 0xffffff;
}

static void palettes_have_their_colors(void **state) {
	(void)state;
	assert_int_equal(entry(BUILTIN_PALETTE_SYSTEM_MAC, 8, 1), 0xffffcc);
	assert_int_equal(entry(BUILTIN_PALETTE_SYSTEM_MAC, 8, 35), 0xff0000);
	assert_int_equal(entry(BUILTIN_PALETTE_SYSTEM_MAC, 8, 214), 0x000033);
	assert_int_equal(entry(BUILTIN_PALETTE_SYSTEM_MAC, 8, 215), 0xee0000);
	assert_int_equal(entry(BUILTIN_PALETTE_SYSTEM_MAC, 8, 254), 0x111111);
	assert_int_equal(entry(BUILTIN_PALETTE_RAINBOW, 8, 1), 0x0069ff);
	assert_int_equal(entry(BUILTIN_PALETTE_RAINBOW, 8, 97), 0xff0000);
	assert_int_equal(entry(BUILTIN_PALETTE_RAINBOW, 8, 239), 0x0072ff);
	assert_int_equal(entry(BUILTIN_PALETTE_GRAYSCALE, 8, 55), 0xc8c8c8);
	assert_int_equal(entry(BUILTIN_PALETTE_SYSTEM_WINDOWS_4, 8, 109), 0x66ffcc);
	assert_int_equal(entry(BUILTIN_PALETTE_SYSTEM_WINDOWS_4, 8, 254), 0xbf0000);
	assert_int_equal(entry(BUILTIN_PALETTE_SYSTEM_WINDOWS, 8, 254), 0x800000);
	assert_int_equal(entry(BUILTIN_PALETTE_WEB_216, 8, 45), 0xff0000);
	assert_int_equal(entry(BUILTIN_PALETTE_WEB_216, 8, 245), 0xdddddd);
	assert_int_equal(entry(BUILTIN_PALETTE_SYSTEM_MAC, 4, 3), 0xdd0806);
	assert_int_equal(entry(BUILTIN_PALETTE_SYSTEM_MAC, 2, 3), 0x000000);
}

static void palettes_run_from_white_to_black(void **state) {
	(void)state;
	for (int32_t number = BUILTIN_PALETTE_VGA; number < 0; number++) {
		assert_int_equal(entry(number, 8, INDEX_WHITE), 0xffffff);
		assert_int_equal(entry(number, 8, INDEX_BLACK), 0);
		assert_int_equal(entry(number, 4, 15), 0);
	}
	assert_false(builtin_palette(-50, 8, &(Palette){ 0 }));
}

static uint8_t computed(ColorLookup *lookup, Color color) {
	uint8_t index;
	color_lookup_span(lookup, &color, &index, 1);
	return index;
}

static void computed_colors_are_not_always_nearest(void **state) {
	(void)state;
	Canvas canvas = test_canvas_new(1, 1, PIXEL_INDEXED, BUILTIN_PALETTE_SYSTEM_WINDOWS_4);
	assert_int_equal(color_lookup_nearest(canvas.colors, 0xbb9999), 50); /* cc9999 */
	assert_int_equal(computed(canvas.colors, 0xbb9999), 8);              /* a0a0a4 */
	/* The box of cc9966 has stopped one cell short of the second. */
	assert_int_equal(computed(canvas.colors, 0xff9944), 51);
	assert_int_equal(computed(canvas.colors, 0xff9943), 52);
	test_canvas_free(&canvas);
}

static void lookups_follow_a_new_palette(void **state) {
	(void)state;
	Canvas canvas = test_canvas_new(1, 1, PIXEL_INDEXED, BUILTIN_PALETTE_SYSTEM_MAC);
	assert_int_equal(color_lookup_nearest(canvas.colors, 0xff0000), 35);
	assert_int_equal(computed(canvas.colors, 0xff0000), 35);
	Palette mostly_black = { { COLOR_WHITE, 0, 0xff0000 } };
	color_lookup_set_palette(canvas.colors, &mostly_black);
	assert_int_equal(color_lookup_nearest(canvas.colors, 0xff0000), 2);
	assert_int_equal(computed(canvas.colors, 0xff0000), 2);
	assert_int_equal(color_lookup_nearest(canvas.colors, COLOR_BLACK), INDEX_BLACK);
	test_canvas_free(&canvas);
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(palettes_have_their_colors),
		cmocka_unit_test(palettes_run_from_white_to_black),
		cmocka_unit_test(computed_colors_are_not_always_nearest),
		cmocka_unit_test(lookups_follow_a_new_palette),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
