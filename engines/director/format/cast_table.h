/* A file's casts ('MCsL') and where the members of each are ('CAS*'). */
#ifndef DIRECTOR_FORMAT_CAST_TABLE_H
#define DIRECTOR_FORMAT_CAST_TABLE_H

#include "common/memory.h"
#include "engines/director/format/config.h"

enum { MEMBER_NUMBER_LIMIT = 32000, CAST_LINK_LIMIT = 128 };

/* The members of a Director 2 or 3 movie above this number stand for its scripts. */
enum { OLD_MEMBER_LIMIT = 1000 };

/* It borrows from its container. */
typedef struct {
	Version version;
	int32_t number; /* The cast's place in the list, from 1. */
	Bytes name;
	Bytes path;            /* An external cast's file. Such a cast has no members here. */
	uint16_t preload_mode; /* As Lingo numbers them. */
	uint32_t owner;        /* For container_find_owned: owns the cast's scripts and font map. */
	/* The numbers that members may have. A shared cast's start high, to clear its movies'. */
	int32_t first, last;
	Bytes slots;
	/* The other casts that its members name ('ccl '), by their numbers in the movie. */
	uint16_t links[CAST_LINK_LIMIT];
	size_t link_count;
} CastTable;

typedef ARRAY(CastTable) CastList;

/* Whether the author saw this as a member. */
static inline bool cast_table_shows(const CastTable *cast, int32_t number) {
	return !version_within(cast->version, VERSION_OLDEST, 400) || number <= OLD_MEMBER_LIMIT;
}

/* A Director 4 movie and an external cast each give one table. Release with free(items). */
bool cast_list_read(Container *container, const MovieConfig *config, CastList *casts, Error *error);
/* Fills the links of a cast in this container for the movie that lists `casts`. cast_list_read has
 * done so for a movie's internal ones. */
void cast_table_link(Container *container, CastTable *cast, const CastList *casts);
/* For a cast file that is read without a movie: lists the cast files that its members name. */
void cast_list_add_linked(Container *container, CastList *casts);
/* Makes `other` one of the links, if it is another cast and there is room. */
void cast_table_add_link(CastTable *cast, int32_t other);
void cast_links_encode(const CastTable *cast, const CastList *casts, Buffer *out);
/* Writes a list of one or more casts; their slots are not part of it. */
void cast_list_encode(const CastList *casts, Buffer *out);
/* The member's 'CASt' chunk, or CHUNK_NONE for an empty slot or a number out of range. */
ChunkId cast_table_chunk(const CastTable *cast, int32_t number);

#endif
