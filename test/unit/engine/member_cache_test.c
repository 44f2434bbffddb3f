/* The bound on decoded members, and the index of names. test/movies/restore_check.c shows that an
 * empty cache changes no result. */
#include <stdlib.h>

#include "base/play/output/run_log.h"
#include "engines/director/cast/field_member.h"
#include "engines/director/game.h"
#include "test/support/memory_files.h"
#include "test/support/movie_fixture.h"
#include "test/support/test.h"

enum { BITMAP_COUNT = 4, BITMAP_SIZE = 32 * 32 };

typedef struct {
	RunLog log;
	Host host;
	InputQueue input;
	Game *game;
	MemberCache *cache;
	Cast *cast;
} Rig;

/* A movie of four equal bitmaps, two fields and an empty stage, with room for two bitmaps. */
static int open_rig(void **state) {
	Rig *rig = *state = memory_new(1, sizeof *rig);
	Blob *movie =
	    fixture_pack("[movie]\nversion = 850\nframes = 50\n[bitmap]\nfile = ramp.png\n"
	                 "[bitmap]\nfile = ramp.png\n[bitmap]\nfile = ramp.png\n"
	                 "[bitmap]\nfile = ramp.png\n[field]\ntext = one\n[field]\ntext = two\n");
	run_log_init(&rig->log, stderr);
	rig->host = (Host){ .files = memory_files_new(), .console = &rig->log.console };
	memory_files_add(rig->host.files, "cache.dir", blob_bytes(movie));
	blob_release(movie);
	Error error;
	const GameOptions options = { .start = "cache.dir", .folder_name = "game" };
	rig->game = director_engine.open(&rig->host, &options, &error);
	assert_non_null(rig->game);
	Player *player = rig->game->player;
	rig->cast = player_stage(player)->movie->casts.own.items[0];
	rig->cache = &player->environment.members;
	assert_int_equal(rig->cache->limit, MEMBER_CACHE_LIMIT);
	rig->cache->limit = (size_t)2 * BITMAP_SIZE;
	return 0;
}

static int close_rig(void **state) {
	Rig *rig = *state;
	director_engine.close(rig->game);
	rig->host.files->ops->destroy(rig->host.files);
	run_log_free(&rig->log);
	free(rig->input.events.items);
	free(rig);
	return 0;
}

static void step(Rig *rig) {
	assert_int_equal(director_engine.run(rig->game, &rig->input, 1000000), RUN_STEP);
}

/* Uses the members with these digits, in order, and ends the step. */
static void use(Rig *rig, const char *numbers) {
	for (; *numbers; numbers++)
		assert_non_null(member_pixels(cast_member(rig->cast, *numbers - '0')));
	step(rig);
}

static void assert_decoded(const Rig *rig, const char *expected) {
	char numbers[BITMAP_COUNT + 1] = "", *end = numbers;
	for (int32_t number = 1; number <= BITMAP_COUNT; number++) {
		if (cast_member(rig->cast, number)->pixels.pixels)
			*end++ = (char)('0' + number);
	}
	assert_string_equal(numbers, expected);
}

static void the_least_recently_used_goes_and_comes_back_the_same(void **state) {
	Rig *rig = *state;
	assert_decoded(rig, "");
	use(rig, "1");
	use(rig, "2");
	Surface second = surface_share(&cast_member(rig->cast, 2)->pixels);
	use(rig, "1");
	use(rig, "3");
	assert_decoded(rig, "13");
	use(rig, "2");
	assert_decoded(rig, "23");
	assert_bytes(blob_bytes(cast_member(rig->cast, 2)->pixels.pixels), blob_bytes(second.pixels));
	assert_int_equal(rig->cache->size, 2 * BITMAP_SIZE);
	surface_free(&second);
}

static void what_one_step_needs_stays_until_the_next(void **state) {
	Rig *rig = *state;
	use(rig, "1234");
	assert_decoded(rig, "1234");
	step(rig);
	assert_decoded(rig, "34");
}

static void an_edited_member_loses_only_its_matte(void **state) {
	Rig *rig = *state;
	Member *member = cast_member(rig->cast, 1);
	member_edit(member);
	member_matte(member);
	step(rig);
	assert_int_equal(rig->cache->size, BITMAP_SIZE);
	use(rig, "23");
	assert_decoded(rig, "123");
	assert_null(member->cache.matte.pixels);
}

static void an_image_keeps_its_pixels_while_a_script_holds_it(void **state) {
	Rig *rig = *state;
	char line[] = "kept = [member(1).image, member(2).image.width]";
	ARRAY_PUSH(rig->input.events, (InputEvent){ 1, INPUT_COMMAND, .command = line });
	step(rig);
	assert_decoded(rig, "12");
	use(rig, "34");
	assert_decoded(rig, "134");
}

static void above_the_ceiling_a_member_waits_for_the_next_step(void **state) {
	Rig *rig = *state;
	size_t ballast = MEMBER_CACHE_CEILING - BITMAP_SIZE;
	rig->cache->size += ballast;
	assert_non_null(member_pixels(cast_member(rig->cast, 1)));
	assert_non_null(member_pixels(cast_member(rig->cast, 2)));
	assert_null(member_pixels(cast_member(rig->cast, 3)));
	member_edit(cast_member(rig->cast, 4));
	assert_decoded(rig, "124");
	step(rig);
	assert_non_null(member_pixels(cast_member(rig->cast, 3)));
	assert_decoded(rig, "34");
	rig->cache->size -= ballast;
}

static void text_is_counted_while_its_member_lasts(void **state) {
	Rig *rig = *state;
	rig->cache->kept_size = MEMBER_KEPT_LIMIT;
	assert_bytes(field_member_text(cast_member(rig->cast, 5)), LITERAL("one"));
	assert_bytes(field_member_text(cast_member(rig->cast, 6)), LITERAL(""));
	member_clear(cast_member(rig->cast, 5));
	assert_int_equal(rig->cache->kept_size, MEMBER_KEPT_LIMIT);
}

static void names_are_found_in_order_after_any_renaming(void **state) {
	(void)state;
	NameIndex index = { 0 };
	name_index_set(&index, 9, LITERAL("Door"));
	name_index_set(&index, 4, LITERAL("DOOR"));
	assert_int_equal(name_index_next(&index, LITERAL("door"), 0), 4);
	assert_int_equal(name_index_next(&index, LITERAL("door"), 4), 9);
	assert_int_equal(name_index_next(&index, LITERAL("door"), 9), 0);
	for (uint8_t letter = 1; letter < 200; letter++)
		name_index_set(&index, 4, (Bytes){ &letter, 1 });
	assert_in_range(index.groups.count, 2, 2 * index.hashes.count);
	assert_int_equal(name_index_next(&index, LITERAL("a"), 0), 0);
	assert_int_equal(name_index_next(&index, LITERAL("door"), 0), 9);
	name_index_set(&index, 2, LITERAL("door"));
	assert_int_equal(name_index_next(&index, LITERAL("door"), 0), 2);
	name_index_free(&index);
}

#define RIG_TEST(test) cmocka_unit_test_setup_teardown(test, open_rig, close_rig)

int main(void) {
	const struct CMUnitTest tests[] = {
		RIG_TEST(the_least_recently_used_goes_and_comes_back_the_same),
		RIG_TEST(what_one_step_needs_stays_until_the_next),
		RIG_TEST(an_edited_member_loses_only_its_matte),
		RIG_TEST(an_image_keeps_its_pixels_while_a_script_holds_it),
		RIG_TEST(above_the_ceiling_a_member_waits_for_the_next_step),
		RIG_TEST(text_is_counted_while_its_member_lasts),
		cmocka_unit_test(names_are_found_in_order_after_any_renaming),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
