#include "backends/files/folder.h"
#include "common/sandbox.h"
#include "test/support/scratch.h"

typedef struct {
	SaveFolder saves;
	Buffer stored;
	FileSystem *game, *files;
	Sandbox *sandbox;
} Rig;

static void note_store(SaveFolder *folder, const char *path, const Blob *contents) {
	buffer_printf(&((Rig *)folder)->stored, "%c%s ", contents ? '+' : '-', path);
}

static int set_up(void **state) {
	scratch_write("game/Data/Level.txt", "shipped");
	scratch_write("game/Scores.txt", "shipped");
	scratch_write("saves/SCORES.TXT", "saved");
	Rig *rig = test_calloc(1, sizeof *rig);
	rig->saves = (SaveFolder){ note_store, folder_open(test_scratch_path("saves").text) };
	rig->game = folder_open(test_scratch_path("game").text);
	rig->sandbox = sandbox_new(rig->game, &rig->saves);
	rig->files = sandbox_files(rig->sandbox);
	*state = rig;
	return 0;
}

static int tear_down(void **state) {
	Rig *rig = *state;
	sandbox_free(rig->sandbox);
	rig->game->ops->destroy(rig->game);
	rig->saves.files->ops->destroy(rig->saves.files);
	buffer_free(&rig->stored);
	test_free(rig);
	return 0;
}

static bool write_blob(Rig *rig, const char *path, Blob *contents) {
	Error error;
	bool written = sandbox_write(rig->sandbox, path, contents, &error);
	blob_release(contents);
	return written;
}

static bool write_text(Rig *rig, const char *path, const char *text) {
	return write_blob(rig, path, blob_copy(bytes_of_text(text)));
}

static void layers_cover_each_other_in_any_case(void **state) {
	Rig *rig = *state;
	assert_file_equal(rig->files, "scores.txt", "saved");
	assert_file_equal(rig->files, "DATA/level.TXT", "shipped");
	assert_true(write_text(rig, "data/LEVEL.txt", "written"));
	assert_true(write_text(rig, "DATA/New/a", ""));
	assert_file_equal(rig->files, "Data/Level.txt", "written");
	assert_listing_equal(rig->files, "", "Data/ SCORES.TXT ");
	assert_listing_equal(rig->files, "data", "Level.txt New/ ");
	assert_string_equal(buffer_text(&rig->stored), "+Data/Level.txt +Data/New/a ");
	assert_scratch_equal("game/Data/Level.txt", "shipped");
}

static void each_name_is_listed_once_and_saved_files_are_known(void **state) {
	Rig *rig = *state;
	static const char *const paths[] = { "b/2", "b.txt", "a", "B/1", "b/c/3" };
	for (size_t i = 0; i < COUNT_OF(paths); i++)
		assert_true(write_text(rig, paths[i], ""));
	assert_true(sandbox_make_folder(rig->sandbox, "b", &(Error){ 0 }));
	assert_listing_equal(rig->files, "", "a b/ b.txt Data/ SCORES.TXT ");
	assert_listing_equal(rig->files, "B", "1 2 c/ ");
	static const char *const expected[] = { "a", "b.txt", "b/1", "b/2", "b/c/3", "SCORES.TXT" };
	PathList saved = sandbox_saved_files(rig->sandbox);
	assert_int_equal(saved.count, COUNT_OF(expected));
	for (size_t i = 0; i < COUNT_OF(expected); i++)
		assert_string_equal(saved.items[i], expected[i]);
	path_list_free(&saved);
	assert_true(sandbox_is_saved(rig->sandbox, "scores.txt"));
	assert_false(sandbox_is_saved(rig->sandbox, "Data/Level.txt"));
}

static void deleting_hides_every_layer(void **state) {
	Rig *rig = *state;
	Error error;
	assert_true(sandbox_delete(rig->sandbox, "scores.txt", &error));
	assert_false(sandbox_delete(rig->sandbox, "scores.txt", &error));
	assert_false(sandbox_delete(rig->sandbox, "Data", &error));
	assert_file_equal(rig->files, "Scores.txt", NULL);
	assert_listing_equal(rig->files, "", "Data/ ");
	assert_string_equal(buffer_text(&rig->stored), "-SCORES.TXT ");
}

static void refuses_bad_paths_and_too_much(void **state) {
	Rig *rig = *state;
	static const char *const paths[] = { "",   "..",  "../x", "/x",          "a//b",
		                                 "a/", "./a", "data", "scores.txt/a" };
	for (size_t i = 0; i < COUNT_OF(paths); i++)
		assert_false(write_text(rig, paths[i], "x"));
	assert_file_equal(rig->files, "../saves/SCORES.TXT", NULL);
	assert_true(write_blob(rig, "big", blob_new(SANDBOX_BYTE_LIMIT)));
	assert_false(write_text(rig, "more", "x"));
	assert_true(write_text(rig, "big", "x"));
	assert_string_equal(buffer_text(&rig->stored), "+big +big ");
}

static void loading_brings_back_files_without_storing(void **state) {
	Rig *rig = *state;
	write_text(rig, "note", "first");
	Snapshot snapshot = { 0 };
	Serializer s = serializer_saving(&snapshot);
	sandbox_sync(&s, rig->sandbox);
	write_text(rig, "note", "second");
	Sandbox *loaded = sandbox_new(rig->game, &rig->saves);
	s = serializer_loading(&snapshot);
	sandbox_sync(&s, loaded);
	assert_file_equal(sandbox_files(loaded), "NOTE", "first");
	assert_string_equal(buffer_text(&rig->stored), "+note +note ");
	sandbox_free(loaded);
	snapshot_free(&snapshot);
}

static void held_writes_are_stored_once(void **state) {
	Rig *rig = *state;
	sandbox_hold(rig->sandbox);
	for (size_t size = 1; size <= 3; size++)
		assert_true(write_blob(rig, "note", blob_new(size)));
	assert_string_equal(buffer_text(&rig->stored), "");
	sandbox_flush(rig->sandbox);
	sandbox_flush(rig->sandbox);
	assert_string_equal(buffer_text(&rig->stored), "+note ");
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test_setup_teardown(held_writes_are_stored_once, set_up, tear_down),
		cmocka_unit_test_setup_teardown(layers_cover_each_other_in_any_case, set_up, tear_down),
		cmocka_unit_test_setup_teardown(each_name_is_listed_once_and_saved_files_are_known, set_up,
		                                tear_down),
		cmocka_unit_test_setup_teardown(deleting_hides_every_layer, set_up, tear_down),
		cmocka_unit_test_setup_teardown(refuses_bad_paths_and_too_much, set_up, tear_down),
		cmocka_unit_test_setup_teardown(loading_brings_back_files_without_storing, set_up,
		                                tear_down),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
