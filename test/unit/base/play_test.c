/* A real movie, from opening to closing, at a pretended window. */
#include <unistd.h>

#include "backends/files/disk.h"
#include "base/play/play.h"
#include "test/support/fake_window.h"
#include "test/support/test.h"

static bool was_saved_before_closing;

static void close_window(Backend *backend) {
	(void)backend;
	was_saved_before_closing =
	    disk_exists("saves/.matinee/auto.state") && disk_exists("report.json");
}

static void everything_is_written_before_the_window_closes(void **state) {
	(void)state;
	assert_int_equal(chdir(test_scratch_path(".").text), 0);
	const Gesture leaving = gesture_close(500);
	FakeWindow window;
	fake_window_init(&window, &leaving, 1);
	window.backend.destroy = close_window;
	const PlaySettings settings = { .save_path = "saves", .report_path = "report.json" };
	const TestPath movie = test_source_path("test/replay/ball.dir");
	Play play;
	assert_true(play_open_in(&play, &window.backend, movie.text, &settings, stderr, &(Error){ 0 }));
	play.borrows_backend = false; /* As if it had opened the window itself. */
	while (loop_goes_on(&play.loop))
		loop_turn(&play.loop);
	assert_int_equal(play_close(&play), STATUS_DONE);
	assert_true(was_saved_before_closing);
	buffer_free(&window.video.titles);
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(everything_is_written_before_the_window_closes),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
