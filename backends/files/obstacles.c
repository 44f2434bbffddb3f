#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for memmem. */
#include "backends/files/obstacles.h"

#include "backends/files/sniff.h"
#include "common/text_match.h"

enum { PROGRAM_HEAD_SIZE = 64 << 10, TRAILER_SIZE = 512, ZIP_END_SIZE = 22 };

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
		return head.size > 0 && bytes_hold_at(head, 0, "MZ") &&
		       memmem(head.data, head.size, sign, strlen(sign));
	case AFTER_PROGRAM:
		return bytes_hold_at(head, 0, "MZ") &&
		       bytes_hold_at(trailer, TRAILER_SIZE - ZIP_END_SIZE, sign);
	default:
		return (obstacle->place == AS_TYPE ? details->type : details->creator) ==
		       FOURCC(sign[0], sign[1], sign[2], sign[3]);
	}
}

static bool name_obstacle(FileSystem *files, const char *path, size_t head_size, Error *advice) {
	/* Compact Pro has no signature but its first byte. */
	static const Obstacle by_name = { AT_START, "\1", COMPACT_PRO, BY_UNAR };
	FileDetails details;
	file_system_info(files, path, &details);
	Blob *head = sniff_peek(files, path, 0, head_size);
	Blob *trailer = sniff_peek(files, path, details.sizes[FORK_DATA] - TRAILER_SIZE, TRAILER_SIZE);
	const Obstacle *found = NULL;
	if (text_same(path_extension(path), "cpt") && bytes_hold_at(blob_bytes(head), 0, by_name.sign))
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
	if (!text_is_among(path_extension(path), extensions))
		return false;
	error_set(advice,
	          "%s does not start as a disc image or an archive does, so it is damaged, truncated "
	          "or of another kind",
	          path);
	return true;
}

bool obstacle_is_archive(FileSystem *files, const char *path, Error *advice) {
	return name_obstacle(files, path, SNIFF_HEAD_SIZE, advice);
}

static bool is_archive(FileSystem *files, const char *path, void *advice) {
	return obstacle_is_archive(files, path, advice);
}

static bool is_installer(FileSystem *files, const char *path, void *advice) {
	return name_obstacle(files, path, PROGRAM_HEAD_SIZE, advice);
}

typedef struct {
	bool has_movie;
	Error *advice;
} MovieSearch;

static bool is_unreadable_movie(FileSystem *files, const char *path, void *context) {
	MovieSearch *search = context;
	if (!sniff_is_movie(files, path))
		return false;
	search->has_movie = true;
	Blob *whole = files->ops->read(files, path, search->advice);
	bool is_unreadable = !whole;
	if (is_unreadable)
		error_prefix(search->advice, "%s", path);
	blob_release(whole);
	return is_unreadable;
}

bool obstacle_find(FileSystem *files, const char *path, Error *advice) {
	if (file_system_info(files, path, &(FileDetails){ 0 }))
		return !sniff_is_movie(files, path) &&
		       (is_installer(files, path, advice) || name_broken_image(path, advice));
	MovieSearch movies = { .advice = advice };
	if (sniff_search(files, path, is_unreadable_movie, &movies))
		return true;
	/* Most discs that have their movies in the open also carry QuickTime's installer. */
	return !movies.has_movie && (sniff_search(files, path, is_archive, advice) ||
	                             sniff_search(files, path, is_installer, advice));
}
