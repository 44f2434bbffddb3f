#include "engines/director/format/containers/projector.h"

#include <stdlib.h>

#include "common/text_match.h"
#include "common/utf8.h"
#include "engines/director/format/config.h"
#include "engines/director/format/containers/container_map.h"
#include "engines/director/format/containers/old_projector.h"

enum { PLAYS_EVERY_MOVIE = 1 };
enum { MOVIE_LIMIT = 4096, PATH_SIZE_LIMIT = 1024, MOST_MOVIES_ASKED = 8 };

static bool is_projector_tag(uint32_t tag) {
	return tag == FOURCC('P', 'J', '9', '3') || tag == FOURCC('P', 'J', '9', '5') ||
	       tag == FOURCC('P', 'J', '9', '7') || tag == FOURCC('P', 'J', '0', '0') ||
	       tag == FOURCC('P', 'J', '0', '1');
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
	return (bytes_start_with(bytes, "RIFX") && bytes_start_with(form, "APPLimap")) ||
	       (bytes_start_with(bytes, "XFIR") && bytes_start_with(form, "LPPApami"));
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

/* PowerPC code for Carbon, and Mach-O of one kind or several. */
static bool is_later_mac_program(Bytes fork) {
	return bytes_start_with(fork, "Joy!peff") || bytes_start_with(fork, "\xca\xfe\xba\xbe") ||
	       bytes_start_with(fork, "\xfe\xed\xfa\xce") || bytes_start_with(fork, "\xce\xfa\xed\xfe");
}

static Bytes windows_header(Bytes program) {
	Reader tail = reader_little_endian(bytes_slice(program, program.size - 4, 4));
	return bytes_slice(program, reader_u32(&tail), SIZE_MAX);
}

/* A Windows program ends with the address of the projector's header, unless something such as a
 * signature was added after it. A PowerPC program's data fork starts with the header, and a 68000
 * program's is the list alone. */
static bool find_file_list(Bytes fork, size_t *offset) {
	bool windows = bytes_start_with(fork, "MZ");
	size_t address = 0;
	bool found = is_file_list(fork) ||
	             read_header(windows ? windows_header(fork) : fork, windows, &address) ||
	             ((windows || is_later_mac_program(fork)) && search_for_list(fork, &address));
	if (found)
		*offset = address;
	return found;
}

typedef struct {
	const Container *list;
	Bytes dictionary;
	size_t movies_asked;
	bool is_japanese;
} Naming;

/* Only a movie can tell that the names are Japanese, and only a name that is not ASCII asks. */
static Encoding name_encoding(Naming *naming, Bytes path, size_t offset) {
	if (!naming->is_japanese && !utf8_is_valid(path) &&
	    naming->movies_asked++ < MOST_MOVIES_ASKED) {
		Error ignored;
		MovieConfig config;
		Container *movie = container_open(naming->list->file, offset, &ignored);
		naming->is_japanese = movie && config_read(movie, &config, &ignored) && config.is_japanese;
		container_release(movie);
	}
	if (naming->is_japanese && !utf8_is_valid(path))
		return ENCODING_CP932;
	return naming->list->big_endian ? ENCODING_MAC_ROMAN : ENCODING_WINDOWS_1252;
}

/* The 'Dict' chunk has the path of each file on the author's machine: a table of offsets, then a
 * pool of counted strings. Some versions write it big-endian in a little-endian list. */
static char *read_file_name(Naming *naming, size_t index, size_t offset) {
	enum { HEADER_SIZE = 8, ROW_OFFSET_AT = 24, ROW_SIZE = 8 };
	Reader r = container_reader(naming->list, naming->dictionary);
	if (reader_u32(&r) > r.size)
		r.big_endian = !r.big_endian;
	reader_seek(&r, 0);
	size_t pool = HEADER_SIZE + (size_t)reader_u32(&r);
	reader_seek(&r, ROW_OFFSET_AT);
	size_t rows = HEADER_SIZE + (size_t)reader_u16(&r);
	reader_seek(&r, rows + index * ROW_SIZE);
	reader_seek(&r, pool + reader_u32(&r));
	Bytes path = bytes_slice(reader_bytes(&r, reader_u32(&r)), 0, PATH_SIZE_LIMIT);
	Encoding encoding = name_encoding(naming, path, offset);
	size_t start = encoding_after_last(encoding, path, "\\:/");
	if (start == path.size)
		return memory_format("movie%zu.dir", index + 1);
	return encoding_to_utf8(encoding, bytes_slice(path, start, SIZE_MAX));
}

/* The other files are Xtras, which are plain RIFF. */
static void list_movies(Container *list, ProjectorMovies *movies) {
	Naming naming = { .list = list };
	Error ignored; /* The movies play without their names. */
	container_read_optional(list, FOURCC('D', 'i', 'c', 't'), &naming.dictionary, &ignored);
	size_t index = 0;
	for (ChunkId id = 1; id < list->chunk_count && movies->count < MOVIE_LIMIT; id++) {
		const Chunk *chunk = &list->chunks[id];
		if (chunk->tag != FOURCC('F', 'i', 'l', 'e'))
			continue;
		size_t offset = (size_t)(chunk->stored.data - list->file->data) - CHUNK_HEADER_SIZE;
		if (container_recognise(bytes_slice(blob_bytes(list->file), offset, 4)))
			ARRAY_PUSH(*movies, (ProjectorMovie){ read_file_name(&naming, index, offset), offset });
		index++;
	}
}

/* Director 4's settings end where the program's first own file starts, with the size of a screen.
 * Those of 5 and 6 follow the header, and have a bit for their version. */
static bool windows_plays_first_only(Bytes program) {
	enum { SETTINGS_SIZE = 12, SCREEN_AT = 8, SCREEN = 480 << 16 | 640, VERSION_BITS = 0x30 };
	Bytes header = windows_header(program);
	Reader r = reader_little_endian(header);
	reader_skip(&r, CHUNK_HEADER_SIZE);
	uint32_t first = reader_u32(&r);
	if (bytes_start_with(header, "59JP") || bytes_start_with(header, "PJ95"))
		return first & VERSION_BITS && !(reader_u8(&r) & PLAYS_EVERY_MOVIE);
	r = reader_little_endian(bytes_slice(program, (size_t)first - SETTINGS_SIZE, SETTINGS_SIZE));
	uint8_t flags = reader_u8(&r);
	reader_seek(&r, SCREEN_AT);
	return bytes_start_with(header, "PJ93") && reader_u32(&r) == SCREEN &&
	       !(flags & PLAYS_EVERY_MOVIE);
}

void projector_read_settings(const ResourceFork *resources, ProjectorMovies *movies) {
	enum { EVERY_MOVIE_AT = 3 };
	const Resource *settings = resource_fork_find(resources, FOURCC('P', 'J', 's', 't'), 0);
	if (settings && settings->contents.size > EVERY_MOVIE_AT)
		movies->plays_first_only = !(settings->contents.data[EVERY_MOVIE_AT] & PLAYS_EVERY_MOVIE);
}

/* Authors often put their own version in 'vers', so one that does not fit the movie is ignored. */
Version projector_version(const ResourceFork *resources, Version saved_by) {
	const Resource *stated = resource_fork_find(resources, FOURCC('v', 'e', 'r', 's'), 1);
	Reader r = reader_big_endian(stated ? stated->contents : (Bytes){ 0 });
	unsigned digits = reader_u16(&r), version = 0;
	for (int shift = 12; shift >= 0; shift -= 4)
		version = version * 10 + (digits >> shift & 0xf);
	bool fits = version / 100 == saved_by / 100U || (saved_by < 400 && version < 400);
	return fits && version > saved_by && version <= VERSION_NEWEST ? (Version)version : saved_by;
}

bool projector_may_start_with(Bytes head) {
	size_t address;
	return bytes_start_with(head, "MZ") || is_file_list(head) || is_later_mac_program(head) ||
	       read_header(head, false, &address);
}

bool projector_recognise(Bytes file) {
	size_t offset;
	return old_projector_recognise(file) || find_file_list(file, &offset);
}

static bool read_listed(Blob *file, ProjectorMovies *movies, Error *error) {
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
		ARRAY_PUSH(*movies, (ProjectorMovie){ read_file_name(&(Naming){ .list = list }, 0, offset),
		                                      offset });
	container_release(list);
	movies->plays_first_only =
	    bytes_start_with(blob_bytes(file), "MZ") && windows_plays_first_only(blob_bytes(file));
	return true;
}

bool projector_read(Blob *file, ProjectorMovies *movies, Error *error) {
	*movies = (ProjectorMovies){ 0 };
	bool read = old_projector_recognise(blob_bytes(file)) ? old_projector_read(file, movies, error)
	                                                      : read_listed(file, movies, error);
	return read && (movies->count + movies->external.count > 0 ||
	                error_set(error, "this projector holds no movie"));
}

void projector_movies_free(ProjectorMovies *movies) {
	for (size_t i = 0; i < movies->count; i++)
		free(movies->items[i].name);
	free(movies->items);
	for (size_t i = 0; i < movies->external.count; i++)
		free(movies->external.items[i]);
	free(movies->external.items);
	*movies = (ProjectorMovies){ 0 };
}
