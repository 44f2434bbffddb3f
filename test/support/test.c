#include "test/support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "backends/files/folder.h"
#include "backends/files/mac_files.h"

static TestPath path_under(const char *variable, const char *relative) {
	const char *folder = getenv(variable);
	if (!folder)
		fail_msg("%s is not set; use \"make test ONLY=name\"", variable);
	TestPath path;
	snprintf(path.text, sizeof path.text, "%s/%s", folder ? folder : "", relative);
	return path;
}

TestPath test_corpus_path(const char *relative) {
	if (access(path_under("MATINEE_CORPUS", "").text, R_OK) != 0)
		skip();
	return path_under("MATINEE_CORPUS", relative);
}

TestPath test_source_path(const char *relative) {
	return path_under("MATINEE_SOURCE", relative);
}

TestPath test_scratch_path(const char *relative) {
	return path_under("MATINEE_SCRATCH", relative);
}

Blob *test_read_file(const char *path) {
	char *folder = path_folder(path);
	FileSystem *files = mac_files_open(folder_open(folder));
	Blob *mapped = files->ops->read(files, path_name(path), &(Error){ 0 });
	if (!mapped)
		fail_msg("cannot read %s", path);
	Blob *contents = blob_copy(blob_bytes(mapped)); /* Tests change what they have read. */
	blob_release(mapped);
	files->ops->destroy(files);
	free(folder);
	return contents;
}
