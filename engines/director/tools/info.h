/* `matinee info`: what a movie, cast or projector holds. */
#ifndef DIRECTOR_TOOLS_INFO_H
#define DIRECTOR_TOOLS_INFO_H

#include <jansson.h>

#include "common/file_system.h"

/* Describes the file at `start`, or the one that a folder starts at; see start_find. Whatever is
 * damaged but leaves the rest usable is listed under "damage". NULL on failure. */
json_t *info_describe(FileSystem *files, const char *start, const char *root_name, Error *error);

#endif
