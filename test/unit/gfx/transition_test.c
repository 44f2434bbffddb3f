#include "test/support/test.h"

#include "engines/director/gfx/transition.h"

enum { WIDTH = 97, HEIGHT = 61, OLD = 1, NEW = 2 };

static Surface filled(uint8_t index) {
	Surface surface = surface_new(WIDTH, HEIGHT, PIXEL_INDEXED);
	memset(surface_edit_row(&surface, 0), index, (size_t)WIDTH * HEIGHT);
	return surface;
}

static size_t new_pixels(Transition transition, int32_t progress) {
	Surface from = filled(OLD), to = filled(NEW);
	Surface shown = transition_picture(&transition, &from, &to, progress);
	size_t count = 0;
	for (size_t i = 0; i < shown.pixels->size; i++)
		count += shown.pixels->data[i] == NEW;
	surface_free(&shown);
	surface_free(&to);
	surface_free(&from);
	return count;
}

static void each_goes_from_the_old_picture_to_the_new(void **state) {
	(void)state;
	for (int32_t type = 1; type <= TRANSITION_TYPE_COUNT; type++) {
		Transition transition = { type, 1, { 0, 0, WIDTH, HEIGHT } };
		size_t quarter = new_pixels(transition, TRANSITION_COMPLETE / 4);
		size_t most = new_pixels(transition, TRANSITION_COMPLETE * 3 / 4);
		assert_int_equal(new_pixels(transition, 0), 0);
		assert_true(quarter > 0 && quarter < most && most < (size_t)WIDTH * HEIGHT);
		assert_int_equal(new_pixels(transition, TRANSITION_COMPLETE), WIDTH * HEIGHT);
	}
}

static void outside_the_area_the_new_picture_shows_at_once(void **state) {
	(void)state;
	for (int32_t type = 1; type <= TRANSITION_TYPE_COUNT; type++)
		assert_int_equal(new_pixels((Transition){ type, 1, { -5, 51, 10, 200 } }, 0),
		                 WIDTH * HEIGHT - 100);
}

static void a_wipe_moves_in_whole_chunks(void **state) {
	(void)state;
	Transition wipe = { 1, 16, { 0, 0, WIDTH, HEIGHT } };
	assert_int_equal(new_pixels(wipe, TRANSITION_COMPLETE / 4), 32 * HEIGHT);
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(each_goes_from_the_old_picture_to_the_new),
		cmocka_unit_test(outside_the_area_the_new_picture_shows_at_once),
		cmocka_unit_test(a_wipe_moves_in_whole_chunks),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
