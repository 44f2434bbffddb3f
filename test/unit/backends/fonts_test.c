/* These need the stand-in fonts, which `configure --install-deps` installs. */
#include "backends/fonts/fonts.h"
#include "backends/fonts/stand_ins.h"
#include "engines/director/gfx/text/text_layout.h"
#include "test/support/test.h"

static void fail_on_warning(Console *console, const char *text) {
	(void)console;
	fail_msg("%s", text);
}

static const char *file_for(const char *name, int32_t size, bool bold) {
	return stand_in_for((FontRequest){ name, size, bold, false, false }).file;
}

static void names_choose_their_stand_ins(void **state) {
	(void)state;
	assert_string_equal(file_for("times new roman", 12, true), "LiberationSerif-Bold.ttf");
	assert_string_equal(file_for("Timeless", 12, false), "LiberationSans-Regular.ttf");
	assert_string_equal(file_for("MS Sans Serif", 12, true), "ms_sans_serif.ttf");
	assert_string_equal(file_for("MS Sans Serif", 36, false), "LiberationSans-Regular.ttf");
	StandIn geneva = stand_in_for((FontRequest){ "Geneva", 9, true, true, false });
	assert_string_equal(geneva.file, "tahomabd.ttf");
	assert_int_equal(geneva.pixel_size, 10);
	assert_true(geneva.slant && !geneva.embolden);
}

static void bitmap_fonts_imitate_styles(void **state) {
	(void)state;
	Console console = { .warning = fail_on_warning };
	Fonts *fonts = fonts_create(&console);
	Font *plain = fonts->find(fonts, (FontRequest){ "MS Sans Serif", 12, false, false, false });
	Font *bold = fonts->find(fonts, (FontRequest){ "MS Sans Serif", 12, true, false, false });
	Font *italic = fonts->find(fonts, (FontRequest){ "MS Sans Serif", 12, false, true, false });
	assert_ptr_equal(fonts->find(fonts, (FontRequest){ "ms sans serif", 12, false, false, false }),
	                 plain);
	assert_int_equal(plain->ascent + plain->descent, 13);
	const Glyph *letter = plain->glyph(plain, 'H');
	assert_int_equal(letter->top, 9);
	assert_int_equal(bold->glyph(bold, 'H')->advance, letter->advance + 1);
	assert_int_equal(italic->glyph(italic, 'H')->width, letter->width + 2);
	fonts_destroy(fonts);
}

/* The original breaks this word in TEXTWRAP's boxes of 80 to 82 pixels, and not in wider ones. */
static void times_wraps_as_in_the_original(void **state) {
	(void)state;
	Console console = { .warning = fail_on_warning };
	Fonts *fonts = fonts_create(&console);
	TextSpan times = { .font = "Times", .size = 18 };
	TextSource source = { .text = bytes_of_text("Hamburger"), .spans = &times, .span_count = 1 };
	for (source.width = 80; source.width <= 86; source.width++) {
		TextLayout *layout = text_layout_new(fonts, &source);
		assert_int_equal(text_layout_line(layout, 0).end, source.width <= 82 ? 8 : 9);
		text_layout_free(layout);
	}
	fonts_destroy(fonts);
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(names_choose_their_stand_ins),
		cmocka_unit_test(bitmap_fonts_imitate_styles),
		cmocka_unit_test(times_wraps_as_in_the_original),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
