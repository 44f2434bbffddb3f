#include "test/support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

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
	FILE *file = fopen(path, "rb");
	if (!file) {
		fail_msg("cannot read %s", path);
		return blob_new(0);
	}
	fseek(file, 0, SEEK_END);
	Blob *blob = blob_new((size_t)ftell(file));
	rewind(file);
	assert_int_equal(fread(blob->data, 1, blob->size, file), blob->size);
	fclose(file);
	return blob;
}
