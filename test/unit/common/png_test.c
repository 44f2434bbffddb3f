#include "common/checksum.h"
#include "common/png.h"
#include "test/support/scratch.h"

static void pictures_come_back_and_damage_is_named(void **state) {
	(void)state;
	const Palette palette = { { color_rgb('1', '2', '3'), color_rgb('4', '5', '6'),
		                        color_rgb('7', '8', '9') } };
	Surface picture = surface_new(1, 3, PIXEL_INDEXED), loaded;
	memcpy(surface_edit_row(&picture, 0), "\0\1\2", 3);
	Buffer file = { 0 };
	Error error;
	assert_true(png_from_surface(&picture, &palette, &file, &error));
	assert_true(png_to_surface(buffer_bytes(&file), &loaded, &error));
	assert_true(rect_equal(surface_bounds(&loaded), surface_bounds(&picture)));
	assert_memory_equal(surface_row(&loaded, 0), palette.colors, 3 * sizeof(Color));
	/* CRC-32's published check value, for "123456789". */
	assert_int_equal(checksum_add_picture(0, &picture, &palette), 0xcbf43926);
	assert_int_equal(checksum_add_picture(0, &loaded, NULL), 0xcbf43926);
	surface_free(&loaded);

	assert_false(png_to_surface((Bytes){ file.data, file.size - 20 }, &loaded, &error));
	assert_contains(error.message, "the picture is damaged");
	assert_false(png_to_surface(bytes_of_text("GIF89a and so on"), &loaded, &error));
	assert_contains(error.message, "not a PNG picture");
	surface_free(&picture);
	buffer_free(&file);
}

int main(void) {
	const struct CMUnitTest tests[] = { cmocka_unit_test(pictures_come_back_and_damage_is_named) };
	return cmocka_run_group_tests(tests, NULL, NULL);
}
