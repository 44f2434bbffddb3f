#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for memmem. */
#include "backends/files/discs/sniff.h"

#include <stdlib.h>
#include <strings.h>

#include "common/reader.h"
#include "common/text_match.h"

enum { VISIT_LIMIT = 20000, DEPTH_LIMIT = 8, HEAD_SIZE = 64, PROGRAM_HEAD_SIZE = 64 << 10 };
enum { TRAILER_SIZE = 512, ZIP_END_SIZE = 22 };

typedef struct Visit Visit;
struct Visit {
	FileSystem *files;
	bool (*look)(Visit *visit, const char *path); /* True ends the visit. */
	size_t seen;
	unsigned signs;
	Error *advice;
};

/* A folder's files come before its folders. */
static bool visit_folder(Visit *visit, const char *folder, int depth) {
	FileList entries = { 0 };
	file_system_list(visit->files, folder, &entries);
	bool ended = false;
	for (int folders = 0; folders <= (depth < DEPTH_LIMIT); folders++) {
		for (size_t i = 0; !ended && i < entries.count && visit->seen < VISIT_LIMIT; i++) {
			if (entries.items[i].is_folder != folders)
				continue;
			visit->seen++;
			char *path = path_join(folder, entries.items[i].name);
			ended = folders ? visit_folder(visit, path, depth + 1) : visit->look(visit, path);
			free(path);
		}
	}
	file_list_free(&entries);
	return ended;
}

static Blob *peek(FileSystem *files, const char *path, size_t start, size_t size) {
	return file_system_read_range(files, path, FORK_DATA, start, size, &(Error){ 0 });
}

static bool file_holds_at(FileSystem *files, const char *path, size_t at, const char *text) {
	Blob *found = peek(files, path, at, strlen(text));
	bool holds = bytes_hold_at(blob_bytes(found), 0, text);
	blob_release(found);
	return holds;
}

static bool has_extension(const char *path, const char *const *extensions) {
	while (*extensions && strcasecmp(path_extension(path), *extensions) != 0)
		extensions++;
	return *extensions != NULL;
}

static bool has_movie_name(const char *path) {
	static const char *const extensions[] = {
		"dir", "dxr", "dcr", "mmm", "cst", "cxt", "cct", NULL
	};
	return has_extension(path, extensions);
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
	Blob *tail = peek(files, path, size - sizeof(uint32_t), sizeof(uint32_t));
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
	Blob *start = peek(files, path, 0, HEAD_SIZE);
	Bytes head = blob_bytes(start);
	bool is_movie =
	    bytes_hold_at(head, 0, "RIFX") || bytes_hold_at(head, 0, "XFIR") ||
	    bytes_hold_at(head, 8, "RMMP") ||
	    (bytes_hold_at(head, 0, "MZ") && is_projector(files, path, details.sizes[FORK_DATA]));
	blob_release(start);
	return is_movie;
}

static bool note_named_signs(Visit *visit, const char *path) {
	FileDetails details;
	file_system_info(visit->files, path, &details);
	if (strcasecmp(path_extension(path), "exe") == 0 || details.sizes[FORK_RESOURCES] > 0)
		visit->signs |= SIGN_PROGRAM;
	if (has_movie_name(path) || has_movie_type(&details))
		visit->signs |= SIGN_MOVIE;
	return visit->signs == (SIGN_PROGRAM | SIGN_MOVIE);
}

static bool is_movie(Visit *visit, const char *path) {
	return sniff_is_movie(visit->files, path);
}

/* Names come first, as reading from every file of a compressed image would unpack all of it. */
unsigned sniff_signs(FileSystem *files) {
	Visit names = { files, .look = note_named_signs }, contents = { files, .look = is_movie };
	visit_folder(&names, "", 0);
	return names.signs & SIGN_MOVIE || !visit_folder(&contents, "", 0) ? names.signs
	                                                                   : names.signs | SIGN_MOVIE;
}

typedef enum { AT_START, AT_END, IN_PROGRAM, AFTER_PROGRAM, AS_TYPE, AS_CREATOR } SignPlace;

typedef struct {
	SignPlace place;
	const char *sign, *what, *remedy;
} Obstacle;

static const char BY_UNAR[] = "unpack it with unar", BY_7Z[] = "unpack it with 7z";
static const char IN_EMULATOR[] =
    "install it in a Macintosh emulator, copy the game out as MacBinary";
static const char STUFFIT[] = "a StuffIt archive", VISE[] = "an Installer VISE installer";
static const char COMPACT_PRO[] = "a Compact Pro archive", SHRUNK[] = "a compressed setup file";
static const char SELF_EXTRACTOR[] = "a self-extracting zip archive";
static const char OLD_INSTALL_SHIELD[] = "an InstallShield 3 installer's archive";

static const Obstacle obstacles[] = {
	{ AT_START, "ISc(", "an InstallShield installer's cabinet", "unpack it with unshield" },
	{ AT_START, "\x13\x5d\x65\x8c", OLD_INSTALL_SHIELD,
	  "unpack it with unshieldv3 or install it with Wine" },
	{ AT_START, "MSCF", "a Microsoft installer's cabinet", "unpack it with cabextract" },
	{ AT_START, "SZDD\x88\xf0", SHRUNK, "expand it and its like with msexpand or 7z" },
	{ AT_START, "KWAJ\x88\xf0", SHRUNK, "expand it and its like with deark" },
	{ AT_START, "Rar!\x1a\x07", "a RAR archive", BY_UNAR },
	{ AT_START, "SIT!", STUFFIT, BY_UNAR },
	{ AT_START, "StuffIt", STUFFIT, BY_UNAR },
	{ AT_START, "(This file must be converted with BinHex", "a BinHex file", BY_UNAR },
	{ AT_START, "SVCT", VISE, IN_EMULATOR },
	{ AT_END, "koly", "a .dmg disk image", BY_7Z },
	{ AS_TYPE, "PACT", COMPACT_PRO, BY_UNAR },
	{ AS_CREATOR, "EXTR", COMPACT_PRO, BY_UNAR },
	{ AS_CREATOR, "aust", STUFFIT, BY_UNAR },
	{ AS_CREATOR, "STi0", "a StuffIt installer", IN_EMULATOR },
	{ AS_CREATOR, "VIS3", VISE, IN_EMULATOR },
	{ IN_PROGRAM, "WiseMain", "a Wise installer", "install it with Wine" },
	{ IN_PROGRAM, "Wise Installation", "a Wise installer", "install it with Wine" },
	{ IN_PROGRAM, "InstallShield", "an InstallShield installer", "install it with Wine" },
	{ IN_PROGRAM, "Inno Setup", "an Inno Setup installer", "unpack it with innoextract" },
	{ IN_PROGRAM, "WinZip Self-Extractor", SELF_EXTRACTOR, BY_7Z },
	{ AFTER_PROGRAM, "PK\5\6", SELF_EXTRACTOR, BY_7Z },
};

static bool shows(const Obstacle *obstacle, Bytes head, Bytes trailer, const FileDetails *details) {
	const char *sign = obstacle->sign;
	switch (obstacle->place) {
	case AT_START:
		return bytes_hold_at(head, 0, sign);
	case AT_END:
		return bytes_hold_at(trailer, 0, sign);
	case IN_PROGRAM:
		return head.data && bytes_hold_at(head, 0, "MZ") &&
		       memmem(head.data, head.size, sign, strlen(sign));
	case AFTER_PROGRAM:
		return bytes_hold_at(head, 0, "MZ") &&
		       bytes_hold_at(trailer, TRAILER_SIZE - ZIP_END_SIZE, sign);
	default:
		return (obstacle->place == AS_TYPE ? details->type : details->creator) ==
		       FOURCC(sign[0], sign[1], sign[2], sign[3]);
	}
}

static bool name_obstacle(FileSystem *files, const char *path, bool in_programs, Error *advice) {
	/* Compact Pro has no signature but its first byte. */
	static const Obstacle by_name = { AT_START, "\1", COMPACT_PRO, BY_UNAR };
	FileDetails details;
	file_system_info(files, path, &details);
	Blob *head = peek(files, path, 0, in_programs ? PROGRAM_HEAD_SIZE : HEAD_SIZE);
	Blob *trailer = peek(files, path, details.sizes[FORK_DATA] - TRAILER_SIZE, TRAILER_SIZE);
	const Obstacle *found = NULL;
	if (strcasecmp(path_extension(path), "cpt") == 0 &&
	    bytes_hold_at(blob_bytes(head), 0, by_name.sign))
		found = &by_name;
	for (size_t i = 0; !found && i < COUNT_OF(obstacles); i++) {
		if (shows(&obstacles[i], blob_bytes(head), blob_bytes(trailer), &details))
			found = &obstacles[i];
	}
	if (found)
		error_set(
		    advice,
		    "%s is %s, which Matinee cannot look into: %s, and name the folder that this makes",
		    path, found->what, found->remedy);
	blob_release(trailer);
	blob_release(head);
	return found != NULL;
}

/* A whole one that the user named would have been opened. */
static bool name_broken_image(const char *path, Error *advice) {
	static const char *const extensions[] = { "iso", "img", "toast", "hfs", "cdr",
		                                      "mdf", "cue", "zip",   "7z",  NULL };
	if (!has_extension(path, extensions))
		return false;
	error_set(advice,
	          "%s does not start as a disc image or an archive does, so it is damaged, truncated "
	          "or of another kind",
	          path);
	return true;
}

bool sniff_is_foreign_archive(FileSystem *files, const char *path, Error *advice) {
	return name_obstacle(files, path, false, advice);
}

static bool is_archive(Visit *visit, const char *path) {
	return name_obstacle(visit->files, path, false, visit->advice);
}

static bool is_installer(Visit *visit, const char *path) {
	return name_obstacle(visit->files, path, true, visit->advice);
}

static bool is_unreadable_movie(Visit *visit, const char *path) {
	if (!sniff_is_movie(visit->files, path))
		return false;
	visit->signs |= SIGN_MOVIE;
	Blob *whole = visit->files->ops->read(visit->files, path, visit->advice);
	bool is_unreadable = !whole && !error_prefix(visit->advice, "%s", path);
	blob_release(whole);
	return is_unreadable;
}

bool sniff_find_obstacle(FileSystem *files, const char *path, Error *advice) {
	if (file_system_info(files, path, &(FileDetails){ 0 }))
		return !sniff_is_movie(files, path) &&
		       (name_obstacle(files, path, true, advice) || name_broken_image(path, advice));
	Visit movies = { files, is_unreadable_movie, .advice = advice };
	if (visit_folder(&movies, path, 0))
		return true;
	/* Most discs that have their movies in the open also carry QuickTime's installer. */
	return !movies.signs &&
	       (visit_folder(&(Visit){ files, is_archive, .advice = advice }, path, 0) ||
	        visit_folder(&(Visit){ files, is_installer, .advice = advice }, path, 0));
}
