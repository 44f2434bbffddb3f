#include "common/file_walk.h"
#include "test/support/memory_files.h"
#include "test/support/test.h"

static WalkStep note_entry(void *seen, WalkEntry entry) {
	buffer_printf(seen, "%zu:%s%s ", entry.depth, entry.path, entry.is_folder ? "/" : "");
	if (strcmp(path_name(entry.path), "end") == 0)
		return WALK_END;
	return strcmp(entry.path, "passed") == 0 ? WALK_PAST_FOLDER : WALK_ON;
}

static void assert_walk(FileSystem *files, WalkOrder order, bool is_whole, const char *expected) {
	Buffer seen = { 0 };
	assert_int_equal(file_walk_visit(files, "", order, note_entry, &seen), is_whole);
	assert_string_equal(buffer_text(&seen), expected);
	buffer_free(&seen);
}

static void a_visitor_steers_either_order(void **state) {
	(void)state;
	FileSystem *files = memory_files_new();
	static const char *const paths[] = { "Z", "passed/x", "a/b/c", "a/z" };
	for (size_t i = 0; i < COUNT_OF(paths); i++)
		memory_files_add(files, paths[i], (Bytes){ 0 });
	assert_walk(files, WALK_AS_LISTED, true, "0:a/ 1:a/b/ 2:a/b/c 1:a/z 0:passed/ 0:Z ");
	assert_walk(files, WALK_NEAREST_FIRST, true, "0:a/ 0:passed/ 0:Z 1:a/b/ 1:a/z 2:a/b/c ");
	memory_files_add(files, "a/end", (Bytes){ 0 });
	assert_walk(files, WALK_AS_LISTED, false, "0:a/ 1:a/b/ 2:a/b/c 1:a/end ");
	assert_walk(files, WALK_NEAREST_FIRST, false, "0:a/ 0:passed/ 0:Z 1:a/b/ 1:a/end ");
	files->ops->destroy(files);
}

int main(void) {
	const struct CMUnitTest tests[] = { cmocka_unit_test(a_visitor_steers_either_order) };
	return cmocka_run_group_tests(tests, NULL, NULL);
}
