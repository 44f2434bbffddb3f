#include "engines/director/format/members/quicktime_asset.h"

#include "common/reader.h"

enum {
	LAYOUT_OF_DIRECTOR_7 = 0x11001101,
	FIRST_NAME_AT = 16,
	SIZE_AT = 44,       /* Lessons 03 and 20 have their clips' sizes here. */
	LATER_SIZE_AT = 48, /* In Director 8.5. */

	/* No movie at hand sets these three, whose order is presumed. */
	FLAG_CENTER = 0x1,
	FLAG_CROP = 0x2,
	FLAG_CONTROLLER = 0x4,

	FLAG_VIDEO = 0x8,
	FLAG_DIRECT = 0x10,
	FLAG_LOOPS = 0x40,
	FLAG_PAUSED = 0x100,
	FLAG_SOUND = 0x200,
	FLAGS_UNKNOWN = 0x7c20, /* The frame rate and the inverted mask are among these. */
	USUAL_FLAGS = FLAG_VIDEO | FLAG_DIRECT | FLAG_SOUND,
};

QuickTimeRecord quicktime_asset_decode(Bytes details) {
	QuickTimeRecord record = { 0 };
	Reader r = reader_big_endian(details);
	uint32_t layout = reader_u32(&r), flags = USUAL_FLAGS;
	if (layout < LAYOUT_OF_DIRECTOR_7) {
		reader_seek(&r, FIRST_NAME_AT);
		record.file_name = reader_bytes(&r, reader_u32(&r));
		record.has_unknown_flags = details.size > 0;
	} else if (reader_left(&r) >= sizeof flags) {
		flags = reader_u32(&r);
		reader_seek(&r, layout == LAYOUT_OF_DIRECTOR_7 ? SIZE_AT : LATER_SIZE_AT);
		record.size.x = reader_u16(&r);
		record.size.y = reader_u16(&r);
		record.has_unknown_flags = flags & FLAGS_UNKNOWN;
	}
	record.playback = (PlaybackRecord){ .center = flags & FLAG_CENTER,
		                                .crop = flags & FLAG_CROP,
		                                .controller = flags & FLAG_CONTROLLER,
		                                .video = flags & FLAG_VIDEO,
		                                .direct_to_stage = flags & FLAG_DIRECT,
		                                .loops = flags & FLAG_LOOPS,
		                                .paused_at_start = flags & FLAG_PAUSED,
		                                .sound = flags & FLAG_SOUND };
	return record;
}
