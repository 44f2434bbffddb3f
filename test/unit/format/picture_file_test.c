/* Picture files, and the bitmap members that Shockwave stores as such. */
#include "engines/director/format/media/picture_file.h"

#include <stdlib.h>
#include <turbojpeg.h>

#include "engines/director/format/containers/container_write.h"
#include "engines/director/format/members/bitmap.h"
#include "test/support/movie_fixture.h"
#include "test/support/test.h"

#define RED 0xffff0000U
#define BLUE 0xff0000ffU

/* `extra` is its palette or its masks. */
static Buffer make_bmp(Point size, uint16_t depth, uint32_t compression, Bytes extra, Bytes rows) {
	enum { HEADERS_SIZE = 54, INFO_SIZE = 40 };
	Buffer file = { 0 };
	buffer_append(&file, LITERAL("BM\0\0\0\0\0\0\0\0"));
	const uint32_t fields[] = {
		HEADERS_SIZE + (uint32_t)extra.size, INFO_SIZE,  (uint32_t)size.x, (uint32_t)size.y,
		(uint32_t)depth << 16 | 1,           compression
	};
	for (size_t i = 0; i < sizeof fields; i++)
		buffer_append_byte(&file, (uint8_t)(fields[i / 4] >> 8 * (i % 4)));
	while (file.size < HEADERS_SIZE)
		buffer_append_byte(&file, 0);
	buffer_append(&file, extra);
	buffer_append(&file, rows);
	return file;
}

/* Takes the file. Every shorter part of it must be survived too. */
static void assert_decodes(Buffer file, const Color *colors, size_t count) {
	Surface surface;
	Error error;
	assert_true(picture_file_decode(buffer_bytes(&file), &surface, &error));
	assert_bytes(blob_bytes(surface.pixels),
	             (Bytes){ (const uint8_t *)colors, count * sizeof *colors });
	surface_free(&surface);
	for (size_t size = 0; size < file.size; size++) {
		Blob *part = blob_copy((Bytes){ file.data, size });
		bool decoded = picture_file_decode(blob_bytes(part), &surface, &error);
		assert_int_equal(decoded, surface.pixels != NULL);
		surface_free(&surface);
		blob_release(part);
	}
	buffer_free(&file);
}

static void bmps_of_every_kind_decode(void **state) {
	(void)state;
	const Bytes palette = LITERAL("\0\0\xff\0\xff\0\0\0");
	const Color colors[] = { RED, BLUE, RED, BLUE, BLUE, BLUE };
	assert_decodes(make_bmp((Point){ 3, 2 }, 1, 0, palette, LITERAL("\xe0\0\0\0\x40\0\0\0")),
	               colors, 6);
	assert_decodes(make_bmp((Point){ 3, -2 }, 4, 0, palette, LITERAL("\1\0\0\0\x11\x10\0\0")),
	               colors, 6);
	assert_decodes(make_bmp((Point){ 3, 2 }, 8, 1, palette, LITERAL("\3\1\0\0\0\3\0\1\0\0\0\1")),
	               colors, 6);
	assert_decodes(make_bmp((Point){ 3, 2 }, 4, 2, palette, LITERAL("\3\x11\0\2\0\0\0\0\3\1\0\1")),
	               colors, 6);
	assert_decodes(make_bmp((Point){ 2, 1 }, 16, 0, (Bytes){ 0 }, LITERAL("\0\x7c\x1f\0")), colors,
	               2);
	assert_decodes(make_bmp((Point){ 2, 1 }, 16, 3, LITERAL("\0\xf8\0\0\xe0\7\0\0\x1f\0\0\0"),
	                        LITERAL("\0\xf8\x1f\0")),
	               colors, 2);
	assert_decodes(make_bmp((Point){ 2, 1 }, 24, 0, (Bytes){ 0 }, LITERAL("\0\0\xff\xff\0\0\0\0")),
	               colors, 2);
}

static void a_bmp_that_lies_is_refused(void **state) {
	(void)state;
	Surface surface;
	Error error;
	Buffer file = make_bmp((Point){ 9, 9 }, 24, 0, (Bytes){ 0 }, LITERAL("abc"));
	assert_false(picture_file_decode(buffer_bytes(&file), &surface, &error));
	assert_string_equal(error.message, "the picture is cut short");
	buffer_free(&file);
	file = make_bmp((Point){ 1, INT32_MIN }, 24, 0, (Bytes){ 0 }, LITERAL("abc"));
	assert_false(picture_file_decode(buffer_bytes(&file), &surface, &error));
	assert_string_equal(error.message, "the picture is too large (1 by 2147483647)");
	buffer_free(&file);
}

/* Three by one. */
static Buffer compress_jpeg(const uint8_t *pixels, int format, int sampling) {
	unsigned char *data = NULL;
	unsigned long size = 0;
	tjhandle encoder = tjInitCompress();
	assert_int_equal(tjCompress2(encoder, pixels, 3, 0, 1, format, &data, &size, sampling, 100, 0),
	                 0);
	Buffer file = { 0 };
	buffer_append(&file, (Bytes){ data, size });
	tjFree(data);
	tjDestroy(encoder);
	return file;
}

/* In a grey that compression keeps exactly. */
static Buffer make_jpeg(void) {
	return compress_jpeg((const uint8_t[]){ 0x60, 0x60, 0x60 }, TJPF_GRAY, TJSAMP_GRAY);
}

static void a_jpeg_may_be_in_inks(void **state) {
	(void)state;
	const Bytes inks = LITERAL("\x80\x80\x80\xc0\x80\x80\x80\xc0\x80\x80\x80\xc0");
	assert_decodes(compress_jpeg(inks.data, TJPF_CMYK, TJSAMP_444),
	               (const Color[]){ 0xff606060, 0xff606060, 0xff606060 }, 3);
}

static void a_jpeg_decodes(void **state) {
	(void)state;
	assert_decodes(make_jpeg(), (const Color[]){ 0xff606060, 0xff606060, 0xff606060 }, 3);
}

static void a_gif_decodes(void **state) {
	(void)state;
	Buffer file = { 0 };
	buffer_append(&file,
	              LITERAL("GIF89a\1\0\1\0\x80\0\0\xff\0\0\0\0\0,\0\0\0\0\1\0\1\0\0\2\2\x44\1\0;"));
	assert_decodes(file, (const Color[]){ RED }, 1);
}

static void a_gif_may_state_no_size(void **state) {
	(void)state;
	Buffer file = { 0 };
	buffer_append(&file,
	              LITERAL("GIF89a\0\0\0\0\x80\0\0\xff\0\0\0\0\0,\0\0\0\0\1\0\1\0\0\2\2\x44\1\0;"));
	assert_decodes(file, (const Color[]){ RED }, 1);
}

static void a_member_may_be_a_jpeg_with_its_alpha_apart(void **state) {
	(void)state;
	Buffer jpeg = make_jpeg(), file = { 0 };
	ContainerPlan plan = { 0 };
	MemberRecord member = { .type = MEMBER_BITMAP, .rect = { 0, 0, 3, 1 } };
	member.chunk = container_plan_add(&plan, FOURCC('C', 'A', 'S', 't'), CHUNK_NONE, LITERAL("xx"));
	container_plan_add(&plan, FOURCC('e', 'd', 'i', 'M'), member.chunk, buffer_bytes(&jpeg));
	container_plan_add(&plan, FOURCC('A', 'L', 'F', 'A'), member.chunk, LITERAL("\3\xff\x80\0\0"));
	Error error;
	assert_true(container_write(&plan, true, &file, &error));
	Blob *blob = blob_from_buffer(&file);
	Container *container = fixture_open(blob);
	blob_release(blob);
	Surface pixels;
	assert_true(bitmap_read(container, &member, &pixels, &error));
	assert_memory_equal(pixels.pixels->data,
	                    ((const Color[]){ 0xff606060, 0x80606060, 0x00606060 }), 3 * sizeof(Color));
	surface_free(&pixels);
	container_release(container);
	free(plan.items);
	buffer_free(&jpeg);
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(bmps_of_every_kind_decode),
		cmocka_unit_test(a_bmp_that_lies_is_refused),
		cmocka_unit_test(a_gif_decodes),
		cmocka_unit_test(a_gif_may_state_no_size),
		cmocka_unit_test(a_jpeg_decodes),
		cmocka_unit_test(a_jpeg_may_be_in_inks),
		cmocka_unit_test(a_member_may_be_a_jpeg_with_its_alpha_apart),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
