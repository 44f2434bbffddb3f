#include <stdlib.h>

#include "backends/files/disk.h"
#include "base/play/recording/key_names.h"
#include "test/support/fake_play.h"

#define PLAY(settings, gestures) fake_play_in_window(settings, gestures, COUNT_OF(gestures))

static Gesture alt(uint64_t at_ms, Key key) {
	return gesture_key(at_ms, INPUT_KEY_DOWN, MODIFIER_ALT, key);
}

static Gesture press(uint64_t at_ms, Key key) {
	return gesture_key(at_ms, INPUT_KEY_DOWN, MODIFIER_NONE, key);
}

static Gesture release(uint64_t at_ms, Key key) {
	return gesture_key(at_ms, INPUT_KEY_UP, MODIFIER_NONE, key);
}

static Gesture stall(uint64_t at_ms, uint64_t length_ms) {
	Gesture gesture = gesture_mouse(at_ms, INPUT_MOUSE_MOVE, 0, 0);
	gesture.stall_ms = length_ms;
	return gesture;
}

static void assert_replays_as(const char *path, const Outcome *played) {
	Outcome replayed = fake_play_headless((PlaySettings){ .replay_path = path }, NULL);
	assert_string_equal(replayed.complaints, "");
	assert_true(replayed.succeeded);
	assert_int_equal(replayed.time_us, played->time_us);
	assert_int_equal(replayed.picture, played->picture);
}

static void play_forgives_a_stall_and_replay_catches_up(void **state) {
	(void)state;
	const Gesture gestures[] = { stall(1000, 2095) };
	Outcome played = PLAY(((PlaySettings){ STEPS(600), .record_path = "r" }), gestures);
	assert_int_equal(played.clock_us, 32000000);
	Outcome replayed = PLAY(((PlaySettings){ .replay_path = "r" }), gestures);
	assert_true(replayed.succeeded);
	assert_int_equal(replayed.clock_us, 30000000);
}

static void a_failed_save_is_shown_once(void **state) {
	(void)state;
	scratch_write("blocked", "a file where the save folder should be");
	const char *commands[] = { "write one 1", "write two 2" };
	const Gesture gestures[] = { press(500, KEY_RETURN), gesture_close(2000) };
	Outcome played =
	    PLAY(((PlaySettings){ .save_path = "blocked", .commands = { commands, 2, 0 } }), gestures);
	assert_false(played.succeeded);
	assert_int_equal(played.dialogs, 1);
	assert_contains(played.complaints, "could not be saved: blocked: not a folder");
	assert_true(played.time_us > 1000000);
}

static void speeds_and_pause_scale_the_clock(void **state) {
	(void)state;
	const Gesture gestures[] = { alt(1005, KEY_LETTER('F')), alt(2005, KEY_LETTER('M')),
		                         alt(3005, KEY_LETTER('P')), gesture_close(9000) };
	assert_int_equal(PLAY((PlaySettings){ 0 }, gestures).time_us, 1000000 + 4000000 + 250000);
}

static void stepping_back_and_forward_shows_the_same_frames(void **state) {
	(void)state;
	const PlaySettings settings = { .setup.seed = { true, 5 }, .record_path = "r" };
	const Gesture straight[] = { press(100, KEY_RIGHT), release(1460, KEY_RIGHT),
		                         alt(1530, KEY_PERIOD), gesture_close(2000) };
	const Gesture there_and_back[] = { straight[0],           straight[1],
		                               alt(1530, KEY_COMMA),  alt(1600, KEY_COMMA),
		                               alt(1620, KEY_COMMA),  alt(1700, KEY_PERIOD),
		                               alt(1720, KEY_PERIOD), alt(1740, KEY_PERIOD),
		                               gesture_close(2000) };
	Outcome expected = PLAY(settings, straight), outcome = PLAY(settings, there_and_back);
	assert_int_equal(outcome.steps, 31);
	assert_int_equal(outcome.picture, expected.picture);
	assert_replays_as("r", &outcome);
}

static void rewinding_reaches_back_five_minutes(void **state) {
	(void)state;
	const Gesture gestures[] = { alt(0, KEY_LETTER('F')), alt(80000, KEY_LETTER('R')),
		                         gesture_close(190000) };
	assert_int_equal(PLAY((PlaySettings){ 0 }, gestures).time_us, 0);
}

static void a_recording_stays_right_across_rewinds_and_loads(void **state) {
	(void)state;
	const char *traced[] = { "down" };
	const Gesture gestures[] = {
		gesture_mouse(200, INPUT_MOUSE_DOWN, 40, 40),
		press(300, KEY_RIGHT),
		alt(420, KEY_1 + 2),
		alt(430, KEY_LETTER('K')),
		release(2500, KEY_RIGHT),
		gesture_mouse(2600, INPUT_MOUSE_UP, 90, 90),
		alt(3000, KEY_LETTER('R')),
		release(3500, KEY_LETTER('R')),
		gesture_mouse(3700, INPUT_MOUSE_DOWN, 7, 7),
		alt(4010, KEY_LETTER('L')),
		alt(5000, KEY_LETTER('R')),
		release(5100, KEY_LETTER('R')),
		gesture_close(6000),
	};
	Outcome played = PLAY(((PlaySettings){ .save_path = "slots",
	                                       .record_path = "r",
	                                       .traced = { traced, 1, 0 },
	                                       .trace_path = "t.csv" }),
	                      gestures);
	assert_true(disk_exists("slots/.matinee/slot-3.state"));
	assert_in_range(played.time_us, 1900000, 2200000);
	assert_replays_as("r", &played);
	/* The key that was down in the state, and at the place rewound to, is up by then. */
	char *trace = scratch_read("t.csv");
	assert_contains(trace, "\n35,1750,FAKE,36,0\n");
	assert_contains(trace, "\n9,450,FAKE,10,0\n");
	free(trace);
}

static void rewinding_changes_no_file_until_the_game_writes(void **state) {
	(void)state;
	scratch_write("back/game", "first");
	scratch_write(
	    "in",
	    "100 do put once\n600 do read game\n700 do write game second\n880 do write game third");
	const Gesture gestures[] = { alt(900, KEY_LETTER('R')), release(1040, KEY_LETTER('R')),
		                         gesture_close(1300) };
	Outcome outcome = PLAY(((PlaySettings){ .save_path = "back", .input_path = "in" }), gestures);
	assert_string_equal(outcome.output, "once\nfirst\nfirst\n");
	assert_scratch_equal("back/game", "second");
	assert_scratch_equal("back/.matinee/replaced/1/game", "third");
}

static void quitting_leaves_a_state_to_resume(void **state) {
	(void)state;
	const Gesture gestures[] = { gesture_key(1000, INPUT_KEY_DOWN, MODIFIER_CONTROL,
		                                     KEY_LETTER('Q')) };
	Outcome played = PLAY(((PlaySettings){ .save_path = "auto" }), gestures);
	Outcome resumed =
	    fake_play_headless((PlaySettings){ STEPS(0), .save_path = "auto", .resume = true }, NULL);
	assert_int_equal(resumed.time_us, 1000000);
	assert_int_equal(resumed.picture, played.picture);
}

static void an_alert_and_the_last_frame_wait_for_the_player(void **state) {
	(void)state;
	const char *commands[] = { "alert Hello" };
	const Gesture gestures[] = { press(2000, KEY_RETURN), gesture_close(3000) };
	PlaySettings settings = { .commands = { commands, 1, 0 } };
	Outcome outcome = PLAY(settings, gestures);
	assert_int_equal(outcome.dialogs, 1);
	assert_in_range(outcome.time_us, 1000000, 1050000);
	commands[0] = "end";
	assert_in_range(PLAY(settings, gestures).clock_us, 3000000, 3050000);
	settings.steps = (OptionalNumber){ true, 100 };
	assert_in_range(PLAY(settings, gestures).clock_us, 0, 50000);
}

static void a_key_changes_the_disc_even_in_a_pause(void **state) {
	(void)state;
	scratch_write("second/MORE", "");
	const char *discs[] = { "second" };
	const PlaySettings settings = { .later_discs = { discs, 1, 1 }, .record_path = "r" };
	const Gesture gestures[] = { alt(1005, KEY_LETTER('P')), alt(1105, KEY_LETTER('D')),
		                         alt(1505, KEY_LETTER('P')), gesture_close(2000) };
	assert_true(PLAY(settings, gestures).succeeded);
	char *recording = scratch_read("r");
	assert_contains(recording, "\n1000.001 disc 2\n");
	free(recording);
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(play_forgives_a_stall_and_replay_catches_up),
		cmocka_unit_test(a_failed_save_is_shown_once),
		cmocka_unit_test(speeds_and_pause_scale_the_clock),
		cmocka_unit_test(stepping_back_and_forward_shows_the_same_frames),
		cmocka_unit_test(rewinding_reaches_back_five_minutes),
		cmocka_unit_test(a_recording_stays_right_across_rewinds_and_loads),
		cmocka_unit_test(rewinding_changes_no_file_until_the_game_writes),
		cmocka_unit_test(a_key_changes_the_disc_even_in_a_pause),
		cmocka_unit_test(quitting_leaves_a_state_to_resume),
		cmocka_unit_test(an_alert_and_the_last_frame_wait_for_the_player),
	};
	return cmocka_run_group_tests(tests, fake_play_set_up, NULL);
}
