/* The score of Director 2 and 3 ('VWSC' and a film loop's 'SCVW') and its scripts ('VWAC'). */
#ifndef DIRECTOR_FORMAT_OLD_SCORE_H
#define DIRECTOR_FORMAT_OLD_SCORE_H

#include "engines/director/format/members/member.h"

enum { OLD_SCORE_SCRIPT_LIMIT = UINT8_MAX };

typedef struct {
	Platform platform;
	Version version;
	/* By the number that cells have, from 1. Script n is to be member OLD_MEMBER_LIMIT + n. */
	Bytes scripts[OLD_SCORE_SCRIPT_LIMIT + 1];
	/* By member number. The caller marks the texts, and converting notes the kind of button that
	 * sprites show each one as: in Director 2 a button was only a way to show a text. */
	bool is_text[OLD_MEMBER_LIMIT + 1];
	ButtonKind shown_as[OLD_MEMBER_LIMIT + 1];
} OldScoreContext;

void old_score_read_scripts(Bytes actions, OldScoreContext *context);
/* Appends the score in Director 4's layout. */
bool old_score_convert(Bytes media, OldScoreContext *context, Buffer *out, Error *error);

#endif
