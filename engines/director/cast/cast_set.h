/* All the casts that one movie sees: its own, and the shared cast that fills their empty slots. */
#ifndef DIRECTOR_CAST_CAST_SET_H
#define DIRECTOR_CAST_CAST_SET_H

#include "engines/director/cast/cast.h"

typedef struct {
	ARRAY(Cast *) own; /* At least one. */
	Cast *shared;      /* May be NULL. */
} CastSet;

/* A failure's message does not name the file. The set must be freed even then. */
bool cast_set_read(CastSet *set, CastEnvironment *environment, const char *path,
                   Container *container, const MovieConfig *config, Error *error);
/* Gives the movie at `path` the shared cast beside it. If `previous` has that one already it is
 * taken from there, so that changes to it last from movie to movie. `previous` may be NULL. */
void cast_set_share(CastSet *set, const char *path, CastSet *previous);
void cast_set_free(CastSet *set);
void cast_set_sync(Serializer *s, CastSet *set);

/* All of these give NULL where there is none. */
Member *cast_set_member(const CastSet *set, MemberRef ref);
/* The member, or else the empty slot in the movie's own cast. */
Member *cast_set_slot(const CastSet *set, MemberRef ref);
Member *cast_set_member_named(const CastSet *set, Bytes name);
Handler *cast_set_find_handler(const CastSet *set, Atom name);
Script *cast_set_find_factory(const CastSet *set, Atom name);

/* `the number of castMembers`: the highest number in use, shared members included. */
int32_t cast_set_last_number(const CastSet *set);
/* A palette member or a built-in palette, in its form for pictures of `depth` bits. */
bool cast_set_palette(const CastSet *set, MemberRef ref, int32_t depth, Palette *palette);

static inline MemberRef member_ref_of(const Member *member) {
	return (MemberRef){ member->cast->table.number, member->number };
}

#endif
