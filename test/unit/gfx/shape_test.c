#include "engines/director/gfx/shape.h"
#include "test/support/drawing.h"
#include "test/support/test.h"

static void assert_outline(Shape shape, const char *rows) {
	Surface wanted = test_picture(rows);
	Surface matte = shape_matte(&shape, wanted.width, wanted.height);
	assert_picture(&matte, rows);
	surface_free(&matte);
	surface_free(&wanted);
}

static void rectangles_and_ovals(void **state) {
	(void)state;
	assert_outline((Shape){ .line_width = 1 }, "####|#..#|####|");
	assert_outline((Shape){ .line_width = INT32_MAX }, "###|###|");
	assert_outline((Shape){ .line_width = 0 }, "...|...|");
	assert_outline((Shape){ .figure = FIGURE_OVAL, .filled = true },
	               ".####.|######|######|######|######|.####.|");
	assert_outline((Shape){ .figure = FIGURE_OVAL, .line_width = 1 },
	               ".####.|##..##|#....#|#....#|##..##|.####.|");
	assert_outline((Shape){ .figure = FIGURE_ROUND_RECTANGLE, .corner = 4, .line_width = 1 },
	               ".#####.|#.....#|#.....#|.#####.|");
}

static void an_absurd_matte_is_empty(void **state) {
	(void)state;
	Surface matte = shape_matte(&(Shape){ .line_width = 5 }, INT32_MIN, INT32_MAX);
	assert_picture(&matte, "");
	surface_free(&matte);
}

static void lines_stay_inside_their_area(void **state) {
	(void)state;
	assert_outline((Shape){ .figure = FIGURE_LINE_DOWN, .line_width = 1 }, "##....|..##..|....##|");
	assert_outline((Shape){ .figure = FIGURE_LINE_UP, .line_width = 1 }, ".#|.#|#.|#.|");
	assert_outline((Shape){ .figure = FIGURE_LINE_DOWN, .line_width = 2 }, "##..|###.|.###|..##|");
	assert_outline((Shape){ .figure = FIGURE_LINE_DOWN, .line_width = 3 }, "#####|");
}

/* Draws in index 1 on 2, over a stage of index 9. */
static void assert_drawn(Shape shape, Rect area, Ink ink, const char *rows) {
	Canvas canvas = test_canvas_new(6, 3, PIXEL_INDEXED, BUILTIN_PALETTE_SYSTEM_MAC);
	canvas.coloring = COLORING_SELECT;
	canvas_fill(&canvas, canvas.clip, paint_index(9));
	shape_draw(&canvas, &shape, area, &(Paint){ ink, paint_index(1), paint_index(2), 0 });
	assert_picture(canvas.surface, rows);
	test_canvas_free(&canvas);
}

static void patterns_are_anchored_to_the_stage(void **state) {
	(void)state;
	Shape checks = { .filled = true, .pattern = 6 };
	assert_drawn(checks, (Rect){ 1, 0, 5, 2 }, INK_COPY, "921219|912129|999999|");
	assert_drawn(checks, (Rect){ -3, 1, 4, 9 }, INK_TRANSPARENT, "999999|919199|191999|");
	checks.line_width = 1;
	assert_drawn(checks, (Rect){ 0, 0, 6, 3 }, INK_COPY, "111111|112121|111111|");
}

static void shapes_keep_their_colors_with_arithmetic_inks(void **state) {
	(void)state;
	Shape solid = { .filled = true, .pattern = PATTERN_SOLID };
	assert_drawn(solid, (Rect){ 0, 0, 2, 1 }, INK_LIGHTEST, "119999|999999|999999|");
	solid.figure = FIGURE_OVAL;
	Rect vast = { -COORDINATE_LIMIT, -COORDINATE_LIMIT, COORDINATE_LIMIT, COORDINATE_LIMIT };
	assert_drawn(solid, vast, INK_GHOST, "222222|222222|222222|");
}

static void a_shape_in_its_background_color_can_be_unseen(void **state) {
	(void)state;
	Canvas canvas = test_canvas_new(2, 1, PIXEL_INDEXED, BUILTIN_PALETTE_SYSTEM_MAC);
	Shape solid = { .filled = true, .pattern = PATTERN_SOLID };
	Paint paint = { INK_BACKGROUND_TRANSPARENT, paint_index(4), paint_index(4), 0 };
	shape_draw(&canvas, &solid, canvas.clip, &paint);
	paint.back = paint_index(5);
	shape_draw(&canvas, &solid, rect_at(1, 0, 1, 1), &paint);
	assert_picture(canvas.surface, ".4|");
	test_canvas_free(&canvas);
}

static void tiles_keep_their_own_colors(void **state) {
	(void)state;
	Surface pixels = test_picture("3456|3783|");
	Shape tiled = { .filled = true,
		            .pattern = PATTERN_FIRST_TILE,
		            .tile = &(Picture){ .pixels = &pixels },
		            .tile_area = { 1, 0, 3, 50 } };
	assert_drawn(tiled, (Rect){ 1, 0, 6, 3 }, INK_COPY, "954545|987878|954545|");
	surface_free(&pixels);

	Canvas canvas = test_canvas_new(20, 20, PIXEL_COLOR, BUILTIN_PALETTE_GRAYSCALE);
	Paint copy = test_paint(INK_COPY);
	shape_draw(&canvas, &(Shape){ .filled = true, .pattern = 58 }, canvas.clip, &copy);
	assert_int_equal(test_pixel(canvas.surface, 15, 16), 0xffdd0000);
	test_canvas_free(&canvas);
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(rectangles_and_ovals),
		cmocka_unit_test(an_absurd_matte_is_empty),
		cmocka_unit_test(lines_stay_inside_their_area),
		cmocka_unit_test(patterns_are_anchored_to_the_stage),
		cmocka_unit_test(shapes_keep_their_colors_with_arithmetic_inks),
		cmocka_unit_test(a_shape_in_its_background_color_can_be_unseen),
		cmocka_unit_test(tiles_keep_their_own_colors),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
