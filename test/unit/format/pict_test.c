/* PICTs, written here in hexadecimal from Apple's description. In the pictures '.' is white, '#' is
 * black, 'r', 'g' and 'b' are the primaries, and '-' is where nothing was drawn. */
#include <stdlib.h>
#include <turbojpeg.h>

#include "common/writer.h"
#include "engines/director/gfx/pict_render.h"
#include "test/support/block_font.h"
#include "test/support/test.h"

/* Frames are top, left, bottom and right. */
#define VERSION_1(frame) "0000" frame "1101"
#define VERSION_2(frame)                                                                           \
	"0000" frame "0011 02ff 0c00 ffffffff 00000000 00000000 00000000 00000000 00000000"
#define SIZE_4_1 "0000 0000 0001 0004"
#define SIZE_6_4 "0000 0000 0004 0006"
#define PIXEL_MAP(pitch, packing, depth, planes)                                                   \
	pitch SIZE_4_1 "0000" packing "00000000 00480000 00480000 0010" depth planes                   \
	               "0008 00000000 00000000 00000000"
#define COPY_ALL SIZE_4_1 SIZE_4_1 "0000"
#define DIRECT(pitch, packing, depth, planes)                                                      \
	VERSION_2(SIZE_4_1) "009a 000000ff" PIXEL_MAP(pitch, packing, depth, planes) COPY_ALL
#define RED "001a ffff 0000 0000"

static Buffer from_hex(const char *text) {
	Buffer bytes = { 0 };
	for (; *text; text += *text == ' ' ? 1 : 2) {
		if (*text != ' ')
			buffer_append_byte(&bytes, (uint8_t)strtol((char[]){ text[0], text[1], 0 }, NULL, 16));
	}
	return bytes;
}

static bool render(Bytes bytes, PictPicture *picture, Error *error) {
	return pict_render(bytes, &(PictOptions){ .fonts = &(Fonts){ find_block_font } }, picture,
	                   error);
}

static uint8_t letter_of(Color color) {
	size_t primaries = (size_t)(color_red(color) >> 7 << 2 | color_green(color) >> 7 << 1 |
	                            color_blue(color) >> 7);
	return color == 0 ? '-' : (uint8_t) "#bg?r??."[primaries];
}

/* Takes the bytes. Every shorter part of them must be survived too. */
static void assert_renders(Buffer bytes, const char *rows) {
	PictPicture picture;
	Error error;
	if (!render(buffer_bytes(&bytes), &picture, &error))
		fail_msg("%s", error.message);
	Buffer drawn = { 0 };
	for (int32_t y = 0; y < picture.colors.height; y++) {
		for (int32_t x = 0; x < picture.colors.width; x++)
			buffer_append_byte(&drawn,
			                   letter_of(((const Color *)surface_row(&picture.colors, y))[x]));
		buffer_append_byte(&drawn, '|');
	}
	assert_string_equal(buffer_text(&drawn), rows);
	pict_picture_free(&picture);
	for (size_t size = 0; size < bytes.size; size++) {
		Blob *part = blob_copy((Bytes){ bytes.data, size });
		render(blob_bytes(part), &picture, &error);
		pict_picture_free(&picture);
		blob_release(part);
	}
	buffer_free(&drawn);
	buffer_free(&bytes);
}

static void assert_draws(const char *hex, const char *rows) {
	assert_renders(from_hex(hex), rows);
}

static void assert_refused(const char *hex, const char *message) {
	Buffer bytes = from_hex(hex);
	PictPicture picture;
	Error error;
	assert_false(render(buffer_bytes(&bytes), &picture, &error));
	assert_string_equal(error.message, message);
	pict_picture_free(&picture);
	buffer_free(&bytes);
}

static void direct_pixels_come_in_four_packings(void **state) {
	(void)state;
	assert_draws(DIRECT("8010", "0001", "0020", "0003") "00ff0000 0000ff00 000000ff 00ffffff",
	             "rgb.|");
	assert_draws(DIRECT("8010", "0002", "0020", "0003") "ff0000 00ff00 0000ff ffffff", "rgb.|");
	assert_draws(DIRECT("8008", "0003", "0010", "0003") "08 ff7c00 0103e0001f", "rrgb|");
	assert_draws(DIRECT("8010", "0004", "0020", "0003") "06 ffff f900 ffff", "rrbb|");
	assert_draws(DIRECT("8010", "0004", "0020", "0004") "08 fd00 fd00 fdff fd00", "gggg|");
}

static void indexed_pixels_keep_their_indices(void **state) {
	(void)state;
	const char *hex = VERSION_2(SIZE_4_1) "0098" PIXEL_MAP(
	    "8008", "0000", "0004",
	    "0001") "00000000 0000 0001 0005 ffff00000000 0002 00000000ffff" COPY_ALL "05 015225 fb00";
	assert_draws(hex, "rbbr|");
	Buffer bytes = from_hex(hex);
	PictPicture picture;
	Error error;
	assert_true(render(buffer_bytes(&bytes), &picture, &error));
	assert_memory_equal(surface_row(&picture.indices, 0), "\5\2\2\5", 4);
	pict_picture_free(&picture);
	buffer_free(&bytes);
}

static void version_1_has_bands_masks_and_a_file_header(void **state) {
	(void)state;
	Buffer bands = from_hex(VERSION_1(
	    "000a 000a 000d 000e") "90 0002" SIZE_4_1 SIZE_4_1 "000a 000a 000b 000e 0000 a000"
	                           "0e 000000cd"
	                           "91 0002" SIZE_4_1 SIZE_4_1
	                           "000b 000a 000d 000e 0001 000a 000b 000b 000d 000e d000 ff");
	Buffer file = { 0 };
	buffer_extend(&file, 512);
	buffer_append(&file, buffer_bytes(&bands));
	assert_renders(bands, "#.#.|-r-r|-r-r|");
	assert_renders(file, "#.#.|-r-r|-r-r|");
}

static void a_finer_picture_shows_at_the_size_of_its_frame(void **state) {
	(void)state;
	assert_draws("0000" SIZE_4_1 "0011 02ff 0c00 fffe 0000 00900000 00900000 0000 0000 0002 0008"
	             "00000000 0031 0000 0002 0002 0006",
	             "-##-|");
}

static void figures_are_framed_painted_and_clipped(void **state) {
	(void)state;
	assert_draws(VERSION_2(SIZE_6_4) "0032" SIZE_6_4 RED "0038", "rrrrrr|r....r|r....r|rrrrrr|");
	assert_draws(VERSION_2(SIZE_6_4) "0051" SIZE_6_4, "-####-|######|######|-####-|");
	assert_draws(VERSION_2(SIZE_6_4) "000b 0004 0004 0041" SIZE_6_4 "0033 0001 0001 0002 0003",
	             "-####-|#..###|######|-####-|");
	assert_draws(VERSION_2(SIZE_6_4) "0061" SIZE_6_4 "0000 005a", "---##-|---###|------|------|");
	assert_draws(VERSION_2(SIZE_6_4) "000a aa55aa55aa55aa55 0074 001a" SIZE_6_4
	                                 "0000 0000 0000 0004 0002 0004 0002 0000",
	             "#.#.--|.#.#--|------|------|");
	assert_draws(VERSION_2(SIZE_6_4) "0001 0024" SIZE_6_4 "0000 0000 0002 7fff 0002 0002 0006 7fff "
	                                 "0004 0000 0006 7fff 7fff 0031" SIZE_6_4,
	             "##----|##----|######|######|");
	assert_draws(VERSION_2(SIZE_6_4) "0013 0002 ffffffffffffffff 0000ffff0000 0080 000a" SIZE_6_4,
	             "gggggg|g----g|g----g|gggggg|");
}

static void lines_and_text_follow_the_pen_and_the_origin(void **state) {
	(void)state;
	assert_draws(VERSION_2(SIZE_6_4) "0020 0000 0000 0003 0003 0023 02 00 000c 0001 0000"
	                                 "0007 0002 0001 0022 0000 0006 00 00",
	             "#----#|-#---#|--#---|---###|");
	assert_draws(VERSION_2(SIZE_6_4) "0028 0002 0000 0141" RED "002b 03 02 0141",
	             "##----|##----|---rr-|---rr-|");
}

static void unknown_opcodes_are_passed_over_by_their_lengths(void **state) {
	(void)state;
	assert_draws(
	    VERSION_2(
	        SIZE_4_1) "00a1 01f2 0003 313131 00 0024 0002 3131 0035 3131313131313131"
	                  "00b0 00d0 00000001 31 00 0200 31313131 8000 8100 00000002 3131 0031" SIZE_4_1
	                  "00ff 0032" SIZE_4_1,
	    "####|");
}

static void a_jpeg_takes_the_place_of_the_notice(void **state) {
	(void)state;
	enum { SIZE_AT = 42, QUALITY = 100 };
	static const uint8_t blue[] = { 0, 0, 255, 0, 0, 255 };
	unsigned char *jpeg = NULL;
	unsigned long size = 0;
	tjhandle encoder = tjInitCompress();
	assert_int_equal(
	    tjCompress2(encoder, blue, 2, 0, 1, TJPF_RGB, &jpeg, &size, TJSAMP_444, QUALITY, 0), 0);
	Buffer bytes = from_hex(VERSION_2(
	    SIZE_4_1) "8200 00000000 0000 00010000 00000000 00000000"
	              "00000000 00010000 00000000 00010000 00000000 40000000 00000000 0000000000000000"
	              "0040 0000 0000 0001 0002 00000300 00000000 00000008 6a706567");
	buffer_append(&bytes, (Bytes){ jpeg, size });
	Writer w = { &bytes, true };
	writer_patch(&w, SIZE_AT, (uint32_t)(bytes.size - SIZE_AT - sizeof(uint32_t)),
	             sizeof(uint32_t));
	buffer_extend(&bytes, bytes.size % 2);
	Buffer notice = from_hex("0031" SIZE_4_1 "00ff");
	buffer_append(&bytes, buffer_bytes(&notice));
	assert_renders(bytes, "-bb-|");
	buffer_free(&notice);
	tjFree(jpeg);
	tjDestroy(encoder);
}

static void damage_is_named(void **state) {
	(void)state;
	assert_refused("0000" SIZE_4_1 "1234", "not a PICT picture");
	assert_refused(VERSION_1("0000 0000 7fff 7fff"), "the PICT picture is 32767 by 32767 pixels");
	assert_refused(DIRECT("8010", "0001", "0020", "0003") "00ff", "the PICT picture is cut short");
	assert_refused(DIRECT("8008", "0001", "0020", "0003"),
	               "the PICT has pixels that are 4 by 1 at 32 bits");
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(direct_pixels_come_in_four_packings),
		cmocka_unit_test(indexed_pixels_keep_their_indices),
		cmocka_unit_test(version_1_has_bands_masks_and_a_file_header),
		cmocka_unit_test(a_finer_picture_shows_at_the_size_of_its_frame),
		cmocka_unit_test(figures_are_framed_painted_and_clipped),
		cmocka_unit_test(lines_and_text_follow_the_pen_and_the_origin),
		cmocka_unit_test(unknown_opcodes_are_passed_over_by_their_lengths),
		cmocka_unit_test(a_jpeg_takes_the_place_of_the_notice),
		cmocka_unit_test(damage_is_named),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
