#include "engines/director/movie_origins.h"

#include <stdlib.h>

#include "common/disc.h"
#include "engines/director/format/containers/movie_file.h"

static FileSystem *below(FileSystem *files) {
	return sandbox_files(((MovieOrigins *)files)->sandbox);
}

static MovieOrigin *origin_of(const MovieOrigins *origins, const char *path) {
	for (size_t i = 0; i < origins->noted.count; i++) {
		if (strcmp(origins->noted.items[i].path, path) == 0)
			return &origins->noted.items[i];
	}
	return NULL;
}

static Blob *origins_read_range(FileSystem *files, const char *path, Fork fork, size_t start,
                                size_t size, Error *error) {
	const MovieOrigins *origins = (MovieOrigins *)files;
	if (!origins->is_restoring)
		return file_system_read_range(below(files), path, fork, start, size, error);
	const MovieOrigin *origin = origin_of(origins, path);
	uint32_t in_drive = sandbox_disc_in_drive(origins->sandbox);
	sandbox_insert_disc(origins->sandbox, origin ? origin->disc : 0);
	Blob *range = file_system_read_range(below(files), path, fork, start, size, error);
	sandbox_insert_disc(origins->sandbox, in_drive);
	return range;
}

/* Other files are read when a cache wants them, which must not show in the state. A movie from
 * before Director 4 has an empty data fork. */
static Blob *origins_read(FileSystem *files, const char *path, Error *error) {
	MovieOrigins *origins = (MovieOrigins *)files;
	Blob *file = origins_read_range(files, path, FORK_DATA, 0, SIZE_MAX, error);
	if (!file || origins->is_restoring)
		return file;
	MovieOrigin *origin = origin_of(origins, path);
	uint32_t disc = sandbox_disc_in_drive(origins->sandbox);
	if (origin)
		origin->disc = disc;
	else if (disc > 0 && (file->size == 0 || movie_file_kind(blob_bytes(file)) != MOVIE_FILE_OTHER))
		ARRAY_PUSH(origins->noted, (MovieOrigin){ memory_copy_text(path), disc });
	return file;
}

static bool origins_list(FileSystem *files, const char *folder, FileList *entries) {
	return below(files)->ops->list(below(files), folder, entries);
}

static bool origins_info(FileSystem *files, const char *path, FileDetails *info) {
	return file_system_info(below(files), path, info);
}

static const Disc *origins_disc(FileSystem *files, size_t index) {
	return file_system_disc(below(files), index);
}

static void origins_destroy(FileSystem *files) {
	movie_origins_free((MovieOrigins *)files);
}

MovieOrigins *movie_origins_new(Sandbox *sandbox) {
	static const FileSystemOps ops = { origins_read,       origins_list, origins_destroy,
		                               origins_read_range, origins_info, origins_disc };
	MovieOrigins *origins = memory_new(1, sizeof *origins);
	origins->files.ops = &ops;
	origins->sandbox = sandbox;
	return origins;
}

void movie_origins_free(MovieOrigins *origins) {
	for (size_t i = 0; i < origins->noted.count; i++)
		free(origins->noted.items[i].path);
	free(origins->noted.items);
	free(origins);
}

void movie_origins_sync(Serializer *s, MovieOrigins *origins) {
	const uint32_t tag = FOURCC('O', 'R', 'G', 'N');
	if (!sync_has_section(s, tag))
		return;
	Section section = sync_begin(s, tag, 1);
	SYNC_ARRAY_SIZE(s, origins->noted);
	for (size_t i = 0; i < origins->noted.count; i++) {
		MovieOrigin *origin = &origins->noted.items[i];
		sync_text(s, &origin->path);
		sync_u32(s, &origin->disc);
		sync_check(s, origin->path && file_system_disc(&origins->files, origin->disc),
		           "a movie's disc is not among those given");
	}
	sync_end(s, section);
}
