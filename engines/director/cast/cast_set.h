/* All the casts that one movie sees: those that it lists, in its file or in others, and before
 * Director 5 the shared cast, which fills its empty slots. */
#ifndef DIRECTOR_CAST_CAST_SET_H
#define DIRECTOR_CAST_CAST_SET_H

#include "engines/director/cast/cast.h"

struct CastSet {
	CastEnvironment *environment;
	ARRAY(Cast *) own; /* By number less one. At least one. */
	CastList listed;   /* As the movie's file has them. */
	Cast *shared;      /* May be NULL. */
};

typedef struct {
	const char *path;
	Container *container;
	const MovieConfig *config;
	bool has_shared_cast; /* Whether to look for one. */
	bool opens_links;  /* For a cast file alone: the cast files that its members name follow it. */
	bool leaves_files; /* External casts stay empty, for cast_set_sync to open. */
} CastSource;

/* Opens a movie's casts. Files that `previous` has open are taken from there, so that changes to
 * them last from movie to movie; it may be NULL, and after success is only good for freeing. A
 * failure's message does not name the file. The set must not move. */
bool cast_set_read(CastSet *set, CastEnvironment *environment, const CastSource *source,
                   CastSet *previous, Error *error);
/* Frees one of the set's own casts and puts the file at `path`, or NULL for none, in its place. */
void cast_set_link(CastSet *set, Cast *cast, const char *path);
/* Call this before an embedded font comes or goes, since any text may be laid out in it. */
void cast_set_drop_caches(CastSet *set);
void cast_set_free(CastSet *set);
/* Older states do not hold files (see cast_file.h), and load into a set that has opened its own. */
void cast_set_sync(Serializer *s, CastSet *set, bool holds_files);

/* All of these give NULL where there is none. */
Cast *cast_set_cast(const CastSet *set, int32_t number);
Cast *cast_set_cast_named(const CastSet *set, Bytes name);
Member *cast_set_member(const CastSet *set, MemberRef ref);
/* The member, or else the empty slot in the movie's own cast. */
Member *cast_set_slot(const CastSet *set, MemberRef ref);
Member *cast_set_member_named(const CastSet *set, Bytes name);
Handler *cast_set_find_handler(const CastSet *set, Atom name, uint32_t skip);
Script *cast_set_find_factory(const CastSet *set, Atom name);

/* The first number from this one on that no member has, even if it is beyond the limit. */
int32_t cast_set_next_vacancy(const CastSet *set, MemberRef from);
/* `the number of castMembers`: the highest number in use, shared members included. */
int32_t cast_set_last_number(const CastSet *set);
/* A palette member or a built-in palette, in its form for pictures of `depth` bits. */
bool cast_set_palette(const CastSet *set, MemberRef ref, int32_t depth, Palette *palette);

static inline MemberRef member_ref_of(const Member *member) {
	return (MemberRef){ member->cast->table.number, member->number };
}

#endif
