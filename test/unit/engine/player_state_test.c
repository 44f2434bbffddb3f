/* States that the player must refuse although each field is in its range, and deadlines that fall
 * between two of its steps. test/movies/restore_check.c tries both only at random. */
#include "base/play/output/run_log.h"
#include "engines/director/game.h"
#include "test/support/memory_files.h"
#include "test/support/movie_fixture.h"
#include "test/support/test.h"

typedef struct {
	RunLog log;
	Host host;
	InputQueue input;
	Game *game;
} Rig;

static const GameOptions options = { .start = "game.dir", .folder_name = "game" };

static int open_rig(void **state) {
	Rig *rig = *state = memory_new(1, sizeof *rig);
	Blob *movie = fixture_pack("[movie]\nframes = 9\n[script]\nlingo = on startMovie\n"
	                           "lingo = set x = 1 + 2 + 3 + 4 + 5 + 6 + 7 + 8 + 9\n"
	                           "lingo = play frame 5\nlingo = end\n");
	run_log_init(&rig->log, stderr);
	rig->host = (Host){ .files = memory_files_new(), .console = &rig->log.console };
	memory_files_add(rig->host.files, options.start, blob_bytes(movie));
	blob_release(movie);
	Error error;
	rig->game = director_engine.open(&rig->host, &options, &error);
	assert_non_null(rig->game);
	return 0;
}

static int close_rig(void **state) {
	Rig *rig = *state;
	director_engine.close(rig->game);
	rig->host.files->ops->destroy(rig->host.files);
	run_log_free(&rig->log);
	free(rig);
	return 0;
}

static void assert_refused(Rig *rig, const char *message) {
	Error error;
	assert_null(game_copy(rig->game, &rig->host, &error));
	assert_string_equal(error.message, message);
}

static void an_ending_must_be_one(void **state) {
	Rig *rig = *state;
	rig->game->player->scheduler.ended = true;
	rig->game->player->scheduler.ending = RUN_STEP;
	assert_refused(rig, "the state is damaged (how the game ended)");
}

static void steps_and_sound_must_be_near_the_clock(void **state) {
	static const char message[] = "the state is damaged (its clocks)";
	Rig *rig = *state;
	Player *player = rig->game->player;
	player->scheduler.step_due = 3600 * NS_PER_SECOND;
	assert_refused(rig, message);
	player->vm->now_ns = player->scheduler.step_due;
	assert_refused(rig, message);
	sounds_mixer(player);
	Error error;
	Game *copy = game_copy(rig->game, &rig->host, &error);
	assert_non_null(copy);
	game_free(copy);
}

static void the_screen_must_have_a_real_depth(void **state) {
	Rig *rig = *state;
	rig->game->player->screen.depth = 7;
	assert_refused(rig, "the state is damaged (the screen's depth)");
}

static void no_deadline_freezes_a_play_before_it_waits(void **state) {
	Rig *rig = *state;
	const Window *stage = player_stage(rig->game->player);
	const Fiber *first = stage->fiber;
	for (uint64_t until_us = 1; stage->fiber == first && until_us < 1000; until_us++)
		director_engine.run(rig->game, &rig->input, until_us);
	assert_ptr_not_equal(stage->fiber, first);
	FrameView view;
	assert_true(fiber_frame(first, 0, &view));
	assert_string_equal(view.native->name, "play");
	assert_int_equal(view.phase, 1);
}

#define RIG_TEST(test) cmocka_unit_test_setup_teardown(test, open_rig, close_rig)

int main(void) {
	const struct CMUnitTest tests[] = {
		RIG_TEST(an_ending_must_be_one),
		RIG_TEST(steps_and_sound_must_be_near_the_clock),
		RIG_TEST(the_screen_must_have_a_real_depth),
		RIG_TEST(no_deadline_freezes_a_play_before_it_waits),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
