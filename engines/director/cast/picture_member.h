/* PICT members, and bitmap members whose files are PICTs. */
#ifndef DIRECTOR_CAST_PICTURE_MEMBER_H
#define DIRECTOR_CAST_PICTURE_MEMBER_H

#include "engines/director/cast/member_kind.h"

extern const MemberKind picture_kind;

/* Whether a bitmap member can be made of this file. */
bool picture_file_is_readable(Bytes file);
/* The pixels of a bitmap member from the file in its media. Indices set the record's depth. After a
 * failure they may still hold what came before the damage. */
bool picture_file_to_bitmap(Member *member, Surface *pixels, Error *error);

#endif
