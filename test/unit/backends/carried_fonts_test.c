/* Fonts among a game's files. The Windows one is borrowed from the stand-ins' package. */
#include <stdlib.h>

#include "backends/fonts/fonts.h"
#include "backends/fonts/sized_font.h"
#include "test/support/fork_fixture.h"
#include "test/support/memory_files.h"
#include "test/support/test.h"

typedef struct {
	Console console;
	FileSystem *files;
	Fonts *fonts;
} Shelf;

static void fail_on_warning(Console *console, const char *text) {
	(void)console;
	fail_msg("%s", text);
}

static int set_up(void **state) {
	Shelf *shelf = *state = memory_new(1, sizeof *shelf);
	shelf->console.warning = fail_on_warning;
	shelf->files = memory_files_new();
	shelf->fonts = fonts_create(&shelf->console);
	fonts_use_game(shelf->fonts, shelf->files);
	return 0;
}

static int tear_down(void **state) {
	Shelf *shelf = *state;
	fonts_destroy(shelf->fonts);
	shelf->files->ops->destroy(shelf->files);
	free(shelf);
	return 0;
}

static const Glyph *glyph_of(const Shelf *shelf, const char *name, int32_t size, uint32_t code) {
	Font *font = shelf->fonts->find(shelf->fonts, (FontRequest){ .name = name, .size = size });
	return font->glyph(font, code);
}

static void assert_glyph(const Glyph *glyph, int32_t left, int32_t advance, const char *rows) {
	Buffer drawn = { 0 };
	for (int32_t i = 0; i < glyph->width * glyph->height; i++)
		buffer_printf(&drawn, "%c%s", glyph->pixels[i] ? '#' : '.',
		              (i + 1) % glyph->width ? "" : " ");
	assert_string_equal(buffer_text(&drawn), rows);
	assert_int_equal(glyph->left, left);
	assert_int_equal(glyph->advance, advance);
	buffer_free(&drawn);
}

static void a_mac_family_is_drawn_and_stretched(void **state) {
	const Shelf *shelf = *state;
	Blob *strike = test_read_file(test_source_path("test/fuzz/samples/strike.nfnt").text);
	/* After the header, one row: size 4, plain, resource 200. */
	static const uint8_t family[60] = { [55] = 4, [59] = 200 };
	const Resource resources[] = {
		{ FOURCC('F', 'O', 'N', 'D'), 900, bytes_of_text("Caf\x8e"), { family, sizeof family } },
		{ FOURCC('N', 'F', 'N', 'T'), 200, .contents = blob_bytes(strike) },
	};
	Blob *fork = fixture_resource_fork(resources, COUNT_OF(resources));
	memory_files_add_forks(shelf->files, "Extras/Suitcase", (Bytes){ 0 }, blob_bytes(fork), 0);
	assert_glyph(glyph_of(shelf, "CAFé", 4, 'A'), 0, 4, "### #.# #.# ");
	assert_glyph(glyph_of(shelf, "Café", 4, 'B'), 1, 6, ".#.. .##. .#.. ");
	assert_glyph(glyph_of(shelf, "Café", 4, 'z'), 0, 2, "# # # ");
	assert_glyph(glyph_of(shelf, "Café", 8, 'A'), 0, 8,
	             "###### ###### ##..## ##..## ##..## ##..## ");
	blob_release(fork);
	blob_release(strike);
}

static void a_windows_font_file_comes_before_the_stand_in(void **state) {
	const Shelf *shelf = *state;
	Blob *file = test_read_file("/usr/share/wine/fonts/coure.fon");
	memory_files_add(shelf->files, "SETUP/FONTS/COURE.FON", blob_bytes(file));
	memory_files_add(shelf->files, "BROKEN.TTF", bytes_slice(blob_bytes(file), 0, 100));
	/* It has one size, 8 pixels wide, where the stand-in would be 12. */
	assert_int_equal(glyph_of(shelf, "Courier", 20, 'i')->advance, 8);
	assert_int_equal(glyph_of(shelf, "Courier New", 20, 'i')->advance, 12);
	assert_int_equal(glyph_of(shelf, "Courier", 20, U'漢')->advance, 20);
	blob_release(file);
}

static void glyphs_beyond_the_budget_are_blank_and_as_wide(void **state) {
	(void)state;
	Blob *file = test_read_file(test_source_path("test/fuzz/samples/strike.nfnt").text);
	MacStrike strike;
	assert_true(mac_strike_read(blob_bytes(file), &strike));
	FontPool full = { .pixels_held = SIZE_MAX / 2 };
	const FontLook look = { .strike = &strike, .size = 4, .pixel_size = 4 };
	Font *font = sized_font_new(&full, &look, (FontRequest){ 0 });
	assert_glyph(font->glyph(font, 'B'), 0, 6, "");
	sized_font_free(font);
	blob_release(file);
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(glyphs_beyond_the_budget_are_blank_and_as_wide),
		cmocka_unit_test_setup_teardown(a_mac_family_is_drawn_and_stretched, set_up, tear_down),
		cmocka_unit_test_setup_teardown(a_windows_font_file_comes_before_the_stand_in, set_up,
		                                tear_down),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
