#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "backends/files/disk.h"
#include "backends/files/folder.h"
#include "backends/files/location.h"
#include "test/support/scratch.h"

static void a_folder_has_nothing_that_blocks_loops_or_leads_out(void **state) {
	(void)state;
	scratch_write("odd/sub/plain", "text");
	scratch_write("odd-neighbour", "outside");
	assert_int_equal(mkfifo(test_scratch_path("odd/pipe").text, 0600), 0);
	assert_int_equal(symlink(".", test_scratch_path("odd/loop").text), 0);
	assert_int_equal(symlink("sub/plain", test_scratch_path("odd/in").text), 0);
	assert_int_equal(symlink("../odd-neighbour", test_scratch_path("odd/out").text), 0);
	FileSystem *files = folder_open(test_scratch_path("odd").text);
	assert_listing_equal(files, "", "in sub/ ");
	assert_file_equal(files, "in", "text");
	assert_file_equal(files, "pipe", NULL);
	assert_file_equal(files, "out", NULL);
	assert_file_equal(files, "sub", NULL);
	files->ops->destroy(files);
}

static bool open_location(const char *path, GameLocation *location, Error *error) {
	return game_location_open_discs(&path, 1, &(DiscOptions){ 0 }, location, error);
}

static void a_game_is_found_in_any_case(void **state) {
	(void)state;
	scratch_write("Disc/START.DIR", "");
	scratch_write("Disc/Data/next", "more");
	GameLocation location;
	Error error;
	assert_true(open_location(test_scratch_path("Disc/start.dir").text, &location, &error));
	assert_string_equal(location.start, "START.DIR");
	assert_string_equal(location.folder_name, "Disc");
	assert_file_equal(location.files, "START.DIR", "");
	assert_file_equal(location.files, "Data/next", "more");
	game_location_close(&location);
	assert_true(open_location(test_scratch_path("Disc/Data/../").text, &location, &error));
	assert_string_equal(location.start, "");
	assert_string_equal(location.folder_name, "Disc");
	game_location_close(&location);
	assert_false(open_location(test_scratch_path("Disc/none").text, &location, &error));
	assert_contains(error.message, "Disc/none: No such file");
}

static void a_failed_write_leaves_the_old_file_whole(void **state) {
	(void)state;
	TestPath path = scratch_write("full/state", "old");
	struct rlimit usual;
	getrlimit(RLIMIT_FSIZE, &usual);
	signal(SIGXFSZ, SIG_IGN);
	setrlimit(RLIMIT_FSIZE, &(struct rlimit){ 4, usual.rlim_max });
	Error error;
	bool written = disk_write(path.text, bytes_of_text("much longer"), &error);
	setrlimit(RLIMIT_FSIZE, &usual);
	assert_false(written);
	assert_contains(error.message, "full/state: File too large");
	FileSystem *files = folder_open(test_scratch_path("full").text);
	assert_listing_equal(files, "", "state ");
	assert_file_equal(files, "state", "old");
	files->ops->destroy(files);
}

static void a_replaced_file_keeps_its_permissions(void **state) {
	(void)state;
	TestPath path = scratch_write("private/settings", "old");
	assert_int_equal(chmod(path.text, 0600), 0);
	assert_true(disk_write(path.text, bytes_of_text("newer"), &(Error){ 0 }));
	struct stat status;
	assert_int_equal(stat(path.text, &status), 0);
	assert_int_equal(status.st_mode & 0777, 0600);
}

static void a_folder_is_measured_with_all_below_it(void **state) {
	(void)state;
	scratch_write("measured/one", "1");
	scratch_write("measured/sub/two", "22");
	assert_int_equal(folder_size(test_scratch_path("measured").text, 100), 303);
	assert_int_equal(folder_size(test_scratch_path("absent").text, 100), 0);
}

static void user_folders_follow_xdg(void **state) {
	(void)state;
	setenv("HOME", "/home/someone", 1);
	setenv("XDG_DATA_HOME", "/data", 1);
	setenv("XDG_CONFIG_HOME", "relative", 1);
	char *data = disk_user_folder(USER_DATA), *config = disk_user_folder(USER_CONFIG);
	assert_string_equal(data, "/data/matinee");
	assert_string_equal(config, "/home/someone/.config/matinee");
	free(data);
	free(config);
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_folder_has_nothing_that_blocks_loops_or_leads_out),
		cmocka_unit_test(a_game_is_found_in_any_case),
		cmocka_unit_test(a_failed_write_leaves_the_old_file_whole),
		cmocka_unit_test(a_replaced_file_keeps_its_permissions),
		cmocka_unit_test(a_folder_is_measured_with_all_below_it),
		cmocka_unit_test(user_folders_follow_xdg),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
