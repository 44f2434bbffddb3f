/* One cast in play: a table of members that are read when first named. */
#ifndef DIRECTOR_CAST_CAST_H
#define DIRECTOR_CAST_CAST_H

#include "engines/director/cast/member.h"
#include "engines/director/cast/name_index.h"

typedef struct CastSet CastSet;

struct Cast {
	CastSet *set;
	CastEnvironment *environment;
	Buffer name;
	bool is_external;
	int32_t preload_mode;
	char *path;           /* Of its file. */
	Container *container; /* NULL, with an empty path, where the file is missing. */
	Blob *written;        /* Of an external or shared cast; see cast_file.h. */
	MovieConfig config;
	CastTable table;
	ARRAY(Member *) members; /* By number; NULL until read. */

	NameIndex names; /* A cache. */
	/* Caches: every slot below the first holds a member, and none above the second does. */
	int32_t first_vacancy, last_in_use;
	bool names_listed;
	bool fonts_read, scripts_read;
	FontMap fonts;
	bool font_members_listed;
	ARRAY(int32_t) font_members; /* Their numbers. Some may hold something else by now. */
	ScriptContext scripts;
	bool movie_scripts_listed;
	ARRAY(Script *) movie_scripts; /* Borrowed from their members, in order. */
};

/* Holds the container. */
Cast *cast_new(CastEnvironment *environment, const char *path, Container *container,
               const MovieConfig *config, const CastTable *table) __attribute__((returns_nonnull));
/* Accepts NULL. */
void cast_free(Cast *cast);
/* Gives the cast its number among a movie's, which changes what its members refer to. */
void cast_take_place(Cast *cast, int32_t number, const CastList *listed);
void cast_drop_caches(Cast *cast);
void cast_sync(Serializer *s, Cast *cast);

/* NULL for an empty slot. */
Member *cast_member(Cast *cast, int32_t number);
/* The quick part of that, for the many times a frame that each sprite's member is asked for. */
static inline Member *cast_member_if_read(const Cast *cast, int32_t number) {
	Member *member = (size_t)number < cast->members.count ? cast->members.items[number] : NULL;
	return member_is(member, MEMBER_EMPTY) ? NULL : member;
}
/* The slot, empty or not, for something to be put into. NULL for a number that none can have. */
Member *cast_slot(Cast *cast, int32_t number);
/* The first with this name, in any case, or NULL. */
Member *cast_member_named(Cast *cast, Bytes name);
/* The highest number in use, or 0. */
int32_t cast_last_number(Cast *cast);
/* The lowest number not in use, which in a full cast is above MEMBER_NUMBER_LIMIT. */
int32_t cast_first_vacancy(Cast *cast);
Value cast_member_value(const Cast *cast, int32_t number);

/* From the movie scripts, in order of number. Borrowed, or NULL. The first `*skip` handlers are
 * passed over, and counted off. */
Handler *cast_find_handler(Cast *cast, Atom name, uint32_t *skip);
Script *cast_find_factory(Cast *cast, Atom name);

/* The rest is for members. */
void cast_warn(const Cast *cast, Error *error);
/* Whether the file's names and scripts are the Mac's, and the player is on Windows. */
bool cast_maps_text(const Cast *cast);
/* Appends a name or a script's text from the file in the player's encoding. */
void cast_import_text(Cast *cast, Bytes text, Buffer *out);
const FontMap *cast_fonts(Cast *cast);
ScriptRecord *cast_script_record(Cast *cast, uint32_t script_id);
/* Call this before a slot is filled or emptied. */
void cast_note_change(const Member *member);
/* Call this after a member has been given a name. */
void cast_note_name(const Member *member);
/* Call this before a member's script goes. */
void cast_forget_scripts(Cast *cast);

void member_ref_sync(Serializer *s, MemberRef *ref);
void transition_sync(Serializer *s, TransitionRecord *transition);
/* A value that must be VOID or a script. */
void script_slot_sync(Vm *vm, Serializer *s, Value *slot);

#endif
