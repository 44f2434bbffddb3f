#include "engines/director/format/movie_file.h"

#include <stdlib.h>

#include "common/encoding.h"
#include "engines/director/format/container_map.h"
#include "engines/director/format/mac_binary.h"

static bool is_projector_tag(uint32_t tag) {
	return tag == FOURCC('P', 'J', '9', '3') || tag == FOURCC('P', 'J', '9', '5') ||
	       tag == FOURCC('P', 'J', '9', '7') || tag == FOURCC('P', 'J', '0', '0') ||
	       tag == FOURCC('P', 'J', '0', '1');
}

static bool starts_with(Bytes bytes, const char *text) {
	return bytes_equal(bytes_slice(bytes, 0, strlen(text)), bytes_of_text(text));
}

/* The header begins with a tag, in either byte order, and the address of the list of files. */
static bool read_header(Bytes header, bool windows, size_t *address) {
	Reader big = reader_big_endian(header), little = reader_little_endian(header);
	bool tagged = is_projector_tag(reader_u32(&big));
	tagged |= is_projector_tag(reader_u32(&little));
	*address = reader_u32(windows ? &little : &big);
	return tagged;
}

static bool is_file_list(Bytes bytes) {
	Bytes form = bytes_slice(bytes, CHUNK_HEADER_SIZE, SIZE_MAX);
	return (starts_with(bytes, "RIFX") && starts_with(form, "APPLimap")) ||
	       (starts_with(bytes, "XFIR") && starts_with(form, "LPPApami"));
}

static bool search_for_list(Bytes program, size_t *address) {
	for (*address = 0; *address < program.size; ++*address) {
		uint8_t first = program.data[*address];
		if ((first == 'R' || first == 'X') &&
		    is_file_list(bytes_slice(program, *address, SIZE_MAX)))
			return true;
	}
	return false;
}

/* A Windows program ends with the address of the projector's header, unless something such as a
 * signature was added after it. A PowerPC program's data fork starts with the header, and a 68000
 * program's is the list alone. */
static bool find_file_list(Bytes file, size_t *offset) {
	Bytes fork = mac_binary_data_fork(file);
	bool windows = starts_with(fork, "MZ");
	Reader tail = reader_little_endian(bytes_slice(fork, fork.size - 4, 4));
	size_t address = 0;
	bool found =
	    is_file_list(fork) ||
	    read_header(bytes_slice(fork, windows ? reader_u32(&tail) : 0, 8), windows, &address) ||
	    (windows && search_for_list(fork, &address));
	if (found)
		*offset = (size_t)(fork.data - file.data) + address;
	return found;
}

static bool is_old_movie(Bytes file) {
	MacBinary wrapper;
	if (mac_binary_read(file, &wrapper))
		return wrapper.resource_size > 0 && wrapper.type >> 16 == FOURCC(0, 0, 'V', 'W');
	return starts_with(file, "RIFF") && starts_with(bytes_slice(file, 8, 4), "RMMP");
}

MovieFileKind movie_file_kind(Bytes file) {
	size_t offset;
	if (find_file_list(file, &offset))
		return MOVIE_FILE_PROJECTOR;
	if (container_recognise(mac_binary_data_fork(file)))
		return MOVIE_FILE_MOVIE;
	return is_old_movie(file) ? MOVIE_FILE_OLD_MOVIE : MOVIE_FILE_OTHER;
}

/* The 'Dict' chunk has the path of each file on the author's machine: a table of offsets, then a
 * pool of counted strings. Some versions write it big-endian in a little-endian list. */
static char *read_file_name(const Container *list, Bytes dictionary, size_t index) {
	enum { HEADER_SIZE = 8, ROW_OFFSET_AT = 24, ROW_SIZE = 8 };
	Reader r = container_reader(list, dictionary);
	if (reader_u32(&r) > dictionary.size)
		r.big_endian = !r.big_endian;
	reader_seek(&r, 0);
	size_t pool = HEADER_SIZE + (size_t)reader_u32(&r);
	reader_seek(&r, ROW_OFFSET_AT);
	size_t rows = HEADER_SIZE + (size_t)reader_u16(&r);
	reader_seek(&r, rows + index * ROW_SIZE);
	reader_seek(&r, pool + reader_u32(&r));
	Bytes path = reader_bytes(&r, reader_u32(&r));
	size_t start = path.size;
	while (start > 0 && !strchr("\\:/", path.data[start - 1]))
		start--;
	if (start == path.size)
		return memory_format("movie%zu.dir", index + 1);
	return encoding_to_utf8(list->big_endian ? ENCODING_MAC_ROMAN : ENCODING_WINDOWS_1252,
	                        bytes_slice(path, start, SIZE_MAX));
}

/* The other files are Xtras, which are plain RIFF. */
static void list_movies(Container *list, ProjectorMovies *movies) {
	const uint32_t names_tag = FOURCC('D', 'i', 'c', 't');
	Bytes dictionary;
	Error ignored; /* The movies play without their names. */
	container_read(list, container_find(list, names_tag), names_tag, &dictionary, &ignored);
	size_t index = 0;
	for (ChunkId id = 1; id < list->chunk_count; id++) {
		const Chunk *chunk = &list->chunks[id];
		if (chunk->tag != FOURCC('F', 'i', 'l', 'e'))
			continue;
		size_t offset = (size_t)(chunk->stored.data - list->file->data) - CHUNK_HEADER_SIZE;
		if (container_recognise(bytes_slice(blob_bytes(list->file), offset, 4)))
			ARRAY_PUSH(*movies,
			           (ProjectorMovie){ read_file_name(list, dictionary, index), offset });
		index++;
	}
}

bool projector_read(Blob *file, ProjectorMovies *movies, Error *error) {
	*movies = (ProjectorMovies){ 0 };
	size_t offset;
	if (!find_file_list(blob_bytes(file), &offset))
		return error_set(error, "not a Director projector");
	if (!container_recognise(bytes_slice(blob_bytes(file), offset, 4)))
		return error_set(error, "damaged: the projector's list of movies is missing");
	Container *list = container_open(file, offset, error);
	if (!list)
		return false;
	if (list->kind == CONTAINER_PROJECTOR)
		list_movies(list, movies);
	else
		ARRAY_PUSH(*movies, (ProjectorMovie){ read_file_name(list, (Bytes){ 0 }, 0), offset });
	container_release(list);
	return movies->count > 0 || error_set(error, "this projector holds no movie");
}

void projector_movies_free(ProjectorMovies *movies) {
	for (size_t i = 0; i < movies->count; i++)
		free(movies->items[i].name);
	free(movies->items);
	*movies = (ProjectorMovies){ 0 };
}

static Container *open_projector(Blob *file, Error *error) {
	ProjectorMovies movies;
	projector_read(file, &movies, error);
	if (movies.count == 0)
		return NULL;
	Container *container = container_open(file, movies.items[0].offset, error);
	projector_movies_free(&movies);
	return container;
}

static const char *why_no_movie(Bytes file) {
	if (file.size == 0)
		return "the file is empty";
	if (is_old_movie(file))
		return "a Director 2 or 3 movie, which is not supported yet";
	if (starts_with(file, "MZ"))
		return "a Windows program, but not a whole projector of Director 4 or later";
	return "not a Director movie";
}

Container *movie_file_open(Blob *file, Error *error) {
	Bytes bytes = blob_bytes(file);
	switch (movie_file_kind(bytes)) {
	case MOVIE_FILE_MOVIE:
		return container_open(file, (size_t)(mac_binary_data_fork(bytes).data - bytes.data), error);
	case MOVIE_FILE_PROJECTOR:
		return open_projector(file, error);
	default:
		error_set(error, "%s", why_no_movie(bytes));
		return NULL;
	}
}
