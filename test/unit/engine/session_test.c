#include <stdlib.h>

#include "backends/files/disk.h"
#include "common/checksum.h"
#include "common/png.h"
#include "common/writer.h"
#include "test/support/fake_play.h"

static const char PLAY[] = "120 click 10 20\n300 keydown right\n420 do beep\n700 keyup right\n";

static void assert_scratch_contains(const char *path, const char *part) {
	char *text = scratch_read(path);
	assert_contains(text, part);
	free(text);
}

static void copy_changed(const char *from, const char *to, const char *old, const char *changed) {
	char *text = scratch_read(from);
	const char *at = strstr(text, old);
	assert_non_null(at);
	char *copy = memory_format("%.*s%s%s", (int)(at - text), text, changed, at + strlen(old));
	scratch_write(to, copy);
	free(copy);
	free(text);
}

static uint32_t picture_in(const char *path) {
	Blob *file = test_read_file(path);
	Surface picture;
	Error error;
	assert_true(png_to_surface(blob_bytes(file), &picture, &error));
	uint32_t checksum = checksum_add_picture(0, &picture, NULL);
	surface_free(&picture);
	blob_release(file);
	return checksum;
}

static void limits_stop_the_run_exactly(void **state) {
	(void)state;
	assert_int_equal(fake_play_headless((PlaySettings){ STEPS(0) }, NULL).time_us, 0);
	assert_int_equal(fake_play_headless((PlaySettings){ STEPS(7) }, NULL).time_us, 350000);
	Outcome timed =
	    fake_play_headless((PlaySettings){ STEPS(99), .time_us = { true, 520000 } }, NULL);
	assert_int_equal(timed.time_us, 520000);
	assert_int_equal(timed.steps, 10);
}

static void outputs_cover_every_step(void **state) {
	(void)state;
	const char *traced[] = { "x", "\"=1" };
	Outcome outcome = fake_play_headless(
	    (PlaySettings){ STEPS(3), .screenshot_path = "end.png", .frames_path = "frames/all",
	                    .wav_path = "sound.wav", .traced = { traced, 2, 0 },
	                    .trace_path = "t.csv" },
	    "60 move -1 9\n110 screenshot mid.png\n120 move 30 9\n900 screenshot late.png");
	assert_true(outcome.succeeded);
	assert_scratch_equal("t.csv", "step,ms,movie,frame,x,\"\"\"=1\"\n1,50,FAKE,2,0,'=1\n"
	                              "2,100,FAKE,3,-1,'=1\n3,150,FAKE,4,30,'=1\n");
	assert_int_equal(picture_in("end.png"), outcome.picture);
	assert_int_equal(picture_in("frames/all/000003.png"), outcome.picture);
	assert_int_equal(picture_in("frames/all/000002.png"), picture_in("mid.png"));
	assert_int_not_equal(picture_in("mid.png"), outcome.picture);
	assert_contains(outcome.complaints, "ended before the screenshot late.png");
	Blob *wav = test_read_file("sound.wav");
	Reader reader = reader_little_endian(bytes_slice(blob_bytes(wav), 40, SIZE_MAX));
	assert_int_equal(reader_u32(&reader), AUDIO_RATE * 150 / 1000 * 4);
	assert_int_equal(reader_left(&reader), AUDIO_RATE * 150 / 1000 * 4);
	blob_release(wav);
}

static void troubles_are_told_once_and_counted(void **state) {
	(void)state;
	const char *commands[] = { "put \x1b[0m" };
	Outcome outcome = fake_play_headless(
	    (PlaySettings){ .report_path = "r.json", .commands = { commands, 1, 0 } },
	    "1 do fault Oops\n2 do lack Print\n3 do fault Oops\n4 do alert Hi\n70 do quit");
	assert_true(outcome.succeeded);
	assert_string_equal(outcome.output, "\\x1b[0m\n");
	assert_string_equal(
	    outcome.complaints,
	    "matinee: script error: Oops, movie FAKE, script Door, handler mouseUp, line 4\n"
	    "matinee: unsupported xtra: Print\nmatinee: alert: Hi\n");
	char checksum[9];
	snprintf(checksum, sizeof checksum, "%08x", outcome.picture);
	json_t *report = json_load_file("r.json", 0, NULL);
	json_t *expected =
	    json_pack("{ss si si ss si ss s[{ss ss ss ss si si}] s[{ss ss si}] s[] s[{ss si}]}",
	              "ended", "quit", "steps", 1, "ms", 70, "movie", "FAKE", "frame", 2, "stage_crc32",
	              checksum, "errors", "message", "Oops", "movie", "FAKE", "script", "Door",
	              "handler", "mouseUp", "line", 4, "count", 2, "unsupported", "kind", "xtra",
	              "name", "Print", "count", 1, "warnings", "alerts", "message", "Hi", "count", 1);
	assert_true(json_equal(report, expected));
	json_decref(report);
	json_decref(expected);
}

static void bad_outputs_are_refused_before_playing(void **state) {
	(void)state;
	const char *traced[] = { "nonsense" };
	assert_contains(
	    fake_play_headless((PlaySettings){ .screenshot_path = "no/x.png" }, NULL).refusal.message,
	    "no/x.png: No such file");
	assert_contains(
	    fake_play_headless((PlaySettings){ .traced = { traced, 1, 0 } }, NULL).refusal.message,
	    "--trace \"nonsense\": no such expression");
}

static void saves_last_and_the_folder_is_made_when_needed(void **state) {
	(void)state;
	const PlaySettings settings = { STEPS(1), .save_path = "saves" };
	assert_string_equal(fake_play_headless(settings, "0 do read a/b").output, "none\n");
	assert_false(disk_exists("saves"));
	fake_play_headless(settings, "0 do write a/b one\n0 do write a/b two");
	assert_scratch_equal("saves/a/b", "two");
	assert_string_equal(fake_play_headless(settings, "0 do read A/B\n0 do delete A/B").output,
	                    "two\n");
	assert_false(disk_exists("saves/a/b"));
	assert_false(fake_play_headless(settings, "0 do write .matinee/auto.state x").succeeded);
	assert_false(disk_exists("saves/.matinee"));
}

static void a_state_goes_on_like_a_straight_run(void **state) {
	(void)state;
	Outcome straight = fake_play_headless((PlaySettings){ STEPS(20) }, PLAY);
	for (uint64_t time_us = 0; time_us < 1000000; time_us += 60000) {
		fake_play_headless((PlaySettings){ .time_us = { true, time_us }, .save_state_path = "s" },
		                   PLAY);
		Outcome resumed =
		    fake_play_headless((PlaySettings){ STEPS(20), .load_state_path = "s" }, PLAY);
		assert_int_equal(resumed.steps, 20);
		assert_int_equal(resumed.picture, straight.picture);
	}
}

static Outcome load_bytes(Bytes file) {
	Error error;
	assert_true(disk_write_output("changed", file, &error));
	return fake_play_headless((PlaySettings){ STEPS(5), .load_state_path = "changed" }, NULL);
}

static void wrong_states_are_refused_with_the_cause(void **state) {
	(void)state;
	fake_play_headless((PlaySettings){ STEPS(4), .save_state_path = "s" }, PLAY);
	Blob *file = test_read_file("s");
	assert_string_equal(load_bytes(bytes_of_text("text")).refusal.message,
	                    "changed: not a Matinee state");
	assert_contains(load_bytes((Bytes){ file->data, 18 }).refusal.message, "cut short");
	assert_contains(load_bytes((Bytes){ file->data, file->size - 1 }).refusal.message, "cut short");
	scratch_write("game/FAKE.DIR", "b game");
	assert_contains(load_bytes(blob_bytes(file)).refusal.message,
	                "changed: it is from another game");
	scratch_write("game/FAKE.DIR", "a game");
	file->data[19] = 2;
	assert_contains(load_bytes(blob_bytes(file)).refusal.message, "newer Matinee (format 2");
	blob_release(file);
}

static void damage_behind_a_right_checksum_is_caught_too(void **state) {
	(void)state;
	fake_play_headless((PlaySettings){ STEPS(4), .save_state_path = "s" }, PLAY);
	Blob *file = test_read_file("s");
	Buffer copy = { 0 };
	for (size_t place = 20; place < file->size - 4; place += 7) {
		copy.size = 0;
		buffer_append(&copy, (Bytes){ file->data, file->size - 4 });
		copy.data[place] ^= 0x55;
		writer_u32(&(Writer){ &copy, true }, checksum_add(0, buffer_bytes(&copy)));
		Outcome outcome = load_bytes(buffer_bytes(&copy));
		assert_true(outcome.steps == 5 || strstr(outcome.refusal.message, "changed: "));
	}
	buffer_free(&copy);
	blob_release(file);
}

static void a_file_replaced_after_loading_is_kept(void **state) {
	(void)state;
	const char *input = "0 do write game early\n200 do write game late";
	fake_play_headless((PlaySettings){ STEPS(2), .save_path = "kept", .save_state_path = "s" },
	                   input);
	fake_play_headless((PlaySettings){ STEPS(9), .save_path = "kept" }, input);
	const PlaySettings loading = { STEPS(9), .save_path = "kept", .load_state_path = "s" };
	assert_string_equal(fake_play_headless(loading, "200 do read game").output, "early\n");
	assert_scratch_equal("kept/game", "late");
	fake_play_headless(loading, "200 do write game other\n300 do write game last");
	assert_scratch_equal("kept/game", "last");
	assert_scratch_equal("kept/.matinee/replaced/1/game", "late");
	assert_false(disk_exists("kept/.matinee/replaced/2"));
}

static void a_replay_brings_its_seed_and_saves_and_writes_none(void **state) {
	(void)state;
	scratch_write("mine/score", "12 #%\n");
	Outcome recorded = fake_play_headless(
	    (PlaySettings){ .setup.seed = { true, 99 }, .save_path = "mine", .record_path = "r" },
	    "0 do read SCORE\n10 click 5 5\n20 do write score 13\n230 do end");
	scratch_write("mine/score", "since changed");
	Outcome replayed = fake_play_headless((PlaySettings){ .save_path = "mine",
	                                                      .replay_path = "r",
	                                                      .record_path = "again",
	                                                      .report_path = "r.json" },
	                                      NULL);
	assert_true(replayed.succeeded);
	assert_string_equal(replayed.output, "12 #%\n\n");
	assert_int_equal(replayed.picture, recorded.picture);
	assert_scratch_contains("r.json", "\"ended\": \"end\"");
	assert_scratch_equal("mine/score", "since changed");
	char *first = scratch_read("r");
	assert_scratch_equal("again", first);
	free(first);
}

static Outcome replay(const char *path) {
	return fake_play_headless((PlaySettings){ .replay_path = path }, NULL);
}

static void a_replay_names_the_first_difference(void **state) {
	(void)state;
	fake_play_headless((PlaySettings){ STEPS(20), .record_path = "r" }, PLAY);
	assert_string_equal(replay("r").complaints, "");
	copy_changed("r", "sound", "420.000 do beep", "421.000 do beep");
	assert_contains(replay("sound").complaints, "step 9 (450 ms, frame 10 of FAKE): the sound");
	copy_changed("r", "short", "420.000 do beep", "420.000 do quit");
	assert_contains(replay("short").complaints,
	                "step 9 (420 ms, frame 9 of FAKE): the game stopped");
	copy_changed("r", "picture", "down 10 20", "down 11 20");
	Outcome outcome = replay("picture");
	assert_false(outcome.succeeded);
	assert_string_equal(outcome.complaints,
	                    "matinee: picture: the replay first differs at step 3 "
	                    "(150 ms, frame 4 of FAKE): the picture is not the recording's\n");
	copy_changed("picture", "older", "revision 7", "revision 6");
	outcome = replay("older");
	assert_true(outcome.succeeded);
	assert_int_equal(outcome.steps, 20);
	assert_contains(outcome.complaints, "warning: older: the replay first differs at step 3");
	copy_changed("r", "other", "game 0", "game 1");
	assert_contains(replay("other").refusal.message, "other: it is from another game");
}

static void a_recording_cut_anywhere_replays_up_to_the_cut(void **state) {
	(void)state;
	fake_play_headless((PlaySettings){ STEPS(7), .record_path = "r" }, PLAY);
	char *text = scratch_read("r");
	const char *first_check = strstr(text, "50.000 check");
	uint64_t steps = 0;
	for (size_t size = (size_t)(first_check - text); size <= strlen(text); size++) {
		Error error;
		disk_write_output("cut", (Bytes){ (uint8_t *)text, size }, &error);
		Outcome outcome = replay("cut");
		assert_true(outcome.succeeded);
		assert_in_range(outcome.steps, steps, steps + 1);
		steps = outcome.steps;
	}
	assert_int_equal(steps, 7);
	free(text);
}

static void a_recording_can_start_from_a_state(void **state) {
	(void)state;
	fake_play_headless((PlaySettings){ .time_us = { true, 430000 }, .save_state_path = "s" }, PLAY);
	Outcome recorded = fake_play_headless(
	    (PlaySettings){ STEPS(20), .load_state_path = "s", .record_path = "r" }, PLAY);
	Outcome replayed = replay("r");
	assert_true(replayed.succeeded);
	assert_int_equal(replayed.picture, recorded.picture);
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(limits_stop_the_run_exactly),
		cmocka_unit_test(outputs_cover_every_step),
		cmocka_unit_test(troubles_are_told_once_and_counted),
		cmocka_unit_test(bad_outputs_are_refused_before_playing),
		cmocka_unit_test(saves_last_and_the_folder_is_made_when_needed),
		cmocka_unit_test(a_state_goes_on_like_a_straight_run),
		cmocka_unit_test(wrong_states_are_refused_with_the_cause),
		cmocka_unit_test(damage_behind_a_right_checksum_is_caught_too),
		cmocka_unit_test(a_file_replaced_after_loading_is_kept),
		cmocka_unit_test(a_replay_brings_its_seed_and_saves_and_writes_none),
		cmocka_unit_test(a_replay_names_the_first_difference),
		cmocka_unit_test(a_recording_cut_anywhere_replays_up_to_the_cut),
		cmocka_unit_test(a_recording_can_start_from_a_state),
	};
	return cmocka_run_group_tests(tests, fake_play_set_up, NULL);
}
