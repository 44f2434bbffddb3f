/* The member types that came with Director 5 and its Xtras. Each is one table of functions and one
 * row in member_kind.c; the rest of the player knows them only through this. */
#ifndef DIRECTOR_CAST_MEMBER_KIND_H
#define DIRECTOR_CAST_MEMBER_KIND_H

#include "engines/director/cast/field_member.h"
#include "engines/director/gfx/ink.h"

/* What one sprite adds to its member's looks. */
typedef struct {
	Point size;
	uint64_t age_ns; /* Since the member came into the channel. */
	Paint paint;
	FieldLook field;
	uint32_t steps; /* Its age in frames of the score. */
} MemberLook;

/* A kind keeps its own struct in Member.data, which starts zeroed. Any function may be NULL. */
struct MemberKind {
	const char *name; /* `the type of member`; saved states know it by this too. */
	MemberType type;
	const char *xtra_name; /* For MEMBER_XTRA, as files spell it. */
	size_t size;
	/* Its picture leaves the background out where the ink asks, so white in it must stay. */
	bool knows_background;
	bool reloads; /* The member cache may unload it, and `load` it again. */

	/* After a failure, which is reported, the member must still be usable. */
	bool (*load)(Member *member, Error *error);
	void (*create)(Member *member); /* For `new`. */
	void (*copy)(Member *member, Member *source);
	void (*drop_caches)(Member *member);
	void (*free)(Member *member);
	/* In bytes: what `drop_caches` would give back, and what `free` would after that. The second
	 * counts towards what scripts hold, so it must be the same after loading a state. */
	size_t (*cache_size)(const Member *member);
	size_t (*data_size)(const Member *member);
	void (*sync)(Serializer *s, Member *member); /* Only edited members are saved. */

	/* Where an unstretched sprite lies when its registration point is at 0, 0. */
	Rect (*extent)(Member *member);
	/* For a member that animates: a number that changes when its picture does. */
	uint64_t (*moment)(Member *member, const MemberLook *look);
	/* The picture stays the member's, and is stretched over the sprite. False draws nothing. */
	bool (*picture)(Member *member, const Canvas *stage, const MemberLook *look, Picture *picture);
};

/* Each gives NULL where there is none. */
const MemberKind *member_kind_of(const MemberRecord *record);
const MemberKind *member_kind_named(Bytes name);
/* A small number that no other kind has. */
uint32_t member_kind_index(const MemberKind *kind);

/* The member's data, loaded, if it is of this kind; else NULL. Accepts NULL. */
void *member_data(Member *member, const MemberKind *kind);
/* The kind's extent; for any other member, its record's rect. */
Rect member_extent(Member *member);
/* For a kind's `load`: fills Member.media from its linked file or its 'XMED' chunk, if it has one.
 */
bool member_load_xtra_media(Member *member, Error *error);
/* Likewise: a chunk that the member owns. One that it lacks is empty. */
bool member_read_chunk(const Member *member, uint32_t tag, Bytes *chunk, Error *error);
/* Gives an empty member this kind, with zeroed data. */
void member_adopt_kind(Member *member, const MemberKind *kind);

#endif
