/* The text members of Director 7 on, and the rich text of Director 5 and 6. Their text is in
 * Member.text, with colours as red, green and blue, and field_member.h lays it out. */
#ifndef DIRECTOR_CAST_TEXT_MEMBER_H
#define DIRECTOR_CAST_TEXT_MEMBER_H

#include "engines/director/cast/member_kind.h"
#include "engines/director/format/members/text_record.h"

extern const MemberKind text_kind, rich_text_kind;

/* These three accept NULL. */
static inline bool member_is_rich(const Member *member) {
	return member && (member->kind == &text_kind || member->kind == &rich_text_kind);
}

/* What can be scrolled and typed in. */
static inline bool member_has_text_box(const Member *member) {
	return member_is(member, MEMBER_FIELD) || member_is_rich(member);
}

static inline bool member_has_any_text(const Member *member) {
	return member_has_text(member) || member_is_rich(member);
}

/* The rest takes only members that are rich. */
TextSettings *text_member_settings(Member *member);
/* Rich text shows the picture that it was saved with until this is called. */
void text_member_forget_picture(Member *member);
/* Every font has a stand-in, but one that should have come with the movie is missed. */
bool text_member_lacks_font(const Member *member, const TextStyle *style);
/* The text alone, as colours with alpha. Valid until the member is next edited. */
const Surface *text_member_image(Member *member, ColorLookup *colors);

#endif
