/* The `the` properties that bytecode names by number. GET_ENTITY and SET_ENTITY carry a type as
 * their operand and pop an id, which is always a constant pushed just before. Any property that has
 * no number here goes by name: GET_THE, CALL_THE or GET_OF. */
#ifndef DIRECTOR_FORMAT_BYTECODE_ENTITY_H
#define DIRECTOR_FORMAT_BYTECODE_ENTITY_H

#include "engines/director/format/scripts/bytecode.h"

/* What a property belongs to, with the stack slots that say which one, deepest first. A `member` is
 * its name or number, then from version 5 its cast (0 for any). See bytecode.h for `chunk`. */
typedef enum {
	ENTITY_MOVIE,        /* Nothing: `the timer`, `the long date`, `the number of menus`. */
	ENTITY_LAST_CHUNK,   /* string: `the last word of`. Named "char", "word", "item", "line". */
	ENTITY_CHUNK_COUNT,  /* string: `the number of words in`. Named likewise. */
	ENTITY_MENU,         /* menu */
	ENTITY_MENU_ITEM,    /* item, menu */
	ENTITY_SOUND,        /* channel */
	ENTITY_SPRITE,       /* channel */
	ENTITY_CAST_LIB,     /* cast (0 for the first): `the number of castMembers` from version 5. */
	ENTITY_MEMBER,       /* member */
	ENTITY_MEMBER_CHUNK, /* chunk, member */
	ENTITY_FIELD,        /* member */
	ENTITY_FIELD_CHUNK,  /* chunk, member */
} EntityTarget;

typedef struct {
	uint8_t type, id;
	EntityTarget target;
	/* As it is written after `the`: "locH", "abbr time", "number of menuItems". */
	const char *name;
	/* The versions whose compilers use the number. */
	Version since, until;
} Entity;

/* What a type and id mean, or NULL. A number is understood even outside its row's versions. */
const Entity *entity_by_code(Version version, int32_t type, int32_t id);
/* The number that a version's compiler gives a property, or NULL. Case is ignored. */
const Entity *entity_by_name(Version version, EntityTarget target, Bytes name);
/* How many stack slots the target takes. */
int entity_target_slots(Version version, EntityTarget target);
/* For ENTITY_LAST_CHUNK and ENTITY_CHUNK_COUNT. */
ChunkType entity_chunk_type(const Entity *entity);

#endif
