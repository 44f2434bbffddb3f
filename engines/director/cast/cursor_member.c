#include "engines/director/cast/cursor_member.h"

#include <stdlib.h>

#include "common/cursor.h"
#include "engines/director/cast/cast_set.h"

enum { DEFAULT_INTERVAL_MS = 100, NS_PER_MS = 1000000 };

static void create(Member *member) {
	CursorMember *cursor = member->data;
	bool on_mac = member->cast->environment->vm->profile.platform == PLATFORM_MAC;
	cursor->settings = (ColorCursorSettings){ .side = on_mac ? CURSOR_SIDE : COLOR_CURSOR_SIDE,
		                                      .interval_ms = DEFAULT_INTERVAL_MS,
		                                      .masks_white = true };
}

/* Fills the frames that are still empty and name this member. */
static void match_frames(Bytes guids, Bytes guid, MemberRef member, MemberRef *frames) {
	for (size_t i = 0; guid.size > 0 && i < guids.size / MEMBER_GUID_SIZE; i++) {
		if (frames[i].number == 0 &&
		    bytes_equal(guid, bytes_slice(guids, i * MEMBER_GUID_SIZE, MEMBER_GUID_SIZE)))
			frames[i] = member;
	}
}

/* By what the files say, so that the answer is the same whatever scripts have changed since. */
static void find_frames(const CastSet *set, Bytes guids, MemberRef *frames) {
	for (size_t i = 0; i < set->own.count; i++) {
		const Cast *cast = set->own.items[i];
		for (int32_t number = 1; cast->container && (size_t)number < cast->members.count;
		     number++) {
			MemberRecord record;
			Error ignored;
			if (member_read(cast->container, &cast->table, number, &record, &ignored))
				match_frames(guids, record.info.guid, (MemberRef){ cast->table.number, number },
				             frames);
		}
	}
}

static bool load(Member *member, Error *error) {
	CursorMember *cursor = member->data;
	create(member);
	Bytes guids;
	if (!color_cursor_decode(member->record.xtra_details, &cursor->settings, &guids, error))
		return false;
	MemberRef frames[CURSOR_FRAME_LIMIT] = { 0 };
	find_frames(member->cast->set, guids, frames);
	for (size_t i = 0; i < COUNT_OF(frames); i++) {
		if (frames[i].number != 0)
			ARRAY_PUSH(cursor->frames, frames[i]);
	}
	return true;
}

static void copy(Member *member, Member *source) {
	CursorMember *cursor = member->data;
	const CursorMember *from = source->data;
	cursor->settings = from->settings;
	for (size_t i = 0; i < from->frames.count; i++)
		ARRAY_PUSH(cursor->frames, from->frames.items[i]);
}

static size_t data_size(const Member *member) {
	return ((const CursorMember *)member->data)->frames.count * sizeof(MemberRef);
}

static void release(Member *member) {
	CursorMember *cursor = member->data;
	free(cursor->frames.items);
}

static void sync_cursor(Serializer *s, Member *member) {
	CursorMember *cursor = member->data;
	ColorCursorSettings *settings = &cursor->settings;
	settings->side = sync_ranged(s, settings->side, CURSOR_SIDE, COLOR_CURSOR_SIDE);
	settings->interval_ms = sync_ranged(s, settings->interval_ms, 1, INT32_MAX);
	sync_bool(s, &settings->masks_white);
	sync_point(s, &settings->hot_spot);
	SYNC_ARRAY_SIZE(s, cursor->frames);
	for (size_t i = 0; i < cursor->frames.count; i++)
		member_ref_sync(s, &cursor->frames.items[i]);
}

const MemberKind cursor_kind = {
	.name = "cursor",
	.type = MEMBER_XTRA,
	.xtra_name = "cursor",
	.size = sizeof(CursorMember),
	.load = load,
	.create = create,
	.copy = copy,
	.free = release,
	.data_size = data_size,
	.sync = sync_cursor,
};

Member *cursor_member_frame(Member *member, uint64_t now_ns) {
	const CursorMember *cursor = member_data(member, &cursor_kind);
	if (!cursor || cursor->frames.count == 0)
		return NULL;
	uint64_t passed = now_ns / NS_PER_MS / (uint64_t)cursor->settings.interval_ms;
	Member *frame =
	    cast_set_member(member->cast->set, cursor->frames.items[passed % cursor->frames.count]);
	return member_pixels(frame) ? frame : NULL;
}
