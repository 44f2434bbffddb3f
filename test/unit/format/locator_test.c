#include <stdlib.h>

#include "engines/director/detection/start.h"
#include "engines/director/format/paths/locator.h"
#include "test/support/memory_files.h"
#include "test/support/movie_fixture.h"
#include "test/support/test.h"

/* Frees the actual path. */
static void assert_path(char *actual, const char *expected) {
	assert_string_equal(actual ? actual : "(none)", expected ? expected : "(none)");
	free(actual);
}

/* Every file begins like a movie, unless it is a text file. The list ends with NULL. */
static FileSystem *files_named(const char *const *paths) {
	FileSystem *files = memory_files_new();
	for (; *paths; paths++)
		memory_files_add(files, *paths, strstr(*paths, ".TXT") ? LITERAL("text") : LITERAL("XFIR"));
	return files;
}

#define FILES(...) files_named((const char *const[]){ __VA_ARGS__, NULL })

static void spellings_normalise(void **state) {
	(void)state;
	static const char *const cases[][2] = {
		{ "x", "a/b/x" },
		{ ":x:y", "a/b/x/y" },
		{ "::x", "a/x" },
		{ ":::::x", "x" },
		{ "HD:x:y", "x/y" },
		{ "HD:x::y", "y" },
		{ "C:\\x\\y", "x/y" },
		{ "c:x", "x" },
		{ "\\x", "x" },
		{ "\\\\host\\x", "x" },
		{ ".\\x", "a/b/x" },
		{ "..\\..\\..\\x", "x" },
		{ "/../../etc/x", "etc/x" },
		{ "@/x", "a/b/x" },
		{ "@::x", "a/x" },
		{ "@x", "a/b/@x" },
		{ "x//y/", "a/b/x/y" },
		{ "", "a/b" },
		{ "http://host/x%20y/z.dcr?v=1", "x y/z.dcr" },
		{ "file:///C|/x", "x" },
		{ "http://host/%2e%2e/%2e%2e/x%", "x%" },
	};
	for (size_t i = 0; i < COUNT_OF(cases); i++)
		assert_path(lingo_path_normalise("a/b", cases[i][0]), cases[i][1]);
}

static void files_are_found_as_movies_name_them(void **state) {
	(void)state;
	static const struct {
		const char *spelling;
		Wanted wanted;
		const char *path;
	} cases[] = {
		{ "hall", WANTED_MOVIE, "DATA/HALL.DXR" },
		{ "Hall.dir", WANTED_MOVIE, "DATA/HALL.DXR" },
		{ "hall.cst", WANTED_MOVIE, "DATA/HALL.CXT" },
		{ "C:\\HALL", WANTED_MOVIE, "HALL.DIR" },
		{ "HD:Hall", WANTED_MOVIE, "HALL.DIR" },
		{ "::Hall", WANTED_MOVIE, "HALL.DIR" },
		{ "HD:Old Work:Hall", WANTED_MOVIE, "DATA/HALL.DXR" },
		{ "D:\\GAME\\DATA\\SUB\\CAVE", WANTED_MOVIE, "DATA/SUB/CAVE.DIR" },
		{ "Sub:Cave", WANTED_MOVIE, "DATA/SUB/CAVE.DIR" },
		{ "The Long Goodbye", WANTED_MOVIE, "DATA/THELONGG.DIR" },
		{ "SECOND~1.DIR", WANTED_MOVIE, "DATA/Second Floor.dir" },
		{ "Part 1.5", WANTED_MOVIE, "DATA/Part 1.5.bin" },
		{ "Part 1", WANTED_MOVIE, NULL },
		{ "hal", WANTED_MOVIE, NULL },
		{ "notes", WANTED_MOVIE, NULL },
		{ "notes", WANTED_FILE, "DATA/NOTES.TXT" },
		{ "notes.wav", WANTED_FILE, NULL },
		{ "boom.aiff", WANTED_FILE, "Sound Files/BOOM.AIF" },
		{ "..\\..\\..\\start", WANTED_MOVIE, "START.DIR" },
		{ "C:\\SOUNDF~1\\", WANTED_FOLDER, "Sound Files" },
		{ "HD:", WANTED_FOLDER, "" },
		{ "", WANTED_FILE, NULL },
		{ "..", WANTED_MOVIE, NULL },
	};
	FileSystem *files =
	    FILES("START.DIR", "HALL.DIR", "DATA/HALL.CXT", "DATA/HALL.DXR", "DATA/SUB/CAVE.DIR",
	          "DATA/THELONGG.DIR", "DATA/Second Floor.dir", "DATA/Part 1.5.bin", "DATA/NOTES.TXT",
	          "DATA/Shared Cast", "Sound Files/BOOM.AIF");
	Error error;
	Locator *locator = locator_new(files, "START.DIR", &error);
	const char *search_path = "CD:Game:Sound Files:";
	const SearchFrom from = { "DATA", &search_path, 1 };
	for (size_t i = 0; i < COUNT_OF(cases); i++)
		assert_path(locator_find(locator, &from, cases[i].spelling, cases[i].wanted),
		            cases[i].path);
	assert_path(locator_place(locator, &from, "notes.txt"), "DATA/NOTES.TXT");
	assert_path(locator_place(locator, &from, "C:\\GAME\\data\\sub\\new"), "DATA/SUB/new");
	assert_path(locator_place(locator, &from, "HD:Nowhere:new"), "DATA/new");
	assert_path(locator_place(locator, &from, "HD:new"), "new");
	assert_path(locator_place(locator, &from, "HD:"), NULL);
	assert_path(locator_find_shared_cast(locator, "DATA/HALL.DXR"), "DATA/Shared Cast");
	assert_path(locator_find_shared_cast(locator, "DATA/Shared Cast"), NULL);
	assert_path(locator_find_shared_cast(locator, "START.DIR"), NULL);
	assert_null(locator_open_movie(locator, "DATA/NOTES.TXT", &error));
	assert_string_equal(error.message, "DATA/NOTES.TXT: not a Director movie");
	locator_free(locator);
	files->ops->destroy(files);
}

static void a_projectors_movies_come_first_and_in_order(void **state) {
	(void)state;
	const char *const names[] = { "C:\\G\\SHARED.DIR", "C:\\G\\INTRO.DIR", "C:\\G\\MAIN.DIR" };
	Blob *plain = fixture_pack("[movie]"), *fast = fixture_pack("[movie]\ntempo = 99");
	Blob *projector = fixture_projector((Blob *[]){ plain, plain, fast }, names, COUNT_OF(names));
	FileSystem *files = FILES("WIN/MAIN.DXR", "WIN/OTHER.DXR");
	memory_files_add(files, "WIN/GAME.EXE", blob_bytes(projector));
	Error error;
	assert_path(start_find(files, "win", "cd", &error), "WIN/GAME.EXE");
	Locator *locator = locator_new(files, "WIN/GAME.EXE", &error);
	assert_string_equal(locator_start(locator), "WIN/INTRO.DIR");
	assert_string_equal(locator_next_in_projector(locator, "WIN/INTRO.DIR"), "WIN/MAIN.DIR");
	assert_null(locator_next_in_projector(locator, "WIN/MAIN.DIR"));
	const SearchFrom from = { .folder = "WIN" };
	assert_path(locator_find(locator, &from, "main.dxr", WANTED_MOVIE), "WIN/MAIN.DIR");
	assert_path(locator_find(locator, &from, "other", WANTED_MOVIE), "WIN/OTHER.DXR");
	assert_path(locator_find_shared_cast(locator, "WIN/OTHER.DXR"), "WIN/SHARED.DIR");
	Container *container = locator_open_movie(locator, "WIN/MAIN.DIR", &error);
	MovieConfig config;
	assert_true(config_read(container, &config, &error));
	assert_int_equal(config.tempo, 99);
	container_release(container);
	locator_free(locator);
	files->ops->destroy(files);
	blob_release(projector);
	blob_release(fast);
	blob_release(plain);
}

/* Destroys the files. */
static void assert_start(FileSystem *files, const char *path_or_message) {
	Error error;
	char *start = start_find(files, "", "quest", &error);
	assert_path(start ? start : memory_copy_text(error.message), path_or_message);
	files->ops->destroy(files);
}

static void a_folder_has_one_start_or_says_why_not(void **state) {
	(void)state;
	assert_start(FILES("A.DIR", "SHARED.DXR", "ART.CST", "QUEST.TXT", "SUB/B.DIR"), "A.DIR");
	assert_start(FILES("A.DIR", "QUEST.DXR"), "QUEST.DXR");
	assert_start(FILES("READ.TXT"), "quest: holds no Director movie or projector");
	assert_start(FILES("B.DIR", "A.DIR"),
	             "quest: holds several movies (A.DIR, B.DIR); name the one "
	             "to start, as in --start-file \"A.DIR\"");
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(spellings_normalise),
		cmocka_unit_test(files_are_found_as_movies_name_them),
		cmocka_unit_test(a_projectors_movies_come_first_and_in_order),
		cmocka_unit_test(a_folder_has_one_start_or_says_why_not),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
