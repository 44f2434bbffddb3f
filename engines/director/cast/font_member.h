/* Fonts that a movie carries with it. */
#ifndef DIRECTOR_CAST_FONT_MEMBER_H
#define DIRECTOR_CAST_FONT_MEMBER_H

#include "common/fonts.h"
#include "engines/director/cast/member_kind.h"
#include "engines/director/format/media/pfr.h"

typedef struct {
	Buffer name, original_name;
	bool bold, italic;
	PfrFont source;      /* Decoded from the member's media. */
	ARRAY(Font *) sizes; /* Those that text has asked for. */
} FontMember;

extern const MemberKind font_kind;

/* The embedded font that text in `from` means by this name, from any open cast of the same movie,
 * or NULL. The name is the font's, its original's or its member's, with or without Director's
 * " *". The font and its glyphs belong to the member, and
 * go when that is replaced or its cast is closed, so look the font up again for each drawing. */
Font *font_member_find(Cast *from, FontRequest request);

#endif
