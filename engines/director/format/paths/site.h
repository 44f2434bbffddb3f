/* The web as a game sees it, which is its own files. Returned text is for the caller to free.
 *
 * A URL leads to the first of these that exists:
 *   - for a relative one, the file that it names from the movie's folder;
 *   - the file that lies from `folder` as the URL does from `base_url`;
 *   - HOST/PATH, in a mirror at the root or in `folder`;
 *   - for the game's own host, PATH in `folder` or at the root. */
#ifndef DIRECTOR_FORMAT_PATHS_SITE_H
#define DIRECTOR_FORMAT_PATHS_SITE_H

#include "common/file_system.h"
#include "engines/director/format/paths/lingo_path.h"

typedef struct {
	FileSystem *files;
	const char *folder;   /* The first movie's. */
	const char *base_url; /* That folder's, ending in a slash; NULL for a game on a disk. */
} Site;

/* The base URL for a first movie in `folder`. `given` may be NULL, or name the movie or its page.
 */
char *site_base_url(const char *given, const char *folder);
/* Whether the path lies in a folder that is named like a host. */
bool site_is_mirrored(const char *path);

/* A path, or NULL. Case may differ, and Director's extensions stand for each other. */
char *site_find(const Site *site, const char *from_folder, const char *url, Wanted wanted);
/* Whether the URL is on a host of which the game has any file. */
bool site_knows_host(const Site *site, const char *url);
/* The URL that leads to this path. The site must have a base URL. */
char *site_url(const Site *site, const char *path, bool is_folder);

#endif
