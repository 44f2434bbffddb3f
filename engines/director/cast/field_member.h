/* How a field, button or text member is laid out and drawn. Its functions take no other kind. */
#ifndef DIRECTOR_CAST_FIELD_MEMBER_H
#define DIRECTOR_CAST_FIELD_MEMBER_H

#include "engines/director/cast/member.h"
#include "engines/director/gfx/text/button.h"
#include "engines/director/gfx/text/field.h"

/* What the player adds to the member's own looks. */
typedef struct {
	bool pressed;
	CheckMark check_mark;
	bool has_focus;
	uint32_t selection_start, selection_end;
} FieldLook;

/* Turns an empty slot into a field with no text. */
void field_member_create(Member *member);
/* Call this in place of member_edit before changing the text or its styles. */
void field_member_edit(Member *member);
FieldRecord *field_member_record(Member *member);
Bytes field_member_text(Member *member);
/* Replaces a range of bytes, which is first cut to the text. */
void field_member_replace(Member *member, uint32_t start, uint32_t end, Bytes insert);
/* The numbers of a range's first and last characters, as a list. */
Value field_member_range_value(Member *member, TextRange range);
/* Valid until the member is next edited, or a cast or an embedded font changes. */
const TextLayout *field_member_layout(Member *member);
FieldBox field_member_box(Member *member);
/* The same with a sprite's selection. */
FieldBox field_member_box_in(Member *member, const FieldLook *look);
/* The width and height of its sprites. */
Point field_member_size(Member *member);
/* A box that adjusts takes only the width. */
void field_member_resize(Member *member, Point size);
void field_member_scroll_to(Member *member, int32_t top);

/* Fields and buttons only. In the depth and palette of `stage`. A picture is kept for as long as
 * `key` stays the same, so that must stand for the look and the palette. */
const Surface *field_member_picture(Member *member, const Canvas *stage, const FieldLook *look,
                                    uint64_t key);

#endif
