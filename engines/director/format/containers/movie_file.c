#include "engines/director/format/containers/movie_file.h"

#include "common/text_match.h"
#include "engines/director/format/containers/container_map.h"

MovieFileKind movie_file_kind(Bytes file) {
	if (projector_recognise(file))
		return MOVIE_FILE_PROJECTOR;
	if (container_recognise(file))
		return MOVIE_FILE_MOVIE;
	return old_container_recognise(file, 0) ? MOVIE_FILE_OLD_MOVIE : MOVIE_FILE_OTHER;
}

Blob *movie_file_read(FileSystem *files, const char *path, Error *error) {
	Blob *data = files->ops->read(files, path, error);
	if (!data || movie_file_kind(blob_bytes(data)) != MOVIE_FILE_OTHER)
		return data;
	Blob *resources = file_system_read_resources(files, path);
	bool is_old = resources && movie_file_kind(blob_bytes(resources)) != MOVIE_FILE_OTHER;
	blob_release(is_old ? data : resources);
	return is_old ? resources : data;
}

MovieFileKind movie_file_identify(FileSystem *files, const char *path) {
	enum { HEAD_SIZE = 32 };
	FileDetails details;
	Error unreadable;
	Blob *start = file_system_read_range(files, path, FORK_DATA, 0, HEAD_SIZE, &unreadable);
	Bytes head = blob_bytes(start);
	bool is_worth_reading =
	    movie_file_kind(head) != MOVIE_FILE_OTHER || projector_may_start_with(head) ||
	    (file_system_info(files, path, &details) && details.sizes[FORK_RESOURCES] > 0);
	blob_release(start);
	Blob *file = is_worth_reading ? movie_file_read(files, path, &unreadable) : NULL;
	MovieFileKind kind = file ? movie_file_kind(blob_bytes(file)) : MOVIE_FILE_OTHER;
	blob_release(file);
	return kind;
}

static Container *open_projector(Blob *file, Error *error) {
	ProjectorMovies movies;
	Container *container = NULL;
	if (projector_read(file, &movies, error) &&
	    (movies.count > 0 || error_set(error, "this projector's movies are files of their own")))
		container = container_open(file, movies.items[0].offset, error);
	projector_movies_free(&movies);
	return container;
}

static const char *why_no_movie(Bytes file) {
	if (file.size == 0)
		return "the file is empty";
	if (bytes_start_with(file, "MZ"))
		return "a Windows program, but not a whole Director projector";
	return "not a Director movie";
}

Container *movie_file_open(Blob *file, Error *error) {
	Bytes bytes = blob_bytes(file);
	switch (movie_file_kind(bytes)) {
	case MOVIE_FILE_MOVIE:
	case MOVIE_FILE_OLD_MOVIE:
		return container_open(file, 0, error);
	case MOVIE_FILE_PROJECTOR:
		return open_projector(file, error);
	default:
		error_set(error, "%s", why_no_movie(bytes));
		return NULL;
	}
}
