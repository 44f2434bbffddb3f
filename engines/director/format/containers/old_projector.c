/* On the Macintosh the movies' resources are mixed with the program's. On Windows a table follows
 * the program, which ends with the table's address. */
#include "engines/director/format/containers/old_projector.h"

#include <stdlib.h>

#include "common/encoding.h"
#include "common/reader.h"
#include "common/text_match.h"
#include "engines/director/format/containers/riff_resources.h"

#define TYPE_SETTINGS FOURCC('V', 'W', 's', 't')
#define TYPE_CONFIG FOURCC('V', 'W', 'C', 'F')

enum { MAC_LOOPS_AT = 1, MAC_EXTERNAL_AT = 4, WINDOWS_LOOPS_AT = 1, WINDOWS_SETTINGS_SIZE = 5 };
enum { MOVIE_LIMIT = 1000 };

static bool is_switched_on(Bytes settings, size_t at) {
	return at < settings.size && settings.data[at] & 1;
}

typedef struct {
	Bytes name, folder;
	size_t offset; /* 0 for a movie that is a file of its own. */
} TableRow;

static TableRow read_row(Reader *r) {
	size_t size = reader_u32(r);
	TableRow row = { .name = reader_pascal(r) };
	row.folder = reader_pascal(r);
	if (!r->failed && riff_resources_recognise((Bytes){ r->data + r->pos, reader_left(r) })) {
		row.offset = r->pos;
		reader_skip(r, size);
	}
	return row;
}

/* Stands at the table's first row. */
static Reader open_table(Bytes file, Bytes *settings, size_t *count) {
	Reader r = reader_little_endian(file);
	r.failed = !bytes_start_with(file, "MZ");
	reader_seek(&r, file.size - sizeof(uint32_t));
	reader_seek(&r, reader_u32(&r));
	*count = reader_u16(&r);
	*settings = reader_bytes(&r, WINDOWS_SETTINGS_SIZE);
	return r;
}

/* The table has no signature, so it is known by its first movie. */
static bool is_windows_projector(Bytes file) {
	Bytes settings, extension = bytes_of_text(".mmm");
	size_t count;
	Reader r = open_table(file, &settings, &count);
	TableRow row = read_row(&r);
	Bytes ending = bytes_slice(row.name, row.name.size - extension.size, SIZE_MAX);
	return count > 0 && count <= MOVIE_LIMIT &&
	       (row.offset != 0 || bytes_equal_ignoring_case(ending, extension));
}

bool old_projector_recognise(Bytes file) {
	return is_windows_projector(file) || resource_fork_has_type(file, TYPE_SETTINGS);
}

static void add_windows_movie(TableRow row, ProjectorMovies *movies) {
	char *name = encoding_to_utf8(ENCODING_WINDOWS_1252, row.name);
	if (row.offset != 0) {
		ARRAY_PUSH(*movies, (ProjectorMovie){ name, row.offset });
		return;
	}
	char *folder = encoding_to_utf8(ENCODING_WINDOWS_1252, row.folder);
	bool joined = row.folder.size == 0 || row.folder.data[row.folder.size - 1] == '\\';
	ARRAY_PUSH(movies->external, memory_format("%s%s%s", folder, joined ? "" : "\\", name));
	free(folder);
	free(name);
}

static void read_windows(Bytes file, ProjectorMovies *movies) {
	Bytes settings;
	size_t count;
	Reader r = open_table(file, &settings, &count);
	movies->loops = is_switched_on(settings, WINDOWS_LOOPS_AT);
	for (size_t i = 0; i < count && !r.failed; i++) {
		TableRow row = read_row(&r);
		if (row.name.size > 0)
			add_windows_movie(row, movies);
	}
}

static char *embedded_name(Bytes path, size_t index) {
	size_t start = encoding_after_last(ENCODING_MAC_ROMAN, path, ":");
	return start < path.size
	           ? encoding_to_utf8(ENCODING_MAC_ROMAN, bytes_slice(path, start, SIZE_MAX))
	           : memory_format("movie%zu", index + 1);
}

/* 'STR#' 0 names the movies, in their order. */
static void read_mac(const ResourceFork *fork, ProjectorMovies *movies) {
	const Resource *settings = resource_fork_first(fork, TYPE_SETTINGS);
	const Resource *list = resource_fork_find(fork, FOURCC('S', 'T', 'R', '#'), 0);
	Bytes switches = settings ? settings->contents : (Bytes){ 0 };
	Reader names = reader_big_endian(list ? list->contents : (Bytes){ 0 });
	size_t named = list ? reader_u16(&names) : 0, count;
	const Resource *configs = resource_fork_list(fork, TYPE_CONFIG, &count);
	movies->loops = is_switched_on(switches, MAC_LOOPS_AT);
	if (count == 0 || (named > 0 && is_switched_on(switches, MAC_EXTERNAL_AT))) {
		for (size_t i = 0; i < named && i < MOVIE_LIMIT && reader_left(&names) > 0; i++)
			ARRAY_PUSH(movies->external,
			           encoding_to_utf8(ENCODING_MAC_ROMAN, reader_pascal(&names)));
		return;
	}
	for (size_t i = 0; i < count && i < MOVIE_LIMIT; i++) {
		Bytes path = i < named ? reader_pascal(&names) : configs[i].name;
		if (configs[i].contents.size > 0)
			ARRAY_PUSH(*movies,
			           (ProjectorMovie){ embedded_name(path, i),
			                             (size_t)(configs[i].contents.data - fork->file->data) });
	}
}

bool old_projector_read(Blob *file, ProjectorMovies *movies, Error *error) {
	Bytes bytes = blob_bytes(file);
	if (is_windows_projector(bytes)) {
		read_windows(bytes, movies);
		return true;
	}
	ResourceFork fork;
	if (!resource_fork_open(file, &fork, error))
		return false;
	read_mac(&fork, movies);
	resource_fork_free(&fork);
	return true;
}
