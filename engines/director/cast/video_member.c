#include "engines/director/cast/video_member.h"

#include <math.h>

#include "engines/director/cast/cast.h"
#include "engines/director/format/members/quicktime_asset.h"

static const Framing plain_framing = { { [FRAMING_SCALE] = { FRAMING_FULL_SCALE,
	                                                         FRAMING_FULL_SCALE } } };

static void take_record(Member *member, const QuickTimeRecord *record) {
	*(QuickTimeMember *)member->data = (QuickTimeMember){ .playback = record->playback,
		                                                  .framing = plain_framing,
		                                                  .centered = true };
	member->record.rect = rect_at(0, 0, record->size.x, record->size.y);
}

static void create(Member *member) {
	QuickTimeRecord record = quicktime_asset_decode((Bytes){ 0 });
	take_record(member, &record);
}

static bool load(Member *member, Error *error) {
	(void)error;
	QuickTimeRecord record = quicktime_asset_decode(member->record.xtra_details);
	take_record(member, &record);
	if (member->file_name.size == 0)
		cast_import_text(member->cast, record.file_name, &member->file_name);
	Console *console = member->cast->environment->vm->console;
	if (record.has_unknown_flags)
		console->unsupported(console, "video", "QuickTime member settings");
	return true;
}

static void copy(Member *member, Member *source) {
	*(QuickTimeMember *)member->data = *(const QuickTimeMember *)source->data;
}

void framing_sync(Serializer *s, Framing *framing) {
	for (size_t pair = 0; pair < FRAMING_PAIR_COUNT; pair++) {
		for (size_t axis = 0; axis < FRAMING_AXES; axis++) {
			sync_double(s, &framing->pairs[pair][axis]);
			sync_check(s, fabs(framing->pairs[pair][axis]) <= FRAMING_LIMIT, "a video's framing");
		}
	}
}

static void sync_quicktime(Serializer *s, Member *member) {
	QuickTimeMember *quicktime = member->data;
	playback_record_sync(s, &quicktime->playback);
	framing_sync(s, &quicktime->framing);
	sync_bool(s, &quicktime->centered);
	sync_point(s, &quicktime->registration);
	member_ref_sync(s, &quicktime->mask);
	sync_bool(s, &quicktime->inverts_mask);
}

static Rect extent(Member *member) {
	const QuickTimeMember *quicktime = member->data;
	int32_t width = rect_width(member->record.rect), height = rect_height(member->record.rect);
	Point origin = quicktime->centered ? (Point){ width / 2, height / 2 } : quicktime->registration;
	return rect_at(-origin.x, -origin.y, width, height);
}

const MemberKind quicktime_kind = { .name = "quickTimeMedia",
	                                .type = MEMBER_XTRA,
	                                .xtra_name = "quickTimeMedia",
	                                .size = sizeof(QuickTimeMember),
	                                .load = load,
	                                .create = create,
	                                .copy = copy,
	                                .sync = sync_quicktime,
	                                .extent = extent };

PlaybackRecord *video_member_playback(Member *member) {
	if (member_is(member, MEMBER_VIDEO))
		return &member->record.playback;
	QuickTimeMember *quicktime = member_data(member, &quicktime_kind);
	return quicktime ? &quicktime->playback : NULL;
}

Framing video_member_framing(Member *member) {
	const QuickTimeMember *quicktime = member_data(member, &quicktime_kind);
	return quicktime ? quicktime->framing : plain_framing;
}
