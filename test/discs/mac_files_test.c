#include "backends/files/mac_files.h"
#include "common/sandbox.h"
#include "test/support/memory_files.h"
#include "test/support/scratch.h"

enum { TYPE = FOURCC('M', 'V', '9', '3'), BLOCK = 128, SINGLE = 0x51600, DOUBLE = 0x51607 };

static void put_u32(uint8_t *at, size_t value) {
	for (int i = 0; i < 4; i++)
		at[i] = (uint8_t)(value >> (24 - 8 * i));
}

static void add_text(FileSystem *files, const char *path, const char *text) {
	memory_files_add(files, path, bytes_of_text(text));
}

/* Its forks are "data" and "fork". */
static void add_mac_binary(FileSystem *files, const char *path) {
	uint8_t file[3 * BLOCK] = { 0,   1,   'x', [BLOCK] = 'd', 'a', 't', 'a', [2 * BLOCK] = 'f',
		                        'o', 'r', 'k' };
	put_u32(file + 65, TYPE);
	put_u32(file + 83, 4);
	put_u32(file + 87, 4);
	memory_files_add(files, path, (Bytes){ file, sizeof file });
}

static void add_apple_file(FileSystem *files, const char *path, uint32_t magic) {
	static const size_t entries[] = { 9, 80, 8, 2, 88, 4, 1, 92, 4 };
	uint8_t file[] = {
		[25] = magic == SINGLE ? 3 : 2, [88] = 'f', 'o', 'r', 'k', 'd', 'a', 't', 'a'
	};
	put_u32(file, magic);
	for (size_t i = 0; i < COUNT_OF(entries); i++)
		put_u32(file + 26 + 4 * i, entries[i]);
	put_u32(file + 80, TYPE);
	memory_files_add(files, path, (Bytes){ file, sizeof file });
}

static void assert_both_forks(FileSystem *files, const char *path) {
	FileDetails details;
	assert_true(file_system_info(files, path, &details));
	assert_int_equal(details.type, TYPE);
	assert_int_equal(details.sizes[FORK_DATA], 4);
	assert_int_equal(details.sizes[FORK_RESOURCES], 4);
	assert_file_equal(files, path, "data");
	Blob *fork = file_system_read_resources(files, path);
	assert_true(bytes_equal(blob_bytes(fork), bytes_of_text("fork")));
	blob_release(fork);
	Blob *range = file_system_read_range(files, path, FORK_DATA, 2, 100, &(Error){ 0 });
	assert_true(bytes_equal(blob_bytes(range), bytes_of_text("ta")));
	blob_release(range);
}

static void every_wrapping_gives_the_same_file(void **state) {
	(void)state;
	FileSystem *stored = memory_files_new();
	add_mac_binary(stored, "Binary.bin");
	add_apple_file(stored, "Single", SINGLE);
	add_text(stored, "Double", "data");
	add_apple_file(stored, "._Double", DOUBLE);
	add_text(stored, "Side", "data");
	add_apple_file(stored, "Side.rsrc", DOUBLE);
	add_text(stored, "Folder/Zipped", "data");
	add_apple_file(stored, "__MACOSX/Folder/._Zipped", DOUBLE);
	add_apple_file(stored, "__MACOSX/._Folder", DOUBLE);
	add_text(stored, "table.bin", "plain");
	add_text(stored, "notes.rsrc", "plain");
	FileSystem *files = mac_files_open(stored);
	Sandbox *sandbox = sandbox_new(files, NULL);
	assert_listing_equal(files, "", "Binary.bin Double Folder/ notes.rsrc Side Single table.bin ");
	static const char *const paths[] = { "Binary.bin", "binary",    "Single",       "Double",
		                                 "Side",       "Side.rsrc", "folder/zipped" };
	for (size_t i = 0; i < COUNT_OF(paths); i++)
		assert_both_forks(sandbox_files(sandbox), paths[i]);
	assert_file_equal(sandbox_files(sandbox), "table", NULL);
	assert_null(file_system_read_resources(files, "table.bin"));
	sandbox_free(sandbox);
	files->ops->destroy(files);
}

static void a_bare_fork_takes_its_type_from_the_finder_file(void **state) {
	(void)state;
	uint8_t fork[64] = { [3] = 16, [7] = 16, [15] = 30 }, finder[32] = { 0 };
	put_u32(finder, TYPE);
	FileSystem *stored = memory_files_new();
	memory_files_add(stored, "Cast.rsrc", (Bytes){ fork, sizeof fork });
	memory_files_add(stored, "Cast.finf", (Bytes){ finder, sizeof finder });
	FileSystem *files = mac_files_open(stored);
	assert_listing_equal(files, "", "Cast ");
	FileDetails details;
	assert_true(file_system_info(files, "Cast", &details));
	assert_int_equal(details.type, TYPE);
	assert_int_equal(details.sizes[FORK_DATA], 0);
	assert_int_equal(details.sizes[FORK_RESOURCES], sizeof fork);
	files->ops->destroy(files);
}

static void names_are_restored_and_still_answer_as_stored(void **state) {
	(void)state;
	FileSystem *stored = memory_files_new();
	add_text(stored, "xn--Icon-ja6e", "icon");
	add_text(stored, "xn--Spaceship Warlock-306j/Cafe\xcc\x81", "inside");
	add_text(stored, "xn--..-", "up");
	FileSystem *files = mac_files_open(stored);
	Sandbox *sandbox = sandbox_new(files, NULL);
	assert_listing_equal(files, "", "Icon\r Spaceship Warlock™/ ");
	assert_file_equal(files, "Spaceship Warlock™/Café", "inside");
	assert_file_equal(sandbox_files(sandbox), "xn--Spaceship Warlock-306j/Cafe\xcc\x81", "inside");
	assert_file_equal(files, "Spaceship Warlock™/../Icon\r", NULL);
	sandbox_free(sandbox);
	files->ops->destroy(files);
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(every_wrapping_gives_the_same_file),
		cmocka_unit_test(a_bare_fork_takes_its_type_from_the_finder_file),
		cmocka_unit_test(names_are_restored_and_still_answer_as_stored),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
