#include "common/memory.h"
#include "engines/director/gfx/cursors.h"
#include "engines/director/gfx/matte.h"
#include "test/support/drawing.h"
#include "test/support/test.h"

static Canvas mac_canvas(int32_t width, int32_t height, PixelFormat format) {
	return test_canvas_new(width, height, format, BUILTIN_PALETTE_SYSTEM_MAC);
}

/* Draws white, index 3 and black over index 6. */
static void assert_ink(Coloring coloring, Paint paint, const char *wanted) {
	Canvas canvas = mac_canvas(3, 1, PIXEL_INDEXED);
	canvas.coloring = coloring;
	canvas_fill(&canvas, canvas.clip, paint_index(6));
	Surface pixels = test_picture(".3#|");
	ink_draw(&canvas, &(Picture){ .pixels = &pixels }, canvas.clip, &paint);
	assert_picture(canvas.surface, wanted);
	surface_free(&pixels);
	test_canvas_free(&canvas);
}

static void plain_inks_work_on_the_bits_of_indices(void **state) {
	(void)state;
	assert_ink(COLORING_SELECT, test_paint(INK_COPY), ".3#|");
	assert_ink(COLORING_SELECT, test_paint(INK_TRANSPARENT), "67#|");
	assert_ink(COLORING_SELECT, test_paint(INK_REVERSE), "65?|");
	assert_ink(COLORING_SELECT, test_paint(INK_GHOST), "64.|");
	assert_ink(COLORING_SELECT, test_paint(INK_NOT_GHOST), ".26|");
	assert_ink(COLORING_SELECT, test_paint(INK_BACKGROUND_TRANSPARENT), "63#|");
	assert_ink(COLORING_SELECT, test_paint((Ink)20), ".3#|");
}

static Paint colored(Ink ink) {
	return (Paint){ ink, paint_index(8), paint_index(1), 0 };
}

static void windows_colors_only_black_and_white(void **state) {
	(void)state;
	assert_ink(COLORING_SELECT, colored(INK_COPY), "168|");
	assert_ink(COLORING_SELECT, colored(INK_NOT_COPY), "831|");
	assert_ink(COLORING_SELECT, colored(INK_TRANSPARENT), "668|");
	assert_ink(COLORING_SELECT, colored(INK_NOT_TRANSPARENT), "866|");
	assert_ink(COLORING_SELECT, colored(INK_GHOST), "661|");
	assert_ink(COLORING_SELECT, colored(INK_MASK), "12?|");
	assert_ink(COLORING_SELECT, colored(INK_BACKGROUND_TRANSPARENT), ".3#|");
}

static void the_mac_tints_every_color(void **state) {
	(void)state;
	/* Index 3, ffff66, between ffcc99 and ffffcc is ffffad, and nearest to index 2. */
	assert_ink(COLORING_TINT, colored(INK_COPY), "128|");
	Paint white_letters = { INK_BACKGROUND_TRANSPARENT, paint_index(0), paint_index(0), 0 };
	assert_ink(COLORING_TINT, white_letters, "63.|");
}

/* The span is long enough to reach both the vector loops and their scalar ends. */
static uint32_t mixed(Paint paint, Color source, Color under) {
	enum { WIDTH = 37 };
	Canvas canvas = mac_canvas(WIDTH, 1, PIXEL_COLOR), picture = mac_canvas(WIDTH, 1, PIXEL_COLOR);
	canvas_fill(&canvas, canvas.clip, paint_rgb(under));
	canvas_fill(&picture, picture.clip, paint_rgb(source));
	ink_draw(&canvas, &(Picture){ .pixels = picture.surface }, canvas.clip, &paint);
	Color result = test_pixel(canvas.surface, 0, 0);
	for (int32_t x = 0; x < WIDTH; x++)
		assert_int_equal(test_pixel(canvas.surface, x, 0), result | COLOR_BLACK);
	test_canvas_free(&canvas);
	test_canvas_free(&picture);
	return result & 0xffffff;
}

static void inks_on_colors(void **state) {
	(void)state;
	static const struct {
		Ink ink;
		uint32_t wanted;
	} cases[] = {
		{ INK_COPY, 0xc04010 },        { INK_NOT_COPY, 0x3fbfef },
		{ INK_TRANSPARENT, 0x800010 }, { INK_REVERSE, 0xbf3fdf },
		{ INK_GHOST, 0xbfbfff },       { INK_NOT_TRANSPARENT, 0x008020 },
		{ INK_NOT_REVERSE, 0x40c020 }, { INK_NOT_GHOST, 0xc0c030 },
		{ INK_ADD, 0x40c040 },         { INK_ADD_PIN, 0xffc040 },
		{ INK_SUBTRACT, 0xc04020 },    { INK_SUBTRACT_PIN, 0x004020 },
		{ INK_LIGHTEST, 0xc08030 },    { INK_DARKEST, 0x804010 },
	};
	for (size_t i = 0; i < COUNT_OF(cases); i++)
		assert_int_equal(mixed(test_paint(cases[i].ink), 0xc04010, 0x808030), cases[i].wanted);
	Paint blend = test_paint(INK_BLEND);
	blend.transparency = 51;
	assert_int_equal(mixed(blend, 0xff0064, 0x00ff00), 0xcc3350);
	blend.ink = INK_BACKGROUND_TRANSPARENT;
	assert_int_equal(mixed(blend, 0xffffff, 0x123456), 0x123456);
	assert_int_equal(
	    mixed((Paint){ INK_COPY, paint_rgb(0xff0000), paint_rgb(0x0000ff), 0 }, 0x333333, 0),
	    0xcc0033);
}

static void both_depths_show_one_bit_pictures_alike(void **state) {
	(void)state;
	static const Ink inks[] = { INK_COPY,     INK_TRANSPARENT,     INK_GHOST,
		                        INK_NOT_COPY, INK_NOT_TRANSPARENT, INK_NOT_GHOST,
		                        INK_BLEND,    INK_ADD_PIN,         INK_BACKGROUND_TRANSPARENT,
		                        INK_DARKEST };
	Surface pixels = test_picture(".#|");
	for (size_t i = 0; i < 2 * COUNT_OF(inks); i++) {
		Canvas stages[] = { mac_canvas(2, 1, PIXEL_INDEXED), mac_canvas(2, 1, PIXEL_COLOR) };
		Paint paint = colored(inks[i / 2]);
		for (Canvas *stage = stages; stage < stages + COUNT_OF(stages); stage++) {
			stage->coloring = i % 2 ? COLORING_SELECT : COLORING_TINT;
			canvas_fill(stage, stage->clip, paint_index(100));
			ink_draw(stage, &(Picture){ .pixels = &pixels, .one_bit = true }, stage->clip, &paint);
		}
		const Color *palette = color_lookup_palette(stages[0].colors)->colors;
		for (int32_t x = 0; x < 2; x++)
			assert_int_equal(palette[test_pixel(stages[0].surface, x, 0)],
			                 test_pixel(stages[1].surface, x, 0));
		test_canvas_free(&stages[0]);
		test_canvas_free(&stages[1]);
	}
	surface_free(&pixels);
}

static void a_picture_with_its_own_palette_is_remapped(void **state) {
	(void)state;
	Canvas canvas = mac_canvas(3, 1, PIXEL_INDEXED);
	Palette own = { { COLOR_WHITE, 0xffff00, 0xffccfe } };
	Surface pixels = test_picture("12#|");
	Paint copy = test_paint(INK_COPY);
	ink_draw(&canvas, &(Picture){ .pixels = &pixels, .palette = &own }, canvas.clip, &copy);
	assert_picture(canvas.surface, "56#|");
	surface_free(&pixels);
	test_canvas_free(&canvas);
}

static void stretches_clips_and_masks(void **state) {
	(void)state;
	Canvas canvas = mac_canvas(6, 3, PIXEL_INDEXED);
	Surface pixels = test_picture("123|456|"), mask = test_picture("#.|##|");
	Picture picture = { .pixels = &pixels };
	Paint copy = test_paint(INK_COPY);
	canvas.clip = (Rect){ -9, -9, 4, 99 };
	ink_draw(&canvas, &picture, rect_at(-1, -1, 6, 4), &copy);
	assert_picture(canvas.surface, "1223..|4556..|4556..|");

	canvas.clip = surface_bounds(canvas.surface);
	canvas_fill(&canvas, canvas.clip, paint_index(0));
	picture.coverage = &mask;
	picture.coverage_origin = (Point){ 1, 0 };
	ink_draw(&canvas, &picture, rect_at(0, 0, 6, 2), &copy);
	assert_picture(canvas.surface, "..22..|..5566|......|");

	picture.coverage_origin = (Point){ -1, 1 };
	picture.coverage = &pixels;
	ink_draw(&canvas, &picture, rect_at(0, 1, 3, 2), &copy);
	assert_picture(canvas.surface, "..22..|..5566|45....|");

	picture.coverage = NULL;
	ink_draw(&canvas, &picture, rect_at(4, -1, 3, 2), &copy);
	ink_draw(&canvas, &picture, (Rect){ -COORDINATE_LIMIT, 1, COORDINATE_LIMIT, COORDINATE_LIMIT },
	         &copy);
	ink_draw(&canvas, &picture, (Rect){ 5, 5, 0, 0 }, &copy);
	assert_picture(canvas.surface, "..2245|222222|222222|");
	surface_free(&pixels);
	surface_free(&mask);
	test_canvas_free(&canvas);
}

static void on_windows_a_mask_shows_beyond_its_picture(void **state) {
	(void)state;
	Surface pixels = test_picture("12|"), mask = test_picture("##.#|");
	Picture picture = { .pixels = &pixels, .coverage = &mask, .coverage_origin = { -1, 0 } };
	Paint paint = test_paint(INK_MASK);
	for (Coloring coloring = COLORING_TINT; coloring <= COLORING_SELECT; coloring++) {
		Canvas canvas = mac_canvas(9, 1, PIXEL_INDEXED);
		canvas.coloring = coloring;
		canvas_fill(&canvas, canvas.clip, paint_index(9));
		ink_draw(&canvas, &picture, rect_at(2, 0, 4, 1), &paint);
		assert_picture(canvas.surface, coloring == COLORING_SELECT ? "..1199..9|" : "991199999|");
		test_canvas_free(&canvas);
	}
	surface_free(&pixels);
	surface_free(&mask);
}

static void draws_rows_longer_than_a_span(void **state) {
	(void)state;
	Canvas canvas = mac_canvas(5000, 1, PIXEL_INDEXED);
	Surface pixels = test_picture("12345|");
	Paint copy = test_paint(INK_COPY);
	ink_draw(&canvas, &(Picture){ .pixels = &pixels }, canvas.clip, &copy);
	for (int32_t x = 0; x < 5000; x++)
		assert_int_equal(test_pixel(canvas.surface, x, 0), 1 + x / 1000);
	surface_free(&pixels);
	test_canvas_free(&canvas);
}

static void a_matte_keeps_enclosed_white(void **state) {
	(void)state;
	Surface pixels = test_picture(".1..222|1.1.2.2|.1..2.2|....2..|");
	Surface matte = matte_new(&pixels);
	assert_picture(&matte, ".#..###|###.#.#|.#..#.#|....#..|");
	Canvas canvas = mac_canvas(7, 1, PIXEL_INDEXED);
	canvas_invert(&canvas, rect_at(0, -1, 7, 4), &matte);
	canvas_invert(&canvas, rect_at(2, 0, 2, 1), NULL);
	assert_picture(canvas.surface, "##.##.#|");
	test_canvas_free(&canvas);
	surface_free(&matte);
	surface_free(&pixels);
}

static void silhouettes_follow_stretched_mattes(void **state) {
	(void)state;
	Surface matte = test_picture("#.|##|");
	Silhouette corner = { .area = { 10, 10, 30, 30 }, .matte = &matte };
	assert_true(silhouette_contains(corner, (Point){ 19, 10 }));
	assert_false(silhouette_contains(corner, (Point){ 20, 19 }));
	assert_false(silhouette_intersects(corner, (Silhouette){ .area = { 20, 0, 40, 20 } }));
	assert_true(silhouette_intersects(corner, (Silhouette){ .area = { 20, 0, 40, 21 } }));
	assert_true(
	    silhouette_within((Silhouette){ .area = { 15, 15, 25, 25 }, .matte = &matte }, corner));
	assert_false(silhouette_within((Silhouette){ .area = { 15, 15, 25, 25 } }, corner));
	assert_true(silhouette_within(corner, (Silhouette){ .area = corner.area }));
	assert_false(silhouette_within(corner, (Silhouette){ .area = { 10, 10, 29, 30 } }));
	surface_free(&matte);
}

static void cursors_from_numbers_and_pictures(void **state) {
	(void)state;
	Cursor cursor;
	assert_true(cursor_from_number(200, &cursor));
	assert_int_equal(cursor.shape, CURSOR_HIDDEN);
	assert_true(cursor_from_number(3, &cursor));
	assert_int_equal(cursor.mask[3], 0x07e0);
	assert_false(cursor_from_number(1000, &cursor));
	assert_int_equal(cursor.shape, CURSOR_ARROW);

	Surface pixels = test_picture("#..............###|"), mask = test_picture("##|.#|");
	cursor = cursor_from_picture(&pixels, &mask, (Point){ 16, 0 });
	assert_int_equal(cursor.black[0], 0x8001);
	assert_int_equal(cursor.mask[1], 0x4000);
	assert_int_equal(cursor.hot_spot.x, 8);
	assert_int_equal(cursor_from_picture(&pixels, NULL, (Point){ 0, 0 }).mask[0], 0x8001);
	surface_free(&pixels);
	surface_free(&mask);
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(plain_inks_work_on_the_bits_of_indices),
		cmocka_unit_test(windows_colors_only_black_and_white),
		cmocka_unit_test(the_mac_tints_every_color),
		cmocka_unit_test(inks_on_colors),
		cmocka_unit_test(both_depths_show_one_bit_pictures_alike),
		cmocka_unit_test(a_picture_with_its_own_palette_is_remapped),
		cmocka_unit_test(stretches_clips_and_masks),
		cmocka_unit_test(on_windows_a_mask_shows_beyond_its_picture),
		cmocka_unit_test(draws_rows_longer_than_a_span),
		cmocka_unit_test(a_matte_keeps_enclosed_white),
		cmocka_unit_test(silhouettes_follow_stretched_mattes),
		cmocka_unit_test(cursors_from_numbers_and_pictures),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
