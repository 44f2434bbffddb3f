#include "backends/files/sniff.h"

#include "common/file_walk.h"
#include "common/reader.h"
#include "common/text_match.h"

enum { ENTRY_LIMIT = 20000, DEPTH_LIMIT = 8 };

typedef struct {
	FileSystem *files;
	SniffTest *test;
	void *context;
	size_t seen;
	bool found;
} Search;

static WalkStep search_entry(void *context, WalkEntry entry) {
	Search *search = context;
	if (++search->seen > ENTRY_LIMIT)
		return WALK_END;
	if (entry.is_folder)
		return entry.depth < DEPTH_LIMIT ? WALK_ON : WALK_PAST_FOLDER;
	search->found = search->test(search->files, entry.path, search->context);
	return search->found ? WALK_END : WALK_ON;
}

bool sniff_search(FileSystem *files, const char *folder, SniffTest *test, void *context) {
	Search search = { files, test, .context = context };
	file_walk_visit(files, folder, WALK_NEAREST_FIRST, search_entry, &search);
	return search.found;
}

Blob *sniff_peek(FileSystem *files, const char *path, size_t start, size_t size) {
	return file_system_read_range(files, path, FORK_DATA, start, size, &(Error){ 0 });
}

static bool file_holds_at(FileSystem *files, const char *path, size_t at, const char *text) {
	Blob *found = sniff_peek(files, path, at, strlen(text));
	bool holds = bytes_hold_at(blob_bytes(found), 0, text);
	blob_release(found);
	return holds;
}

static bool has_movie_name(const char *path) {
	static const char *const extensions[] = {
		"dir", "dxr", "dcr", "mmm", "cst", "cxt", "cct", NULL
	};
	return text_is_among(path_extension(path), extensions);
}

/* Types such as VWMD, MV93 and M!95, and creators such as PJ93 and Director 3's MMPB. */
static bool has_movie_type(const FileDetails *details) {
	uint32_t family = details->type >> 16;
	return family == FOURCC(0, 0, 'V', 'W') || family == FOURCC(0, 0, 'M', 'V') ||
	       family == FOURCC(0, 0, 'M', '!') || family == FOURCC(0, 0, 'M', '*') ||
	       details->creator >> 16 == FOURCC(0, 0, 'P', 'J') ||
	       details->creator == FOURCC('M', 'M', 'P', 'B');
}

/* A projector for Windows ends with the address of its header. */
static bool is_projector(FileSystem *files, const char *path, size_t size) {
	Blob *tail = sniff_peek(files, path, size - sizeof(uint32_t), sizeof(uint32_t));
	Reader r = reader_little_endian(blob_bytes(tail));
	size_t header = reader_u32(&r);
	blob_release(tail);
	return file_holds_at(files, path, header, "PJ") || file_holds_at(files, path, header + 2, "JP");
}

bool sniff_is_movie(FileSystem *files, const char *path) {
	FileDetails details;
	if (has_movie_name(path) ||
	    (file_system_info(files, path, &details) && has_movie_type(&details)))
		return true;
	Blob *start = sniff_peek(files, path, 0, SNIFF_HEAD_SIZE);
	Bytes head = blob_bytes(start);
	bool is_movie =
	    bytes_hold_at(head, 0, "RIFX") || bytes_hold_at(head, 0, "XFIR") ||
	    bytes_hold_at(head, 8, "RMMP") ||
	    (bytes_hold_at(head, 0, "MZ") && is_projector(files, path, details.sizes[FORK_DATA]));
	blob_release(start);
	return is_movie;
}

static bool note_named_signs(FileSystem *files, const char *path, void *context) {
	unsigned *signs = context;
	FileDetails details;
	file_system_info(files, path, &details);
	if (text_same(path_extension(path), "exe") || details.sizes[FORK_RESOURCES] > 0)
		*signs |= SIGN_PROGRAM;
	if (has_movie_name(path) || has_movie_type(&details))
		*signs |= SIGN_MOVIE;
	return *signs == (SIGN_PROGRAM | SIGN_MOVIE);
}

static bool is_movie(FileSystem *files, const char *path, void *context) {
	(void)context;
	return sniff_is_movie(files, path);
}

/* Names come first, as reading from every file of a compressed image would unpack all of it. */
unsigned sniff_signs(FileSystem *files) {
	unsigned signs = 0;
	sniff_search(files, "", note_named_signs, &signs);
	if (!(signs & SIGN_MOVIE) && sniff_search(files, "", is_movie, NULL))
		signs |= SIGN_MOVIE;
	return signs;
}
