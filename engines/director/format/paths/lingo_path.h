/* Paths as movies spell them: "HD:Game:Intro", "::Intro", "C:\GAME\INTRO.DIR", "..\INTRO",
 * "@/intro" or "http://host/game/intro.dcr". All text here is UTF-8. */
#ifndef DIRECTOR_FORMAT_PATHS_LINGO_PATH_H
#define DIRECTOR_FORMAT_PATHS_LINGO_PATH_H

#include <stdbool.h>

#include "common/memory.h"

typedef enum {
	PATH_RELATIVE,
	PATH_ABSOLUTE,  /* Its drive, server or host is left out of the names. */
	PATH_ON_VOLUME, /* A Mac path. The first name is a disk, unless the author meant a folder. */
} PathAnchor;

typedef struct {
	PathAnchor anchor;
	char drive_letter;   /* Or 0. */
	size_t levels_up;    /* How far a relative path climbs before its names. */
	ARRAY(char *) names; /* None is empty, "." or "..", and none holds a separator. */
} LingoPath;

LingoPath lingo_path_parse(const char *spelling);
void lingo_path_free(LingoPath *path);
/* The folder that the names start from when the current one is `folder`, for the caller to free. */
char *lingo_path_base(const char *folder, const LingoPath *path);

/* The path as a FileSystem spells it, without looking at any file, for the caller to free. Every
 * drive and volume is the root, and climbing stops there. */
char *lingo_path_normalise(const char *folder, const char *spelling);

/* How well a file's or folder's name answers the name that a movie asks for. */
typedef enum {
	NAME_MATCH_NONE,
	NAME_MATCH_SHORTENED, /* One is the other cut down for DOS. */
	NAME_MATCH_STEM,      /* Only the extension differs. */
	NAME_MATCH_SAME_KIND, /* The same, and both are movies or both casts. */
	NAME_MATCH_EXACT,     /* But for case. */
} NameMatch;

typedef enum { WANTED_MOVIE, WANTED_FILE, WANTED_FOLDER } Wanted;

NameMatch lingo_name_match(const char *asked, const char *name, Wanted wanted);
/* Whether its extension is a movie's, a web page's, an external cast's. */
bool lingo_name_is_movie(const char *name);
bool lingo_name_is_page(const char *name);
bool lingo_name_is_cast(const char *name);

#endif
