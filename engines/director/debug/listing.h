/* A source with the map between its lines and its bytecode. It owns all that it needs, so it
 * serves every game of a history, and making one changes nothing in the game. */
#ifndef DIRECTOR_DEBUG_LISTING_H
#define DIRECTOR_DEBUG_LISTING_H

#include "engines/director/debug/breakpoints.h"
#include "engines/director/lingo/decompiler/decompiler.h"
#include "engines/director/player/player.h"

typedef struct Listing Listing;

/* One handler of a listing. */
typedef struct {
	Listing *listing;
	const ScriptRecord *script; /* The listing's, or one of its factories. */
	const HandlerRecord *record;
	uint32_t script_checksum;
	char *name;
	uint32_t address; /* Of its first instruction. */
	LineMarks lines;
	uint8_t *marks;              /* By offset; see AT_INSTRUCTION. */
	uint64_t breakpoint_changes; /* The debugger's count when they were last marked. */
} Routine;

struct Listing {
	DebugSource shown;
	uint32_t place;       /* The same for every version of one member's script. */
	ScriptRecord *record; /* Held. */
	CompileOptions options;
	Buffer authored;
	ARRAY(Routine) routines;

	bool is_laid_out; /* Whether the rest, and the routines' lines and marks, are filled. */
	bool is_decompiled;
	Buffer text;
	ARRAY(size_t) line_starts; /* With the text's size last. */
};

/* Equal for a record and for the copy that a saved state makes of it. */
uint32_t listing_checksum(const ScriptRecord *record);
/* `authored` may be empty. The caller fills `shown` and `place`. */
Listing *listing_new(ScriptRecord *record, Bytes authored, const CompileOptions *options)
    __attribute__((returns_nonnull));
void listing_free(Listing *listing);
void listing_lay_out(Listing *listing);
/* As debugger_take_text, but in the game's encoding. */
bool listing_take_text(Listing *listing, Bytes text);

/* Both lay it out, and give NULL where there is none. The second finds the first code from a line
 * on, and sets `mark` to that. */
Routine *listing_routine_named(Listing *listing, const char *name);
Routine *listing_routine_at(Listing *listing, uint32_t line, LineMark *mark);
/* The same for the nearest place, at or before an address, at which the game can stop. */
Routine *listing_routine_holding(Listing *listing, uint32_t address, LineMark *mark);
/* 0 where it is not known. */
uint32_t routine_line(const Routine *routine, uint32_t offset);

/* sources.c */
Listing *sources_listing(const Debugger *d, const DebugSource *source);
/* NULL for no member, and one with no script. */
Listing *sources_listing_of(Debugger *d, Member *member);
/* Laid out; NULL for code that belongs to no member. */
Routine *sources_routine(Debugger *d, const Handler *handler);
/* The member that has a version of this script now, or NULL. */
Member *sources_member(Debugger *d, const DebugSource *source);
/* With or without its extension. */
bool file_is_called(const char *file, const char *name);

#endif
