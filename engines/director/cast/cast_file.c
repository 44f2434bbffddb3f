#include "engines/director/cast/cast_file.h"

#include "engines/director/format/containers/movie_file.h"

CastFile cast_file_open(const CastEnvironment *environment, const char *path, Error *error) {
	Sandbox *sandbox = environment->sandbox;
	Blob *written = sandbox_is_saved(sandbox, path)
	                    ? movie_file_read(sandbox_files(sandbox), path, error)
	                    : NULL;
	return (CastFile){ locator_open_copy(environment->locator, path, written, error), written };
}

CastFile cast_file_reopen(const CastEnvironment *environment, const char *path, Blob *written,
                          Error *error) {
	bool was_hidden = sandbox_hide_saved(environment->sandbox, true);
	Container *container = locator_open_copy(environment->locator, path, written, error);
	sandbox_hide_saved(environment->sandbox, was_hidden);
	return (CastFile){ container, blob_retain(written) };
}

void cast_file_close(CastFile file) {
	container_release(file.container);
	blob_release(file.written);
}
