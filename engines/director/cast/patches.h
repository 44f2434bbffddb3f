/* Handlers that a game's quirks replace. */
#ifndef DIRECTOR_CAST_PATCHES_H
#define DIRECTOR_CAST_PATCHES_H

#include "engines/director/cast/member.h"

typedef struct {
	char *movie, *script; /* UTF-8. Either is empty for any. */
	char *source;
} Patch;

struct Patches {
	ARRAY(Patch) list;
};

/* `text` is a QUIRK_HANDLERS. */
void patches_add(Patches *patches, const char *text);
void patches_free(Patches *patches);
/* Whether UTF-8 source is handlers and nothing else. A failure gives its line, counted from 1. */
bool patches_check_source(const char *source, uint32_t *line, Error *error);

/* Changes the member's record, before a Script is made of it. A patch that names the script also
 * adds the handlers that it lacks. */
void patches_apply(const Patches *patches, const Member *member, ScriptRecord *record);

#endif
