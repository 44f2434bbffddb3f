/* Which file a game starts at. */
#ifndef DIRECTOR_DETECTION_START_H
#define DIRECTOR_DETECTION_START_H

#include "common/file_system.h"
#include "engines/director/format/paths/parameters.h"

typedef struct {
	char *path;     /* Of the movie or projector. */
	char *base_url; /* Of its folder, or NULL for a game that plays from a disk. */
	Parameters parameters;
} Start;

/* A movie or a projector is its own start, and a web page starts at the movie that it embeds.
 * A folder ("" for the root, which the user calls `root_name`) starts where choice.h says, and a
 * mirror of web sites likewise, or where `url` leads. Where several starts are equally likely, the
 * message lists them and says how to choose.
 *
 * `url` is where the user says that the movie is, or NULL. Free the start after a failure too. */
bool start_locate(FileSystem *files, const char *path, const char *root_name, const char *url,
                  Start *start, Error *error);
/* Fills the start with the movie that a page embeds. Free it after a failure too. */
bool start_follow_page(FileSystem *files, const char *page, Start *start, Error *error);
/* Each is NAME=VALUE and a terminator, and replaces the page's own. Only a movie on the web has
 * any, so they put it there. */
void start_add_parameters(Start *start, Bytes parameters);
void start_free(Start *start);
/* Just the path, for the caller to free. */
char *start_find(FileSystem *files, const char *path, const char *root_name, Error *error);

#endif
