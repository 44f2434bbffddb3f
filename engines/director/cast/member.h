/* A cast member in play. Until it is edited it is a view of its movie's file, decoded on first
 * use; from then on it owns all that it is, and is part of the state. */
#ifndef DIRECTOR_CAST_MEMBER_H
#define DIRECTOR_CAST_MEMBER_H

#include "engines/director/cast/environment.h"
#include "engines/director/cast/field_text.h"
#include "engines/director/format/members/member.h"
#include "engines/director/format/score/score.h"
#include "engines/director/lingo/compiler/compiler.h"

typedef struct Cast Cast;
typedef struct MemberKind MemberKind;

struct Member {
	Cast *cast;
	int32_t number;
	/* 0 until the first edit; after that it names this state of the member among all others. */
	uint32_t revision;
	size_t weight;       /* See member_weight.h. */
	MemberRecord record; /* Use the texts below, and not those in its `info`. */
	Buffer name, file_name, script_text, comments;
	bool hilite;
	Value script; /* VOID until member_script makes it. */

	bool loaded; /* Whether the part for its type, below, is filled. */
	Surface pixels;
	Value image; /* VOID until a script asks for a bitmap's Image. */
	FieldText text;
	Blob *media;            /* Sounds, palettes and film loops, as the file has them. */
	const MemberKind *kind; /* NULL for the types of Director 4. */
	void *data;

	struct {
		Surface matte;
		Value string; /* The text as Lingo last read it, or VOID. */
		TextLayout *layout;
		uint32_t font_changes; /* The environment's when the layout was made. */
		Surface picture;       /* Text as last drawn, or a bitmap as a mask. */
		uint64_t picture_key;
		ScoreRecord *loop;
		bool was_unloaded;
		size_t kept_size; /* Its share of MemberCache.kept_size. */
		CachePlace place;
	} cache;
};

/* The member as the cast's file has it. A damaged one is reported and comes back empty. */
Member *member_open(Cast *cast, int32_t number) __attribute__((returns_nonnull));
/* Accepts NULL. */
void member_free(Member *member);
/* Call this before changing anything in a member. */
void member_edit(Member *member);
/* Makes it a new member of a kind, or where that is NULL of a type. */
void member_create(Member *member, MemberType type, const MemberKind *kind);
/* Makes `member` a copy of `source`, or empty where that is NULL. */
void member_assign(Member *member, Member *source);
void member_sync(Serializer *s, Member *member);
void field_record_sync(Serializer *s, FieldRecord *field);
void playback_record_sync(Serializer *s, PlaybackRecord *playback);

/* Fills the part for the member's type. Damaged or missing media is reported and left empty. */
void member_load(Member *member);
/* The same even where the member cache has no room, for a member that is to be edited or copied. */
void member_load_regardless(Member *member);
/* Empties that part again, in a member that is not edited. */
void member_unload(Member *member);
void member_drop_caches(Member *member);
/* Frees all that it holds, and leaves an empty member. */
void member_clear(Member *member);

static inline size_t surface_size(const Surface *surface) {
	return blob_bytes(surface->pixels).size;
}

static inline bool member_is(const Member *member, MemberType type) {
	return member && member->record.type == type;
}

static inline bool member_has_text(const Member *member) {
	return member_is(member, MEMBER_FIELD) || member_is(member, MEMBER_BUTTON);
}

/* Each of these accepts NULL and members of other types, and then gives NULL or false. */
const Surface *member_pixels(Member *member);
const Surface *member_matte(Member *member);
bool member_palette(Member *member, Palette *palette);
const ScoreRecord *member_film_loop(Member *member);
/* A script member's script, or the script attached to any other. Borrowed. */
Script *member_script(Member *member);

/* Reports a problem, after the names of the member and its file. */
void member_warn(const Member *member, Error *error);
/* The path of the file that the member names, for the caller to free; or NULL and `error`. */
char *member_find_linked_file(const Member *member, Error *error);
/* Fills `media` from the file that the member names. */
bool member_read_linked_file(Member *member, Error *error);
/* Ties a member to another file, which is read at once. */
void member_link(Member *member, Bytes file_name);
CompileMode member_compile_mode(const Member *member);
/* Compiles `source` in place of the member's script. On failure it calls vm_fail. */
bool member_set_script_text(Member *member, Bytes source);

#endif
