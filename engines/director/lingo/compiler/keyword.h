/* The words that Lingo's grammar looks for. Nearly all of them may also be names. */
#ifndef DIRECTOR_LINGO_COMPILER_KEYWORD_H
#define DIRECTOR_LINGO_COMPILER_KEYWORD_H

#include "common/text_match.h"

typedef enum {
	ROLE_NAME,       /* A name wherever the grammar does not expect the word. */
	ROLE_CONNECTIVE, /* A name only where an operand must come. */
	ROLE_RESERVED,   /* Never an operand. */
} KeywordRole;

/* X(WORD, role), in alphabetical order. */
/* clang-format off */
#define KEYWORDS(X) \
	X(ABBR, NAME) X(ABBREV, NAME) X(ABBREVIATED, NAME) X(AFTER, CONNECTIVE) X(AND, RESERVED) \
	X(BEFORE, CONNECTIVE) X(CASE, NAME) X(CAST, NAME) X(CASTLIB, NAME) X(CASTLIBS, NAME) \
	X(CASTMEMBERS, NAME) X(CHAR, NAME) X(CHARS, NAME) X(CONTAINS, CONNECTIVE) X(COUNT, NAME) \
	X(DATE, NAME) X(DELETE, NAME) X(DONE, NAME) X(DOWN, CONNECTIVE) X(ELSE, RESERVED) \
	X(END, CONNECTIVE) X(ENDIF, NAME) X(EXIT, NAME) X(FACTORY, NAME) X(FIELD, NAME) \
	X(FRAME, NAME) X(GLOBAL, NAME) X(GO, NAME) X(HILITE, NAME) X(IF, RESERVED) \
	X(IN, CONNECTIVE) X(INSTANCE, NAME) X(INTERSECTS, CONNECTIVE) X(INTO, RESERVED) \
	X(ITEM, NAME) X(ITEMS, NAME) X(LAST, NAME) X(LINE, NAME) X(LINES, NAME) X(LONG, NAME) \
	X(LOOP, NAME) X(MACRO, NAME) X(MEMBER, NAME) X(MEMBERS, NAME) X(MENU, NAME) \
	X(MENUITEM, NAME) X(MENUITEMS, NAME) X(MENUS, NAME) X(METHOD, NAME) X(MOD, CONNECTIVE) \
	X(MOVIE, NAME) X(NEW, NAME) X(NEXT, NAME) X(NOT, NAME) X(NUMBER, NAME) X(OF, RESERVED) \
	X(ON, NAME) X(OPEN, NAME) X(OR, RESERVED) X(OTHERWISE, NAME) X(PLAY, NAME) \
	X(PLAYACCEL, NAME) X(PREVIOUS, NAME) X(PROPERTY, NAME) X(PUT, NAME) X(REPEAT, NAME) \
	X(RETURN, NAME) X(SCRIPT, NAME) X(SET, NAME) X(SHORT, NAME) X(SOUND, NAME) X(SPRITE, NAME) \
	X(STARTS, CONNECTIVE) X(TELL, NAME) X(THE, NAME) X(THEN, RESERVED) X(TIME, NAME) \
	X(TO, CONNECTIVE) X(WHEN, NAME) X(WHILE, NAME) X(WINDOW, NAME) X(WITH, CONNECTIVE) \
	X(WITHIN, CONNECTIVE) X(WORD, NAME) X(WORDS, NAME) X(XTRA, NAME) X(XTRAS, NAME)
/* clang-format on */

typedef enum {
	KEYWORD_NONE,
#define X(word, role) KEYWORD_##word,
	KEYWORDS(X)
#undef X
} Keyword;

/* Ignores case. */
Keyword keyword_find(Bytes name);
KeywordRole keyword_role(Keyword keyword);

/* Ignores case. */
bool name_is_among(Bytes name, const char *const *words, size_t count);

#endif
