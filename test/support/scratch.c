#include "test/support/scratch.h"

#include <stdlib.h>

#include "backends/files/disk.h"

TestPath scratch_write(const char *relative, const char *text) {
	TestPath path = test_scratch_path(relative);
	Error error;
	if (!disk_write_in_new_folders(path.text, bytes_of_text(text), &error))
		fail_msg("%s", error.message);
	return path;
}

static char *take_text(Blob *contents) {
	Buffer text = { 0 };
	buffer_append(&text, blob_bytes(contents));
	blob_release(contents);
	return buffer_take_text(&text);
}

char *scratch_read(const char *relative) {
	return take_text(test_read_file(test_scratch_path(relative).text));
}

void assert_scratch_equal(const char *relative, const char *text) {
	char *found = scratch_read(relative);
	assert_string_equal(found, text);
	free(found);
}

void assert_file_equal(FileSystem *files, const char *path, const char *text) {
	Error error;
	Blob *contents = files->ops->read(files, path, &error);
	assert_int_equal(contents != NULL, text != NULL);
	char *found = take_text(contents);
	assert_string_equal(found, text ? text : "");
	free(found);
}

void assert_listing_equal(FileSystem *files, const char *folder, const char *names) {
	FileList entries = { 0 };
	Buffer found = { 0 };
	file_system_list(files, folder, &entries);
	for (size_t i = 0; i < entries.count; i++)
		buffer_printf(&found, "%s%s ", entries.items[i].name,
		              entries.items[i].is_folder ? "/" : "");
	assert_string_equal(buffer_text(&found), names);
	buffer_free(&found);
	file_list_free(&entries);
}

void assert_contains(const char *text, const char *part) {
	if (!strstr(text, part))
		fail_msg("\"%s\" is not in \"%s\"", part, text);
}
