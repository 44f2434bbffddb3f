/* Every script in a movie or cast file, with the member that it belongs to. */
#ifndef DIRECTOR_FORMAT_SCRIPT_CATALOG_H
#define DIRECTOR_FORMAT_SCRIPT_CATALOG_H

#include "engines/director/format/members/member.h"
#include "engines/director/format/scripts/script.h"

/* Text is borrowed from the catalog's container, in the movie's encoding. */
typedef struct {
	int32_t cast;       /* From 1. */
	int32_t member;     /* 0 for a script that no member claims, as Director leaves some behind. */
	uint32_t script_id; /* Within the cast. */
	Bytes name;
	MemberType member_type;
	ScriptMemberType script_type; /* Only for MEMBER_SCRIPT. */
	Bytes source;                 /* Empty in a protected movie. */
	ScriptRecord *script;         /* Held. NULL where there is only source. */
} CatalogEntry;

typedef struct {
	Container *container; /* Held. */
	MovieConfig config;
	size_t cast_count;
	ARRAY(CatalogEntry) entries; /* By cast, then by member, then the unclaimed. */
	ARRAY(char *) damage;        /* One message for each cast, member or script left out. */
} ScriptCatalog;

/* Fails where the file's settings or list of casts cannot be read. Free the catalog either way. */
bool script_catalog_read(Container *container, ScriptCatalog *catalog, Error *error);
void script_catalog_free(ScriptCatalog *catalog);

#endif
