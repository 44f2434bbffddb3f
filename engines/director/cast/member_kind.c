#include "engines/director/cast/member_kind.h"

#include "common/text_match.h"
#include "engines/director/cast/asset_member.h"
#include "engines/director/cast/cast.h"
#include "engines/director/cast/cursor_member.h"
#include "engines/director/cast/font_member.h"
#include "engines/director/cast/picture_member.h"
#include "engines/director/cast/sound_member.h"
#include "engines/director/cast/text_member.h"
#include "engines/director/cast/video_member.h"

static const MemberKind *const kinds[] = {
	&cursor_kind,       &flash_kind,   &font_kind,   &gif_kind,  &rich_text_kind,
	&shockwave_3d_kind, &sound_kind,   &stream_kind, &text_kind, &vector_kind,
	&quicktime_kind,    &picture_kind, NULL,
};

const MemberKind *member_kind_of(const MemberRecord *record) {
	for (const MemberKind *const *kind = kinds; *kind; kind++) {
		if ((*kind)->type == record->type &&
		    (record->type != MEMBER_XTRA || text_is(record->xtra_name, (*kind)->xtra_name)))
			return *kind;
	}
	return NULL;
}

const MemberKind *member_kind_named(Bytes name) {
	const MemberKind *const *kind = kinds;
	while (*kind && !text_is(name, (*kind)->name))
		kind++;
	return *kind;
}

uint32_t member_kind_index(const MemberKind *kind) {
	uint32_t index = 0;
	while (kinds[index] && kinds[index] != kind)
		index++;
	return index;
}

void *member_data(Member *member, const MemberKind *kind) {
	if (!member || member->kind != kind)
		return NULL;
	member_load(member);
	return member->data;
}

Rect member_extent(Member *member) {
	if (member->record.info.linked && member_is(member, MEMBER_BITMAP))
		member_load(member); /* The file decides its size. */
	if (!member->kind || !member->kind->extent)
		return member->record.rect;
	member_load(member);
	return member->kind->extent(member);
}

void member_adopt_kind(Member *member, const MemberKind *kind) {
	member->kind = kind;
	member->data = kind ? memory_new(1, kind->size) : NULL;
	if (kind)
		member->record.type = kind->type;
	if (kind == &font_kind)
		member->cast->font_members_listed = false;
}
