#include <png.h>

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

/* NOLINTNEXTLINE(readability-non-const-parameter): the type is libpng's. */
static void append_output(png_structp png, png_bytep data, size_t size) {
	buffer_append(png_get_io_ptr(png), (Bytes){ data, size });
}

/* `row` stands for each of the rows. */
static Buffer interlaced_file(Point size, int depth, int color_type, const uint8_t *row) {
	Buffer file = { 0 };
	png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
	png_infop info = png_create_info_struct(png);
	png_set_write_fn(png, &file, append_output, NULL);
	png_set_IHDR(png, info, (uint32_t)size.x, (uint32_t)size.y, depth, color_type,
	             PNG_INTERLACE_ADAM7, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
	if (color_type == PNG_COLOR_TYPE_PALETTE)
		png_set_PLTE(png, info, (png_color[4]){ { 0 } }, 4);
	png_write_info(png, info);
	for (int left = png_set_interlace_handling(png) * size.y; left > 0; left--)
		png_write_row(png, row);
	png_write_end(png, NULL);
	png_destroy_write_struct(&png, &info);
	return file;
}

static void every_pass_of_16_bits_is_kept(void **state) {
	(void)state;
	enum { SIDE = 9, PIXEL_SIZE = 8 };
	uint8_t row[SIDE * PIXEL_SIZE];
	for (size_t i = 0; i < sizeof row; i++)
		row[i] = (uint8_t)(i / 2);
	Buffer file = interlaced_file((Point){ SIDE, SIDE }, 16, PNG_COLOR_TYPE_RGBA, row);
	Surface picture;
	assert_true(png_to_surface(buffer_bytes(&file), &picture, &(Error){ 0 }));
	for (uint32_t i = 0; i < SIDE * SIDE; i++)
		assert_int_equal(((const Color *)surface_row(&picture, 0))[i],
		                 0x03000102 + i % SIDE * 0x04040404);
	assert_null(png_to_indices(buffer_bytes(&file)).pixels);
	surface_free(&picture);
	buffer_free(&file);
}

static void indices_are_unpacked_unless_they_are_too_many(void **state) {
	(void)state;
	static const uint8_t row[SURFACE_SIDE_LIMIT] = { 0x1b };
	Buffer file = interlaced_file((Point){ 4, 2 }, 2, PNG_COLOR_TYPE_PALETTE, row);
	Surface indices = png_to_indices(buffer_bytes(&file));
	assert_memory_equal(surface_row(&indices, 0), "\0\1\2\3\0\1\2\3", 8);
	surface_free(&indices);
	buffer_free(&file);
	file = interlaced_file((Point){ SURFACE_SIDE_LIMIT + 1, 1 }, 2, PNG_COLOR_TYPE_PALETTE, row);
	assert_null(png_to_indices(buffer_bytes(&file)).pixels);
	buffer_free(&file);
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(pictures_come_back_and_damage_is_named),
		cmocka_unit_test(every_pass_of_16_bits_is_kept),
		cmocka_unit_test(indices_are_unpacked_unless_they_are_too_many),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
