/* Director 2 and 3, projectors and LINGO.INI, on files that are made here. */
#include <stdlib.h>

#include "backends/fonts/fonts.h"
#include "base/play/output/run_log.h"
#include "common/writer.h"
#include "engines/director/format/containers/movie_file.h"
#include "engines/director/format/members/bitmap.h"
#include "test/support/memory_files.h"
#include "test/support/movie_fixture.h"
#include "test/support/old_fixture.h"
#include "test/support/test.h"
#include "test/support/transcript.h"

enum { MOVIE_ID = 1024, PLAYED_US = 380000 }; /* Five frames and most of a sixth. */

/* Both release the file. */
static void add_file(FileSystem *files, const char *path, Blob *file) {
	memory_files_add(files, path, blob_bytes(file));
	blob_release(file);
}

static void add_mac_file(FileSystem *files, const char *path, Blob *fork) {
	memory_files_add_forks(files, path, (Bytes){ 0 }, blob_bytes(fork), 0);
	blob_release(fork);
}

static OldResources resources_of(const OldMovie *movie) {
	OldResources resources = { 0 };
	old_fixture_add_movie(&resources, MOVIE_ID, movie);
	return resources;
}

static Blob *mac_movie(const OldMovie *movie) {
	OldResources resources = resources_of(movie);
	return old_fixture_fork(&resources);
}

static Blob *windows_movie(const OldMovie *movie) {
	OldResources resources = resources_of(movie);
	return old_fixture_riff(&resources);
}

/* Plays the folder, straight and with restores, and compares what it prints and its errors, with a
 * space after each line. Destroys the files. */
static void assert_prints(FileSystem *files, const char *expected) {
	RunLog log;
	run_log_init(&log, stdout);
	const Trial trial = { .engine = &director_engine,
		                  .files = files,
		                  .fonts = fonts_create(&log.console),
		                  .options = { .start = "", .folder_name = "game" },
		                  .duration_us = PLAYED_US,
		                  .rarity = 1 };
	Transcript straight = { 0 }, restored = { 0 };
	Error error;
	if (!transcript_make(&straight, &trial, PLAY_STRAIGHT, NULL, &error) ||
	    !transcript_make(&restored, &trial, PLAY_WITH_RESTORES, &straight, &error) ||
	    !transcript_matches(&straight, &restored, &error))
		fail_msg("%s", error.message);
	Buffer printed = { 0 };
	for (const char *line = buffer_text(&straight.text); *line; line = strchr(line, '\n') + 1) {
		size_t skipped = strncmp(line, "-- ", 3) == 0 ? 3 : 0;
		if (skipped || strncmp(line, "error", 5) == 0)
			buffer_printf(&printed, "%.*s ", (int)strcspn(line + skipped, "\n"), line + skipped);
	}
	assert_string_equal(buffer_text(&printed), expected);
	buffer_free(&printed);
	transcript_free(&straight);
	transcript_free(&restored);
	fonts_destroy(trial.fonts);
	run_log_free(&log);
	files->ops->destroy(files);
}

static void assert_movie_prints(const OldMovie *movie, const char *expected) {
	FileSystem *mac = memory_files_new(), *windows = memory_files_new();
	add_mac_file(mac, "Movie", mac_movie(movie));
	assert_prints(mac, expected);
	add_file(windows, "MOVIE.MMM", windows_movie(movie));
	assert_prints(windows, expected);
}

static void macros_and_factories_come_from_text(void **state) {
	(void)state;
	assert_movie_prints(
	    &(OldMovie){ .text = "--\rmacro twice n\r put n * 2\rfactory box\rmethod mNew v\r"
	                         " instance held\r set held = v\rmethod mGet\r return held",
	                 .frame_scripts = { "twice A12\rset b = box(mNew, 7)",
	                                    "put b(mGet)\rput the number of castMembers" } },
	    "4 7 2 ");
}

static void only_the_events_of_its_day_are_sent(void **state) {
	(void)state;
	assert_movie_prints(&(OldMovie){ .movie_script = "on startMovie\rput 1\rend\r"
	                                                 "on stepMovie\rput 2\rend\r"
	                                                 "on enterFrame\rput 8\rend\r"
	                                                 "on exitFrame\rput 9\rend\r"
	                                                 "on stopMovie\rput 4\rend",
	                                 .frame_scripts = { "put 3", "" } },
	                    "1 2 3 2 4 ");
}

static void a_syntax_error_loses_only_its_line(void **state) {
	(void)state;
	assert_movie_prints(&(OldMovie){ .text = "--\rmacro first\rput 1\rset = *\rput 2\r"
	                                         "macro second\rput 3\rif * then\rput 9\rend if\r"
	                                         "macro third\rif 1 then\rput 4\r"
	                                         "on fourth\rrepeat with i = 5 to 6\rput i\rend fourth",
	                                 .frame_scripts = { "first\rsecond\rthird\rfourth" } },
	                    "1 2 3 4 5 6 ");
}

static void a_sprites_script_gives_it_traits(void **state) {
	(void)state;
	assert_movie_prints(&(OldMovie){ .sprite_script = "-- editableText\r  MoveableSprite",
	                                 .frame_scripts = { "put the moveableSprite of sprite 1\r"
	                                                    "put the editableText of sprite 1\r"
	                                                    "put the foreColor of sprite 1" } },
	                    "1 0 255 ");
}

static void a_shared_cast_lends_members_and_macros(void **state) {
	(void)state;
	const OldMovie shared = { .first_member = 100,
		                      .text = "--\rmacro lent\rput 5",
		                      .frame_scripts = { "put 8", "put 9" } };
	const OldMovie movie = { .frame_scripts = { "lent\rput char 4 to 8 of field 101", "" } };
	FileSystem *mac = memory_files_new(), *windows = memory_files_new();
	add_mac_file(mac, "Shared Cast", mac_movie(&shared));
	add_mac_file(mac, "Movie", mac_movie(&movie));
	assert_prints(mac, "5 \"macro\" ");
	add_file(windows, "SHARDCST.MMM", windows_movie(&shared));
	add_file(windows, "MOVIE.MMM", windows_movie(&movie));
	assert_prints(windows, "5 \"macro\" ");
}

/* Compares the four pixels of a picture in a Windows movie. */
static void assert_pixels(uint8_t depth, const char *type, Bytes media, Bytes expected) {
	OldResources resources = resources_of(&(OldMovie){ .depth = depth });
	old_fixture_add(&resources, type, MOVIE_ID + 1, media);
	TestMovie movie = test_movie_open(old_fixture_riff(&resources));
	MemberRecord member = test_movie_member(&movie, 1, NULL);
	Surface pixels;
	Error error;
	assert_true(bitmap_read(movie.container, &member, &pixels, &error));
	size_t row = expected.size / 2;
	assert_memory_equal(surface_row(&pixels, 0), expected.data, row);
	assert_memory_equal(surface_row(&pixels, 1), expected.data + row, row);
	surface_free(&pixels);
	container_release(movie.container);
}

#define DIB(depth, compression)                                                                    \
	"\x28\0\0\0\2\0\0\0\2\0\0\0\1\0" depth "\0" compression "\0\0\0"                               \
	"\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"

static void pictures_have_directors_indices(void **state) {
	(void)state;
	assert_pixels(8, "DIB ", LITERAL(DIB("\x08", "\0") "\0\1\0\0\xfd\xff\0\0"),
	              LITERAL("\2\0\xff\xfe"));
	assert_pixels(8, "DIB ", LITERAL(DIB("\x08", "\1") "\2\1\0\0\2\xff\0\1"),
	              LITERAL("\0\0\xfe\xfe"));
	assert_pixels(4, "DIB ", LITERAL(DIB("\4", "\0") "\x01\0\0\0\xdf\0\0\0"),
	              LITERAL("\2\0\x0f\x0e"));
	assert_pixels(1, "DIB ", LITERAL(DIB("\1", "\0") "\0\0\0\0\0\0\0\0\x80\0\0\0\x40\0\0\0"),
	              LITERAL("\xff\0\0\xff"));
	const Color colors[] = { color_rgb(1, 2, 3), color_rgb(4, 5, 6), color_rgb(255, 255, 255),
		                     color_rgb(255, 255, 255) };
	assert_pixels(32, "BITD", LITERAL("\7\0\1\2\3\0\4\5\6\xf9\xff"),
	              (Bytes){ (const uint8_t *)colors, sizeof colors });
}

static const OldMovie first = { .frame_scripts = { "put 1" } };
static const OldMovie second = { .frame_scripts = { "put the movie" } };

/* Releases the movie, which is NULL for one outside the projector. */
static void add_row(Buffer *program, const char *name, const char *folder, Blob *movie) {
	writer_u32(&(Writer){ .buffer = program }, (uint32_t)blob_bytes(movie).size);
	buffer_printf(program, "%c%s%c%s", (int)strlen(name), name, (int)strlen(folder), folder);
	buffer_append(program, blob_bytes(movie));
	blob_release(movie);
}

static Blob *windows_projector(bool embeds, bool loops) {
	Buffer program = { 0 };
	buffer_append(&program,
	              loops ? LITERAL("MZ!\2\0\0\1\0\0\xfd") : LITERAL("MZ!\2\0\0\0\0\0\xfe"));
	add_row(&program, "ONE.MMM", "C:\\WORK", embeds ? windows_movie(&first) : NULL);
	add_row(&program, "TWO.MMM", "C:\\WORK\\DATA\\", embeds ? windows_movie(&second) : NULL);
	buffer_append(&program, LITERAL("\3\0\0\0"));
	return blob_from_buffer(&program);
}

static void a_windows_projector_plays_its_table(void **state) {
	(void)state;
	FileSystem *files = memory_files_new();
	add_file(files, "GAME.EXE", windows_projector(true, true));
	assert_prints(files, "1 \"TWO.MMM\" 1 \"TWO.MMM\" 1 ");
	files = memory_files_new();
	add_file(files, "GAME.EXE", windows_projector(false, false));
	add_file(files, "one.mmm", windows_movie(&first));
	add_file(files, "data/two.mmm", windows_movie(&second));
	assert_prints(files, "1 \"two.mmm\" ");
}

static void a_projector_names_its_missing_movie(void **state) {
	(void)state;
	FileSystem *files = memory_files_new();
	add_file(files, "GAME.EXE", windows_projector(false, false));
	Error error;
	assert_null(
	    director_engine.open(&(Host){ .files = files }, &(GameOptions){ .start = "" }, &error));
	assert_string_equal(error.message, "GAME.EXE: its movie \"C:\\WORK\\ONE.MMM\" is missing");
	files->ops->destroy(files);
}

static void a_mac_projector_plays_its_resources_or_its_list(void **state) {
	(void)state;
	const Bytes names = LITERAL("\0\2\6HD:One\3Two");
	OldResources resources = resources_of(&first);
	old_fixture_add_movie(&resources, 2 * MOVIE_ID, &second);
	old_fixture_add(&resources, "VWst", 0, LITERAL("\0\0\0\0\0\0"));
	old_fixture_add(&resources, "STR#", 0, names);
	FileSystem *files = memory_files_new();
	add_mac_file(files, "Game", old_fixture_fork(&resources));
	assert_prints(files, "1 \"Two\" ");

	old_fixture_add(&resources, "VWst", 0, LITERAL("\0\1\0\0\1\0"));
	old_fixture_add(&resources, "STR#", 0, names);
	files = memory_files_new();
	add_mac_file(files, "Game", old_fixture_fork(&resources));
	add_mac_file(files, "One", mac_movie(&first));
	add_mac_file(files, "Two", mac_movie(&second));
	assert_prints(files, "1 \"Two\" 1 \"Two\" 1 ");
}

/* Two movies of Director 4, after `start` in place of the first 12 bytes of a Windows program. */
static Blob *later_projector(Bytes start) {
	Blob *movies[2];
	for (int i = 0; i < 2; i++) {
		char *manifest = memory_format("[movie]\nplatform = mac\n[script Main]\n"
		                               "lingo = on startMovie\nlingo = put %d\nlingo = end\n",
		                               i + 1);
		movies[i] = fixture_pack(manifest);
		free(manifest);
	}
	Blob *program = fixture_projector(movies, (const char *const[]){ "One", "Two" }, 2);
	memcpy(program->data, start.data, start.size);
	blob_release(movies[0]);
	blob_release(movies[1]);
	return program;
}

static void a_later_mac_projector_follows_its_settings(void **state) {
	(void)state;
	for (uint8_t every = 0; every <= 1; every++) {
		OldResources resources = { 0 };
		old_fixture_add(&resources, "PJst", 0, (Bytes){ (const uint8_t[]){ 0, 0, 0, every }, 4 });
		Blob *data = later_projector(LITERAL("PJ93\0\0\0\x0c")),
		     *fork = old_fixture_fork(&resources);
		FileSystem *files = memory_files_new();
		memory_files_add_forks(files, "Game", blob_bytes(data), blob_bytes(fork), 0);
		blob_release(data);
		blob_release(fork);
		assert_prints(files, every ? "1 2 " : "1 ");
	}
	FileSystem *files = memory_files_new();
	add_file(files, "Game.app/Contents/MacOS/Game", later_projector(LITERAL("\xca\xfe\xba\xbe")));
	assert_prints(files, "1 2 ");
}

static Version version_with(Bytes stated, Version saved_by) {
	OldResources resources = { 0 };
	old_fixture_add(&resources, "vers", 1, stated);
	Blob *file = old_fixture_fork(&resources);
	ResourceFork fork;
	Error error;
	assert_true(resource_fork_open(file, &fork, &error));
	Version version = projector_version(&fork, saved_by);
	resource_fork_free(&fork);
	blob_release(file);
	return version;
}

static void a_projectors_version_counts_where_it_fits(void **state) {
	(void)state;
	assert_int_equal(version_with(LITERAL("\4\4"), 400), 404);
	assert_int_equal(version_with(LITERAL("\3\x13"), 200), 313);
	assert_int_equal(version_with(LITERAL("\1\0"), 400), 400);
	assert_int_equal(version_with(LITERAL("\6\0"), 400), 400);
}

static void lingo_ini_runs_first_on_windows(void **state) {
	(void)state;
	const Bytes ini =
	    LITERAL("\xef\xbb\xbf-- Settings\r\n\r\non startUp \r\n global g\r\n set g = 5\r\n"
	            " set = *\r\n put 1\r\n missing\r\nend startUp\r\n\x1a");
	const OldMovie movie = { .movie_script = "on startMovie\rglobal g\rput g + 0\rend" };
	FileSystem *mac = memory_files_new(), *windows = memory_files_new();
	add_file(windows, "MOVIE.MMM", windows_movie(&movie));
	memory_files_add(windows, "lingo.ini", ini);
	assert_prints(windows, "1 error Handler not defined: #missing, line 8 5 ");
	add_mac_file(mac, "Movie", mac_movie(&movie));
	memory_files_add(mac, "lingo.ini", ini);
	assert_prints(mac, "0 ");
}

/* Its first row is `mark`, and its hot spot 3, 2. */
static void add_cursor(OldResources *resources, uint8_t mark) {
	const uint8_t cursor[68] = { [1] = mark, [65] = 2, [67] = 3 };
	old_fixture_add(resources, "CURS", 500, (Bytes){ cursor, sizeof cursor });
}

static void cursors_come_from_resources(void **state) {
	(void)state;
	OldResources resources = resources_of(&(OldMovie){
	    .frame_scripts = { "cursor 500", "openResFile \"More\"", "closeResFile \"more\"", "" } });
	add_cursor(&resources, 1);
	FileSystem *files = memory_files_new();
	add_mac_file(files, "Movie", old_fixture_fork(&resources));
	add_cursor(&resources, 2);
	add_mac_file(files, "More", old_fixture_fork(&resources));
	RunLog log;
	run_log_init(&log, stdout);
	const Host host = { .files = files, .console = &log.console };
	Error error;
	Game *game = director_engine.open(&host, &(GameOptions){ .start = "" }, &error);
	assert_non_null(game);
	static const uint16_t marks[] = { 1, 2, 1 };
	for (size_t i = 0; i < COUNT_OF(marks); i++) {
		assert_int_equal(director_engine.run(game, &(InputQueue){ 0 }, PLAYED_US), RUN_STEP);
		Cursor cursor = director_engine.view(game).cursor;
		assert_int_equal(cursor.black[0], marks[i]);
		assert_int_equal(cursor.hot_spot.x, 3);
	}
	director_engine.close(game);
	run_log_free(&log);
	files->ops->destroy(files);
}

static void damage_is_read_or_refused_with_a_cause(void **state) {
	(void)state;
	Blob *files[] = { mac_movie(&second), windows_movie(&second), windows_projector(true, false) };
	for (size_t i = 0; i < COUNT_OF(files); i++) {
		size_t refused = 0;
		for (size_t at = 0; at < 2 * files[i]->size; at++) {
			Blob *damaged =
			    blob_copy(bytes_slice(blob_bytes(files[i]), 0, at % 2 ? SIZE_MAX : at / 2));
			if (at % 2)
				damaged->data[at / 2] ^= 0xff;
			Error error = { "" };
			Container *container = movie_file_open(damaged, &error);
			assert_true(container || error.message[0]);
			refused += !container;
			container_release(container);
			blob_release(damaged);
		}
		assert_in_range(refused, 1, 2 * files[i]->size - 1);
		blob_release(files[i]);
	}
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(macros_and_factories_come_from_text),
		cmocka_unit_test(only_the_events_of_its_day_are_sent),
		cmocka_unit_test(a_syntax_error_loses_only_its_line),
		cmocka_unit_test(a_sprites_script_gives_it_traits),
		cmocka_unit_test(a_shared_cast_lends_members_and_macros),
		cmocka_unit_test(pictures_have_directors_indices),
		cmocka_unit_test(a_windows_projector_plays_its_table),
		cmocka_unit_test(a_projector_names_its_missing_movie),
		cmocka_unit_test(a_mac_projector_plays_its_resources_or_its_list),
		cmocka_unit_test(a_later_mac_projector_follows_its_settings),
		cmocka_unit_test(a_projectors_version_counts_where_it_fits),
		cmocka_unit_test(lingo_ini_runs_first_on_windows),
		cmocka_unit_test(cursors_come_from_resources),
		cmocka_unit_test(damage_is_read_or_refused_with_a_cause),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
