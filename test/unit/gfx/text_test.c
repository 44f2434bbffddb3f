/* Layout, fields and buttons, with a font whose letters are blocks of 2 by 2 in cells of 3 by 4. */
#include "engines/director/gfx/text/button.h"
#include "engines/director/gfx/text/field.h"
#include "test/support/block_font.h"
#include "test/support/drawing.h"
#include "test/support/test.h"

static TextLayout *lay_out(const char *text, TextSource source) {
	source.text = bytes_of_text(text);
	return text_layout_new(&(Fonts){ find_block_font }, &source);
}

static void assert_lines(const char *text, TextSource source, const char *wanted) {
	TextLayout *layout = lay_out(text, source);
	Buffer lines = { 0 };
	for (size_t i = 0; i < text_layout_line_count(layout); i++) {
		TextLine line = text_layout_line(layout, i);
		buffer_printf(&lines, "%.*s|", (int)(line.end - line.start), text + line.start);
	}
	assert_string_equal(buffer_text(&lines), wanted);
	buffer_free(&lines);
	text_layout_free(layout);
}

static void wraps_between_words_and_cuts_long_ones(void **state) {
	(void)state;
	TextSource four_letters = { .width = 13 };
	assert_lines("", four_letters, "|");
	assert_lines("abcd", four_letters, "abcd|");
	assert_lines("abcd", (TextSource){ .width = 12 }, "abc|d|");
	assert_lines("ab cd efgh   i", four_letters, "ab |cd |efgh   |i|");
	assert_lines("a bcdefg", four_letters, "a |bcde|fg|");
	assert_lines("ab-cd", four_letters, "ab-|cd|");
	assert_lines("a\r\rb\r", four_letters, "a\r|\r|b\r||");
	assert_lines("ab", (TextSource){ .width = INT32_MIN }, "a|b|");
	assert_lines("ab cd ef\rg", (TextSource){ .width = 13, .no_wrap = true }, "ab cd ef\r|g|");
}

static void reads_the_movies_encoding(void **state) {
	(void)state;
	assert_lines("\xa5\xa5", (TextSource){ .width = 13, .encoding = ENCODING_MAC_ROMAN },
	             "\xa5|\xa5|");
	assert_lines("\xa5\xa5", (TextSource){ .width = 13, .encoding = ENCODING_WINDOWS_1252 },
	             "\xa5\xa5|");
	assert_lines("\x82\xa0\x82\xa2", (TextSource){ .width = 4, .encoding = ENCODING_CP932 },
	             "\x82\xa0|\x82\xa2|");
}

static void stretches_all_but_a_paragraphs_last_line(void **state) {
	(void)state;
	TextSpan span = { .paragraph.justification = JUSTIFY_FULL };
	TextLayout *layout =
	    lay_out("a b c dd e",
	            (TextSource){ .spans = &span, .span_count = 1, .width = 20, .is_rich = true });
	assert_int_equal(text_layout_character_box(layout, 2).left, 8);
	assert_int_equal(text_layout_character_box(layout, 4).right, 20);
	assert_int_equal(text_layout_character_box(layout, 9).left, 9);
	text_layout_free(layout);
}

static void only_text_members_break_at_a_lone_line_feed(void **state) {
	(void)state;
	assert_lines("a\nb\r\nc", (TextSource){ .width = 99, .is_rich = true }, "a\n|b\r|\nc|");
	assert_lines("a\nb", (TextSource){ .width = 99 }, "a\nb|");
}

static void aligns_without_trailing_spaces(void **state) {
	(void)state;
	const int32_t lefts[] = { [JUSTIFY_LEFT] = 1, [JUSTIFY_CENTER] = 8, [JUSTIFY_RIGHT] = 15 };
	for (Justification way = JUSTIFY_LEFT; way <= JUSTIFY_RIGHT; way++) {
		TextLayout *layout = lay_out("ab  \r", (TextSource){ .width = 21, .justification = way });
		assert_int_equal(text_layout_line(layout, 0).box.left, lefts[way]);
		text_layout_free(layout);
	}
}

static void finds_positions_and_offsets(void **state) {
	(void)state;
	const TextSpan spans[] = { { .start = 0 }, { .start = 4, .line_height = 10, .ascent = 7 } };
	TextLayout *layout =
	    lay_out("ab\rcde", (TextSource){ .width = 99, .spans = spans, .span_count = 2 });
	assert_int_equal(text_layout_height(layout), 14);
	assert_int_equal(text_layout_line(layout, 1).baseline, 11);
	assert_int_equal(text_layout_line_of_offset(layout, 2), 0);
	assert_int_equal(text_layout_line_at(layout, 4), 1);
	assert_true(rect_equal(text_layout_character_box(layout, 4), (Rect){ 4, 4, 7, 14 }));
	assert_true(rect_equal(text_layout_character_box(layout, 99), (Rect){ 10, 4, 10, 14 }));
	assert_int_equal(text_layout_character_at(layout, (Point){ 6, 5 }), 4);
	assert_int_equal(text_layout_character_at(layout, (Point){ 90, 90 }), 5);
	assert_int_equal(text_layout_caret_at(layout, (Point){ 5, 5 }), 4);
	assert_int_equal(text_layout_caret_at(layout, (Point){ 6, 5 }), 5);
	assert_int_equal(text_layout_caret_at(layout, (Point){ 90, -5 }), 2);
	assert_int_equal(text_layout_caret_at(layout, (Point){ 90, 90 }), 6);
	text_layout_free(layout);
}

static void assert_face(uint8_t face, const char *rows) {
	Canvas canvas = test_canvas_new(9, 5, PIXEL_INDEXED, BUILTIN_PALETTE_SYSTEM_MAC);
	TextSpan span = { .face = face, .color = paint_rgb(0xffff00) };
	TextLayout *layout =
	    lay_out("ab", (TextSource){ .width = 99, .spans = &span, .span_count = 1 });
	text_layout_draw(layout, &canvas, (Point){ 0, 1 }, NULL);
	assert_picture(canvas.surface, rows);
	text_layout_free(layout);
	test_canvas_free(&canvas);
}

static void draws_quickdraws_styles(void **state) {
	(void)state;
	assert_face(FACE_UNDERLINE, ".........|.55.55...|.55.55...|.........|.555555..|");
	assert_face(FACE_CONDENSE, ".........|.5555....|.5555....|.........|.........|");
	assert_face(FACE_EXTEND, ".........|.55..55..|.55..55..|.........|.........|");
	assert_face(FACE_OUTLINE, "55555555.|5..55..5.|5..55..5.|55555555.|.........|");
	assert_face(FACE_SHADOW, "555555555|5..555..5|5..555..5|555555555|555555555|");
}

static void assert_field(const char *text, FieldBox box, const char *rows) {
	Canvas stage = test_canvas_new(1, 1, PIXEL_INDEXED, BUILTIN_PALETTE_SYSTEM_MAC);
	TextSpan span = { .color = paint_index(box.shows_selection ? INDEX_BLACK : 1) };
	TextLayout *layout =
	    lay_out(text, (TextSource){ .width = box.width, .spans = &span, .span_count = 1 });
	Surface picture = field_render(&stage, &box, layout);
	assert_picture(&picture, rows);
	surface_free(&picture);
	text_layout_free(layout);
	test_canvas_free(&stage);
}

static void a_field_has_margin_border_and_shadows(void **state) {
	(void)state;
	FieldBox box = { .width = 4,
		             .height = 3,
		             .border = 1,
		             .margin = 2,
		             .box_shadow = 1,
		             .text_shadow = 1,
		             .background = paint_index(2) };
	assert_field("a", box,
	             "##########.|#22222222##|#22211222##|#22211#22##|#2222##22##|#22222222##|#########"
	             "##|.##########|");
	box = (FieldBox){ .width = 2, .height = 2, .box_shadow = 1 };
	Surface coverage = field_coverage(&box);
	assert_picture(&coverage, "##.|###|.##|");
	surface_free(&coverage);
}

static void a_field_scrolls_and_shows_its_selection(void **state) {
	(void)state;
	assert_field("a\rbc", (FieldBox){ .width = 7, .height = 2, .scroll_top = 3 },
	             ".......|.11.11.|");
	FieldBox box = {
		.width = 7, .height = 5, .shows_selection = true, .selection_start = 1, .selection_end = 1
	};
	assert_field("ab", box, ".#####.|.#####.|...#...|...#...|.......|");
	box.selection_end = 4;
	assert_field("ab\rcd", box, ".##...#|.##...#|....###|....###|#..###.|");
}

static void a_scroll_bar_has_its_parts(void **state) {
	(void)state;
	TextSpan tall = { .line_height = 100 };
	TextLayout *layout =
	    lay_out("a\rb\rc", (TextSource){ .width = 50, .spans = &tall, .span_count = 1 });
	FieldBox box = { .width = 50, .height = 100, .scroll_bar = true, .scroll_top = 100 };
	assert_int_equal(field_outer_size(&box).x, 66);
	assert_int_equal(field_scroll_limit(&box, layout), 200);
	assert_int_equal(field_part_at(&box, layout, (Point){ 49, 5 }), FIELD_PART_TEXT);
	assert_int_equal(field_part_at(&box, layout, (Point){ 50, 15 }), FIELD_PART_LINE_UP);
	assert_int_equal(field_part_at(&box, layout, (Point){ 50, 41 }), FIELD_PART_PAGE_UP);
	assert_int_equal(field_part_at(&box, layout, (Point){ 50, 42 }), FIELD_PART_THUMB);
	assert_int_equal(field_part_at(&box, layout, (Point){ 50, 58 }), FIELD_PART_PAGE_DOWN);
	assert_int_equal(field_part_at(&box, layout, (Point){ 50, 84 }), FIELD_PART_LINE_DOWN);
	assert_int_equal(field_scroll_for_thumb(&box, layout, 50), 100);
	assert_int_equal(field_scroll_for_thumb(&box, layout, 999), 200);
	text_layout_free(layout);
}

static void assert_button_row(ButtonFace face, int32_t y, const char *row) {
	Canvas stage = test_canvas_new(1, 1, PIXEL_INDEXED, BUILTIN_PALETTE_SYSTEM_MAC);
	TextLayout *label = lay_out("", (TextSource){ .width = face.width });
	Surface picture = button_render(&stage, &face, label);
	assert_area(&picture, rect_at(0, y, picture.width, 1), row);
	surface_free(&picture);
	text_layout_free(label);
	test_canvas_free(&stage);
}

static void buttons_show_their_state(void **state) {
	(void)state;
	ButtonFace face = { .control = CONTROL_PUSH_BUTTON, .width = 8, .height = 12 };
	assert_button_row(face, 8, "#..........#|");
	face.pressed = true;
	assert_button_row(face, 8, "############|");
	face = (ButtonFace){ .control = CONTROL_CHECK_BOX, .pressed = true };
	assert_button_row(face, 3, ".##........##...|");
	face = (ButtonFace){ .control = CONTROL_CHECK_BOX, .hilite = true };
	assert_button_row(face, 3, ".#..#....#..#...|");
	face.check_mark = CHECK_MARK_INSET;
	assert_button_row(face, 3, ".#..######..#...|");
	face.check_mark = CHECK_MARK_FILLED;
	assert_button_row(face, 3, ".############...|");
	face.control = CONTROL_RADIO_BUTTON;
	assert_button_row(face, 5, ".#..######..#...|");
	assert_button_row(face, 0, ".....####.......|");
}

static void absurd_sizes_give_no_picture(void **state) {
	(void)state;
	FieldBox box = { .width = INT32_MAX,
		             .height = INT32_MAX,
		             .border = 255,
		             .scroll_bar = true,
		             .scroll_top = INT32_MIN,
		             .shows_selection = true,
		             .selection_end = SIZE_MAX };
	assert_field("abc", box, "");
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(wraps_between_words_and_cuts_long_ones),
		cmocka_unit_test(reads_the_movies_encoding),
		cmocka_unit_test(stretches_all_but_a_paragraphs_last_line),
		cmocka_unit_test(only_text_members_break_at_a_lone_line_feed),
		cmocka_unit_test(aligns_without_trailing_spaces),
		cmocka_unit_test(finds_positions_and_offsets),
		cmocka_unit_test(draws_quickdraws_styles),
		cmocka_unit_test(a_field_has_margin_border_and_shadows),
		cmocka_unit_test(a_field_scrolls_and_shows_its_selection),
		cmocka_unit_test(a_scroll_bar_has_its_parts),
		cmocka_unit_test(buttons_show_their_state),
		cmocka_unit_test(absurd_sizes_give_no_picture),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
