/* Small files that ask for much time or memory. */
#include <stdlib.h>

#include "engines/director/format/containers/container_write.h"
#include "engines/director/format/document.h"
#include "engines/director/format/media/gif.h"
#include "engines/director/format/media/pfr.h"
#include "engines/director/format/media/picture_file.h"
#include "engines/director/format/media/swf.h"
#include "engines/director/format/paths/locator.h"
#include "engines/director/format/record_parts.h"
#include "test/support/memory_files.h"
#include "test/support/movie_fixture.h"
#include "test/support/test.h"

static Blob *bomb(size_t count) {
	Blob *movie = fixture_pack("[movie]"), *file = fixture_afterburner_bomb(movie, count);
	blob_release(movie);
	return file;
}

/* Releases the file. */
static void assert_refused(Blob *file, const char *cause) {
	Error error;
	assert_null(container_open(file, 0, &error));
	assert_string_equal(error.message, cause);
	blob_release(file);
}

static void a_file_that_would_inflate_too_far_is_refused(void **state) {
	(void)state;
	assert_refused(bomb(3), "too large: it would decompress to more than 512 MiB");
}

static void open_files_share_a_limit(void **state) {
	(void)state;
	Blob *file = bomb(2);
	FileSystem *files = memory_files_new();
	memory_files_add(files, "a.dcr", blob_bytes(file));
	Error error;
	Locator *locator = locator_new(files, "a.dcr", &error);
	Container *first = locator_open_movie(locator, "a.dcr", &error);
	Container *second = locator_open_movie(locator, "a.dcr", &error);
	assert_true(first && second);
	assert_null(locator_open_movie(locator, "a.dcr", &error));
	assert_string_equal(
	    error.message,
	    "a.dcr: too large: it and the other open files would decompress to more than 1024 MiB");
	container_release(first);
	Container *third = locator_open_movie(locator, "a.dcr", &error);
	assert_non_null(third);
	locator_free(locator);
	container_release(third);
	container_release(second);
	files->ops->destroy(files);
	blob_release(file);
}

/* Frees the plan. */
static Blob *file_of(ContainerPlan *plan) {
	Buffer file = { 0 };
	assert_true(container_write(plan, true, &file, &(Error){ 0 }));
	free(plan->items);
	return blob_from_buffer(&file);
}

/* Frees the plan. */
static Container *container_of(ContainerPlan *plan) {
	Blob *file = file_of(plan);
	Container *container = fixture_open(file);
	blob_release(file);
	return container;
}

static const uint8_t zeros[10000];

static void chunks_may_not_all_be_the_same_bytes(void **state) {
	(void)state;
	enum { ROWS_AT = 76, ROW_SIZE = 20, COPIES = 12 };
	const uint32_t tag = FOURCC('B', 'I', 'T', 'D');
	ContainerPlan plan = { 0 };
	size_t large = container_plan_add(&plan, tag, CHUNK_NONE, (Bytes){ zeros, sizeof zeros });
	for (size_t i = 0; i < COPIES; i++)
		container_plan_add(&plan, tag, CHUNK_NONE, (Bytes){ 0 });
	Blob *file = file_of(&plan);
	uint8_t *row = file->data + ROWS_AT + large * ROW_SIZE;
	memcpy(row + ROW_SIZE, row, ROW_SIZE);
	container_release(fixture_open(file));
	for (size_t i = 2; i <= COPIES; i++)
		memcpy(row + i * ROW_SIZE, row, ROW_SIZE);
	assert_refused(file, "damaged: its chunks overlap");
}

static bool lists_one_member_so_often(size_t count, Error *error) {
	ContainerPlan plan = { 0 };
	ChunkId id = container_plan_add(&plan, FOURCC('C', 'A', 'S', 't'), CHUNK_NONE, LITERAL("xx"));
	container_plan_add(&plan, FOURCC('S', 'T', 'X', 'T'), id, (Bytes){ zeros, sizeof zeros });
	Buffer slots = { 0 };
	for (size_t i = 0; i < count; i++)
		writer_u32(&(Writer){ &slots, true }, id);
	container_plan_add(&plan, FOURCC('C', 'A', 'S', '*'), CHUNK_OWNER_MOVIE, buffer_bytes(&slots));
	Container *container = container_of(&plan);
	CastList casts;
	bool read = cast_list_read(container, &(MovieConfig){ .version = 404, .first_member = 1 },
	                           &casts, error);
	free(casts.items);
	container_release(container);
	buffer_free(&slots);
	return read;
}

static void members_may_not_all_be_the_same_chunks(void **state) {
	(void)state;
	Error error;
	assert_true(lists_one_member_so_often(3, &error));
	assert_false(lists_one_member_so_often(20, &error));
	assert_string_equal(error.message, "damaged: its members share their chunks");
}

static bool lists_one_cast_so_often(size_t count, Error *error) {
	char *manifest = memory_format("[movie]\nversion = 500\n[raw]\nlingo = put \"%05000d\"", 0);
	Blob *file = fixture_pack(manifest);
	Container *container = fixture_open(file);
	MovieDocument document;
	assert_true(document_load(container, &document, error));
	while (document.casts.count < count)
		document_add_cast(&document)->table.owner = CHUNK_OWNER_MOVIE;
	Buffer changed = { 0 };
	assert_true(document_write(&document, &changed, error));
	container_release(container);
	blob_release(file);
	file = blob_from_buffer(&changed);
	container = fixture_open(file);
	CastList casts;
	bool read = cast_list_read(container, &document.config, &casts, error);
	free(casts.items);
	container_release(container);
	blob_release(file);
	document_free(&document);
	free(manifest);
	return read;
}

static void casts_may_not_all_have_the_same_scripts(void **state) {
	(void)state;
	Error error;
	assert_true(lists_one_cast_so_often(2, &error));
	assert_false(lists_one_cast_so_often(20, &error));
	assert_string_equal(error.message, "damaged: its members share their chunks");
}

/* Frees the contents. */
static Container *container_with(uint32_t tag, Buffer *contents) {
	ContainerPlan plan = { 0 };
	container_plan_add(&plan, tag, CHUNK_OWNER_MOVIE, buffer_bytes(contents));
	Container *container = container_of(&plan);
	buffer_free(contents);
	return container;
}

static void markers_do_not_repeat_their_text_without_end(void **state) {
	(void)state;
	enum { COUNT = 100 };
	Buffer chunk = { 0 };
	Writer w = record_writer(&chunk);
	writer_u16(&w, COUNT);
	for (uint32_t i = 0; i <= COUNT; i++)
		writer_u32(&w, i << 16 | (i % 2 ? sizeof zeros : 0));
	buffer_extend(&chunk, sizeof zeros);
	Container *container = container_with(FOURCC('V', 'W', 'L', 'B'), &chunk);
	LabelList labels;
	assert_true(labels_read(container, &labels, &(Error){ 0 }));
	assert_int_equal(labels.count, COUNT);
	size_t total = 0;
	for (size_t i = 0; i < labels.count; i++)
		total += labels.items[i].name.size;
	assert_int_equal(total, SHARING_LIMIT * sizeof zeros);
	free(labels.items);
	container_release(container);
}

static void a_font_map_has_short_names_and_an_end(void **state) {
	(void)state;
	enum { COUNT = 5000 };
	FontRecord *fonts = memory_new(COUNT, sizeof *fonts);
	for (size_t i = 0; i < COUNT; i++)
		fonts[i].name = (Bytes){ zeros, i == 0 ? sizeof zeros : 1 };
	Buffer chunk = { 0 };
	font_map_encode(fonts, COUNT, &chunk);
	Container *container = container_with(FOURCC('F', 'm', 'a', 'p'), &chunk);
	FontMap map = { 0 };
	font_map_list_all(container, &map);
	assert_int_equal(map.fonts.count, 4096);
	assert_int_equal(map.fonts.items[0].name.size, 255);
	font_map_free(&map);
	container_release(container);
	free(fonts);
}

static void assert_no_picture(Bytes file, const char *cause) {
	Surface pixels;
	Error error;
	assert_false(picture_file_decode(file, &pixels, &error));
	assert_string_equal(error.message, cause);
}

#define GIF_ON_SCREEN(size) "GIF89a" size "\x80\0\0\xff\0\0\0\0\0"
#define GIF_DOT ",\0\0\0\0\1\0\1\0\0\2\2\x44\1\0"

static void a_few_bytes_make_no_huge_picture(void **state) {
	(void)state;
	assert_no_picture(LITERAL(GIF_ON_SCREEN("\0\x20\0\x20") GIF_DOT ";"),
	                  "the GIF picture is damaged or too large");
	assert_no_picture(LITERAL("BM\0\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0"
	                          "\0\x20\0\0\0\x20\0\0\1\0\x08\0\1\0\0\0"),
	                  "the picture is too large (8192 by 8192)");
	assert_no_picture(LITERAL("\xff\xd8\xff\xc0\0\x0b\x08\x20\0\x20\0\1\1\x11\0"
	                          "\xff\xda\0\x08\1\1\0\0\x3f\0"),
	                  "the JPEG picture is too large (8192 by 8192)");
	/* Each frame is 1024 by 1024, and these 80 bytes may give 2.25 times that. */
	GifFrames frames;
	assert_true(gif_decode(LITERAL(GIF_ON_SCREEN("\0\4\0\4") GIF_DOT GIF_DOT GIF_DOT GIF_DOT ";"),
	                       &frames, &(Error){ 0 }));
	assert_int_equal(frames.count, 2);
	gif_free(&frames);
}

static void a_flash_movie_has_only_so_many_labels(void **state) {
	(void)state;
	Buffer file = { 0 };
	buffer_append(&file, LITERAL("FWS\4\0\0\0\0\0\0\1\1\0"));
	for (size_t i = 0; i < 20000; i++)
		buffer_append(&file, LITERAL("\xc1\x0ax"));
	SwfSummary summary;
	assert_true(swf_summarise(buffer_bytes(&file), &summary, &(Error){ 0 }));
	assert_int_equal(summary.labels.count, 16384);
	swf_summary_free(&summary);
	buffer_free(&file);
}

static bool glyph_is_read(uint32_t size) {
	Blob *program = blob_new(size); /* A move, and then a line for each byte. */
	Outline outline = { 0 };
	bool read = pfr_outline(&(PfrFont){ .programs = blob_bytes(program) },
	                        &(PfrCharacter){ .size = size }, &outline);
	free(outline.items);
	blob_release(program);
	return read;
}

static void a_glyph_has_only_so_many_steps(void **state) {
	(void)state;
	assert_true(glyph_is_read(16000));
	assert_false(glyph_is_read(17000));
}

static void a_deep_path_keeps_its_last_names(void **state) {
	(void)state;
	Buffer spelling = { 0 };
	for (int i = 1; i <= 100; i++)
		buffer_printf(&spelling, "/%d", i);
	LingoPath path = lingo_path_parse(buffer_text(&spelling));
	assert_int_equal(path.names.count, 64);
	assert_string_equal(path.names.items[0], "37");
	assert_string_equal(path.names.items[63], "100");
	lingo_path_free(&path);
	buffer_free(&spelling);
}

static void pack_cuts_no_name_short(void **state) {
	(void)state;
	char *manifest = memory_format("[shape]\nname = %0256d", 0);
	Error error;
	assert_null(fixture_try_pack(manifest, &error));
	assert_non_null(strstr(error.message, ":1: the name has 256 bytes, and a movie holds 255"));
	free(manifest);
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_file_that_would_inflate_too_far_is_refused),
		cmocka_unit_test(open_files_share_a_limit),
		cmocka_unit_test(chunks_may_not_all_be_the_same_bytes),
		cmocka_unit_test(members_may_not_all_be_the_same_chunks),
		cmocka_unit_test(casts_may_not_all_have_the_same_scripts),
		cmocka_unit_test(markers_do_not_repeat_their_text_without_end),
		cmocka_unit_test(a_font_map_has_short_names_and_an_end),
		cmocka_unit_test(a_few_bytes_make_no_huge_picture),
		cmocka_unit_test(a_flash_movie_has_only_so_many_labels),
		cmocka_unit_test(a_glyph_has_only_so_many_steps),
		cmocka_unit_test(a_deep_path_keeps_its_last_names),
		cmocka_unit_test(pack_cuts_no_name_short),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
