/* Animated colour cursors, whose frames are bitmap members. */
#ifndef DIRECTOR_CAST_CURSOR_MEMBER_H
#define DIRECTOR_CAST_CURSOR_MEMBER_H

#include "engines/director/cast/member_kind.h"
#include "engines/director/format/members/color_cursor.h"

typedef struct {
	ColorCursorSettings settings;
	ARRAY(MemberRef) frames;
} CursorMember;

extern const MemberKind cursor_kind;

/* The bitmap that it shows at this time, or NULL where it has none. */
Member *cursor_member_frame(Member *member, uint64_t now_ns);

#endif
